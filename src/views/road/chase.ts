import type Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { clamp } from '../../rules/common/lists';
import type { ActorOf, PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { isWall } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { isChasing } from '../../rules/road/people/chase';
import { COLOURS } from '../../ui/colours';
import { show, type Art } from '../../ui/art';
import { Glide } from '../glide';
import { DEPTH } from './depth';
import { burst, type Frame, type Sight } from './sight';
import { bossArt, isTrueBoss } from './boss-art';
import { floorBelow } from './spans';
import { ActorView, HAZARDS, type ViewNeeds } from './view';

/** What a pursuer does whether it runs or rises. */
abstract class PursuerView extends ActorView<'Chase'> {
  private readonly glide = new Glide();

  override beforeTick(): void {
    this.glide.remember({ x: this.actor.front, y: 0 });
  }

  override react({ type }: RoadEvent): void {
    const { pace } = this.sight.scene;
    if (type === 'warned') {
      mixer.play('chaseWarn');
      pace.shake(2, 700);
    }
    if (type === 'chaseCaught') {
      mixer.play('chaseCaught');
      pace.shake(4, 220);
      burst(this.sight, this.knight.x - 4, this.knight.y - 8, 'effects:fx/hit');
    }
    if (type === 'chaseEscaped') mixer.play('chaseEscaped');
  }

  protected front(share: number): number {
    return this.glide.at({ x: this.actor.front, y: 0 }, share).x;
  }
}

const STRIDE_TICKS = 26;
/** It catches him at any height, so from this near it leaps to his. */
const POUNCE_PIXELS = 44;
const SULK_TICKS = 50;

/** A boss or a cart. The rules know only how far it has come, so it keeps to the floors that the knight ran on. */
class RunnerView extends PursuerView {
  private readonly isCart = this.placed.properties.look === 'cart';
  private readonly nose = this.isCart ? 38 : 44;
  private readonly figure = this.sprite(this.placed, this.art(), DEPTH.pursuer).setVisible(false);
  /** The height of his feet, by column. */
  private readonly trail = new Map<number, number>();
  private y = NaN;
  private overTicks = this.actor.mode === 'over' ? Infinity : 0;

  override beforeTick(): void {
    super.beforeTick();
    const { sight, actor, figure, knight } = this;
    if (actor.mode === 'over') this.overTicks++;
    if (!isChasing(actor)) return;
    this.trail.set(Math.floor(knight.x / TILE), knight.y);
    if (actor.mode === 'gloat') return;
    if (sight.road.tick % STRIDE_TICKS === 0) {
      mixer.play('chaseRumble', { vary: 0.08, volume: 0.8 });
      if (actor.mode === 'run') sight.scene.pace.shake(1, 80);
    }
    if (sight.road.tick % 5 === 0 && figure.visible)
      burst(sight, figure.x - 20 - Math.random() * 24, figure.y - 4 - Math.random() * 8, 'effects:fx/poof');
  }

  override draw({ share, elapsedMs, knight }: Frame): void {
    const { mode } = this.actor;
    const present = mode !== 'wait' && (this.isCart || this.overTicks < SULK_TICKS);
    if (!present && this.figure.visible) this.vanish();
    this.figure.setVisible(present);
    if (!present) return;
    const front = this.front(share);
    const x = front - this.nose;
    const pounce = mode === 'run' ? clamp(1.4 - (knight.x - front) / POUNCE_PIXELS, 0, 1) : 0;
    const floor = this.floorAt(x, knight.y);
    const goal = floor + (Math.min(floor, knight.y + 24) - floor) * pounce;
    this.y = Number.isNaN(this.y) ? goal : this.y + (goal - this.y) * Math.min(1, elapsedMs / 60);
    show(this.figure, this.art()).setPosition(x, Math.round(this.y));
  }

  override react(event: RoadEvent): void {
    super.react(event);
    const { sight, figure } = this;
    if (event.type === 'warned' && !this.isCart) mixer.play('bossRoar');
    if (event.type !== 'chaseEnded') return;
    mixer.play(this.isCart ? 'crate' : 'dizzy', { rate: 0.7 });
    sight.scene.pace.shake(4, 260);
    burst(sight, figure.x + 20, figure.y - 30, this.isCart ? 'hazards:cart/spill' : 'effects:fx/rubble');
  }

  private art(): Art {
    const { mode } = this.actor;
    if (this.isCart) return mode === 'over' ? 'hazards:cart/wreck' : 'hazards:cart/run';
    return bossArt(this.placed.properties.species, mode === 'over' ? 'faint' : mode === 'gloat' ? 'cheer' : 'gallop');
  }

  /** The floor under where he passed, or over a gap the arc of his jump. */
  private floorAt(x: number, fallback: number): number {
    const { ground } = this.sight;
    const column = Math.floor(x / TILE);
    let passed = this.trail.get(column) ?? fallback;
    for (let up = 0; up < 6 && isWall(ground, column, Math.ceil(passed / TILE) - 1); up++) passed -= TILE;
    return floorBelow(ground, x, passed, 4) ?? passed;
  }

  private vanish(): void {
    const { x, y } = this.figure;
    for (let index = 0; index < 9; index++)
      burst(this.sight, x + ((index % 3) - 1) * 26, y - 12 - Math.floor(index / 3) * 22, 'effects:fx/poof');
    this.y = NaN;
    this.trail.clear();
  }
}

/** How much of the dough's top strip is above its surface. */
const CREST_PIXELS = 6;
const GURGLE_EVERY_TICKS = 70;

/** Dough that fills the rectangle from below, with a face that keeps under the knight. It falls flat when he is out. */
class DoughView extends PursuerView {
  private readonly width = Math.max(1, this.placed.width);
  private readonly edge: Phaser.GameObjects.Rectangle = this.keep(
    this.sight.scene.add.rectangle(this.placed.x - 1, 0, this.width + 2, ROOM.height, COLOURS.ink),
  )
    .setOrigin(0)
    .setDepth(DEPTH.pursuer);
  private readonly body = this.strip(ROOM.height, 'hazards:dough/body');
  private readonly top = this.strip(32, 'hazards:dough/top');
  private readonly face = this.sprite(this.knight, 'hazards:dough/hungry', DEPTH.pursuer).setOrigin(0.5, 0);
  private faceX = this.knight.x;
  private surface = Infinity;
  private fallingMs = 0;

  override beforeTick(): void {
    super.beforeTick();
    if (isChasing(this.actor) && this.sight.road.tick % GURGLE_EVERY_TICKS === 0)
      mixer.play('doughRise', { vary: 0.1 });
  }

  override draw({ share, timeMs, elapsedMs, knight }: Frame): void {
    const { mode, ticks } = this.actor;
    const { scrollY } = this.sight.scene.cameras.main;
    const rising = mode !== 'wait' && mode !== 'over';
    this.fallingMs = rising ? 0 : this.fallingMs + elapsedMs;
    this.surface = rising ? -this.front(share) : this.surface + (this.fallingMs * elapsedMs) / 2500;
    const shown = this.surface < scrollY + ROOM.height && this.fallingMs < 3000;
    for (const part of [this.edge, this.body, this.top, this.face]) part.setVisible(shown);
    if (!shown) return;

    const wobble = mode === 'gloat' ? Math.sin(ticks / 2.5) * Math.max(0, 6 - ticks / 6) : 0;
    const y = Math.round(this.surface + wobble) - CREST_PIXELS;
    const bodyY = Math.max(y + this.top.height, scrollY);
    this.top.setY(y).setFrame(`dough/top/${Math.floor(timeMs / 140) % 6}`);
    this.body.setY(bodyY).setTilePosition(0, bodyY - y - this.top.height);
    this.edge.setY(Math.max(y + 10, scrollY));
    this.faceX += (knight.x - this.faceX) * Math.min(1, elapsedMs / 300);
    const x = clamp(this.faceX, this.placed.x + this.face.width / 2, this.placed.x + this.width - this.face.width / 2);
    show(this.face, mode === 'gloat' ? 'hazards:dough/glad' : 'hazards:dough/hungry').setPosition(
      Math.round(x),
      y + 13,
    );
  }

  override react(event: RoadEvent): void {
    super.react(event);
    if (event.type !== 'chaseEnded') return;
    mixer.play('steam', { rate: 0.6 });
    for (let x = 8; x < this.width; x += 24) burst(this.sight, this.placed.x + x, this.surface, 'effects:fx/poof');
  }

  private strip(height: number, art: Art): Phaser.GameObjects.TileSprite {
    return this.tiled(this.placed, { width: this.width, height }, art, DEPTH.pursuer);
  }
}

export const chaseView = {
  needs({ properties: { look, species } }: PlacedOf<'Chase'>): ViewNeeds {
    if (look !== 'boss') return HAZARDS;
    const gallop = isTrueBoss(species) ? [`gallop-${species}`] : [];
    return { atlases: ['hazards', `species-${species}`, ...gallop], sounds: ['hazards', 'battle'] };
  },
  make(sight: Sight, actor: ActorOf<'Chase'>, placed: PlacedOf<'Chase'>): ActorView<'Chase'> {
    return new (placed.properties.look === 'dough' ? DoughView : RunnerView)(sight, actor, placed);
  },
};
