import { t } from '../../platform/language';
import type { RoadEvent } from '../../rules/road/events';
import { show, type Art } from '../../ui/art';
import { burst, playAt } from './sight';
import { PersonView, type ShownMode, HAZARDS, type ViewNeeds } from './view';
import type { BookPage } from './book-page';

const CALLS = ['road.bakerCall', 'road.bakerCall2', 'road.bakerCall3'] as const;

export class BakerView extends PersonView<'Baker'> {
  static readonly page: BookPage = {
    texts: 'Baker',
    still: 'hazards:baker/arc/idle',
    acting: 'hazards:baker/straight/windUp',
    answer: 'attack',
  };

  static readonly needs = (): ViewNeeds => HAZARDS;

  protected override readonly headHeight = 28;
  private hasCalled = false;

  protected art(mode: ShownMode<'Baker'>): Art {
    const hasBread = mode === 'idle' || mode === 'windUp';
    return hasBread ? `hazards:baker/${this.placed.properties.throws}/${mode}` : `hazards:baker/${mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'windUp' ? 'things:bubble/alert' : undefined;
  }

  override react(event: RoadEvent): void {
    const { sight, at } = this;
    if (event.type === 'warned') {
      playAt(sight, at.x, 'bakerWindUp');
      // Only once: his balloon would hide the bread.
      if (!this.hasCalled) sight.speech.say(this, { words: t(this.ownOf(CALLS)) }, this.mouth, 1100);
      this.hasCalled = true;
    }
    if (event.type === 'breadThrown') {
      playAt(sight, at.x, 'breadThrow', { vary: 0.1 });
      show(this.figure, 'hazards:baker/throw', true);
    }
    if (event.type !== 'beaten') return;
    burst(sight, at.x, at.y - 22, 'effects:fx/poof');
    if (event.by !== 'bread') return;
    burst(sight, at.x, at.y - 18, 'hazards:bread/crumbs');
    sight.speech.say(this, { words: t('road.bakerBeaten') }, this.mouth, 1200);
  }
}
