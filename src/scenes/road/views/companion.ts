import type Phaser from 'phaser';
import { at } from '../../../rules/common/lists';
import { isFloor, isWall } from '../../../rules/road/ground';
import { cellOf, pointOf, SUB, type Point } from '../../../rules/road/space';
import { addSprite, show } from '../../../ui/art';
import { Glide } from '../glide';
import { DEPTH, type Frame, type Sight } from '../sight';

const BEHIND = 22 * SUB;
const LONGEST_TRAIL = 14;

/** Walks in the knight's footsteps. It is only seen: its talent is the knight's. */
export class CompanionView {
  private readonly glide = new Glide();
  private readonly sprite: Phaser.GameObjects.Sprite;
  private trail: Point[];
  private moving = false;

  constructor(
    private readonly sight: Sight,
    private readonly species: string,
  ) {
    const { body } = sight.road.knight;
    const aside = { x: body.x - body.facing * BEHIND, y: body.y };
    this.trail = [this.standsAt(aside) ? aside : pointOf(body)];
    this.sprite = addSprite(sight.scene, 0, 0, `species-${species}:${species}/small/idle`).setDepth(DEPTH.companion);
  }

  beforeTick(): void {
    const { body } = this.sight.road.knight;
    const here = at(this.trail, 0);
    const last = at(this.trail, this.trail.length - 1);
    this.glide.remember(here);
    if (last.x !== body.x || last.y !== body.y) this.trail.push(pointOf(body));
    const lags = Math.abs(body.x - here.x) > BEHIND + 2 * SUB || this.trail.length > LONGEST_TRAIL;
    this.moving = this.trail.length > 1 && (lags || !this.standsAt(here));
    if (!this.moving) return;
    // The first step of a trail may be a long one, which it walks and does not skip.
    const next = at(this.trail, 1);
    const gap = next.x - here.x;
    if (next.y === here.y && Math.abs(gap) > 4 * SUB && Math.abs(gap) < 2 * BEHIND) here.x += Math.sign(gap) * 3 * SUB;
    else this.trail.splice(0, this.trail.length > LONGEST_TRAIL + 1 ? 2 : 1);
  }

  draw({ share, knight }: Frame): void {
    const { x, y } = this.glide.at(at(this.trail, 0), share);
    show(this.sprite, `species-${this.species}:${this.species}/small/${this.moving ? 'walk' : 'idle'}`).setPosition(
      x,
      y,
    );
    if (knight.x !== x) this.sprite.setFlipX(knight.x < x);
  }

  private standsAt({ x, y }: Point): boolean {
    const { ground } = this.sight;
    return (
      cellOf(y) !== cellOf(y - 1) && isFloor(ground, cellOf(x), cellOf(y)) && !isWall(ground, cellOf(x), cellOf(y) - 1)
    );
  }
}
