import type Phaser from 'phaser';
import { looks } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { TILE } from '../../../rules/road/level';
import { approach, type Point } from '../../../rules/road/space';
import { cellArea } from '../../../rules/road/things/cells';
import { isGateOpen } from '../../../rules/road/things/gate';
import { artFor } from '../../../ui/art-name';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import { inPixels } from '../spans';
import { ActorView, type ViewNeeds } from '../view';
import { Cue } from './glance';
import { WORKS } from './needs';

const BEAM = 6;
const TIPS = 6;
/** It opens at leisure only while it is watched: at other times he may be running at it. */
const SLIDE_MS = { watched: 520, opening: 280, shutting: 130 };
const FELT_PIXELS = 200;

/** Bars that slide up into a beam, or to the left if the rectangle is wider than it is tall. */
export class GateView extends ActorView<'Gate'> {
  static readonly needs = (): ViewNeeds => WORKS;

  private readonly cue = new Cue(this.sight, this.placed);
  private readonly area = inPixels(cellArea(this.placed));
  /** One that reaches the top of the map goes on upwards. */
  private readonly top = this.area.top > 0 ? this.area.top : -ROOM.height;
  private readonly isFlat = this.area.top > 0 && this.area.right - this.area.left > this.area.bottom - this.area.top;
  private readonly length = this.isFlat ? this.area.right - this.area.left : this.area.bottom - this.top;
  private readonly breadth = this.isFlat ? this.area.bottom - this.top : this.area.right - this.area.left;
  private readonly groove = this.piece('groove', this.length);
  private readonly bars = this.piece('bars', this.length);
  private readonly tips = this.piece('tips', TIPS);
  private shut: number = this.goal;
  private heading = this.goal;

  private get goal(): 0 | 1 {
    return (this.cue.isAwaited ? this.placed.properties.open : isGateOpen(this.placed, this.sight.ground)) ? 0 : 1;
  }

  override build(): void {
    this.piece('beam', BEAM);
  }

  override draw({ elapsedMs, timeMs }: Frame): void {
    const { goal, cue, isFlat } = this;
    if (goal !== this.heading) playAt(this.sight, this.area.left, goal ? 'gateShut' : 'gateOpen');
    this.heading = goal;
    const before = this.shut;
    this.shut = approach(before, goal, elapsedMs / SLIDE_MS[goal ? 'shutting' : cue.isWatched ? 'watched' : 'opening']);
    if (this.shut === 1 && before < 1) this.slam();

    // It rattles when it is about to move, and while somebody keeps it from shutting.
    const isHeldUp = goal === 0 && this.placed.properties.open === cue.isWorked;
    const rattle = (cue.isEnding || isHeldUp) && !looks.reducedMotion ? Math.floor(timeMs / 50) % 2 : 0;
    const reach = BEAM + 1 + Math.round((this.length - BEAM - TIPS - 1) * this.shut ** (goal ? 2 : 1));
    const out = reach + (goal ? -rattle : rattle);
    const { x, y } = this.pointAt(out, 0);
    const slid = (TILE - (out % TILE)) % TILE;
    this.bars.setSize(...this.sizeOf(out)).setTilePosition(isFlat ? slid : 0, isFlat ? 0 : slid);
    this.tips.setPosition(x, y);
    this.groove.setVisible(this.shut < 1);
  }

  private slam(): void {
    const foot = this.pointAt(this.length, this.breadth / 2);
    if (Math.abs(foot.x - this.knight.x) < FELT_PIXELS || this.cue.isWatched) this.sight.scene.pace.shake(2, 140);
    for (let aside = TILE / 2; aside < this.breadth; aside += TILE) {
      const { x, y } = this.pointAt(this.length, aside);
      burst(this.sight, x, y, this.isFlat ? 'effects:fx/poof' : 'effects:fx/dustLand').setOrigin(
        0.5,
        this.isFlat ? 0.5 : 1,
      );
    }
  }

  private pointAt(along: number, aside: number): Point {
    return { x: this.area.left + (this.isFlat ? along : aside), y: this.top + (this.isFlat ? aside : along) };
  }

  private sizeOf(long: number): [width: number, height: number] {
    return this.isFlat ? [long, this.breadth] : [this.breadth, long];
  }

  private piece(name: 'groove' | 'bars' | 'tips' | 'beam', long: number): Phaser.GameObjects.TileSprite {
    const [width, height] = this.sizeOf(long);
    const art = artFor(`works:gate/${this.sight.level.morning.region}/${this.isFlat ? 'flat' : 'upright'}/${name}`);
    return this.tiled(this.pointAt(0, 0), { width, height }, art, DEPTH.things);
  }
}
