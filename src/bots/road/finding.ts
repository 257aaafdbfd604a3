import { at } from '../../rules/common/lists';
import type { Level } from '../../rules/road/level';
import type { Spot } from './spots';

/** Something wrong with a level: with an object, at a tile of the level, or with the whole of it. */
export interface Finding {
  severity: 'error' | 'warning';
  /** The object's place in `level.placed`. */
  place?: number;
  tile?: { x: number; y: number };
  message: string;
}

export function tileOf({ column, row }: Spot): { x: number; y: number } {
  return { x: column, y: row };
}

type Where = Pick<Finding, 'place' | 'tile'>;

export function error(where: Where, message: string): Finding {
  return { severity: 'error', ...where, message };
}

export function warning(where: Where, message: string): Finding {
  return { severity: 'warning', ...where, message };
}

export function nameOf({ placed }: Level, place: number): string {
  const { kind, id } = at(placed, place);
  return `${kind} #${id}`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}
