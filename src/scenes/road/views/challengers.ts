import { at } from '../../../rules/common/lists';
import type { RoadEvent } from '../../../rules/road/events';
import type { Art } from '../../../ui/art';
import { playAt } from '../sight';
import { PersonView } from './view';

export class WildView extends PersonView<'Wild' | 'Boss'> {
  protected override readonly headHeight = this.actor.kind === 'Boss' ? 46 : 22;

  protected art(): Art | undefined {
    const { mode, foes, kind } = this.actor;
    const { species } = at(foes, 0);
    return mode === 'beaten'
      ? undefined
      : `species-${species}:${species}/small/${mode === 'roam' && kind === 'Wild' ? 'walk' : 'idle'}`;
  }

  protected mood(): Art | undefined {
    return ({ alert: 'things:bubble/alert', shy: 'things:bubble/question' } as const)[this.actor.mode as string];
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned')
      playAt(this.sight, this.at.x, this.actor.kind === 'Boss' ? 'bossRoar' : 'cry', { vary: 0.2 });
  }
}

export class TrainerView extends PersonView<'Trainer'> {
  protected override readonly headHeight = 23;

  protected art(): Art {
    return `people:trainer/${({ alert: 'challenge', beaten: 'bow' } as const)[this.actor.mode as string] ?? 'idle'}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'alert' ? 'things:bubble/alert' : undefined;
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') playAt(this.sight, this.at.x, 'orbThrow');
  }
}
