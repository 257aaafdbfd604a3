import type Phaser from 'phaser';
import type { Point } from '../../rules/road/space';
import {
  platformAfter,
  platformAt,
  platformClock,
  platformWidth,
  type Platform,
} from '../../rules/road/things/platform';
import { artFor } from '../../ui/art-name';
import { COLOURS } from '../../ui/colours';
import { Glide, pixels } from '../glide';
import { DEPTH } from './depth';
import { playAt, type Frame } from './sight';
import { DECK_HEADROOM } from './blocks';
import { groundBelow, spansOf } from './spans';
import { ActorView, HAZARDS, type ViewNeeds } from './view';
import { Cue } from './works/glance';
import { Chain, fellowsOf } from './works/track';

type TileSprite = Phaser.GameObjects.TileSprite;

/** How far under the deck each look meets its track. */
const TRACK_DROP = { lift: 12, sail: 3, cart: 16, peel: 17, lilyPad: 0 };
const MILL = { hubInCap: 32, capHeight: 96, width: 80, clothFrom: 14 };
const CREAK_EVERY_TICKS = 120;

/** A moving platform, with its track drawn so that a player sees where it will go. */
export class PlatformView extends ActorView<'Platform'> {
  static readonly needs = (): ViewNeeds => HAZARDS;

  private readonly glide = new Glide();
  private readonly width = platformWidth(this.placed);
  private readonly look = this.placed.properties.look;
  private readonly decks = spansOf(0, this.width).map(({ x, tiles }) => ({
    x,
    sprite: this.sprite({ x: 0, y: 0 }, artFor(`hazards:platform/${this.look}${tiles}`), DEPTH.things).setOrigin(
      0.5,
      0,
    ),
  }));
  private readonly hub = this.pivot(this.placed);
  private readonly sails: { aheadTicks: number; spar: TileSprite; cloth: TileSprite }[] = [];
  private keepsMill = false;
  private chain: Chain | undefined;
  private readonly cue = new Cue(this.sight, this.placed);
  private readonly snore = this.placed.switched && this.sprite(this.hub, 'things:bubble/sleep', DEPTH.things);
  private wasLive = this.isLive;

  /** One that a switch works is idle until then, and again once it is home. */
  private get isLive(): boolean {
    return !this.placed.switched || this.cue.isWorked || (!this.cue.isAwaited && this.clock > 0);
  }

  private get clock(): number {
    return platformClock(this.placed, this.sight.ground, this.sight.road.tick);
  }

  override build(): void {
    const { placed } = this;
    if (isSail(placed)) this.rigSails();
    else if ((this.look !== 'lilyPad' || placed.line) && fellowsOf(placed, this.sight.level)[0] === placed)
      this.chain = new Chain(placed, TRACK_DROP[this.look], (at, art) => this.sprite(at, art, DEPTH.buildings));
  }

  override beforeTick(): void {
    const { tick } = this.sight.road;
    this.glide.remember(platformAt(this.placed, this.sight.ground, tick));
    if (this.keepsMill && this.wasLive && tick % CREAK_EVERY_TICKS === 0)
      playAt(this.sight, this.hub.x, 'millCreak', { volume: 0.6 });
  }

  override draw({ share, elapsedMs }: Frame): void {
    const { tick } = this.sight.road;
    const place = this.glide.at(platformAt(this.placed, this.sight.ground, tick), share);
    for (const { x, sprite } of this.decks) sprite.setPosition(place.x + x, place.y - DECK_HEADROOM);
    if (this.placed.switched) this.drawRest(place, elapsedMs);
    for (const { aheadTicks, spar, cloth } of this.sails) {
      const tip = this.pivot(aheadTicks === 0 ? place : pixels(platformAfter(this.placed, this.clock + aheadTicks)));
      const [across, down] = [tip.x - this.hub.x, tip.y - this.hub.y];
      const [length, angle] = [Math.round(Math.hypot(across, down)), Math.atan2(down, across)];
      spar.setSize(length, spar.height).setDisplayOrigin(0, 2).setRotation(angle);
      cloth
        .setSize(Math.max(1, length - MILL.clothFrom - 2), cloth.height)
        .setDisplayOrigin(-MILL.clothFrom, 0)
        .setRotation(angle);
    }
  }

  private drawRest({ x, y }: Point, elapsedMs: number): void {
    const { isLive } = this;
    if (isLive && !this.wasLive) playAt(this.sight, x, 'setGoing');
    this.wasLive = isLive;
    this.chain?.draw(isLive, elapsedMs);
    this.snore?.setPosition(x + this.width - 4, y - 2).setVisible(!isLive);
    for (const { sprite } of this.decks) sprite.setTint(isLive ? 0xffffff : COLOURS.grey);
  }

  /** The point by which it hangs, from the left end of its top. */
  private pivot({ x, y }: Point): Point {
    return { x: x + Math.floor(this.width / 2), y: y + TRACK_DROP[this.look] };
  }

  private rigSails(): void {
    const fellows = fellowsOf(this.placed, this.sight.level);
    const { phasePercent, periodTicks } = this.placed.properties;
    this.keepsMill = fellows[0] === this.placed;
    // A mill with only one or two platforms still has four sails.
    const isBare = (percent: number): boolean =>
      fellows.every(
        ({ properties }) => Math.abs(((phasePercent + percent - properties.phasePercent + 150) % 100) - 50) > 12,
      );
    const bare = this.keepsMill && fellows.length < 3 ? [25, 50, 75].filter(isBare) : [];
    for (const percent of [0, ...bare]) {
      this.sails.push({
        aheadTicks: Math.round((percent * periodTicks) / 100),
        cloth: this.tiled(this.hub, { width: 32, height: 16 }, 'hazards:mill/cloth', DEPTH.buildings),
        spar: this.tiled(this.hub, { width: 32, height: 4 }, 'hazards:mill/spar', DEPTH.buildings),
      });
    }
    if (this.keepsMill) this.raiseMill();
  }

  private raiseMill(): void {
    const { x, y } = this.hub;
    const top = y - MILL.hubInCap;
    const floor = groundBelow(this.sight.ground, x, y);
    const shaft = { width: MILL.width, height: floor - top - MILL.capHeight };
    if (shaft.height > 0)
      this.tiled({ x: x - MILL.width / 2, y: top + MILL.capHeight }, shaft, 'hazards:mill/shaft', DEPTH.scenery);
    this.sprite({ x, y: top + MILL.capHeight }, 'hazards:mill/cap', DEPTH.scenery).setCrop(
      0,
      0,
      MILL.width,
      floor - top,
    );
    this.sprite({ x, y: floor }, 'hazards:mill/foot', DEPTH.scenery);
    this.sprite(this.hub, 'hazards:mill/hub', DEPTH.buildings + 1).setOrigin(0.5);
  }
}

function isSail({ properties, line }: Platform): boolean {
  return !line && properties.look === 'sail' && properties.path === 'circle';
}
