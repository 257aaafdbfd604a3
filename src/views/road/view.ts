import type Phaser from 'phaser';
import { at } from '../../rules/common/lists';
import type { ActorOf, KindName, PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import type { Point, Size } from '../../rules/road/space';
import { addSprite, flood, frameOf, reveal, show, type Art } from '../../ui/art';
import { Glide, pixels } from '../glide';
import { DEPTH } from './depth';
import type { Needs } from '../scene/game-scene';
import { burst, type Frame, type Sight } from './sight';

/** The art and sound of one person or thing, beyond what every road has. */
export type ViewNeeds = Partial<Pick<Needs, 'atlases' | 'sounds'>>;
/** The pack and the bank of all that the first morning does without. */
export const HAZARDS = { atlases: ['hazards'], sounds: ['hazards'] } as const satisfies ViewNeeds;

/** Draws one person or thing while the knight is near it. It reads the state and changes none of it. */
export abstract class ActorView<Name extends KindName> {
  private readonly parts: Phaser.GameObjects.GameObject[] = [];

  constructor(
    protected readonly sight: Sight,
    protected readonly actor: ActorOf<Name>,
    protected readonly placed: PlacedOf<Name>,
  ) {}

  /** Adds what never changes, once the fields are set. */
  build?(): void;
  draw?(frame: Frame): void;
  beforeTick?(): void;
  /** An event that carries this object's id. */
  react?(event: RoadEvent): void;

  destroy(): void {
    for (const part of this.parts) part.destroy();
  }

  /** Where the knight's feet are, in pixels. */
  protected get knight(): Point {
    return pixels(this.sight.road.knight.body);
  }

  /** Its own among a few lines, the same at every meeting. */
  protected ownOf<Line>(lines: readonly Line[]): Line {
    return at(lines, this.placed.id % lines.length);
  }

  /** A picture repeated over a box, from its top left. */
  protected tiled({ x, y }: Point, { width, height }: Size, art: Art, depth: number): Phaser.GameObjects.TileSprite {
    const { scene } = this.sight;
    return this.keep(
      scene.add
        .tileSprite(x, y, width, height, ...frameOf(scene, art))
        .setOrigin(0)
        .setDepth(depth),
    );
  }

  protected keep<Part extends Phaser.GameObjects.GameObject>(part: Part): Part {
    this.parts.push(part);
    return part;
  }

  protected sprite({ x, y }: Point, art: Art, depth: number): Phaser.GameObjects.Sprite {
    return this.keep(addSprite(this.sight.scene, x, y, art).setDepth(depth));
  }
}

type PersonKind = {
  [Name in KindName]: ActorOf<Name> extends { facing: number; mode: string } ? Name : never;
}[KindName];
type Walker = Point & { facing: number; mode: string; ticks: number };

export type ShownMode<Name extends PersonKind> = Exclude<Extract<ActorOf<Name>, Walker>['mode'], 'gone'>;

const FLASH_TICKS = 3;

/** A figure whose animation follows its mode, with a sign over its head and the usual way of being beaten. */
export abstract class PersonView<Name extends PersonKind> extends ActorView<Name> {
  protected at = pixels(this.actor);
  protected readonly figure = this.sprite(this.at, 'things:sign', DEPTH.people).setVisible(false);
  private readonly overhead = this.sprite(this.at, 'things:bubble/alert', DEPTH.effects).setVisible(false);
  private readonly glide = new Glide();
  protected readonly headHeight: number = 25;

  /** Nothing for someone who is out of sight. */
  protected abstract art(mode: ShownMode<Name>): Art | undefined;
  protected abstract mood(): Art | undefined;

  override beforeTick(): void {
    this.glide.remember(this.actor);
  }

  override draw({ share }: Frame): void {
    const person = this.actor as Walker;
    const art = person.mode === 'gone' ? undefined : this.art(person.mode as ShownMode<Name>);
    if (!art && this.figure.visible) burst(this.sight, this.figure.x, this.figure.y - 12, 'effects:fx/poof');
    this.at = this.glide.at(person, share);
    this.figure.setVisible(art !== undefined);
    if (art)
      show(this.figure, art)
        .setPosition(this.at.x, this.at.y)
        .setFlipX(person.facing < 0);
    flood(this.figure, person.mode === 'dizzy' && person.ticks < FLASH_TICKS ? 0xffffff : null);

    const dizzy = person.mode === 'dizzy';
    const mood = dizzy ? 'effects:fx/stars' : art && this.mood();
    reveal(this.overhead, mood !== undefined);
    if (mood) show(this.overhead, mood).setPosition(this.at.x, this.at.y - this.headHeight + (dizzy ? 6 : -1));
  }

  protected readonly mouth = (): Point => ({ x: this.at.x, y: this.at.y - this.headHeight - 18 });
}
