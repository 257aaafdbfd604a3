import type { RoadEvent } from '../../../rules/road/events';
import { HOP_TICKS, isHopping } from '../../../rules/road/people/goose';
import { show, type Art } from '../../../ui/art';
import type { BookPage } from '../book-page';
import { burst, type Frame } from '../sight';
import type { ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

export class GooseView extends FolkView<'Goose'> {
  static readonly needs = folkOf('meadow');
  static readonly page: BookPage = {
    texts: 'Goose',
    still: 'meadow-folk:goose/idle',
    acting: 'meadow-folk:goose/charge',
    answer: 'jump',
  };

  protected readonly sounds = {
    honk: 'gooseHonk',
    charge: 'gooseCharge',
    dizzy: 'gooseSquawk',
    flutter: 'gooseSquawk',
    frog: 'hex',
    shoved: 'gooseShove',
    gooseBounced: 'gooseBounce',
  } as const;

  protected art(mode: ShownMode<'Goose'>): Art {
    if (mode === 'frog') return `meadow-folk:goose/${isHopping(this.actor) ? 'frogHop' : 'frog'}`;
    return `meadow-folk:goose/${mode === 'waddle' && !this.isMoving ? 'idle' : mode}`;
  }

  protected mood(): Art | undefined {
    const { mode } = this.actor;
    return mode === 'honk' ? ALERT : mode === 'gape' ? 'things:bubble/question' : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, ticks } = this.actor;
    if (isHopping(this.actor)) this.figure.y -= Math.round(7 * Math.abs(Math.sin((ticks / HOP_TICKS) * Math.PI)));
    if ((mode === 'charge' || mode === 'skid') && this.isDue(frame, 110)) this.kickDust();
  }

  protected override entered(mode: ModeOf<'Goose'>, before: ModeOf<'Goose'>): void {
    if (mode === 'honk') this.sayOnce('folk.goose', 600);
    if (mode === 'frog') this.say('folk.gooseFrog');
    if (mode === 'frog' || before === 'frog') this.puff('effects:fx/hex');
    if (mode === 'frog' || mode === 'dizzy') this.puff('meadow-folk:goose/feathers', 14);
  }

  override react(event: RoadEvent): void {
    super.react(event);
    if (event.type !== 'shoved' && event.type !== 'gooseBounced') return;
    this.puff('meadow-folk:goose/feathers', 14);
    if (event.type === 'gooseBounced') show(this.figure, 'meadow-folk:goose/flat', true);
    else {
      burst(this.sight, this.knight.x, this.knight.y - 10, 'effects:fx/hit');
      this.sight.scene.pace.shake(2, 110);
    }
  }
}
