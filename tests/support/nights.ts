import { arrowDrafter, playNight } from '../../src/bots/bew/drafter';
import { BEW } from '../../src/content/bew';
import { Game } from '../../src/game/game';
import { seeded } from '../../src/rules/common/random';
import type { GuestAction } from '../../src/rules/progress/taverns';
import { isFinished, isNightOver } from '../../src/rules/tavern';
import { numberOfDay, weekUpTo } from '../../src/scenes/tavern/night/calendar';

/** The first night that following the arrows finishes, or does not. */
export function nightThatIs(finished: boolean) {
  for (let number = 1; number < 200; number++)
    if (isFinished(playNight(number, arrowDrafter, seeded(1), BEW), BEW) === finished) return number;
  throw new Error('No such night');
}

export function must(game: Game, action: GuestAction) {
  const outcome = game.dispatch({ type: 'tavern', action });
  if (!outcome.ok) throw new Error(`${action.type}: ${outcome.reason}`);
}

/** Follows the arrows for some rounds, and stops after the next round's shopping or at the night's end. */
export function playNightRounds(game: Game, rounds: number, number = nightThatIs(true)) {
  must(game, { type: 'beginNight', number });
  const night = game.state.tavern.night!;
  while (!isNightOver(night, BEW)) {
    for (let edit; (edit = arrowDrafter(night, BEW, seeded(1)));) must(game, { type: 'draft', edit });
    if (night.won.length === rounds) break;
    must(game, { type: 'fightNight' });
    must(game, { type: 'goToRoom', room: { name: 'result' } });
    must(game, { type: 'resumeNight' });
  }
  return night;
}

/** Some of the week's nights have been played, and one is in hand: unless named, one that can be finished. */
export function tavernInANight(rounds: number, number?: number) {
  const game = new Game({ seed: () => 1 });
  for (const day of weekUpTo(Date.now()).slice(1, 5)) {
    if (playNightRounds(game, Infinity, numberOfDay(day)).prizeDue) must(game, { type: 'takePrize', id: null });
  }
  playNightRounds(game, rounds, number);
  return game.state.tavern;
}
