import type Phaser from 'phaser';
import { REGIONS } from '../../content/regions';
import { looks } from '../../platform/screen';
import { clamp, lookUp } from '../../rules/common/lists';
import { TILE } from '../../rules/road/level';
import { approach, areaOf, holdsFeet } from '../../rules/road/space';
import { artFor, frameAt } from '../../ui/art-name';
import { COLOURS } from '../../ui/colours';
import { DEPTH } from './depth';
import { playAt, type Frame } from './sight';
import { spansOf } from './spans';
import { ActorView, HAZARDS, type ViewNeeds } from './view';
import { Cue } from './works/glance';

const PUFF = { frames: 8, pixelsEach: 420, most: 48 };
const HISS_EVERY_TICKS = 32;
const SWELL_MS = 300;
/** An idle one still shows faintly where it would lift him. */
const IDLE_ALPHA = 0.25;

export class UpdraftView extends ActorView<'Updraft'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly hasSource = this.placed.properties.look !== 'bare';
  /** From the top to the mouth of what it rises from. */
  private readonly height = Math.max(1, this.placed.height - (this.hasSource ? 14 : 0));
  private readonly draught = this.tiled(
    this.placed,
    { width: Math.max(1, this.placed.width), height: this.height },
    'hazards:steam/draught',
    DEPTH.buildings,
  );
  private readonly puffs = Array.from(
    { length: clamp(Math.round((this.placed.width * this.height) / PUFF.pixelsEach), 3, PUFF.most) },
    () => this.sprite(this.placed, frameAt('hazards:steam/puff', 0), DEPTH.buildings).setOrigin(0.5),
  );
  private readonly crown = Array.from({ length: Math.ceil(this.placed.width / 8) + 1 }, () =>
    this.sprite(this.placed, frameAt('hazards:steam/puff', 0), DEPTH.buildings).setOrigin(0.5),
  );
  private readonly sources = (this.hasSource ? spansOf(this.placed.x, this.placed.width) : []).map(({ x, tiles }) =>
    this.sprite(
      { x, y: this.placed.y + this.placed.height },
      artFor(`hazards:steam/${this.placed.properties.look as 'cauldron' | 'chimney'}${tiles}`),
      DEPTH.things,
    ),
  );
  private readonly cue = new Cue(this.sight, this.placed);
  private insideTicks = 0;
  /** How far up the steam has come, from 0 to 1. */
  private swell = Number(this.isLive);

  private get isLive(): boolean {
    return !this.placed.switched || this.cue.isWorked;
  }

  override beforeTick(): void {
    const inside = this.isLive && holdsFeet(areaOf(this.placed), this.sight.road.knight.body);
    if (inside && this.insideTicks % HISS_EVERY_TICKS === 0)
      playAt(this.sight, this.knight.x, 'steam', { volume: this.insideTicks === 0 ? 0.9 : 0.5, vary: 0.1 });
    this.insideTicks = inside ? this.insideTicks + 1 : 0;
  }

  override draw({ timeMs, elapsedMs }: Frame): void {
    const { x, y, width, properties } = this.placed;
    const { isLive } = this;
    if (isLive && this.swell === 0) playAt(this.sight, x, 'steam');
    this.swell = approach(this.swell, Number(isLive), elapsedMs / SWELL_MS);
    const thickness = this.cue.isEnding ? 0.35 : 0.75;
    for (const source of this.sources)
      source.setTint(isLive ? 0xffffff : COLOURS.grey).anims.timeScale = Number(isLive);
    const risen = (timeMs / 1000) * properties.speed * TILE * 0.5;
    const puffAt = (age: number): string => `steam/puff/${Math.floor((age % 1) * PUFF.frames)}`;
    this.draught.setTilePosition(0, isLive ? Math.round(risen) % 32 : 0).setAlpha(Math.max(IDLE_ALPHA, this.swell));
    this.puffs.forEach((puff, index) => {
      const climb = (risen * (0.8 + (index % 3) * 0.15)) / this.height + index / this.puffs.length;
      const across = ((index * 0.618) % 1) * width + Math.sin(climb * 9 + index) * 3;
      puff
        .setPosition(Math.round(x + across), Math.round(y + this.height * (1 - (climb % 1))))
        .setFrame(puffAt(timeMs / 800 + index * 0.37))
        .setAlpha(climb % 1 < this.swell ? thickness : 0);
    });
    // A head of cloud shows where the lift ends.
    this.crown.forEach((puff, index) => {
      const age = timeMs / 700 + index * 0.41;
      puff
        .setPosition(x + Math.min(width, index * 8), Math.round(y + 6 - (age % 1) * 8))
        .setFrame(puffAt(age))
        .setVisible(this.swell === 1);
    });
  }
}

const BANK = { across: 56, down: 24, overlap: 2 };
/** It is clear this near the knight, which shows the landing of his longest jump, and thickest this far. */
const PARTED_PIXELS = { clear: 70, thick: 150 };

/** Banks of fog that sway about their places and thin out round the knight. Only those in view exist. */
export class FogView extends ActorView<'Fog'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly banks: Phaser.GameObjects.Sprite[] = [];
  private readonly alpha = 1 - (1 - this.placed.properties.thicknessPercent / 101) ** (1 / BANK.overlap);

  override draw({ knight, timeMs }: Frame): void {
    const { x, y, width, height } = this.placed;
    const view = this.sight.scene.cameras.main;
    const within = (from: number, to: number, size: number, step: number): [number, number] => [
      Math.max(0, Math.floor(from / step) - 2),
      Math.min(Math.ceil(size / step) - 1, Math.ceil(to / step) + 1),
    ];
    const [left, right] = within(view.scrollX - x, view.scrollX + view.width - x, width, BANK.across);
    const [top, bottom] = within(view.scrollY - y, view.scrollY + view.height - y, height, BANK.down);
    const drift = looks.reducedMotion ? 0 : timeMs / 2600;
    let used = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const sway = Math.sin(drift + row * 2.1) * 20 + Math.sin(drift * 1.7 + column * 1.3 + row) * 6;
        const bankX = Math.round(x + (column + 0.25 + (row % 2) / 2) * BANK.across + sway);
        const bankY = Math.round(y + (row + 0.5) * BANK.down + Math.sin(column * 2.4 + row) * 5);
        const far = Math.hypot(bankX - knight.x, (bankY - knight.y + 10) * 1.3);
        const share = clamp((far - PARTED_PIXELS.clear) / (PARTED_PIXELS.thick - PARTED_PIXELS.clear), 0, 1);
        if (share > 0)
          this.bank(used++)
            .setPosition(bankX, bankY)
            .setAlpha(this.alpha * share);
      }
    }
    this.banks.forEach((bank, index) => bank.setVisible(index < used));
  }

  private bank(index: number): Phaser.GameObjects.Sprite {
    return (this.banks[index] ??= this.sprite(this.placed, 'hazards:fog', DEPTH.fog)
      .setOrigin(0.5)
      .setTint(lookUp(REGIONS, this.sight.level.morning.region).fog));
  }
}
