import type { RoadEvent } from '../../rules/road/events';
import { TILE } from '../../rules/road/level';
import { cellArea } from '../../rules/road/things/cells';
import { flood, show, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { DEPTH } from './depth';
import { burst, playAt, type Frame } from './sight';
import { floorBelow, inPixels, spansOf } from './spans';
import { ActorView, HAZARDS, type ViewNeeds } from './view';

const LONGEST_STEM_TILES = 5;
/** A deck's picture begins this far above the line that he stands on. */
export const DECK_HEADROOM = 8;

export class SpringView extends ActorView<'Spring'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly area = inPixels(cellArea(this.placed));
  private readonly look = this.placed.properties.look;
  private readonly tops = spansOf(this.area.left, this.area.right - this.area.left).map(({ x, tiles }) => {
    const { top, bottom } = this.area;
    const foot = Math.max(bottom, floorBelow(this.sight.ground, x, top + TILE, LONGEST_STEM_TILES) ?? 0);
    for (let y = top + 2 * TILE; y <= foot; y += TILE)
      this.sprite({ x, y }, artFor(`hazards:spring/${this.look}/stem${tiles}`), DEPTH.things);
    const art = (move: 'idle' | 'bounce'): Art => artFor(`hazards:spring/${this.look}/${move}${tiles}`);
    return { art, sprite: this.sprite({ x, y: top + TILE }, art('idle'), DEPTH.things) };
  });

  override draw(): void {
    for (const { art, sprite } of this.tops) if (!sprite.anims.isPlaying) show(sprite, art('idle'));
  }

  override react(): void {
    const { x, y } = this.knight;
    for (const { art, sprite } of this.tops) show(sprite, art('bounce'), true);
    // The higher it throws, the lower it twangs.
    playAt(this.sight, x, 'spring', { rate: 1.25 - this.placed.properties.tiles * 0.035 });
    burst(this.sight, x, y - 2, 'effects:fx/ring');
    if (this.look === 'haystack') burst(this.sight, x, y - 6, 'hazards:spring/wisps');
    else burst(this.sight, x, y, 'effects:fx/dustLand').setOrigin(0.5, 1);
  }
}

const FALL_TICKS = 30;
const RETURN_WARNING_TICKS = 30;
const BIT_EVERY_MS = 120;

export class CrumbleView extends ActorView<'Crumble'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly area = inPixels(cellArea(this.placed));
  private readonly sinks = this.placed.properties.look === 'lilyPad';
  private readonly top = this.area.top - DECK_HEADROOM;
  private readonly cells = Array.from(
    { length: (this.area.right - this.area.left) / TILE },
    (_, index) => this.area.left + (index + 0.5) * TILE,
  );
  private readonly ghosts = this.cells.map((x) => this.deck(x, 'ghost'));
  private readonly pieces = this.sinks
    ? spansOf(this.area.left, this.cells.length * TILE).map(({ x, tiles }) => this.deck(x, `lilyPad${tiles}`))
    : this.cells.map((x) => this.deck(x, this.placed.properties.look));
  private bitMs = 0;

  override draw({ share, elapsedMs }: Frame): void {
    const { mode, since } = this.actor;
    const { holdTicks, returnTicks } = this.placed.properties;
    const ticks = this.sight.road.tick - since + share;
    const isReturning = ticks > returnTicks - RETURN_WARNING_TICKS;
    for (const { sprite } of this.ghosts) sprite.setVisible(mode === 'gone').setAlpha(isReturning ? 1 : 0.6);
    this.pieces.forEach(({ sprite, x }, index) => {
      const shake = mode === 'shaking' ? Math.sin(ticks * (1 + ticks / holdTicks) + index * 2) : 0;
      const falling = Math.max(0, ticks - (index % 2) * 3);
      const fallen = this.sinks ? 3 + ticks * 0.4 : (falling * falling) / 6;
      const sag = this.sinks ? (ticks / holdTicks) * 3 : Math.max(0, shake);
      const down = { whole: 0, shaking: sag, gone: fallen }[mode];
      sprite.setPosition(x + Math.round(shake), this.top + Math.round(down));
      sprite.setAlpha(mode === 'gone' ? Math.max(0, Math.min(1, (this.sinks ? 1 : 2) * (1 - ticks / FALL_TICKS))) : 1);
      flood(sprite, mode === 'whole' && since > 0 && ticks < 4 ? 0xffffff : null);
    });
    if (mode !== 'shaking' || (this.bitMs -= elapsedMs) > 0) return;
    this.bitMs = BIT_EVERY_MS;
    const x = this.area.left + Math.random() * (this.area.right - this.area.left);
    if (this.sinks) burst(this.sight, x, this.area.top - 1, 'hazards:steam/bubble');
    else burst(this.sight, x, this.area.top + 10, 'effects:fx/dustRun').setFlipY(true);
  }

  override react({ type }: RoadEvent): void {
    const { sight, sinks, area } = this;
    const middle = (area.left + area.right) / 2;
    if (type === 'warned')
      playAt(sight, middle, sinks ? 'sink' : 'crumbleWarn', sinks ? { rate: 1.5, volume: 0.6 } : {});
    if (type === 'cameBack') playAt(sight, middle, 'crumbleBack', { volume: 0.6 });
    if (type !== 'gaveWay') return;
    playAt(sight, middle, sinks ? 'sink' : 'crumble');
    const bits = this.placed.properties.look === 'biscuit' ? 'hazards:bread/crumbs' : 'effects:fx/dustLand';
    for (const { x } of this.pieces) burst(sight, x, area.top + 3, sinks ? 'effects:fx/ring' : bits);
  }

  private deck(x: number, name: string): { x: number; sprite: ReturnType<typeof show> } {
    return {
      x,
      sprite: this.sprite({ x, y: this.top }, artFor(`hazards:crumble/${name}`), DEPTH.things).setOrigin(0.5, 0),
    };
  }
}

export class CrateView extends ActorView<'Crate'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly area = inPixels(cellArea(this.placed));
  private readonly boxes = this.tiled(
    { x: this.area.left, y: this.area.top },
    { width: this.area.right - this.area.left, height: this.area.bottom - this.area.top },
    'hazards:crate/whole',
    DEPTH.things,
  );

  override draw(): void {
    this.boxes.setVisible(!this.actor.broken);
  }

  override react(): void {
    const { left, top, right, bottom } = this.area;
    playAt(this.sight, left, 'crate', { vary: 0.1 });
    this.sight.scene.pace.shake(2, 90);
    burst(this.sight, (left + right) / 2, (top + bottom) / 2, 'effects:fx/poof');
    for (let y = top + TILE / 2; y < bottom; y += TILE)
      for (let x = left + TILE / 2; x < right; x += TILE) burst(this.sight, x, y, 'hazards:crate/splinters');
  }
}
