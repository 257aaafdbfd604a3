import type { Moment } from '../../rules/table';

/** The device's own day and time, as the records write them. */
export function now(): Moment {
  // Swedish writes it as 2026-12-25 14:05:59.
  const written = new Date().toLocaleString('sv');
  return { date: written.slice(0, 10), time: written.slice(11, 16) };
}
