import type { z } from 'zod';
import type { Ground } from './ground';
import type { Level, Placed } from './level';
import type { World } from './world';

/** Wider than half of any view, so that nobody is seen asleep. */
export const WAKE_TILES = 26;

export interface Birthplace {
  ground: Ground;
  /** Turns a map's `any` into a species, and its level 0 into a level. */
  castFoe: (species: string, level: number) => { species: string; level: number };
}

/** A tile object that shows a frame of the game's own art, as `atlas:frame`. */
export interface PicturedTemplate {
  art: string;
  /** The art faces right, and people face left until they are flipped. */
  turned?: true;
  /** The game puts its middle, and not its foot, at the object's. */
  floats?: true;
  /** More templates of the same class, by name. */
  variants?: Record<string, { art: string; properties: Record<string, boolean | number | string> }>;
}

/** A class of map object. `schema` is what a designer sets; `state` is what play changes and a save holds. */
export interface Kind<Schema extends z.ZodObject, State extends z.ZodObject> {
  /** What a designer drags into a map: a picture, or a rectangle or a line to stretch that begins as so many tiles. */
  template: PicturedTemplate | { tiles: readonly [across: number, down: number]; isLine?: true };
  schema: Schema;
  state: State;
  /** It is stepped only while the knight is within this many tiles of its box, sideways. */
  wakeTiles(properties: z.infer<Schema>): number;
  /** It is stepped after the others, so the Use button is theirs if they want it. */
  stepsLast?: true;
  /** Writes the terrain that it is when the road starts. */
  cells?(this: void, placed: Placed<z.infer<Schema>>, changed: Record<number, number>, level: Level): void;
  spawn(placed: Placed<z.infer<Schema>>, birthplace: Birthplace): z.infer<State>;
  step?(self: z.infer<State>, placed: Placed<z.infer<Schema>>, world: World): void;
}

export function defineKind<Schema extends z.ZodObject, State extends z.ZodObject>(
  kind: Kind<Schema, State>,
): Kind<Schema, State> {
  return kind;
}
