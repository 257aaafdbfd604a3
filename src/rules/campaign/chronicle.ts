// What outlasts any one game: the ranking, the ghosts and the picture book.
import { z } from 'zod';
import { at, sum } from '../common/lists';
import { Ending, endingFor, isBetterRun, isFasterRun, meansGuillotine } from '../morning/record';
import { Trail } from '../morning/trail';
import { awakeAt } from '../road/columns';
import type { Level } from '../road/level';
import type { Road } from '../road/road';
import { centreOf, isWithin } from '../road/space';
import { scoreOf, type Campaign, type CampaignContent, type CampaignContext } from './campaign';
import { isErrand } from './pack';

export const LONGEST_NAME = 14;
const RANKED_GAMES = 30;
const MEETING = { across: 160, down: 96 };

/** `date` is in milliseconds since 1970, and `ticks` are the road's. */
const RUN = { stars: z.int(), ticks: z.int(), date: z.int(), assisted: z.boolean() };

export const RankedGame = z.strictObject({
  ...RUN,
  /** Tells one game from another, so that each has one place. */
  begunAt: z.int(),
  name: z.string(),
  score: z.int(),
  /** Five stars on every morning. */
  perfect: z.boolean(),
  ending: Ending,
});
export type RankedGame = z.infer<typeof RankedGame>;

type Totals = Pick<RankedGame, 'score' | 'stars' | 'perfect' | 'ticks' | 'assisted'>;

const GhostRun = z.strictObject({ ...RUN, change: z.int(), trail: Trail, levelHash: z.string() });
type GhostRun = z.infer<typeof GhostRun>;
/** `since` is the best run on the map as it has been since, while that has not beaten this one. */
const BestMorning = GhostRun.extend({ since: GhostRun.optional() });

export const Chronicle = z.strictObject({
  /** Best first. */
  games: z.array(RankedGame),
  mornings: z.record(z.string(), BestMorning),
  /** The classes of all that the knight has stood near. The picture book shows those that have a page. */
  met: z.array(z.string()),
});
export type Chronicle = z.infer<typeof Chronicle>;

export function newChronicle(): Chronicle {
  return { games: [], mornings: {}, met: [] };
}

/** The best run on this very map. One on another would walk through its walls. */
export function ghostOn({ mornings }: Chronicle, { name, hash }: Level): GhostRun | undefined {
  const best = mornings[name];
  return [best, best?.since].find((run) => run?.levelHash === hash);
}

export function noteMorning(
  chronicle: Chronicle,
  { morning, assisted, trail }: Campaign,
  result: Pick<GhostRun, 'stars' | 'change' | 'ticks'>,
  date: number,
  { level, content }: CampaignContext,
): void {
  const { stars, change, ticks } = result;
  const beats = (other: GhostRun | undefined): boolean =>
    !other || (isErrand(content.pack, morning) ? isFasterRun : isBetterRun)(result, other);
  if (meansGuillotine(stars) || !beats(ghostOn(chronicle, level))) return;
  const run = { stars, change, ticks, date, assisted, trail: [...trail], levelHash: level.hash };
  const best = chronicle.mornings[morning];
  if (best && !beats(best)) best.since = run;
  else chronicle.mornings[morning] = run;
}

function totalsOf(campaign: Campaign, { mornings, pack }: CampaignContent): Totals {
  const records = mornings.flatMap((name) => campaign.records[name] ?? []);
  const stars = sum(records.map((record) => record.stars));
  return {
    score: scoreOf(campaign, pack),
    stars,
    perfect: stars === 5 * mornings.length,
    ticks: sum(records.map(({ ticks }) => ticks)),
    assisted: records.some(({ assisted }) => assisted),
  };
}

/** A game whose last morning is played again keeps one place, and its name. */
export function noteGame(
  chronicle: Chronicle,
  campaign: Campaign,
  ending: Ending,
  date: number,
  content: CampaignContent,
): void {
  const { begunAt } = campaign;
  const name = gameOf(chronicle, campaign)?.name ?? '';
  const game: RankedGame = { begunAt, name, ...totalsOf(campaign, content), date, ending };
  const games = [...chronicle.games.filter((other) => other.begunAt !== begunAt), game].sort(
    (a, b) => b.score - a.score || b.stars - a.stars || a.ticks - b.ticks,
  );
  chronicle.games = [true, false].flatMap((perfect) =>
    games.filter((other) => other.perfect === perfect).slice(0, RANKED_GAMES),
  );
}

/** A game that has had its ending keeps up with the mornings that it plays again. */
export function noteBetterRun(chronicle: Chronicle, campaign: Campaign, date: number, content: CampaignContent): void {
  const ranked = gameOf(chronicle, campaign);
  const endings = content.pack.stops.filter(({ ending }) => ending);
  const lastStars = Math.max(...endings.map(({ id }) => campaign.records[id]?.stars ?? 0));
  // It may have dropped off the list, and be on its way back.
  const ending = ranked?.ending ?? (lastStars ? endingFor(lastStars) : undefined);
  const { score, stars, ticks } = totalsOf(campaign, content);
  const isUpToDate = ranked?.score === score && ranked.stars === stars && ranked.ticks === ticks;
  if (ending && !isUpToDate) noteGame(chronicle, campaign, ending, date, content);
}

export function gameOf({ games }: Chronicle, { begunAt }: Campaign): RankedGame | undefined {
  return games.find((game) => game.begunAt === begunAt);
}

export function signGame(game: RankedGame, name: string): void {
  game.name = [...name.normalize().trim().replace(/\s+/g, ' ')].slice(0, LONGEST_NAME).join('');
}

/** Returns true when the knight has someone new in sight. */
export function noteMeetings({ met }: Chronicle, road: Road, level: Level): boolean {
  const before = met.length;
  for (const place of awakeAt(level, road.knight.body.x)) {
    const actor = at(road.actors, place);
    if (met.includes(actor.kind) || !('x' in actor || actor.kind === 'Key' || actor.kind === 'Hazard')) continue;
    const spot = 'x' in actor ? actor : centreOf(at(level.placed, place));
    if (isWithin(spot, road.knight.body, MEETING.across, MEETING.down)) met.push(actor.kind);
  }
  return met.length > before;
}
