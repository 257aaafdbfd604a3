import { t } from '../../../platform/language';
import { debtTo, FADED_TICKS, STARE_TICKS } from '../../../rules/road/people/ghost';
import type { Art } from '../../../ui/art';
import type { BookPage } from '../book-page';
import type { Frame } from '../sight';
import type { ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

const ALPHA = { solid: 0.92, lurking: 0.6, stared: 0.55, faded: 0.2 };
/** He gathers himself for this long before he is back. */
const RETURN_TICKS = 50;

export class GhostView extends FolkView<'Ghost'> {
  static readonly needs = folkOf('marsh');
  static readonly page: BookPage = {
    texts: 'Ghost',
    still: 'marsh-folk:ghost/lurk',
    acting: 'marsh-folk:ghost/shy',
    aloft: 4,
    answer: 'idle',
  };

  protected override readonly headHeight = 30;
  protected readonly sounds = {
    moan: 'ghostMoan',
    drift: 'ghostChain',
    shy: 'ghostShy',
    count: 'ghostCount',
    faded: 'ghostFade',
    paid: 'ghostPaid',
  } as const;

  protected art(mode: ShownMode<'Ghost'>): Art {
    return `marsh-folk:ghost/${mode === 'faded' ? 'shy' : mode}`;
  }

  protected mood(): Art | undefined {
    const { mode } = this.actor;
    return mode === 'moan' || mode === 'peek' ? ALERT : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { sight, placed } = this;
    const { mode, ticks } = this.actor;
    this.figure.setAlpha(this.alpha());
    if (mode === 'paid') this.figure.y -= Math.round((ticks * ticks) / 160);
    if (mode === 'drift' && this.isDue(frame, 900) && ticks > 30) this.play('ghostChain');
    if (sight.road.offer?.id !== placed.id) return;
    sight.speech.offer(
      this,
      () => ({ words: t('folk.ghostBill', { coins: debtTo(placed, sight.level) }) }),
      this.mouth,
    );
  }

  protected override entered(mode: ModeOf<'Ghost'>): void {
    if (mode === 'moan') this.sayOnce('folk.ghostCall', 900);
    if (mode === 'count' && this.actor.held > 0) this.say('folk.ghostTaken');
    if (mode === 'paid') this.say('folk.ghostPaid', 1500);
    if (mode === 'faded' || mode === 'paid') this.puff('effects:fx/ring', 14);
  }

  private alpha(): number {
    const { mode, ticks } = this.actor;
    const between = (from: number, to: number, share: number): number => from + (to - from) * Math.max(0, share);
    if (mode === 'shy') return between(ALPHA.solid, ALPHA.stared, ticks / STARE_TICKS);
    if (mode === 'faded') return between(ALPHA.faded, ALPHA.lurking, 1 - (FADED_TICKS - ticks) / RETURN_TICKS);
    return mode === 'lurk' ? ALPHA.lurking : ALPHA.solid;
  }
}
