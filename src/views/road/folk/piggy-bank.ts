import type { Art } from '../../../ui/art';
import type { BookPage } from '../book-page';
import type { Frame } from '../sight';
import type { ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

const WAKING_TICKS = 11;
/** The jaws are seen to shut before it chews. */
const FOLLOW_THROUGH_TICKS = 14;

export class PiggyBankView extends FolkView<'PiggyBank'> {
  static readonly needs = folkOf('mountain');
  static readonly page: BookPage = {
    texts: 'PiggyBank',
    still: 'mountain-folk:piggy/trot',
    acting: 'mountain-folk:piggy/chest',
    answer: 'thrust',
  };

  protected override readonly headHeight = 19;
  protected readonly sounds = {
    snort: 'pigSnort',
    bite: 'pigBite',
    chew: 'pigGulp',
    dizzy: 'pigCrack',
    rang: 'pigRing',
  } as const;

  private wasChest = this.actor.mode === 'chest';

  protected art(mode: ShownMode<'PiggyBank'>): Art {
    this.wasChest = mode === 'chest' || (this.wasChest && mode === 'snort' && this.actor.ticks < WAKING_TICKS);
    if (mode === 'chew' && this.actor.ticks < FOLLOW_THROUGH_TICKS) return 'mountain-folk:piggy/bite';
    return `mountain-folk:piggy/${this.wasChest && mode === 'snort' ? 'wake' : mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'snort' ? ALERT : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    // A real chest is never mirrored.
    if (this.actor.mode === 'chest') this.figure.setFlipX(false);
  }

  protected override entered(mode: ModeOf<'PiggyBank'>): void {
    if (mode === 'chest') this.puff('effects:fx/poof', 8);
    if (mode === 'bite') this.kickDust();
    if (mode === 'dizzy') this.puff('mountain-folk:piggy/shards');
  }
}
