import { BEW, STAT_NAMES } from '../../../content/bew';
import { t } from '../../../platform/language';
import {
  bewAt,
  byId,
  type BattleView,
  type BewEvent,
  type BewRef,
  otherSide,
  type EventLog,
  type EventOf,
} from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import type { Art } from '../../../ui/art';
import { cut } from '../../../ui/lettering';
import { statArt, tokenOf } from '../../../views/bew/art-names';
import { describeAbility, describeCard, describeMarker } from '../../../views/bew/sentences';
import { abilityWords, bewName, typeNames } from '../../../views/bew/words';
import type { Seat } from './bout';
import { studyOf } from './studies';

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
  seats: [Seat, Seat];
}

const LONGEST_OWNER = 16;

/** A bew's name, and its owner's when the other team has the same race. */
function nameOf({ view, seats }: Moment, ref: BewRef): string {
  const { bewId, race } = bewAt(view, ref);
  const name = bewName(bewId);
  const hasTwin = view.sides[otherSide(ref.side)].bews.some((other) => other.race === race);
  return hasTwin ? t('bew.whose', { name, owner: cut(seats[ref.side].name, LONGEST_OWNER) }) : name;
}

/** The two on the field are as fast as each other, so the turn's coin says who strikes first. */
export function isTied(view: BattleView): boolean {
  const [ours, theirs] = view.sides.map(({ bews, onField }) => bews[onField ?? 0]?.stats.spd);
  return ours === theirs;
}

/** A step of the turn is worth a line only for a coin or for more than one strike. */
export function isQuiet({ log, index, view }: Moment): boolean {
  const event = at(log, index);
  return event.kind === 'step' && !(event.step === 'combat' && (event.strikes > 1 || isTied(view)));
}

/** Why it is this bew's turn to strike. */
export function turnOf(
  { log, index, view }: Moment,
  strike: EventOf<'strike'>,
): 'first' | 'coin' | 'again' | 'reply' | 'extra' {
  const cause = at(log, strike.cause ?? 0);
  if (cause.kind !== 'step') return 'extra';
  if (cause.faster !== strike.bew.side) return 'reply';
  const since = log.slice(strike.cause ?? 0, index);
  if (since.some((event) => event.kind === 'strike' && event.cause === strike.cause)) return 'again';
  return isTied(view) ? 'coin' : 'first';
}

function tellStrike(moment: Moment, strike: EventOf<'strike'>): Line {
  const { damage, plain, effectiveness } = strike;
  const [bew, target] = [bewAt(moment.view, strike.bew), bewAt(moment.view, strike.target)];
  const names = { name: nameOf(moment, strike.bew), target: nameOf(moment, strike.target) };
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

function tellStep(moment: Moment, { step, turn, faster, strikes }: EventOf<'step'>): Line {
  const title = `${t('bew.turn', { turn })} • ${t(`bew.step.${step}`)}`;
  if (step !== 'combat') return { title, why: t(`bew.stepNote.${step}`) };
  const { view } = moment;
  const ref = { side: faster, slot: view.sides[faster].onField ?? 0 };
  const name = nameOf(moment, ref);
  if (isTied(view)) {
    const why = t('bew.tossNote', { spd: bewAt(view, ref).stats.spd });
    return { title: t('bew.toss', { name }), why, icon: 'ui:coin' };
  }
  const icon = statArt('spd');
  if (strikes > 1) return { title: t('bew.strikesTimes', { name, times: strikes }), why: t('bew.timesNote'), icon };
  return { title, why: t('bew.goesFirst', { name }), icon };
}

/** A rule's own sentence says that it marks the foe, which is not so when he has a marker already. */
function failureOf(moment: Moment): string | undefined {
  const { log, index } = moment;
  const failed = log.find(
    (event): event is EventOf<'marker'> =>
      event.kind === 'marker' && event.cause === index && event.change === 'failed',
  );
  if (!failed) return undefined;
  const names = { name: nameOf(moment, failed.bew), marker: t(BEW.markers[failed.marker].name) };
  return `${t('bew.marker.failed', names)}.`;
}

function tellOfBew(moment: Moment, event: Extract<BewEvent, { bew: unknown }>): Line {
  const bew = bewAt(moment.view, event.bew);
  const name = nameOf(moment, event.bew);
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

export function tell(moment: Moment): Line {
  const { seats } = moment;
  const event = at(moment.log, moment.index);
  switch (event.kind) {
    case 'setup':
      return { title: t('bew.pair', { ours: seats[0].name, theirs: seats[1].name }) };
    case 'phase':
      return { title: t(`bew.phase.${event.phase}`), why: t(`bew.phaseNote.${event.phase}`) };
    case 'step':
      return tellStep(moment, event);
    case 'result':
      if (event.winner === null) return { title: t('bew.outcome.drawn'), why: t('bew.noWinner') };
      return {
        title: t('bew.winner', { name: seats[event.winner].name }),
        why: `${t(`bew.by.${event.by}`)} ${t(`bew.cause.${studyOf(moment.log).findings.verdict.cause}`)}.`,
        icon: 'bew-cards:tool/ladder',
      };
    default:
      return { icon: tokenOf({ kind: 'bew', id: bewAt(moment.view, event.bew).bewId }), ...tellOfBew(moment, event) };
  }
}
