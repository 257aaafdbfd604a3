// A Boss who duels: a fighter while the arena is shut, and before and after that a boss like any other.
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import type { ActorOf, PlacedOf } from '../../../rules/road/classes';
import { duelSite, thresholdOf, type Arena } from '../../../rules/road/duels/arena';
import { isOver, isUnderWay, offersAWayPast, type Duel } from '../../../rules/road/duels/duel';
import { FLAG_PIXELS } from '../../../rules/road/duels/stages';
import type { RoadEvent } from '../../../rules/road/events';
import { isWithin } from '../../../rules/road/space';
import { reveal } from '../../../ui/art';
import { pixels } from '../../glide';
import { BossView } from '../boss';
import { DEPTH } from '../depth';
import type { AnyView, KindView } from '../kind-view';
import { FountainView } from '../places';
import { burst, type Frame } from '../sight';
import { ActorView } from '../view';
import { FighterView } from './fighter';

class DuelBossView extends ActorView<'Boss'> {
  private readonly duel = this.actor.duel as Duel;
  private readonly arena = duelSite(this.sight.level, this.placed).arena as Arena;
  private readonly threshold = pixels({ x: thresholdOf(this.arena), y: this.arena.floor });
  private readonly flag = this.sprite(this.threshold, 'duel:flag', DEPTH.things).setFlipX(this.arena.side > 0);
  private boss: AnyView | undefined;
  private fountain: AnyView | undefined;

  override beforeTick(): void {
    this.boss?.beforeTick?.();
  }

  override draw(frame: Frame): void {
    this.follow().draw?.(frame);
    this.fountain?.draw?.(frame);
    reveal(this.flag, offersAWayPast(this.duel));
  }

  override react(event: RoadEvent): void {
    const { sight, threshold } = this;
    this.follow().react?.(event);
    this.fountain?.react?.(event);
    if (event.type === 'duelPassed') burst(sight, threshold.x, threshold.y - 30, 'effects:fx/poof');
    if (event.type === 'duelWon' || event.type === 'duelPassed') {
      const { x, y } = pixels(this.duel.fountain);
      mixer.play('barrierOpen');
      for (const aside of [-16, 0, 16]) burst(sight, x + aside, y - 24 + Math.abs(aside), 'effects:fx/poof');
    }
  }

  override destroy(): void {
    super.destroy();
    this.boss?.destroy();
    this.fountain?.destroy();
  }

  /** Keeps the views that the duel's stage calls for, and gives the boss's. */
  private follow(): AnyView {
    const { sight, actor, placed, duel, arena, threshold } = this;
    if (isOver(duel)) this.fountain ??= new FountainView(sight, duel.fountain, { ...placed, properties: {} });
    if (
      offersAWayPast(duel) &&
      isWithin(sight.road.knight.body, { x: thresholdOf(arena), y: arena.floor }, FLAG_PIXELS, FLAG_PIXELS)
    )
      sight.speech.offer(
        this,
        () => ({ words: t('duel.offer'), button: 'use' }),
        () => ({ x: threshold.x, y: threshold.y - 50 }),
      );
    const View = isUnderWay(duel) ? FighterView : BossView;
    if (this.boss instanceof View) return this.boss;
    this.boss?.destroy();
    return (this.boss = new View(sight, actor, placed));
  }
}

export const bossView: KindView<'Boss'> = {
  page: BossView.page,
  needs(placed: PlacedOf<'Boss'>, actor: ActorOf<'Boss'>) {
    const { atlases = [], sounds = [] } = BossView.needs(placed, actor);
    if (!actor.duel) return { atlases, sounds };
    return { atlases: [...atlases, 'duel', `duel-${placed.properties.species}`], sounds: [...sounds, 'duel'] };
  },
  make: (sight, actor, placed) => new (actor.duel ? DuelBossView : BossView)(sight, actor, placed),
};
