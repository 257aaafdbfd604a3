import { t } from '../../../platform/language';
import {
  type BattleEvent,
  type BattleNews,
  type BattleResult,
  hasGotAway,
  type NewsOf,
  standing,
} from '../../../rules/monstrinhomon';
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

function react({ arena, dock, flair, source, layout }: Show, result: BattleResult, live: boolean): void {
  const [champion] = standing(arena.field, 'players');
  dock.closeTray();
  arena.showTurn(null);
  arena.showThreat(null);
  arena.signs.clear();
  const words = hasGotAway(source.battle) ? t('together.mayRetry') : t(`battle.ended.${result}`);
  const told = (result === 'lost' && source.lossWords) || words;
  dock.tell(told);
  source.friends?.say(told);
  if (result === 'fled') return;
  arena.knightDoes(result === 'lost' ? 'sad' : 'cheer');
  arena.trainerDoes(result === 'lost' ? 'challenge' : 'bow');
  if (result === 'lost') arena.figures.foes.rest('cheer');
  else if (champion) arena.bring(champion).rest('cheer');
  if (live && result !== 'caught') flair.jingle(result === 'won' ? 'victory' : 'defeat');
  if (live && result === 'won') flair.confetti(middle(layout.banner(0, 26)));
}

/** `spoils` is missing where they have been seen already, as after an undo at the Table. */
async function showResult(show: Show, result: BattleResult, spoils?: NewsOf<'spoils'>): Promise<void> {
  const { dock, source, layout, pace, scene } = show;
  const { xp = [], prizes = [] } = spoils ?? {};
  const gains = [...xp.map((earned) => xpGain(show, earned)), ...prizes.map((prize) => prizeGain(show, prize))];

  react(show, result, spoils !== undefined);
  if (source.players.length === 1) for (const prize of prizes) dock.hint(prizeWords(show, prize), 'gold');
  if (source.knight && result === 'lost') advise(show);
  const banner = addBanner(show, t(hasGotAway(source.battle) ? 'together.gone' : `battle.banner.${result}`));
  const stopClapping = source.friends?.applaud();
  do {
    const page = gains.splice(0, GAINS_A_PAGE);
    if (page.length > 0) await pace.skippable(() => countUp(show, page));
    await awaitPress(scene, { x: layout.caption.x + layout.caption.width, y: layout.caption.y - 1 });
  } while (gains.length > 0);
  stopClapping?.();
  banner.destroy();
}

function showNews(show: Show, result: BattleResult, news: BattleNews): Promise<void> {
  switch (news.type) {
    case 'caught':
      return welcome(show, news);
    case 'spoils':
      return showResult(show, result, news);
    case 'grew':
      return levelUp(show, news);
    case 'evolved':
      return evolve(show, news);
  }
}

/** The catch, the result with its spoils, and who grew: as much of them as has not been seen. */
export async function ending(show: Show, result: BattleResult): Promise<void> {
  const { arena, dock, source } = show;
  const unseen = [...(source.battle.news ?? [])];
  if (unseen.length === 0) return showResult(show, result);
  for (const news of unseen) {
    arena.sync();
    dock.closeTray();
    dock.hint('');
    await showNews(show, result, news);
    source.dispatch({ type: 'seen' });
  }
}
