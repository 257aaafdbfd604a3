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

/** `types`, `cards` and `luck` are in points of life. Below 0, they cost the side that much. */
export interface SideReport {
  /** By slot. */
  bews: BewReport[];
  /** What its hits did beyond neutral ones. */
  types: number;
  /** Its cards' damage, healing and added life, and their ATK and DEF on each hit. */
  cards: number;
  /** What its strikes did beyond the average of their rolls. */
  luck: number;
  criticals: number;
  misses: number;
}

export const GIFTS = ['types', 'cards', 'luck'] as const;
export type Gift = (typeof GIFTS)[number];
/** Less than a third of a strike explains nothing. */
const LEAST_EDGE = 10;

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
  return { bews: lines, types: 0, cards: 0, luck: 0, criticals: 0, misses: 0 };
}

/** Why a battle went as it did, from its log alone. */
export function reportOf(log: readonly BewEvent[]): [SideReport, SideReport] {
  let view = viewAt(log, 0);
  const reports: [SideReport, SideReport] = [blankReport(view.sides[0].bews), blankReport(view.sides[1].bews)];
  const lineOf = ({ side, slot }: BewRef): BewReport => at(reports[side].bews, slot);
  const lent: { bew: BewRef; stat: 'atk' | 'def'; by: number; lender: Side }[] = [];

  const countStrike = (event: EventOf<'strike'>): void => {
    const report = reports[event.bew.side];
    report.luck += event.damage - event.average;
    if (event.miss) report.misses++;
    else if (event.critical) report.criticals++;
    else report.types += event.damage - event.plain;
    if (event.miss) return;
    for (const { bew, stat, by, lender } of lent) {
      const user = stat === 'atk' ? event.bew : event.target;
      if (user.side === bew.side && user.slot === bew.slot) reports[lender].cards += lender === bew.side ? by : -by;
    }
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
      if (deed?.kind === 'rule' && deed.source !== 'ability') {
        reports[deed.bew.side].cards += event.kind === 'stat' && event.expired ? -moved : moved;
        if (event.kind === 'stat' && (event.stat === 'atk' || event.stat === 'def')) {
          lent.push({ bew: event.bew, stat: event.stat, by: event.by, lender: deed.bew.side });
        }
      }
    }
    view = applyEvent(view, event);
  }
  for (const report of reports) report.luck = Math.round(report.luck) || 0;
  return reports;
}

/** Where the winner gained most on the loser. Null when nothing stands out, and the bews themselves decided. */
export function biggestEdge(
  reports: readonly [SideReport, SideReport],
  winner: Side,
): { gift: Gift; points: number } | null {
  const edges = GIFTS.map((gift) => ({ gift, points: reports[winner][gift] - reports[otherSide(winner)][gift] }));
  const best = edges.reduce((most, edge) => (edge.points > most.points ? edge : most));
  return best.points >= LEAST_EDGE ? best : null;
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
