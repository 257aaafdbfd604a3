import { at } from '../common/lists';
import type { BewEvent, BewRef, EventOf } from './events';
import type { Team } from './team';
import { otherSide, type Side } from './terms';
import { applyEvent, bewAt, setupOf, viewAt } from './view';

interface BewReport {
  /** Life really taken from foes, by strikes, abilities, markers and the cards that it used. */
  dealt: number;
  taken: number;
  healed: number;
  knockouts: number;
}

export interface SideReport {
  /** By slot. */
  bews: BewReport[];
  /** What its strikes did beyond the average of their rolls, in points of life. */
  luck: number;
  criticals: number;
  misses: number;
}

type Deed = EventOf<'strike' | 'rule'>;

/** The strike, ability or card behind an event. */
function deedBehind(log: readonly BewEvent[], event: BewEvent): Deed | null {
  for (let { cause } = event; cause !== null; { cause } = at(log, cause)) {
    const earlier = at(log, cause);
    if (earlier.kind === 'strike' || earlier.kind === 'rule') return earlier;
  }
  return null;
}

function blankReport(bews: readonly unknown[]): SideReport {
  const lines = bews.map(() => ({ dealt: 0, taken: 0, healed: 0, knockouts: 0 }));
  return { bews: lines, luck: 0, criticals: 0, misses: 0 };
}

/** What each bew and each side's dice did, from the log alone. */
export function reportOf(log: readonly BewEvent[]): [SideReport, SideReport] {
  let view = viewAt(log, 0);
  const reports: [SideReport, SideReport] = [blankReport(view.sides[0].bews), blankReport(view.sides[1].bews)];
  const lineOf = ({ side, slot }: BewRef): BewReport => at(reports[side].bews, slot);

  const countStrike = (event: EventOf<'strike'>): void => {
    const report = reports[event.bew.side];
    report.luck += event.damage - event.average;
    if (event.miss) report.misses++;
    else if (event.critical) report.criticals++;
  };

  for (const event of log) {
    if (event.kind === 'strike') countStrike(event);
    if ('life' in event) {
      const deed = deedBehind(log, event);
      const moved = Math.abs(event.life - bewAt(view, event.bew).life);
      if (event.kind === 'heal') lineOf(event.bew).healed += moved;
      if (event.kind === 'damage') lineOf(event.bew).taken += moved;
      if (event.kind === 'damage' && deed) {
        lineOf(deed.bew).dealt += moved;
        if (event.life === 0) lineOf(deed.bew).knockouts++;
      }
    }
    view = applyEvent(view, event);
  }
  for (const report of reports) report.luck = Math.round(report.luck) || 0;
  return reports;
}

/** The teams that fought, with `side`'s first. */
export function teamsOf(log: readonly BewEvent[], side: Side = 0): [Team, Team] {
  const { sides } = setupOf(log);
  const teamOf = (owner: Side): Team => {
    const { bews, map, responses } = sides[owner];
    return { bews: bews.map(({ bewId, item }) => ({ bewId, item })), map, responses: [...responses] };
  };
  return [teamOf(side), teamOf(otherSide(side))];
}
