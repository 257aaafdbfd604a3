import { at, sum } from '../../common/lists';
import type { TavernContent } from '../content';
import type { Night, NightRecord, Round } from './state';

export function scoreOf({ number, won }: Night): NightRecord {
  const wins = won.filter(Boolean).length;
  return { number, wins, losses: won.length - wins };
}

export function isFinished({ wins }: NightRecord, { night }: TavernContent): boolean {
  return wins >= night.wins;
}

export function isNightOver(night: Night, content: TavernContent): boolean {
  const score = scoreOf(night);
  return isFinished(score, content) || score.losses >= content.night.lives || night.won.length === night.rounds.length;
}

/** For a night that is not over. */
export function roundOf({ rounds, won }: Night): Round {
  return at(rounds, won.length);
}

/** Of a bewId or a card on this round's shelf. */
export function priceOf(night: Night, id: string, content: TavernContent): number {
  return roundOf(night).bews.includes(id) ? content.night.bewPrice : content.night.cardPrice;
}

/** Each round brings its own, and none is saved. */
export function coinsLeft(night: Night, content: TavernContent): number {
  const { firstCoins, coins } = content.night;
  return (night.won.length === 0 ? firstCoins : coins) - sum(night.bought.map((id) => priceOf(night, id, content)));
}
