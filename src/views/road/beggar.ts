import { t } from '../../platform/language';
import type { RoadEvent } from '../../rules/road/events';
import { TILE } from '../../rules/road/level';
import { secretKnownTo } from '../../rules/road/people/beggar';
import type { Art } from '../../ui/art';
import { playAt } from './sight';
import { PersonView, type ShownMode } from './view';
import type { BookPage } from './book-page';

export class BeggarView extends PersonView<'Beggar'> {
  static readonly page: BookPage = {
    texts: 'Beggar',
    still: 'people:beggar/idle',
    acting: 'people:beggar/walk',
    answer: 'jump',
  };

  protected art(mode: ShownMode<'Beggar'>): Art {
    return `people:beggar/${mode === 'approach' ? 'walk' : mode === 'beg' ? 'warn' : mode}`;
  }

  protected mood(): Art | undefined {
    const { mode } = this.actor;
    if (mode === 'warn' || mode === 'beg') return 'things:bubble/alert';
    return mode === 'thanks' ? 'things:bubble/heart' : undefined;
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') playAt(this.sight, this.at.x, 'beggarWarn');
    if (event.type === 'laughed') {
      playAt(this.sight, this.at.x, 'beggarLaugh');
      this.sight.speech.say(this, { words: t('road.laugh') }, this.mouth, 1100);
    }
    if (event.type === 'almsGiven') {
      playAt(this.sight, this.at.x, 'alms');
      this.sight.speech.say(this, { words: this.hint() }, this.mouth, 6000);
    }
  }

  private hint(): string {
    const secret = secretKnownTo(this.placed, this.sight.level.placed);
    if (!secret) return t('road.thanks');
    const across = secret.x + secret.width / 2 - this.at.x;
    const down = secret.y + secret.height - this.at.y;
    const height = down > 3 * TILE ? t('road.hintBelow') : down < -3 * TILE ? t('road.hintAbove') : t('road.hintLevel');
    return t(across < 0 ? 'road.hintBehind' : 'road.hintAhead', { steps: Math.round(Math.abs(across) / TILE), height });
  }
}
