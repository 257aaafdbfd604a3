import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type BattleEvent, type BattleResult, type Monster, owned, standing } from '../../../rules/monstrinhomon';
import { middle } from '../../../ui/box';
import { awaitPress } from '../field/dock';
import type { EventOf, Show } from '../show';
import { advise } from './advice';
import { addBanner } from './banner';
import { welcome } from './capture';
import { evolve, levelUp } from './growth';
import { countUp, GAINS_A_PAGE, prizeGain, prizeWords, xpGain } from './spoils';

const ENDING = ['caught', 'xpGained', 'levelUp', 'evolved', 'rewarded', 'ended'] as const;
export type EndingEvent = EventOf<(typeof ENDING)[number]>;

export function isEnding(event: BattleEvent): event is EndingEvent {
  return ENDING.some((type) => type === event.type);
}

function only<Type extends BattleEvent['type']>(events: readonly BattleEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

function earner({ host }: Show, { seat, monster }: EventOf<'xpGained'>): Monster {
  const found = owned(at(host.players, seat), monster);
  if (!found) throw new RangeError(`Nobody owns monstrinho "${monster}"`);
  return found;
}

async function grow(show: Show, gain: EventOf<'xpGained'>, events: readonly BattleEvent[]): Promise<void> {
  const isOwn = ({ seat, monster }: EventOf<'levelUp' | 'evolved'>): boolean =>
    seat === gain.seat && monster === gain.monster;
  const levels = only(events, 'levelUp').filter(isOwn);
  const [first, last] = [levels[0], levels.at(-1)];
  if (!first || !last) return;
  const monster = earner(show, gain);
  await levelUp(show, { ...monster, level: gain.from.level }, { ...last, from: first.from });
  for (const evolution of only(events, 'evolved').filter(isOwn))
    await evolve(show, { ...monster, level: evolution.level - 1 }, evolution);
}

function react({ arena, dock, flair, host, layout }: Show, result: BattleResult, live: boolean): void {
  const [champion] = standing(arena.field, 'players');
  dock.closeTray();
  arena.showTurn(null);
  arena.showThreat(null);
  dock.tell((result === 'lost' && host.lossWords) || t(`battle.ended.${result}`));
  if (result === 'fled') return;
  arena.knightDoes(result === 'lost' ? 'sad' : 'cheer');
  arena.trainerDoes(result === 'lost' ? 'challenge' : 'bow');
  if (result === 'lost') arena.figures.foes.rest('cheer');
  else if (champion) arena.bring(champion).rest('cheer');
  if (live && result !== 'caught') flair.jingle(result === 'won' ? 'victory' : 'defeat');
  if (live && result === 'won') flair.confetti(middle(layout.banner(0, 26)));
}

/** The result, the spoils and who grew. With no events, as after a reload, only the result. */
export async function ending(show: Show, result: BattleResult, events: readonly EndingEvent[]): Promise<void> {
  const { dock, host, layout, pace, scene } = show;
  const live = events.length > 0;
  if (live && result === 'fled') return;
  for (const event of only(events, 'caught')) await welcome(show, event);

  const earned = only(events, 'xpGained');
  const prizes = only(events, 'rewarded');
  const gains = [
    ...earned.map((event) => xpGain(show, earner(show, event), event)),
    ...prizes.map((event) => prizeGain(show, event)),
  ];

  react(show, result, live);
  if (host.players.length === 1) for (const prize of prizes) dock.hint(prizeWords(show, prize), 'gold');
  if (host.knight && result === 'lost') advise(show);
  const banner = addBanner(show, t(`battle.banner.${result}`));
  do {
    const page = gains.splice(0, GAINS_A_PAGE);
    if (page.length > 0) await pace.skippable(() => countUp(show, page));
    await awaitPress(scene, { x: layout.caption.x + layout.caption.width, y: layout.caption.y - 1 });
  } while (gains.length > 0);
  banner.destroy();
  for (const gain of earned) await grow(show, gain, events);
}
