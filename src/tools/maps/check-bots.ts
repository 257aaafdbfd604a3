import { starsBought } from '../../bots/road/check-stars';
import type { Outing } from '../../bots/road/outing';
import { playRunner } from '../../bots/road/runner';
import { playSloppy } from '../../bots/road/sloppy';
import { PRODUCTS } from '../../content/products';
import { ROAD } from '../../content/road';
import { shopOf } from '../../rules/campaign/campaign';
import { cellOf } from '../../rules/road/space';
import type { Checked } from './check-map';
import { secondsOf } from './check-report';

const SLOPPY_SEEDS = [1, 2, 3];

export interface BotResult {
  bot: 'runner' | 'sloppy';
  /** `lost` is an empty purse. */
  end: 'arrived' | 'lost' | 'stuck';
  column: number;
  seconds: number;
  mishaps: number;
  purse: number;
  /** 0 unless he arrived. */
  stars: number;
}

/** The runner once, and the sloppy bot with each of a few seeds if there is a route to follow. */
export function playBots({ level, picture, verdict: { route, survey } }: Checked): BotResult[] {
  const context = { level, content: ROAD };
  const resultOf = (bot: BotResult['bot'], { state, road: { knight }, ticks, mishaps }: Outing): BotResult => ({
    bot,
    end: state === 'onTheRoad' ? 'stuck' : state,
    column: cellOf(knight.body.x) + picture.origin.x,
    seconds: secondsOf(ticks),
    mishaps,
    purse: knight.purse,
    stars: state === 'arrived' ? starsBought(knight.purse, shopOf({ level, content: { products: PRODUCTS } })) : 0,
  });
  const runner = resultOf('runner', playRunner(context));
  if (!route || !survey) return [runner];
  return [runner, ...SLOPPY_SEEDS.map((seed) => resultOf('sloppy', playSloppy(survey, route.goals, seed)))];
}

export function describeBot({ bot, end, column, seconds, mishaps, purse, stars }: BotResult): string {
  const how = {
    arrived: `arrived in ${seconds} s with ${purse} coins, ${stars} stars`,
    lost: `lost the morning at column ${column}`,
    stuck: `stuck at column ${column} with ${purse} coins`,
  };
  return `${bot} bot: ${how[end]}; thefts and tolls: ${mishaps}`;
}
