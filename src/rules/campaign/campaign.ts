import { z } from 'zod';
import { sum } from '../common/lists';
import { Random, seeded } from '../common/random';
import {
  Battle,
  DrillNews,
  Intent,
  newPlayer,
  Player,
  type ClassId,
  type MonstrinhomonContent,
} from '../monstrinhomon';
import { Item, type Product, type Shop } from '../morning/basket';
import { Ending, MorningRecord, newRecord } from '../morning/record';
import { Trail } from '../morning/trail';
import type { Talent } from '../road/knight/knight';
import type { Level } from '../road/level';
import { Road } from '../road/road';
import type { RoadContent } from '../road/tuning';
import { findStop, firstMorning, isOpen, morningsOf, type Pack, type Stop } from './pack';
import type { Rung } from './rung';

/** How many parts of a scene at court have been shown. */
const heard = z.int().nonnegative().optional();

/** Where the knight is. `id` is the map object that brought him there or, in a battle with no road, the tournament's rung. */
export const Phase = z.discriminatedUnion('name', [
  z.strictObject({ name: z.literal('order'), heard }),
  z.strictObject({ name: z.literal('road') }),
  z.strictObject({ name: z.literal('lost') }),
  /** An errand is run. `bestBefore` is in ticks too, and 0 the first time. */
  z.strictObject({ name: z.literal('finished'), ticks: z.int(), bestBefore: z.int(), banked: z.int() }),
  z.strictObject({ name: z.literal('battle'), id: z.int(), battle: Battle }),
  z.strictObject({ name: z.literal('bew'), id: z.int(), keeper: z.string() }),
  z.strictObject({ name: z.literal('bakery'), basket: z.array(Item) }),
  z.strictObject({
    name: z.literal('verdict'),
    basket: z.array(Item),
    stars: z.int(),
    change: z.int(),
    ticks: z.int(),
    banked: z.int(),
    heard,
  }),
  z.strictObject({ name: z.literal('guillotine'), heard }),
  z.strictObject({ name: z.literal('ending'), ending: Ending }),
  z.strictObject({ name: z.literal('courtyard') }),
]);
export type Phase = z.infer<typeof Phase>;
export type PhaseNamed<Name extends Phase['name']> = Extract<Phase, { name: Name }>;

/** What a chest gave the Tavern. `item` is null when the collection lacked nothing. */
const Find = z.strictObject({ prize: z.enum(['bew', 'card']), item: z.string().nullable() });
export type Find = z.infer<typeof Find>;

export const Campaign = z.strictObject({
  /** When the game was begun, in milliseconds since 1970. */
  begunAt: z.int(),
  random: Random,
  /** The knight as a keeper of monstrinhos. His coins are the savings. */
  player: Player,
  /** The name of this morning's level. */
  morning: z.string(),
  phase: Phase,
  road: Road.nullable(),
  /** The road as it was at the last fountain. */
  checkpoint: Road.nullable(),
  /** This run's, which may become the morning's ghost. */
  trail: Trail,
  /** An assist has been on at some time in this run. */
  assisted: z.boolean(),
  /** Mornings lost since this one began. */
  losses: z.int().nonnegative(),
  /** Duels lost since this morning began, by the Boss's id. */
  duelLosses: z.record(z.string(), z.int().positive()).optional(),
  records: z.record(z.string(), MorningRecord),
  /** The foes' pictures that he has answered once, and so is not taught again. */
  understood: z.array(Intent).optional(),
  /** Of the tournament. Missing until the ending has been seen. */
  rungsWon: z.int().nonnegative().optional(),
  /** How many of each useless good are in the bag, and which of them came this morning. */
  junk: z.record(z.string(), z.int().positive()),
  freshJunk: z.array(z.string()),
  /** What has yet to be shown, the next first: the team's growth on setting out, and the chests' prizes. */
  news: z.array(DrillNews),
  finds: z.array(Find),
});
export type Campaign = z.infer<typeof Campaign>;

export interface CampaignContent {
  pack: Pack;
  /** The ids of the pack's stops that are not errands, in order. */
  mornings: readonly string[];
  talents: Readonly<Record<ClassId, Talent>>;
  products: Readonly<Record<string, Product>>;
  road: RoadContent;
  monstrinhomon: MonstrinhomonContent;
  /** Empty in a pack, whose team may end at any level. */
  tournament: readonly Rung[];
}

/** The settings that the rules heed. */
interface Assists {
  slowGame: boolean;
  keepCoins: boolean;
  gentleBattles?: boolean;
  realDie?: boolean;
}

export interface CampaignContext {
  assists?: Assists;
  content: CampaignContent;
  level: Level;
}

export function newCampaign(
  classId: ClassId,
  seed: number,
  content: CampaignContent,
  morning = firstMorning(content.pack).id,
  begunAt = 0,
): Campaign {
  return {
    begunAt,
    random: seeded(seed),
    player: newPlayer(classId, content.monstrinhomon),
    morning,
    phase: { name: 'order' },
    road: null,
    checkpoint: null,
    trail: [],
    assisted: false,
    losses: 0,
    records: {},
    junk: {},
    freshJunk: [],
    news: [],
    finds: [],
  };
}

/** The stop in hand, if it is an errand. */
export function errandOf({ morning }: Campaign, { pack }: CampaignContent): Stop | undefined {
  const stop = findStop(pack, morning);
  return stop?.errand ? stop : undefined;
}

export function recordOf(campaign: Campaign): MorningRecord {
  return (campaign.records[campaign.morning] ??= newRecord());
}

/** Each morning's change, from its best-starred run. A stop that the pack no longer has does not count, unless it is in hand. */
export function scoreOf({ records, morning }: Campaign, { stops }: Pack): number {
  return sum([...new Set([morning, ...stops.map(({ id }) => id)])].map((id) => records[id]?.change ?? 0));
}

/** Of the mornings' best runs. An errand's do not count, nor those of a stop that the pack no longer has. */
export function starsOf({ records }: Campaign, pack: Pack): number {
  return sum(morningsOf(pack).map(({ id }) => records[id]?.stars ?? 0));
}

/** After every second loss of a morning, until one is taken. */
export function deservesAssists({ losses }: Campaign, { slowGame, keepCoins }: Assists): boolean {
  return losses > 0 && losses % 2 === 0 && !slowGame && !keepCoins;
}

/** The courtyard opens with the first breakfast. A battle or a match is seen to its end first. */
export function mayLeaveMorning({ phase, records }: Campaign): boolean {
  const isFree = ['order', 'road', 'lost', 'finished', 'bakery'].includes(phase.name);
  return isFree && Object.values(records).some(({ stars }) => stars > 0);
}

/** The level last played can be begun again, even one from outside the pack. */
export function mayBegin({ morning, records }: Campaign, id: string, pack: Pack): boolean {
  const stop = findStop(pack, id);
  return id === morning || (stop !== undefined && isOpen(stop, records));
}

export function shopOf({
  level: { morning },
  content,
}: {
  level: Level;
  content: Pick<CampaignContent, 'products'>;
}): Shop {
  return {
    order: [morning.item1, morning.item2, morning.item3],
    highPrice: morning.highPrice,
    products: content.products,
  };
}
