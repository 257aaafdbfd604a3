import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { at } from '../../rules/common/lists';
import type { RoadEvent } from '../../rules/road/events';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { playAt, type Frame } from './sight';
import { PersonView } from './view';
import type { BookPage } from './book-page';

const EARLY_PIXELS = 260;
const TALKING_PIXELS = 88;
const DARES = ['road.trainerDare', 'road.trainerDare2', 'road.trainerDare3'] as const;
const EXCUSES = ['road.trainerBeaten', 'road.trainerBeaten2', 'road.trainerBeaten3'] as const;

/** Their warnings are battle sounds, a large bank that is fetched only as the knight draws near. */
abstract class ChallengerView<Name extends 'Wild' | 'Trainer'> extends PersonView<Name> {
  override draw(frame: Frame): void {
    super.draw(frame);
    if (Math.abs(frame.knight.x - this.at.x) < EARLY_PIXELS) mixer.loadBank('battle');
  }
}

export class WildView extends ChallengerView<'Wild'> {
  static readonly page: BookPage = {
    texts: 'Wild',
    still: 'smalls:capiflor/small/idle',
    acting: 'smalls:capiflor/small/idle',
    answer: 'jump',
  };

  protected override readonly headHeight = 22;

  protected art(): Art | undefined {
    const { mode, foes } = this.actor;
    const { species } = at(foes, 0);
    return mode === 'beaten' ? undefined : artFor(`smalls:${species}/small/${mode === 'roam' ? 'walk' : 'idle'}`);
  }

  protected mood(): Art | undefined {
    return ({ alert: 'things:bubble/alert', shy: 'things:bubble/question' } as const)[this.actor.mode as string];
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') playAt(this.sight, this.at.x, 'cry', { vary: 0.2 });
  }
}

export class TrainerView extends ChallengerView<'Trainer'> {
  static readonly page: BookPage = {
    texts: 'Trainer',
    still: 'people:trainer/idle',
    acting: 'people:trainer/challenge',
    answer: 'idle',
  };

  protected override readonly headHeight = 23;

  protected art(): Art {
    return `people:trainer/${({ alert: 'challenge', beaten: 'bow' } as const)[this.actor.mode as string] ?? 'idle'}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'alert' ? 'things:bubble/alert' : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode } = this.actor;
    const isNear = Math.hypot(frame.knight.x - this.at.x, frame.knight.y - this.at.y) < TALKING_PIXELS;
    if (mode === 'alert' || (mode === 'beaten' && isNear))
      this.sight.speech.offer(this, () => ({ words: t(this.ownOf(mode === 'alert' ? DARES : EXCUSES)) }), this.mouth);
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') playAt(this.sight, this.at.x, 'orbThrow');
  }
}
