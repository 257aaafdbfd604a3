// What a designer may do to a run that is never saved.
import { isHazard, isLastingFloor, isSolid, isWall, settled, type Ground } from '../road/ground';
import { KNIGHT_SIZE } from '../road/knight/body';
import { placeKnight } from '../road/knight/knight';
import { callOffDuels } from '../road/returns';
import { groundOf, type Road } from '../road/road';
import { CELL, cellOf, pointOf, standing, type Point } from '../road/space';
import { recordOf, type Campaign, type CampaignContext } from './campaign';
import { setOut } from './journey';

function hasRoom(ground: Ground, feet: Point): boolean {
  return feet.y <= ground.level.height * CELL && !isSolid(ground, standing(feet, KNIGHT_SIZE));
}

function isSafe(ground: Ground, feet: Point): boolean {
  const [column, row] = [cellOf(feet.x), cellOf(feet.y)];
  return isLastingFloor(ground, column, row) && !isHazard(ground, column, row - 1) && hasRoom(ground, feet);
}

/** Nothing on a map with nowhere to stand. */
function nearestGround(ground: Ground, from: Point): Point | undefined {
  if (from.y % CELL === 0 && isSafe(ground, from)) return pointOf(from);
  let nearest: Point | undefined;
  let least = Infinity;
  for (let row = 0; row < ground.level.height; row++) {
    for (let column = 0; column < ground.level.width; column++) {
      const feet = { x: column * CELL + CELL / 2, y: row * CELL };
      const [across, down] = [feet.x - from.x, feet.y - from.y];
      const distance = across * across + down * down;
      if (distance < least && isSafe(ground, feet)) [nearest, least] = [feet, distance];
    }
  }
  return nearest;
}

/** Stands the knight on the ground under a point, or else on the nearest. False if there is none. */
export function playFrom(road: Road, at: Point, { level, content }: CampaignContext): boolean {
  const ground = groundOf(road, level);
  const below = settled(ground, at);
  const lands = !isWall(ground, cellOf(at.x), cellOf(at.y - 1)) && isSafe(ground, below);
  const feet = nearestGround(ground, lands ? below : at);
  if (!feet) return false;
  callOffDuels(road, level);
  placeKnight(road.knight, feet);
  road.knight.safeTicks = content.road.mishap.safetyTicks;
  road.haven = feet;
  return true;
}

/** Starts the road of a changed map round the knight as he is. `shift` is how far its contents moved in the level. */
export function followMap(campaign: Campaign, shift: Point, context: CampaignContext): void {
  const { road: old, phase } = campaign;
  if (!old || old.levelHash === context.level.hash) return;
  recordOf(campaign).beaten = [];
  setOut(campaign, context);
  campaign.phase = phase;
  campaign.news = [];
  const road = campaign.road as Road;
  const ground = groundOf(road, context.level);
  const moved = ({ x, y }: Point): Point => ({ x: x + shift.x, y: y + shift.y });
  const footing = (point: Point): Point => nearestGround(ground, point) ?? pointOf(road.haven);

  const knight = (road.knight = old.knight);
  road.tick = old.tick;
  // The keys are back where they lay.
  knight.keys = 0;
  Object.assign(knight.body, moved(knight.body));
  knight.safeGround = footing(moved(knight.safeGround));
  knight.safeTicks = context.content.road.mishap.safetyTicks;
  if (!hasRoom(ground, knight.body)) placeKnight(knight, footing(knight.body));
  road.haven = footing(moved(old.haven));
}
