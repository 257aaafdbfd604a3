import { clamp } from '../../rules/common/lists';
import { isFloor, isHazard, isWall, type Ground } from '../../rules/road/ground';
import type { Body } from '../../rules/road/knight/body';
import { inclineAt, isNearSlope } from '../../rules/road/knight/collide';
import { TILE, type Level } from '../../rules/road/level';
import type { Pursuit } from '../../rules/road/people/chase';
import { approach, cellOf, SUB, type Point, type Size } from '../../rules/road/space';
import { liftAt } from '../../rules/road/things/updraft';
import { cameraZoneAt } from '../../rules/road/things/zones';
import type { Box } from '../../tiled/box';

const LEAD_PIXELS = 44;
const SLIDING_LEAD_PIXELS = 84;
/** The usual lead, and the width of a shaft. */
const SHAFT_PIXELS = LEAD_PIXELS + 4 * TILE;
/** Downhill it looks as far down as he goes in this long. */
const DESCENT_TICKS = 21;
export const FLOOR_SHARE = { usual: 0.72, thumbs: 0.64 };
/** With a pursuer behind him it leads less, and over dough it shows more of what is below. */
const CHASED = { leadPixels: 12, floorShare: 0.62 };
/** Steam carries him at whatever is above, so the view looks up. Its easing takes back a tenth or two. */
const RISING_SHARE = 0.7;
/** The limits of the knight's feet, as shares of the view's height. */
const HIGHEST = 0.27;
const LOWEST = 0.76;
const LOWEST_IN_ZONE = 0.88;
const LOOK = { edgeColumns: 3, columns: 7, rows: 12, marginPixels: 36 };
const HEADROOM_PIXELS = 44;
const EASE_MS = 190;
const TELEPORT_PIXELS = 24;

/** The nearest floor below an edge that he faces, in pixels. There is none to show while the way goes on at his height. */
function landingAhead({ x, y, facing }: Body, ground: Ground): number | undefined {
  const firstRow = cellOf(y);
  const depthAt = (column: number): number => {
    for (let depth = -2; depth <= LOOK.rows; depth++) {
      if (depth < 0 ? isWall(ground, column, firstRow + depth) : isFloor(ground, column, firstRow + depth))
        return depth;
      if (isHazard(ground, column, firstRow + depth)) return Infinity;
    }
    return Infinity;
  };
  let step = 1;
  while (step <= LOOK.edgeColumns && depthAt(cellOf(x) + facing * step) <= 0) step++;
  if (step > LOOK.edgeColumns) return undefined;
  let nearest = Infinity;
  for (; step <= LOOK.columns; step++) nearest = Math.min(nearest, depthAt(cellOf(x) + facing * step));
  return nearest > 0 && nearest < Infinity ? (firstRow + nearest) * TILE : undefined;
}

/** What he would come down on from here, be it a floor or thorns, in pixels. */
function groundBelow({ x, y }: Body, ground: Ground): number {
  for (let row = cellOf(y); row <= cellOf(y) + LOOK.rows; row++)
    if (isFloor(ground, cellOf(x), row) || isHazard(ground, cellOf(x), row)) return row * TILE;
  return Infinity;
}

/** The nearest top left that keeps the view in a room, or else in the level. A small room is in the middle of it. */
export function keptIn({ x, y }: Point, view: Size, level: Level, room?: Box): Point {
  const within = (wanted: number, first: number, spare: number): number =>
    spare < 0 ? first + Math.round(spare / 2) : clamp(wanted, first, first + spare);
  if (room) return { x: within(x, room.x, room.width - view.width), y: within(y, room.y, room.height - view.height) };
  const lowest = level.height * TILE - view.height;
  return { x: clamp(x, 0, level.width * TILE - view.width), y: clamp(y, Math.min(0, lowest), lowest) };
}

/** Leads the way the knight faces, keeps still while he jumps, and shows the landing before a drop. */
export class RoadCamera {
  /** Where the floor sits, as a share of the view's height. Thumbs need more room under it. */
  floorShare = FLOOR_SHARE.usual;
  private lead = 0;
  /** What is left of a sudden change of place, which the camera glides through. */
  private slack = 0;
  private top = NaN;
  private floor = 0;
  private last: Point | undefined;

  constructor(private readonly pursuit: Pursuit = () => undefined) {}

  /** Forgets where it was, so that it does not glide to where he is now. */
  cut(): void {
    this.last = undefined;
  }

  /** `drawn` is where the knight is drawn. Gives the view's top left, in whole pixels. */
  follow(
    drawn: Point,
    body: Body,
    ground: Ground,
    view: Size,
    elapsedMs: number,
    looksDown: boolean,
    room?: Box,
  ): Point {
    const ease = this.last ? 1 - Math.exp(-elapsedMs / EASE_MS) : 1;
    const moved = drawn.x - (this.last?.x ?? drawn.x);
    const teleported =
      Math.abs(moved) > TELEPORT_PIXELS || Math.abs(drawn.y - (this.last?.y ?? drawn.y)) > TELEPORT_PIXELS;
    if (teleported) this.slack = clamp(this.slack - moved, -view.width / 2, view.width / 2);
    this.slack -= this.slack * ease;
    const pursuer = this.pursuit();
    const ahead = body.facing * (body.sliding ? SLIDING_LEAD_PIXELS : LEAD_PIXELS);
    const inShaft = body.kickSide !== 0;
    // The picture does not sway with him from wall to wall.
    if (inShaft && this.last) this.lead = clamp(this.lead - moved, -SHAFT_PIXELS, SHAFT_PIXELS);
    // It swings round only as he walks, so that turning to strike does not move the picture.
    else
      this.lead = approach(
        this.lead,
        pursuer && pursuer !== 'dough' ? CHASED.leadPixels : ahead,
        this.last ? Math.abs(body.vx / SUB) * elapsedMs * 0.04 : Infinity,
      );

    const holdsOn = body.climbing || body.clinging || body.kickTicks > 0;
    if (body.grounded || holdsOn || drawn.y > this.floor || !this.last) this.floor = drawn.y;
    let wanted = this.floor - view.height * (pursuer === 'dough' ? CHASED.floorShare : this.floorShare);
    if (body.vy < 0 && liftAt(ground, body) > 0) wanted = Math.min(wanted, drawn.y - view.height * RISING_SHARE);
    const landing = body.grounded ? landingAhead(body, ground) : undefined;
    if (landing) wanted = Math.max(wanted, landing + LOOK.marginPixels - view.height);
    if (looksDown && body.grounded) wanted += view.height / 4;
    if (body.grounded && isNearSlope(ground, body))
      wanted += (Math.max(0, inclineAt(ground, body) * body.vx) / SUB / SUB) * DESCENT_TICKS;
    // A fall looks ahead as far as its end, or each step of a hill would sink the view.
    if (body.vy > 0 && drawn.y === this.floor && !holdsOn)
      wanted += clamp(groundBelow(body, ground) - drawn.y, 0, view.height / 4);
    const zone = cameraZoneAt(ground.level, body);
    if (zone?.properties.mode === 'lock') wanted = zone.y + (zone.height - view.height) / 2;
    if (zone) wanted = Math.max(wanted + this.shiftOf(zone.properties, view), drawn.y - view.height * LOWEST_IN_ZONE);
    wanted = Math.min(wanted, drawn.y - view.height * HIGHEST);
    this.top = this.last ? this.top + (wanted - this.top) * ease : wanted;
    // A spring or steam can outrun the easing.
    if (body.vy < 0) this.top = Math.min(this.top, drawn.y - HEADROOM_PIXELS);
    if (body.vy > 0)
      this.top = Math.max(
        this.top,
        Math.min(
          this.top + (body.vy / SUB) * elapsedMs * 0.07,
          drawn.y - view.height * (zone ? LOWEST_IN_ZONE : LOWEST),
        ),
      );
    this.last = drawn;

    // The offset is rounded by itself, so the knight never trembles against the screen.
    const left = drawn.x + Math.round(this.lead + this.slack) - view.width / 2;
    const { x, y } = keptIn({ x: left, y: this.top }, view, ground.level, room);
    this.top = y;
    return { x, y: Math.round(y) };
  }

  /** The room that is made for thumbs counts towards what a zone asks to see below. */
  private shiftOf({ mode, downTiles }: { mode: string; downTiles: number }, view: Size): number {
    const asked = downTiles * TILE;
    const made = mode === 'lock' ? 0 : (FLOOR_SHARE.usual - this.floorShare) * view.height;
    return asked - clamp(made, 0, Math.max(0, asked));
  }
}
