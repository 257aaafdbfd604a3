import { terrainAt } from '../ground';
import { Terrain } from '../level';
import { cellOf, overlaps, SUB, type Area } from '../space';
import type { World } from '../world';
import { KNIGHT_SIZE, launch } from './body';
import { knightArea } from './knight';
import { BOUNCE_RISE_TICKS } from './move';
import { isBowling } from './slide';
import { bounceOff, isThrustAt } from './thrust';

const BEHIND = 4 * SUB;
const OVERHEAD = 6 * SUB;
const SHIELD = 6 * SUB;
/** Feet that were this far below the top of a head still count as landing on it. */
const BOUNCE_MERCY = 8 * SUB;

export function swing({ knight, content, events }: World): void {
  if (knight.body.thrust !== 'none') knight.swingTicks = knight.swingBufferTicks = 0;
  if (knight.swingTicks > 0) knight.swingTicks--;
  if (knight.swingBufferTicks === 0) return;
  knight.swingBufferTicks--;
  if (knight.swingTicks > 0 || knight.stunTicks > 0) return;
  knight.swingTicks = content.sword.swingTicks;
  knight.swingBufferTicks = 0;
  events.push({ type: 'swung' });
}

function swordArea({ knight, content: { sword } }: World): Area | undefined {
  if (knight.swingTicks <= sword.swingTicks - sword.sharpTicks) return undefined;
  const { x, y, facing } = knight.body;
  const reach = sword.reachPixels * SUB;
  const [left, right] = facing > 0 ? [x - BEHIND, x + reach] : [x - reach, x + BEHIND];
  return { left, right, top: y - KNIGHT_SIZE.height * SUB - OVERHEAD, bottom: y + 2 * SUB };
}

export function swordHits(world: World, target: Area): boolean {
  const sword = swordArea(world);
  return sword !== undefined && overlaps(sword, target);
}

/** Bounces the knight if his down-thrust meets this. */
export function thrustsOn({ road, knight, content, events }: World, target: Area): boolean {
  if (!isThrustAt(knight.body, target)) return false;
  road.freezeTicks = Math.max(road.freezeTicks, content.sword.freezeTicks);
  bounceOff('other', knight.body, content.feel, events);
  return true;
}

/** Whether he slides into this on his shield. */
export function bowlsOver({ knight, content }: World, target: Area): boolean {
  const { left, right, top, bottom } = knightArea(knight);
  const shield = { left: left - SHIELD, right: right + SHIELD, top, bottom: bottom + SHIELD };
  return isBowling(knight.body, content.feel) && overlaps(shield, target);
}

/** Bounces the knight if he is coming down on this head. */
export function bouncesOn({ knight, content }: World, target: Area): boolean {
  const { body } = knight;
  if (body.vy <= 0 || body.climbing || body.y - body.vy > target.top + BOUNCE_MERCY) return false;
  if (!overlaps(knightArea(knight), target)) return false;
  launch(body, content.feel.bounceSpeed, BOUNCE_RISE_TICKS);
  body.secondJumpUsed = false;
  return true;
}

/** With the `smash` talent, a cracked wall that he touches or strikes comes down whole. */
export function smashWalls(world: World): void {
  if (world.knight.talent !== 'smash') return;
  const touch = knightArea(world.knight);
  const reach = swordArea(world) ?? {
    ...touch,
    left: touch.left - SUB,
    right: touch.right + SUB,
    bottom: touch.bottom + 1,
  };
  for (let row = cellOf(reach.top); row <= cellOf(reach.bottom - 1); row++) {
    for (let column = cellOf(reach.left); column <= cellOf(reach.right - 1); column++) crumble(world, column, row);
  }
}

function crumble({ road, ground, level, events }: World, firstColumn: number, firstRow: number): void {
  const cells: [number, number][] = [[firstColumn, firstRow]];
  for (const [column, row] of cells) {
    if (terrainAt(ground, column, row) !== Terrain.cracked) continue;
    road.changedCells[row * level.width + column] = Terrain.empty;
    events.push({ type: 'wallBroken', column, row });
    cells.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
  }
}
