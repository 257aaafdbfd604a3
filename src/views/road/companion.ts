import type Phaser from 'phaser';
import { t } from '../../platform/language';
import { at, clamp } from '../../rules/common/lists';
import type { Monster } from '../../rules/monstrinhomon';
import type { RoadEvent } from '../../rules/road/events';
import { beltOf, floorBetween, isSolidAt, terrainAt } from '../../rules/road/ground';
import { platformUnder } from '../../rules/road/knight/ride';
import { approach, CELL, cellOf, SUB, type Point } from '../../rules/road/space';
import { platformAt, platformWidth } from '../../rules/road/things/platform';
import { addIcon, addSprite, show, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { asWorn } from '../battle/assets';
import { Glide } from '../glide';
import { DEPTH } from './depth';
import { Fondness } from './fondness';
import { knightsFeet } from './footing';
import { riddenBroomOn, type RiddenBroom } from './ridden-broom';
import { burst, floatWords, type Frame, type Sight } from './sight';
import { deedOf } from './talents';

const BEHIND = 22 * SUB;
/** Longer than any of the knight's, even on his shield and a conveyor. */
const LONGEST_STEP = 6 * SUB;
const PERCH = 27 * SUB;
const PILLION = 17 * SUB;
const LONGEST_TRAIL = 14;
/** In the air it keeps this many steps back, or it would be hidden behind him. */
const SHORTEST_TRAIL = 8;
/** It darts to its deed, holds the pose, and hops back. */
const DEED_MS = { out: 70, back: 330, over: 560 };

/** Walks in the knight's footsteps. It is only seen: its talent is the knight's. */
export class CompanionView {
  private readonly glide = new Glide();
  private readonly sprite: Phaser.GameObjects.Sprite;
  private readonly broom: RiddenBroom;
  private readonly fondness: Fondness;
  private trail: Point[];
  private moving = false;
  /** Shows that the guard has its one block left. */
  private readonly badge: Phaser.GameObjects.Sprite;
  private deed: { at: Point; elapsedMs: number } | undefined;
  /** How far from the knight it stands, while they share a moving platform. */
  private aside: number | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly monster: Monster,
  ) {
    this.broom = riddenBroomOn(sight.road);
    this.trail = [this.besideHim()];
    this.sprite = addSprite(sight.scene, 0, 0, this.art('idle')).setDepth(DEPTH.companion);
    this.fondness = new Fondness(sight, monster);
    this.badge = addIcon(sight.scene, 0, 0, 'things:guard').setDepth(DEPTH.companion);
  }

  beforeTick(): void {
    const { body } = this.sight.road.knight;
    const feet = knightsFeet(this.sight);
    const here = at(this.trail, 0);
    const last = at(this.trail, this.trail.length - 1);
    this.glide.remember(here);
    if (this.ridePillion(here) || this.rideAlong(here)) return;
    if (body.clinging) return this.perchAbove(here);
    const goesOn = last.x !== feet.x || last.y !== feet.y;
    if (goesOn) this.trail.push(feet);
    const lags = Math.abs(body.x - here.x) > BEHIND + 2 * SUB || this.trail.length > LONGEST_TRAIL;
    const follows =
      this.trail.length > 1 && (lags || (!this.standsAt(here) && (!goesOn || this.trail.length > SHORTEST_TRAIL)));
    // On a conveyor it trots to keep its place, and rests while they are both carried.
    this.moving = this.isOnBelt(here) ? !follows || body.vx !== 0 || body.drift === 0 : follows;
    if (!follows) return;
    // The first step of a trail may be a long one, which it walks and does not skip.
    const next = at(this.trail, 1);
    const gap = next.x - here.x;
    if (next.y === here.y && Math.abs(gap) > LONGEST_STEP && Math.abs(gap) < 2 * BEHIND)
      here.x += Math.sign(gap) * 3 * SUB;
    else this.trail.splice(0, this.trail.length > LONGEST_TRAIL + 1 ? 2 : 1);
  }

  react(event: RoadEvent): void {
    if (event.type === 'doorLeft') this.trail = [this.besideHim()];
    if (event.type === 'companionCheered') this.fondness.cheer(event, this.sprite);
    const deed = deedOf(event, this.sight);
    // A wall comes down as many events at once.
    if (!deed || this.deed?.elapsedMs === 0) return;
    const { talent, at: place } = deed;
    this.deed = { at: place, elapsedMs: 0 };
    burst(this.sight, place.x, place.y - 8, talent === 'dance' ? 'effects:fx/note' : 'effects:fx/sparkle');
    if (talent !== 'guard' && talent !== 'secondJump') floatWords(this.sight, place, t(`road.${talent}Deed`), 'blue');
  }

  draw({ share, knight, elapsedMs, timeMs }: Frame): void {
    const { talent, guardSpent } = this.sight.road.knight;
    const { x, y } = this.onErrand(this.glide.at(at(this.trail, 0), share), elapsedMs);
    const move = this.moving || this.deed ? 'walk' : 'idle';
    show(this.sprite, this.art(move)).setPosition(x, y - this.fondness.draw({ x, y }, move === 'idle', elapsedMs));
    if (knight.x !== x) this.sprite.setFlipX(this.deed ? x < knight.x : knight.x < x);
    this.badge
      .setVisible(talent === 'guard' && !guardSpent)
      .setPosition(x, y - 27 + Math.round(Math.sin(timeMs / 300)));
  }

  private art(move: 'idle' | 'walk'): Art {
    return asWorn(this.monster, artFor(`smalls:${this.monster.monsterId}/small/${move}`));
  }

  private onErrand(home: Point, elapsedMs: number): Point {
    const { deed } = this;
    if (!deed) return home;
    const spent = (deed.elapsedMs += elapsedMs);
    if (spent >= DEED_MS.over) this.deed = undefined;
    const away = clamp(Math.min(spent / DEED_MS.out, (DEED_MS.over - spent) / (DEED_MS.over - DEED_MS.back)), 0, 1);
    const hop = Math.sin(away * Math.PI) * 12;
    return {
      x: Math.round(home.x + (deed.at.x - home.x) * away),
      y: Math.round(home.y + (deed.at.y - home.y) * away - hop),
    };
  }

  /** It sits on the bristles of a broom. Returns false when he is not on one. */
  private ridePillion(here: Point): boolean {
    const broom = this.broom();
    if (!broom) return false;
    const seat = { x: broom.x + broom.vx - this.sight.road.knight.body.facing * PILLION, y: broom.y + broom.vy };
    this.moving = false;
    this.trail = [{ x: approach(here.x, seat.x, LONGEST_STEP), y: approach(here.y, seat.y, LONGEST_STEP) }];
    return true;
  }

  /** A platform leaves no footsteps, so there it stands by him. Returns false when he is not on one. */
  private rideAlong(here: Point): boolean {
    const { road, ground } = this.sight;
    const { body } = road.knight;
    const platform = body.grounded ? platformUnder(body, ground, road.tick) : undefined;
    if (!platform) {
      this.aside = undefined;
      return false;
    }
    const [now, next] = [platformAt(platform, ground, road.tick), platformAt(platform, ground, road.tick + 1)];
    const spot = clamp(body.x - body.facing * BEHIND, now.x + 4 * SUB, now.x + (platformWidth(platform) - 4) * SUB);
    this.aside = approach(this.aside ?? here.x - body.x, spot - body.x, 3 * SUB);
    this.moving = body.vx !== 0 || this.aside !== spot - body.x;
    this.trail = [{ x: body.x + this.aside + next.x - now.x, y: approach(here.y, next.y, 8 * SUB) }];
    return true;
  }

  /** On ivy his footsteps are so close that it would be hidden behind him, so it holds on over his head. */
  private perchAbove(here: Point): void {
    const { x, y, ivySide } = this.sight.road.knight.body;
    this.moving = true;
    this.trail = [{ x: approach(here.x, x + ivySide * 2 * SUB, 3 * SUB), y: approach(here.y, y - PERCH, 4 * SUB) }];
  }

  private besideHim(): Point {
    const feet = knightsFeet(this.sight);
    const x = feet.x - this.sight.road.knight.body.facing * BEHIND;
    const y = floorBetween(this.sight.ground, x, feet.y - CELL / 2, feet.y + CELL / 2);
    return y !== undefined && this.standsAt({ x, y }) ? { x, y } : feet;
  }

  private standsAt({ x, y }: Point): boolean {
    const { ground } = this.sight;
    return floorBetween(ground, x, y, y) !== undefined && !isSolidAt(ground, x, y - CELL / 2);
  }

  private isOnBelt({ x, y }: Point): boolean {
    return y % CELL === 0 && beltOf(terrainAt(this.sight.ground, cellOf(x), cellOf(y))) !== 0;
  }
}
