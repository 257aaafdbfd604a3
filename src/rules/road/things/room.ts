import { z } from 'zod';
import { defineKind } from '../kind';
import { MUSIC_OF_REGION, type Level, type Placed } from '../level';
import { choice } from '../properties';
import { areaOf, holdsFeet, isWithin, type Point } from '../space';
import { indexByColumn } from '../strips';
import type { World } from '../world';

const THE_MAPS = 'map';

const schema = z
  .strictObject({
    music: choice('music', MUSIC_OF_REGION, "What plays in it. By default, the map's own"),
    backdrop: choice('region', THE_MAPS, "Whose sky is seen behind it. By default, the map's own"),
  })
  .describe('A rectangle that the view never leaves while the knight is in it. A Boss in one fights a duel first');
export type Room = Placed<z.infer<typeof schema>>;

export const room = defineKind({
  template: { tiles: [25, 15] },
  schema,
  state: z.strictObject({ kind: z.literal('Room') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Room' as const }),
});

const roomsNear = indexByColumn((placed) =>
  placed.kind === 'Room' ? { entry: placed as Room, left: placed.x, right: placed.x + placed.width } : undefined,
);

/** Where rooms overlap, the last one made wins. */
export function roomAt(level: Level, feet: Point): Room | undefined {
  return roomsNear(level, feet.x).findLast((one) => holdsFeet(areaOf(one), feet));
}

/** Outside every Room counts as one more. */
export function sharesRoom(feet: Point, { level, knight }: World): boolean {
  return roomAt(level, feet) === roomAt(level, knight.body);
}

/** Whether the knight is within so many pixels of someone, and in the same Room: nothing comes at him from out of sight. */
export function notices(feet: Point, world: World, across: number, down: number): boolean {
  return isWithin(feet, world.knight.body, across, down) && sharesRoom(feet, world);
}

/** The region whose sky is seen in a room, or outside them all. */
export function backdropOf({ morning }: Level, shown: Room | undefined): string {
  const backdrop = shown?.properties.backdrop ?? THE_MAPS;
  return backdrop === THE_MAPS ? morning.region : backdrop;
}
