import type { RoadEvent } from '../../../rules/road/events';
import { SPEED_UNIT } from '../../../rules/road/space';
import type { Art } from '../../../ui/art';
import type { BookPage } from '../book-page';
import { burst, type Frame } from '../sight';
import type { ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

const CALLS = ['folk.apprenticeCall', 'folk.apprenticeCall2'] as const;
/** The speed at which the barrel turns as it is drawn. */
const DRAWN_SPEED = 7 * SPEED_UNIT;
const PUFFS_A_RUMBLE = 3;

export class ApprenticeView extends FolkView<'Apprentice'> {
  static readonly needs = folkOf('mountain');
  static readonly page: BookPage = {
    texts: 'Apprentice',
    still: 'mountain-folk:apprentice/wait',
    acting: 'mountain-folk:apprentice/roll',
    answer: 'jump',
  };

  protected override readonly headHeight = 29;
  protected readonly sounds = {
    teeter: 'apprenticeWhoa',
    rang: 'barrelKnock',
    barrelSent: 'barrelSent',
    barrelBurst: 'barrelBurst',
  } as const;

  private puffs = 0;

  protected art(mode: ShownMode<'Apprentice'>): Art {
    return `mountain-folk:apprentice/${mode === 'sent' ? 'roll' : mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'teeter' ? ALERT : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, speed, facing } = this.actor;
    const isRolling = mode === 'roll' || mode === 'sent';
    this.figure.anims.timeScale = isRolling ? speed / DRAWN_SPEED : 1;
    if (!isRolling || !this.isDue(frame, 100)) return;
    if (this.puffs++ % PUFFS_A_RUMBLE === 0) this.play('barrelRoll');
    this.kickDust();
    if (mode === 'sent') burst(this.sight, this.at.x - facing * 10, this.at.y - 12, 'effects:fx/sparkle');
  }

  protected override entered(mode: ModeOf<'Apprentice'>): void {
    if (mode === 'teeter') this.sayOnce(this.ownOf(CALLS), 800);
  }

  override react(event: RoadEvent): void {
    super.react(event);
    if (event.type === 'barrelSent') {
      this.puff('effects:fx/hit');
      this.sight.scene.pace.shake(2, 90);
    }
    if (event.type !== 'barrelBurst') return;
    this.puff('mountain-folk:apprentice/staves');
    for (const aside of [-9, 0, 9])
      burst(this.sight, this.at.x + aside, this.at.y - 18 + Math.abs(aside), 'effects:fx/poof');
  }
}
