import { TABLE } from '../../src/content/table';
import { now } from '../../src/game/table/clock';
import { FOUR } from '../rules/table/circle';
import { pastOf } from './table';

/** A group with the whole programme turned on, that has just sat down at a stop. */
export function onProgramme({ stop = 0, children = FOUR, at = now() } = {}) {
  const { circle, dossier } = pastOf(0, children);
  const switches = { together: true, round: true, journey: true, closing: true, asksHow: true };
  Object.assign(circle.group.config, switches, { schedule: [...TABLE.schedule], minutes: 45 });
  circle.group.journey = { stop, stage: 'arrived', foeBeaten: false, ways: {} };
  circle.must({ type: 'begin', date: at.date, now: at, children: circle.group.players.map(({ id }) => id) });
  return { circle, dossier };
}
