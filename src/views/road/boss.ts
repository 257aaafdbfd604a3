import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import { at } from '../../rules/common/lists';
import type { ActorOf, PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { floorOfBoss } from '../../rules/road/people/boss';
import { BOSS_LEAVING_TICKS, BOSS_REACH } from '../../rules/road/people/challengers';
import { SUB } from '../../rules/road/space';
import { show } from '../../ui/art';
import { pixels } from '../glide';
import { DEPTH } from './depth';
import { burst, playAt, type Frame } from './sight';
import { bossArt } from './boss-art';
import { ActorView, type ViewNeeds } from './view';
import type { BookPage } from './book-page';

/** From the barrier to the middle of the boss behind it. */
const SET_BACK_PIXELS = 50;
const BREAKS_AT_TICKS = 36;
const TAUNT_PIXELS = 170;
const TAUNTS = {
  touraco: 'road.touraco',
  ratazao: 'road.ratazao',
  cucaldeira: 'road.cucaldeira',
  fornalhao: 'road.fornalhao',
} as const;

/** A boss behind a barrier that reaches the sky, or his Room's ceiling. Once he is beaten the barrier bursts, and he is gone. */
export class BossView extends ActorView<'Boss'> {
  static readonly page: BookPage = {
    texts: 'Boss',
    still: 'smalls:touraco/small/idle',
    acting: 'smalls:touraco/small/idle',
    answer: 'run',
  };

  /** A boss's roar is with the battle's sounds. */
  static readonly needs = (_: PlacedOf<'Boss'>, { foes }: ActorOf<'Boss'>): ViewNeeds => ({
    atlases: ['hazards', ...foes.map(({ species }) => `species-${species}`)],
    sounds: ['hazards', 'battle'],
  });

  private readonly species = at(this.actor.foes, 0).species;
  private readonly side = this.placed.flipped ? 1 : -1;
  private readonly line = pixels(this.actor).x + (this.side * BOSS_REACH) / SUB - this.side * 10;
  private readonly foot = { x: this.line - this.side * SET_BACK_PIXELS, y: pixels(this.actor).y };
  private readonly floor = floorOfBoss(this.sight.level, this.actor);
  private readonly figure = this.sprite(this.foot, bossArt(this.species, 'idle'), DEPTH.people).setFlipX(this.side < 0);
  private readonly barrier = this.tiled(
    { x: this.line - 10, y: 0 },
    { width: 20, height: ROOM.height },
    'hazards:barrier',
    DEPTH.behindMap,
  );

  override beforeTick(): void {
    const { sight, actor, foot } = this;
    if (actor.mode !== 'beaten') return;
    if (actor.ticks === BREAKS_AT_TICKS) {
      mixer.play('barrierOpen');
      sight.scene.pace.shake(3, 260);
      for (let up = 8; up < ROOM.height; up += 22) burst(sight, this.line, foot.y - up, 'effects:fx/hex');
    }
    if (actor.ticks !== BOSS_LEAVING_TICKS - 1) return;
    mixer.play('flee');
    for (let index = 0; index < 9; index++)
      burst(sight, foot.x + ((index % 3) - 1) * 26, foot.y - 12 - Math.floor(index / 3) * 22, 'effects:fx/poof');
  }

  override draw({ timeMs, knight }: Frame): void {
    const { mode, ticks } = this.actor;
    const beaten = mode === 'beaten';
    const move = ({ roam: 'idle', alert: 'windUp', shy: 'cheer', beaten: 'faint' } as const)[mode];
    show(this.figure, bossArt(this.species, move)).setVisible(!beaten || ticks < BOSS_LEAVING_TICKS);
    const { scrollY } = this.sight.scene.cameras.main;
    const [top, bottom] = [Math.max(scrollY, this.floor.top), Math.min(scrollY + ROOM.height, this.floor.bottom)];
    this.barrier
      .setFrame(`barrier/${Math.floor(timeMs / 125) % 4}`)
      .setY(top)
      .setSize(this.barrier.width, Math.max(1, bottom - top))
      .setTilePosition(0, top)
      .setVisible(bottom > top && (!beaten || (ticks < BREAKS_AT_TICKS && ticks % 12 < 8)));
    // One who has a duel says his piece there.
    if (beaten || this.actor.duel || Math.abs(knight.x - this.line) > TAUNT_PIXELS) return;
    this.sight.speech.offer(
      this,
      () => ({ words: t(TAUNTS[this.species as keyof typeof TAUNTS] ?? 'road.bossBars') }),
      () => ({ x: this.foot.x, y: this.foot.y - 100 }),
    );
  }

  override react(event: RoadEvent): void {
    if (event.type !== 'warned') return;
    playAt(this.sight, this.foot.x, 'bossRoar');
    this.sight.scene.pace.shake(3, 400);
  }
}
