import type { Art } from '../../../ui/art';
import type { BookPage } from '../book-page';
import { burst } from '../sight';
import type { ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

const CALLS = ['folk.taxCall', 'folk.taxCall2', 'folk.taxCall3'] as const;
/** The stamp is seen to land before he counts. */
const FOLLOW_THROUGH_TICKS = 18;

export class TaxCollectorView extends FolkView<'TaxCollector'> {
  static readonly needs = folkOf('town');
  static readonly page: BookPage = {
    texts: 'TaxCollector',
    still: 'town-folk:collector/idle',
    acting: 'town-folk:collector/advance',
    answer: 'jump',
  };

  protected override readonly headHeight = 30;
  protected readonly sounds = {
    ring: 'taxBell',
    stamp: 'taxStamp',
    turn: 'taxPuzzled',
    count: 'taxCount',
    wave: 'taxWave',
    dizzy: 'taxYelp',
  } as const;

  protected art(mode: ShownMode<'TaxCollector'>): Art {
    if (mode === 'count' && this.actor.ticks < FOLLOW_THROUGH_TICKS) return 'town-folk:collector/stamp';
    return `town-folk:collector/${(mode === 'walk' || mode === 'advance') && !this.isMoving ? 'idle' : mode}`;
  }

  protected mood(): Art | undefined {
    const { mode } = this.actor;
    if (mode === 'turn') return 'things:bubble/question';
    return mode === 'ring' || mode === 'raise' ? ALERT : undefined;
  }

  protected override entered(mode: ModeOf<'TaxCollector'>): void {
    const { sight, at, actor } = this;
    if (mode === 'ring') this.sayOnce(this.ownOf(CALLS));
    if (mode === 'block') this.sayOnce('folk.taxBlocked', 800);
    if (mode === 'count') this.say('folk.taxTaken', 1700);
    if (mode === 'wave' && !actor.settled) this.sayOnce('folk.taxWaved', 1700);
    if (mode === 'stamp') burst(sight, at.x + actor.facing * 18, at.y, 'effects:fx/dustLand').setOrigin(0.5, 1);
    if (mode !== 'dizzy') return;
    this.puff('town-folk:collector/papers', 14);
    this.say('folk.taxBeaten');
  }
}
