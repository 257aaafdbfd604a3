import { z } from 'zod';
import { ClassId } from './classes';
import type { MonstrinhomonContent } from './content';
import { type GrowthEvent, raise } from './growth';
import { changeHp, Monster, newMonster } from './monster';

export const TEAM_SIZE = 6;
const Amount = z.int().nonnegative();

export const Player = z.strictObject({
  id: z.string(),
  name: z.string(),
  class: ClassId,
  /** The rule book's `money`. */
  coins: Amount,
  afterlifeCurrency: Amount,
  team: z.array(Monster).max(TEAM_SIZE),
  box: z.array(Monster),
  /** The rule book's `inventory`. An item that has run out has no entry. */
  bag: z.record(z.string(), z.int().positive()),
  album: z.strictObject({ seen: z.array(z.string()), caught: z.array(z.string()) }),
  /** The id of the monstrinho that walks along. */
  companion: z.string().nullable(),
  giftTaken: z.boolean(),
  /** Second colourings that nobody wears. */
  dyes: Amount.optional(),
  /** How many have ever joined, which numbers the next one's id. */
  joined: Amount,
});
export type Player = z.infer<typeof Player>;

export type Home = 'team' | 'box';

/** Players who share a table need an `id` each. */
export function newPlayer(
  classId: ClassId,
  content: MonstrinhomonContent,
  { id = 'knight', name = '', coins = 0 }: Partial<Pick<Player, 'id' | 'name' | 'coins'>> = {},
): Player {
  const { level, bag } = content.tuning.start;
  const player: Player = {
    id,
    name,
    class: classId,
    coins,
    afterlifeCurrency: 0,
    team: [],
    box: [],
    bag: { ...bag },
    album: { seen: [], caught: [] },
    companion: null,
    giftTaken: false,
    joined: 0,
  };
  const starter = newMonster(content.classes[classId].starter, level, content);
  adopt(player, starter);
  player.companion = starter.id;
  return player;
}

export function monsterIdOf(player: Player, nthToJoin: number): string {
  return `${player.id}-${nthToJoin}`;
}

export function markSeen({ album }: Player, species: string): void {
  if (!album.seen.includes(species)) album.seen.push(species);
}

/** Gives a monstrinho its id and a place: in the team if there is room, else in the box. */
export function adopt(player: Player, monster: Monster): Home {
  monster.id = monsterIdOf(player, ++player.joined);
  monster.ownerId = player.id;
  markSeen(player, monster.monsterId);
  if (!player.album.caught.includes(monster.monsterId)) player.album.caught.push(monster.monsterId);
  const home = player.team.length < TEAM_SIZE ? 'team' : 'box';
  player[home].push(monster);
  return home;
}

export function inTeam(player: Player, id: string | null): Monster | undefined {
  return player.team.find((monster) => monster.id === id);
}

export function owned(player: Player, id: string | null): Monster | undefined {
  return inTeam(player, id) ?? player.box.find((monster) => monster.id === id);
}

/** The team's members of the player's own class, standing or not. */
export function fightersOf(player: Player): Monster[] {
  return player.team.filter((monster) => monster.class === player.class);
}

export function standingFighters(player: Player): Monster[] {
  return player.team.filter((monster) => monster.class === player.class && monster.hp > 0);
}

export function canFight(player: Player): boolean {
  return standingFighters(player).length > 0;
}

/** A fountain heals and revives everyone, in the box too. */
export function restTeam(player: Player): void {
  for (const monster of [...player.team, ...player.box]) {
    changeHp(monster, monster.hpMax);
    monster.ene = monster.eneMax;
    monster.activeEffects = [];
  }
}

export function raiseTeam(player: Player, leastLevel: number, content: MonstrinhomonContent): GrowthEvent[] {
  return player.team.flatMap((monster) => raise(monster, leastLevel, content));
}

export function companionClass(player: Player, content: MonstrinhomonContent): ClassId | null {
  const companion = owned(player, player.companion);
  return (companion && content.species[companion.monsterId]?.class) ?? null;
}
