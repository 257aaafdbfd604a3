// What a player has yet to be shown. It is state, so that no resize or reload can skip it.
import { z } from 'zod';
import { Level } from './content';
import { MAX_SEATS } from './encounter';
import { StatLine, XpMark } from './growth';
import { Monster, Nickname } from './monster';

const Seat = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
const Amount = z.int().nonnegative();

/** A monstrinho as it was before the news. */
const Before = z.strictObject({
  id: z.string(),
  monsterId: z.string(),
  name: Nickname,
  level: Level,
  isDyed: z.literal(true).optional(),
});
export type Before = z.infer<typeof Before>;

const Evolved = z.strictObject({
  type: z.literal('evolved'),
  monster: Before,
  level: Level,
  skills: z.array(z.strictObject({ skill: z.string(), tier: z.int() })),
});

/** Each is one screen. A battle's come in this order. */
export const BattleNews = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('caught'),
    seat: Seat,
    monster: Monster,
    home: z.enum(['team', 'box']),
    newSpecies: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('spoils'),
    xp: z.array(z.strictObject({ seat: Seat, monster: Before, amount: Amount, from: XpMark, to: XpMark })),
    prizes: z.array(
      z.strictObject({
        seat: Seat,
        coins: Amount,
        items: z.array(z.strictObject({ item: z.string(), count: Amount })),
      }),
    ),
  }),
  // Several levels are one climb.
  z.strictObject({ type: z.literal('grew'), seat: Seat, monster: Before, level: Level, from: StatLine, to: StatLine }),
  Evolved,
]);
export type BattleNews = z.infer<typeof BattleNews>;

/** Of a team that has been raised to a morning's least level, of a companion that has grown on the road, and of an egg. */
export const DrillNews = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('drilled'), climbs: z.array(z.strictObject({ monster: Before, level: Level })) }),
  z.strictObject({
    type: z.literal('hatched'),
    monster: Monster,
    home: z.enum(['team', 'box']),
    newSpecies: z.boolean(),
  }),
  Evolved,
]);
export type DrillNews = z.infer<typeof DrillNews>;

export type NewsOf<Type extends (BattleNews | DrillNews)['type']> = Extract<BattleNews | DrillNews, { type: Type }>;

/** A monstrinho without the levels that are still news, so that the field does not give them away. */
export function asLastSeen(monster: Monster, news: readonly BattleNews[] = []): Monster {
  const growth = news.filter((item) => item.type === 'grew').find((item) => item.monster.id === monster.id);
  return growth ? { ...monster, ...growth.from, level: growth.monster.level, ene: growth.from.eneMax } : monster;
}
