// A trail holds only places, so what the ghost is doing is read from them and from the ground.
import { ROAD } from '../../content/road';
import { strideAt, TRAIL_EVERY_TICKS, type Stride, type Trail } from '../../rules/morning/trail';
import { floorBetween, terrainAt, type Ground } from '../../rules/road/ground';
import { HALF_WIDTH } from '../../rules/road/knight/body';
import { isNearSlope } from '../../rules/road/knight/collide';
import { Terrain } from '../../rules/road/level';
import { cellOf, SUB, type Point } from '../../rules/road/space';
import type { ArtUnder } from '../../ui/art-name';
import { pixels } from '../../views/glide';
import { footingAt, tiltAt } from '../../views/road/footing';

interface GhostPose {
  pose: ArtUnder<'people:knight/'>;
  feet: Point;
  /** Nothing if it looks the way that it did. */
  facing?: number;
}

const inStride = (speed: number): number => Math.ceil((speed * TRAIL_EVERY_TICKS) / SUB);
const FASTEST_RUN = inStride(ROAD.feel.potionSpeed);
const IVY_DROP = inStride(ROAD.feel.ivy.slideSpeed);
/** Marks are rounded, and the line between two cuts a slope's corners. */
const NEAR = 3 * SUB;

function isAt(ground: Ground, terrain: number, { x, y }: Point, across: number, down: number): boolean {
  return terrainAt(ground, cellOf((x + across) * SUB), cellOf((y + down) * SUB)) === terrain;
}

/** Whether the trail turns up again from thorns within three marks. */
function bouncesSoon(trail: Trail, tick: number, ground: Ground): boolean {
  return [1, 2, 3].some((marks) => {
    const ahead = strideAt(trail, tick + marks * TRAIL_EVERY_TICKS);
    return ahead && ahead.down < 0 && isAt(ground, Terrain.spikes, ahead, 0, 12);
  });
}

export function ghostPose(trail: Trail, tick: number, stride: Stride, ground: Ground): GhostPose {
  const { across, down } = stride;
  const feet = { x: Math.round(stride.x), y: Math.round(stride.y) };
  const facing = Math.sign(across) || undefined;
  const at = { x: feet.x * SUB, y: feet.y * SUB };
  const floor = isNearSlope(ground, at) ? floorBetween(ground, at.x, at.y - NEAR, at.y + NEAR, HALF_WIDTH) : undefined;
  const footing = floor === undefined ? at : footingAt(ground, { x: at.x, y: floor });
  const stands = down === 0 || (floor !== undefined && Math.abs(down) <= Math.abs(across) + 1);
  if (Math.abs(across) > FASTEST_RUN)
    return { pose: `slide/${tiltAt(ground, footing, Math.sign(across))}`, feet: pixels(footing), facing };
  if (stands) return { pose: across === 0 ? 'idle' : 'run', feet: pixels(footing), facing };
  const ivy = [-1, 1].find((side) => isAt(ground, Terrain.ivy, feet, side * 8, -8));
  if (ivy && across === 0 && down > 0 && down <= IVY_DROP) return { pose: 'cling', feet, facing: -ivy };
  if (down > 0 && bouncesSoon(trail, tick, ground)) return { pose: 'thrust', feet, facing };
  return { pose: Math.abs(down) <= 3 ? 'apex' : down < 0 ? 'jump' : 'fall', feet, facing };
}
