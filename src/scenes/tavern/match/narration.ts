import { BEW, STAT_NAMES } from '../../../content/bew';
import { t } from '../../../platform/language';
import {
  bewAt,
  biggestEdge,
  byId,
  reportOf,
  type BattleView,
  type BewEvent,
  type EventLog,
  type EventOf,
} from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import type { Art } from '../../../ui/art';
import { statArt, tokenOf } from '../../../views/bew/art-names';
import { describeAbility, describeCard, describeMarker } from '../../../views/bew/sentences';
import { abilityWords, bewName, typeNames } from '../../../views/bew/words';
import type { Seat } from './bout';

/** An event in words: what happened, and why. */
export interface Line {
  title: string;
  why?: string;
  icon?: Art;
  card?: string;
}

/** An event in its place, with the battle as it stands after it. */
export interface Moment {
  log: EventLog;
  index: number;
  view: BattleView;
}

/** Why it is this bew's turn to strike. */
export function turnOf({ log, index }: Moment, strike: EventOf<'strike'>): 'first' | 'again' | 'reply' | 'extra' {
  const cause = at(log, strike.cause ?? 0);
  if (cause.kind !== 'step') return 'extra';
  if (cause.faster !== strike.bew.side) return 'reply';
  const since = log.slice(strike.cause ?? 0, index);
  return since.some((event) => event.kind === 'strike' && event.cause === strike.cause) ? 'again' : 'first';
}

function tellStrike(moment: Moment, strike: EventOf<'strike'>): Line {
  const { damage, plain, effectiveness } = strike;
  const [bew, target] = [bewAt(moment.view, strike.bew), bewAt(moment.view, strike.target)];
  const names = { name: bewName(bew.bewId), target: bewName(target.bewId) };
  const why = [t(`bew.${turnOf(moment, strike)}Note`, { spd: bew.stats.spd, other: target.stats.spd })];
  if (strike.miss) why.push(t('bew.missNote', { acc: Math.min(100, bew.stats.acc) }));
  else if (strike.critical) why.push(t('bew.criticalNote', { crit: Math.min(100, bew.stats.crit) }));
  else if (effectiveness === 'neutral') why.push(t('bew.typesEven'));
  else {
    const types = { ours: typeNames(bew.types), theirs: typeNames(target.types) };
    why.push(t(`bew.typesNote.${effectiveness}`, { ...types, amount: Math.abs(damage - plain) }));
  }
  if (!strike.miss && target.stats.def > 0) why.push(t('bew.guardNote', { def: target.stats.def }));
  return { title: t(strike.miss ? 'bew.misses' : 'bew.hits', { ...names, damage }), why: why.join(' ') };
}

function tellStep({ view }: Moment, { step, turn, faster, strikes }: EventOf<'step'>): Line {
  const title = `${t('bew.turn', { turn })} • ${t(`bew.step.${step}`)}`;
  if (step !== 'combat') return { title, why: t(`bew.stepNote.${step}`) };
  const name = bewName(bewAt(view, { side: faster, slot: view.sides[faster].onField ?? 0 }).bewId);
  return {
    title,
    why: t(strikes > 1 ? 'bew.strikesTimes' : 'bew.goesFirst', { name, times: strikes }),
    icon: statArt('spd'),
  };
}

/** A rule's own sentence says that it marks the foe, which is not so when he has a marker already. */
function failureOf({ log, index, view }: Moment): string | undefined {
  const failed = log.find(
    (event): event is EventOf<'marker'> =>
      event.kind === 'marker' && event.cause === index && event.change === 'failed',
  );
  if (!failed) return undefined;
  const names = { name: bewName(bewAt(view, failed.bew).bewId), marker: t(BEW.markers[failed.marker].name) };
  return `${t('bew.marker.failed', names)}.`;
}

function tellOfBew(moment: Moment, event: Extract<BewEvent, { bew: unknown }>): Line {
  const bew = bewAt(moment.view, event.bew);
  const name = bewName(bew.bewId);
  switch (event.kind) {
    case 'enter':
      return { title: t('bew.enters', { name }), why: abilityWords(bew.bewId) };
    case 'strike':
      return tellStrike(moment, event);
    case 'rule': {
      const fires = (rule: string): string => t(`bew.fires.${event.source}`, { name, rule });
      if (event.source === 'ability') {
        const race = byId(BEW.races, event.id);
        return { title: fires(t(race.ability.name)), why: failureOf(moment) ?? describeAbility(race) };
      }
      const card = byId(BEW.cards, event.id);
      return { title: fires(t(card.name)), why: failureOf(moment) ?? describeCard(card), card: card.id };
    }
    case 'damage':
    case 'heal':
      return {
        title: t(event.kind === 'heal' ? 'bew.healed' : 'bew.damaged', {
          name,
          amount: event.amount,
          life: event.life,
        }),
      };
    case 'stat':
      return { title: t('bew.statNow', { name, stat: t(STAT_NAMES[event.stat]), value: event.value }) };
    case 'marker': {
      const marker = BEW.markers[event.marker];
      const title = t(`bew.marker.${event.change}`, { name, marker: t(marker.name) });
      return { title, why: describeMarker(marker), icon: `bew-cards:marker/${event.marker}` };
    }
    case 'pass': {
      const why = t(`bew.why.${event.why}`, { temper: t(BEW.personalities[bew.personality].name) });
      return {
        title: t('bew.passes', { name }),
        why,
        icon: `bews:temper/${event.why === 'forced' ? 'VIO' : bew.personality}`,
      };
    }
    case 'faint': {
      const count = moment.view.sides[event.bew.side].bews.filter(({ fainted }) => !fainted).length;
      return { title: t('bew.faints', { name }), why: count > 0 ? t('bew.standing', { count }) : t('bew.wasLast') };
    }
    case 'leave':
      return { title: t('bew.leaves', { name }) };
  }
}

export function edgeWords(edge: ReturnType<typeof biggestEdge>): string {
  return edge ? t(`bew.edge.${edge.gift}`, { points: edge.points }) : t('bew.edge.none');
}

export function tell(moment: Moment, seats: [Seat, Seat]): Line {
  const event = at(moment.log, moment.index);
  switch (event.kind) {
    case 'setup':
      return { title: t('bew.pair', { ours: seats[0].name, theirs: seats[1].name }) };
    case 'phase':
      return { title: t(`bew.phase.${event.phase}`), why: t(`bew.phaseNote.${event.phase}`) };
    case 'step':
      return tellStep(moment, event);
    case 'result':
      if (event.winner === null) return { title: t('bew.outcome.drawn'), why: t('bew.drawNote') };
      return {
        title: t('bew.winner', { name: seats[event.winner].name }),
        why: `${t(`bew.by.${event.by}`)} ${edgeWords(biggestEdge(reportOf(moment.log), event.winner))}`,
        icon: 'bew-cards:tool/ladder',
      };
    default:
      return { icon: tokenOf({ kind: 'bew', id: bewAt(moment.view, event.bew).bewId }), ...tellOfBew(moment, event) };
  }
}

/** Whether an event starts something new, rather than follows from the one before. One step shows one of these. */
export function isHeadline(event: BewEvent): boolean {
  if (event.kind === 'marker') return event.change === 'acted';
  return !['damage', 'heal', 'stat', 'leave'].includes(event.kind);
}
