// A boss while his duel lasts, with the barriers, his props and the signs round him.
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { looks } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { duelSite, type Arena } from '../../../rules/road/duels/arena';
import { phaseOf, PHASES, type Duel, type MoveName } from '../../../rules/road/duels/duel';
import type { RoadEvent } from '../../../rules/road/events';
import { SUB, type Point } from '../../../rules/road/space';
import { flood, reveal, show } from '../../../ui/art';
import { Glide, pixels } from '../../glide';
import { DEPTH } from '../depth';
import { burst, type Frame } from '../sight';
import { ActorView } from '../view';
import { DuelHint } from './hint';
import { PropViews, puffs } from './props';
import { showsOf } from './shows';

const DUST_EVERY_TICKS = 7;
const FLASH_TICKS = 2;
/** The target blinks for so long before an opening ends. */
const CLOSING_TICKS = 60;
const LINE_MS = 1700;
const WIND = { height: 112, pixelsAMs: 0.42 };
const SEWER_MOVES: readonly MoveName[] = ['dive', 'burrow', 'emerge'];

export class FighterView extends ActorView<'Boss'> {
  private readonly duel = this.actor.duel as Duel;
  private readonly arena = duelSite(this.sight.level, this.placed).arena as Arena;
  private readonly floor = this.arena.floor / SUB;
  private readonly shows = showsOf(this.arena.duellist);
  private readonly glide = new Glide();
  private at = pixels(this.duel);

  private readonly shadow = this.sprite(this.at, 'duel:shadow', DEPTH.things);
  private readonly figure = this.sprite(this.at, this.shows[this.duel.move].art, DEPTH.people);
  private readonly underfoot = this.sprite(this.at, 'duel:mark/wide', DEPTH.pursuer);
  private readonly alert = this.sprite(this.at, 'things:bubble/alert', DEPTH.effects);
  private readonly stars = this.sprite(this.at, 'effects:fx/stars', DEPTH.effects);
  private readonly target = this.sprite(this.at, 'duel:target', DEPTH.effects).setOrigin(0.5);
  private readonly barriers = [this.arena.left, this.arena.right].map((x) =>
    this.tiled({ x: x / SUB - 10, y: 0 }, { width: 20, height: ROOM.height }, 'hazards:barrier', DEPTH.things),
  );
  private readonly wind = this.tiled(
    { x: this.arena.left / SUB, y: this.floor - WIND.height },
    { width: (this.arena.right - this.arena.left) / SUB, height: WIND.height },
    'duel:wind',
    DEPTH.signs,
  );
  private readonly props = new PropViews(this.sight, this.duel, this.arena);
  private readonly hint = new DuelHint(this.sight, this.duel, this.arena);

  override beforeTick(): void {
    const { sight, duel, at, floor } = this;
    this.glide.remember(duel);
    this.props.beforeTick();
    if (sight.road.freezeTicks > 0 || duel.ticks % DUST_EVERY_TICKS !== 0) return;
    if (this.shows[duel.move].raisesDust)
      burst(sight, at.x - duel.facing * (20 + (duel.ticks % 3) * 10), floor - 5, 'effects:fx/poof');
    const around = { x: at.x + ((duel.ticks * 37) % 70) - 35, y: at.y - 16 - ((duel.ticks * 23) % 56) };
    if (duel.move === 'fall' && duel.ticks < 64) {
      burst(sight, around.x, around.y, duel.ticks % 2 ? 'duel:blow' : 'effects:fx/hit');
      mixer.play('hit', { rate: 0.8 + duel.ticks / 90 });
    } else if (duel.move === 'rage') burst(sight, around.x, at.y - 78, 'effects:fx/poof');
  }

  override draw({ share, timeMs, elapsedMs }: Frame): void {
    const { duel, floor, figure } = this;
    const { art, isTell = false, weakSpot, dizzyAt } = this.shows[duel.move];
    const { x, y } = (this.at = this.glide.at(duel, share));
    const reels = duel.move === 'hurt' && duel.ticks < 24 && !looks.reducedMotion ? (duel.ticks & 2) * 2 - 2 : 0;
    show(figure, art)
      .setPosition(x + reels, y)
      .setFlipX(duel.facing < 0);
    if (y > floor) figure.setCrop(0, 0, figure.width, Math.max(0, figure.height - (y - floor)));
    else if (figure.isCropped) figure.setCrop();
    const isStruck = (duel.move === 'hurt' || duel.move === 'fall') && duel.ticks < FLASH_TICKS;
    flood(figure, isStruck && !looks.fewerEffects ? 0xffffff : null);
    this.shadow.setPosition(x, floor + 3).setVisible(y < floor);

    const on = (spot: Point = { x: 0, y: 0 }): [number, number] => [x + duel.facing * spot.x, y - spot.y];
    // Her twins are to be told from her by the fire, and not by a sign.
    const isHidden = duel.move === 'taste' && phaseOf(duel) === PHASES - 1;
    const blinks = duel.dueTicks - duel.ticks < CLOSING_TICKS && duel.ticks % 20 < 8;
    reveal(this.target.setPosition(...on(weakSpot)), weakSpot !== undefined && !isHidden && !blinks);
    reveal(this.stars.setPosition(...on(dizzyAt)), dizzyAt !== undefined);
    reveal(
      this.alert.setPosition(...on({ x: 54, y: Math.max(72, y - floor + 14) + Math.max(0, 6 - duel.ticks) })),
      isTell,
    );
    this.drawUnderfoot();
    this.drawArena(timeMs);
    this.props.draw(share);
    this.hint.draw(elapsedMs);
  }

  override react(event: RoadEvent): void {
    const { sight } = this;
    if (event.type === 'duelMoved') this.beginMove(event.move);
    else if (event.type === 'duelProp') this.props.react(event);
    else if (event.type === 'duelBounced') {
      mixer.play('spring', { rate: 0.8 });
      burst(sight, this.knight.x, this.knight.y, 'hazards:spring/wisps');
    } else if (event.type === 'duelHit') {
      mixer.play('duelHit');
      burst(sight, pixels(event.at).x, pixels(event.at).y, 'duel:blow');
      sight.scene.pace.shake(4, 220);
    }
  }

  override destroy(): void {
    super.destroy();
    this.props.destroy();
    this.hint.destroy();
  }

  private beginMove(move: MoveName): void {
    const { sight, duel, floor } = this;
    const { art, sound, shake, weakSpot } = this.shows[move];
    const { x, y } = pixels(duel);
    show(this.figure, art, true);
    if (sound) mixer.play(sound, { vary: 0.03 });
    if (weakSpot) mixer.play('duelOpening');
    if (shake) sight.scene.pace.shake(shake, 70 * shake);
    if (shake && y >= floor)
      for (const aside of [-44, -24, 24, 44]) burst(sight, x + aside, floor - 6, 'effects:fx/poof');
    if (move === 'dazed') burst(sight, x + duel.facing * 42, y - 44, 'duel:blow');
    if (move === 'split') puffs(sight, x, y);
    if (move === 'rage') this.say(phaseOf(duel) === 1 ? 'cross' : 'furious');
    if (move === 'bluster' && duel.stage === 'yield') this.say('beaten');
  }

  private say(mood: 'cross' | 'furious' | 'beaten'): void {
    const words = t(`duel.${this.arena.duellist}.${mood}`);
    this.sight.speech.say(this, { words }, () => ({ x: this.at.x, y: Math.min(this.at.y, this.floor) - 92 }), LINE_MS);
  }

  /** Where he is about to come down, or his way into the sewer and out of it. */
  private drawUnderfoot(): void {
    const { duel, floor, underfoot } = this;
    const isInSewer = SEWER_MOVES.includes(duel.move);
    const isLeaping = duel.move === 'leap' || duel.move === 'vault';
    if (!reveal(underfoot, isInSewer || isLeaping || duel.move === 'quake' || duel.move === 'slam')) return;
    if (isInSewer) show(underfoot, `duel-ratazao:${duel.move === 'burrow' ? 'manhole' : 'hole'}`);
    else show(underfoot, 'duel:mark/wide');
    underfoot.setPosition(Math.round((isLeaping ? duel.aim : duel.x) / SUB), floor + (isInSewer ? 2 : 4));
  }

  private drawArena(timeMs: number): void {
    const { duel, floor, wind } = this;
    const fallen = duel.move === 'enter' ? Math.min(1, duel.ticks / 10) : 1;
    for (const barrier of this.barriers)
      barrier.setFrame(`barrier/${Math.floor(timeMs / 125) % 4}`).setY(Math.round(floor - ROOM.height * (2 - fallen)));
    const blows = duel.move === 'bluster' ? duel.facing : duel.move === 'inhale' ? -duel.facing : 0;
    wind.setVisible(blows !== 0).setTilePosition(Math.round(-blows * timeMs * WIND.pixelsAMs) % 128, 0);
  }
}
