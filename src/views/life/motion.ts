import type { Drift, Haunt } from '../../content/region-record';
import { ROOM } from '../../platform/view';
import { isHazard, isLastingFloor, terrainAt, type Ground } from '../../rules/road/ground';
import { Terrain, TILE } from '../../rules/road/level';
import type { Point } from '../../rules/road/space';

/** Where a creature is drawn, and how strongly. It is kept and rewritten, so a frame makes no garbage. */
export interface Pose extends Point {
  leftwards: boolean;
  alpha: number;
}

/** Wider than half of any picture, so that nothing is seen to appear. */
export const MARGIN = 80;
const WHOLE_SKY = [-ROOM.height / 2 - 8, ROOM.height / 2 + 8] as const;
const FLOCK_GAP = 11;
const RISE = { ms: 2400, pixels: 34 };

/** A fixed value from 0 to 1, so the same bird is on the same roof every time. */
export function luck(seed: number, salt: number): number {
  const value = Math.sin(seed * 12.9898 + salt * 78.233) * 43758.5453;
  return value - Math.floor(value);
}

export function wrapped(value: number, span: number): number {
  return value - Math.floor(value / span) * span;
}

/** One of the things in the air, with the pace and the starting place that its seed gives it. */
interface Drifter extends Pose {
  seed: number;
  pace: number;
  /** As shares of the sky. */
  start: Point;
}

export function drifter(seed: number): Drifter {
  const start = { x: luck(seed, 2), y: luck(seed, 3) };
  return { x: 0, y: 0, leftwards: false, alpha: 1, seed, pace: 0.7 + luck(seed, 1) * 0.6, start };
}

/** On the screen. What leaves at one side comes back at the other. */
export function drift(pose: Drifter, kind: Drift, scroll: Point, horizon: number, timeMs: number): void {
  const seconds = (timeMs / 1000) * pose.pace;
  const swing = seconds * 1.3 + pose.seed;
  const { 0: top, 1: bottom } = kind.lane ?? WHOLE_SKY;
  const across = ROOM.width + MARGIN * 2;
  const sunk = scroll.y * kind.parallax;
  const x = pose.start.x * across + kind.perSecond.x * seconds - scroll.x * kind.parallax;
  const y = pose.start.y * (bottom - top) + kind.perSecond.y * seconds - (kind.lane ? 0 : sunk);
  pose.x = wrapped(x + Math.sin(swing) * kind.sway, across) - MARGIN;
  pose.y = horizon + top + wrapped(y, bottom - top) + Math.cos(swing * 1.7) * kind.sway * 0.6;
  pose.leftwards = kind.perSecond.x < 0;
}

function suits(ground: Ground, { does }: Haunt, column: number, row: number): boolean {
  if (does === 'rise') return isHazard(ground, column, row);
  return [-1, 0, 1].every(
    (step) => isLastingFloor(ground, column + step, row) && terrainAt(ground, column + step, row - 1) === Terrain.empty,
  );
}

/** The middle of a flock in one stretch of the level. Birds need open sky to flee into. */
export function homeIn(ground: Ground, kind: Haunt, stretch: number): Point | undefined {
  for (let tried = 0; tried < kind.everyTiles; tried++) {
    const column =
      stretch * kind.everyTiles + ((Math.floor(luck(stretch, kind.everyTiles) * 99) + tried) % kind.everyTiles);
    for (let row = 1; row < ground.level.height; row++) {
      if (terrainAt(ground, column, row - 1) !== Terrain.empty) {
        if (kind.does === 'perch') break;
      } else if (suits(ground, kind, column, row)) return { x: (column + 0.5) * TILE, y: row * TILE };
    }
  }
  return undefined;
}

export function perch(pose: Pose, home: Point, member: number, flock: number): void {
  pose.x = home.x + (member - (flock - 1) / 2) * FLOCK_GAP;
  pose.y = home.y;
  pose.leftwards = luck(home.x, member) < 0.5;
}

/** Moves a perched bird to where it is after a while in the air. `away` is -1 or 1. */
export function flee(pose: Pose, member: number, away: number, flownMs: number): void {
  const seconds = flownMs / 1000;
  pose.x += away * (130 - member * 28) * seconds;
  pose.y -= (55 + member * 16) * seconds + 45 * seconds ** 2;
  pose.leftwards = away < 0;
}

export function hover(pose: Pose, home: Point, member: number, timeMs: number): void {
  const phase = (timeMs / 1300) * (0.7 + luck(home.x, member) * 0.5) + home.x + member * 2;
  pose.x = home.x + Math.sin(phase) * (18 + member * 9);
  pose.y = home.y - 20 - member * 7 + Math.sin(phase * 2.7) * 7;
  pose.leftwards = Math.cos(phase) < 0;
}

export function rise(pose: Pose, home: Point, member: number, flock: number, timeMs: number): void {
  const turns = timeMs / RISE.ms + luck(home.x, 4) + member / flock;
  const age = turns % 1;
  pose.x = home.x + (luck(Math.floor(turns), home.x + member) - 0.5) * 12 + Math.sin(age * 7 + member) * 2;
  pose.y = home.y + 8 - age * RISE.pixels;
  pose.alpha = Math.min(1, age * 8, (1 - age) * 3);
}
