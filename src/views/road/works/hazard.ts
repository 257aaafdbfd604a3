import { mixer } from '../../../platform/mixer';
import { looks } from '../../../platform/screen';
import { clamp } from '../../../rules/common/lists';
import type { RoadEvent } from '../../../rules/road/events';
import type { Point } from '../../../rules/road/space';
import { HAZARD_SIZES, hazardAt, hazardMode } from '../../../rules/road/things/hazard-paths';
import { hookOf } from '../../../rules/road/things/tracks';
import { show, type Art } from '../../../ui/art';
import { frameAt } from '../../../ui/art-name';
import { Glide, pixels } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import { ceilingAbove, floorBelow } from '../spans';
import { ActorView, HAZARDS, type ViewNeeds } from '../view';
import { Cue } from './glance';
import { WORKS } from './needs';
import { Chain, fellowsOf } from './track';

type Mode = ReturnType<typeof hazardMode>;

const HAM = { upright: 6, radiansAFrame: 0.06 * Math.PI };
/** A cheese turns as it goes, by a frame for so many pixels. */
const CHEESE = { frames: 18, pixelsAFrame: 3.4 };
const RUMBLE_EVERY_TICKS = 22;
const CORD_TILES = 6;
const HEARD_PIXELS = 130;
/** One that will come back stays faintly in sight, so that he can time it. */
const GHOST_ALPHA = 0.3;
const NEVER_WORKED = {};

export class HazardView extends ActorView<'Hazard'> {
  static readonly page: BookPage = {
    texts: 'Hazard',
    still: frameAt('works:hazard/ham', HAM.upright),
    acting: 'works:hazard/cheese',
    answer: 'jump',
  };

  static readonly needs = (): ViewNeeds => ({ ...WORKS, atlases: [...WORKS.atlases, ...HAZARDS.atlases] });

  private readonly look = this.placed.properties.look;
  private readonly cue = new Cue(this.sight, this.placed);
  private readonly glide = new Glide();
  private readonly hook = hookOf(this.placed);
  private readonly rope =
    this.hook && this.tiled(this.hook, { width: 16, height: 4 }, 'works:rope', DEPTH.things).setOrigin(0, 0.5);
  private at = pixels(hazardAt(this.placed, this.sight.road.tick));
  private readonly body = this.sprite(this.at, 'works:hazard/cheese', DEPTH.pursuer).setOrigin(0.5);
  private chain: Chain | undefined;
  private mode = this.modeNow();
  private rolled = 0;

  override build(): void {
    const { placed, hook } = this;
    if (hook) this.hang(hook);
    else if (!this.rollsOnTheGround() && fellowsOf(placed, this.sight.level)[0] === placed)
      this.chain = new Chain(placed, this.drop, (at, art) => this.sprite(at, art, DEPTH.buildings));
    if (this.look === 'flame') this.body.setOrigin(0.5, 1);
  }

  /** From its middle to the point that it is drawn by. */
  private get drop(): number {
    return this.look === 'flame' ? HAZARD_SIZES.flame.height / 2 : 0;
  }

  override beforeTick(): void {
    const { tick, freezeTicks } = this.sight.road;
    const now = hazardAt(this.placed, tick);
    this.glide.remember(now);
    if (this.mode !== 'harmful' || freezeTicks > 0) return;
    const isLowest = (x: number): boolean => pixels(now).x >= x !== pixels(hazardAt(this.placed, tick + 1)).x >= x;
    if (this.hook && isLowest(this.hook.x)) this.sound('hamSwing');
    if (tick % RUMBLE_EVERY_TICKS !== 0) return;
    if (this.look === 'cheese' || this.look === 'millstone')
      this.sound(this.look === 'cheese' ? 'cheeseRoll' : 'millGrind');
  }

  override draw({ share, elapsedMs, timeMs }: Frame): void {
    const { cue, hook, rope } = this;
    const before = this.at;
    const { x, y } = (this.at = this.glide.at(hazardAt(this.placed, this.sight.road.tick), share));
    this.rolled += Math.sign(x - before.x || y - before.y) * Math.hypot(x - before.x, y - before.y);
    this.follow(this.modeNow());
    const isBlinking = cue.isEnding && (looks.fewerEffects || Math.floor(timeMs / 170) % 2 === 0);
    const faint = cue.isTimed ? GHOST_ALPHA * (isBlinking ? 2.2 : 1) : 0;
    const alpha = this.mode === 'out' && this.look !== 'flame' ? faint : 1;
    show(this.body, this.art())
      .setPosition(x, y + this.drop)
      .setAlpha(alpha);
    this.chain?.draw(this.mode !== 'out', elapsedMs);
    if (!hook || !rope) return;
    rope
      .setSize(Math.round(Math.hypot(x - hook.x, y - hook.y)), rope.height)
      .setDisplayOrigin(0, 2)
      .setRotation(Math.atan2(y - hook.y, x - hook.x))
      .setAlpha(alpha);
  }

  override react(event: RoadEvent): void {
    if (event.type !== 'hazardHit') return;
    const { x, y } = this.knight;
    mixer.play(this.look === 'flame' ? 'singe' : 'bonk');
    burst(this.sight, x, y - 14, this.look === 'flame' ? 'effects:fx/poof' : 'effects:fx/hit');
  }

  private hang({ x, y }: Point): void {
    const ceiling = ceilingAbove(this.sight.ground, x, y, CORD_TILES) ?? y;
    if (ceiling < y)
      this.tiled({ x: x - 2, y: ceiling }, { width: 4, height: y - ceiling }, 'works:cord', DEPTH.things);
    this.sprite({ x, y }, 'works:hook', DEPTH.things).setOrigin(0.5);
  }

  private modeNow(): Mode {
    const { ground } = this.sight;
    return hazardMode(this.placed, this.cue.isAwaited ? { tick: ground.tick, worked: NEVER_WORKED } : ground);
  }

  private follow(mode: Mode): void {
    if (mode === this.mode) return;
    const { x, y } = this.at;
    if (mode === 'out' || (this.mode === 'out' && this.look !== 'flame'))
      for (const aside of [-7, 0, 7]) burst(this.sight, x + aside, y + Math.abs(aside), 'effects:fx/poof');
    if (mode === 'out') playAt(this.sight, x, 'putOut');
    else if (mode === 'resting') burst(this.sight, x, y + 4, 'effects:fx/smoke');
    else if (this.look === 'flame') this.sound(mode === 'warning' ? 'sputter' : 'flare');
    this.mode = mode;
  }

  private art(): Art {
    const { hook, look, at } = this;
    // An oven that is about to be lit again sputters, as it does before each flare.
    if (look === 'flame')
      return `works:hazard/flame/${this.mode === 'out' && this.cue.isEnding ? 'warning' : this.mode}`;
    if (look === 'millstone') return 'works:hazard/millstone';
    const turn = Math.floor(this.rolled / CHEESE.pixelsAFrame) % CHEESE.frames;
    if (look === 'cheese') return frameAt('works:hazard/cheese', (turn + CHEESE.frames) % CHEESE.frames);
    const lean = hook ? Math.round(Math.atan2(at.x - hook.x, at.y - hook.y) / HAM.radiansAFrame) : 0;
    return frameAt('works:hazard/ham', HAM.upright + clamp(lean, -HAM.upright, HAM.upright));
  }

  /** A row of them would drown the road, so only those near him are heard. */
  private sound(effect: 'hamSwing' | 'cheeseRoll' | 'millGrind' | 'sputter' | 'flare'): void {
    const { x, y } = this.knight;
    const far = Math.hypot(this.at.x - x, this.at.y - y) / HEARD_PIXELS;
    if (far < 1.5) mixer.play(effect, { vary: 0.05, volume: Math.min(1, 1.5 - far) });
  }

  /** A cheese needs no chain where the floor shows its way. */
  private rollsOnTheGround(): boolean {
    const { line, properties } = this.placed;
    const isLevel = !line && properties.path === 'line' && properties.downTiles === 0;
    const hasFloor = ({ x, y }: Point): boolean => floorBelow(this.sight.ground, x, y, 0) !== undefined;
    return this.look === 'cheese' && isLevel && hasFloor(this.at);
  }
}
