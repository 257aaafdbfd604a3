// Where the view is: with the knight inside his Room, sliding to the next one, or away at what a switch has worked.
import { clamp } from '../../rules/common/lists';
import type { Ground } from '../../rules/road/ground';
import { KNIGHT_SIZE, type Body } from '../../rules/road/knight/body';
import { TILE, type Level } from '../../rules/road/level';
import { placeOfId } from '../../rules/road/links';
import type { Road } from '../../rules/road/road';
import { CELL, SUB, type Point, type Size } from '../../rules/road/space';
import { roomAt, type Room } from '../../rules/road/things/room';
import { sightOf } from '../../rules/road/things/switch';
import { overlap, type Box } from '../../tiled/box';
import { pixels } from '../../views/glide';
import { glanceShare } from '../../views/road/works/glance';
import { keptIn, type RoadCamera } from './camera';

/** The view's top left, in whole pixels. */
export interface Shot extends Point {
  /** The Room that is shown. */
  room: Room | undefined;
  /** All that may be seen of the level. Nothing means no limit. */
  opening: Box | undefined;
  /** From 0 to 1, on the way to another room. */
  darkness: number;
}

export interface Take {
  /** Where the knight is drawn. */
  knight: Point;
  view: Size;
  elapsedMs: number;
  /** How far the picture is between the last two ticks. */
  share: number;
  looksDown: boolean;
  reducedMotion: boolean;
}

const SLIDE_MS = 420;
/** A jump may take him this far out of the top of a room, and the view waits for him. */
const LEAP = 4 * CELL;

export const eased = (share: number): number => share * share * (3 - 2 * share);
export const between = (from: number, to: number, share: number): number => Math.round(from + (to - from) * share);

/** By his waist, so that the view changes while he is still in sight. */
function roomOfKnight(level: Level, { x, y }: Point): Room | undefined {
  return roomAt(level, { x, y: y - (KNIGHT_SIZE.height * SUB) / 2 }) ?? roomAt(level, { x, y });
}

/** The part of the level that a shot shows. */
function seenIn({ x, y, opening }: Shot, { width, height }: Size): Box {
  if (!opening) return { x, y, width, height };
  const [left, top] = [Math.max(x, opening.x), Math.max(y, opening.y)];
  const right = Math.min(x + width, opening.x + opening.width);
  return { x: left, y: top, width: right - left, height: Math.min(y + height, opening.y + opening.height) - top };
}

function partWay(from: Shot, to: Shot, share: number, view: Size): Shot {
  const [a, b] = [seenIn(from, view), seenIn(to, view)];
  const part = (side: keyof Box): number => between(a[side], b[side], share);
  const opening = { x: part('x'), y: part('y'), width: part('width'), height: part('height') };
  return { ...to, x: between(from.x, to.x, share), y: between(from.y, to.y, share), opening };
}

export class Director {
  /** The one that the knight is in. */
  room: Room | undefined;
  private last: Shot | undefined;
  private slide: { from: Shot; elapsedMs: number } | undefined;

  constructor(
    private readonly camera: RoadCamera,
    private readonly road: Road,
    private readonly ground: Ground,
  ) {}

  /** The next shot begins afresh, wherever he is. */
  cut(): void {
    this.camera.cut();
    this.last = this.slide = this.room = undefined;
  }

  shoot(take: Take): Shot {
    const shot = (this.last = this.onKnight(take));
    return this.road.pause?.for === 'glance' ? this.glancing(shot, this.road.pause.id, take) : shot;
  }

  private onKnight({ knight, view, elapsedMs, looksDown, reducedMotion }: Take): Shot {
    const { body } = this.road.knight;
    const room = this.roomFor(body);
    const { last } = this;
    if (last && room !== this.room) {
      this.camera.cut();
      const seen = seenIn(last, view);
      const isNextDoor =
        Math.abs(knight.x - clamp(knight.x, seen.x, seen.x + seen.width)) < 4 * TILE &&
        Math.abs(knight.y - clamp(knight.y, seen.y, seen.y + seen.height)) < 4 * TILE;
      this.slide = isNextDoor && !reducedMotion ? { from: last, elapsedMs: 0 } : undefined;
    }
    this.room = room;
    const corner = this.camera.follow(knight, body, this.ground, view, elapsedMs, looksDown, room);
    const shot = { ...corner, room, opening: room, darkness: 0 };
    if (this.slide && (this.slide.elapsedMs += elapsedMs) >= SLIDE_MS) this.slide = undefined;
    return this.slide ? partWay(this.slide.from, shot, eased(this.slide.elapsedMs / SLIDE_MS), view) : shot;
  }

  /** Neither a jump over the top of a room nor a fall out of the map takes the view out of it. */
  private roomFor(body: Body): Room | undefined {
    const { level } = this.ground;
    const { room } = this;
    const now = roomOfKnight(level, body);
    if (now || !room || body.grounded || body.climbing) return now;
    const { x } = pixels(body);
    const isOver = body.y <= room.y * SUB && body.y > room.y * SUB - LEAP;
    const hasFallen = room.y + room.height >= (level.height - 1) * TILE && body.y > room.y * SUB;
    return x >= room.x && x < room.x + room.width && (isOver || hasFallen) ? room : undefined;
  }

  /** It pans within a room. Nothing between two rooms may be seen, so it goes to another through the dark. */
  private glancing(home: Shot, id: number, { view, share, reducedMotion }: Take): Shot {
    const { level } = this.ground;
    const target = level.placed[placeOfId(level.placed, id)];
    if (!target) return home;
    const sight = sightOf(target, { ground: this.ground });
    const { x, y } = pixels(sight);
    // A gate may stand in the wall between his room and the next.
    const isAtHome = target.kind === 'Gate' && home.room && overlap(home.room, target);
    const room = isAtHome ? home.room : roomAt(level, sight);
    const corner = keptIn({ x: x - view.width / 2, y: y - Math.round(view.height * 0.55) }, view, level, room);
    const there = { ...corner, room, opening: room, darkness: 0 };
    const away = glanceShare(this.road, share);
    if (reducedMotion) return away < 0.5 ? home : there;
    if (room === home.room) return { ...partWay(home, there, eased(away), view), opening: room };
    return { ...(away < 0.5 ? home : there), darkness: Math.min(1, 2.4 * Math.min(away, 1 - away)) };
  }
}
