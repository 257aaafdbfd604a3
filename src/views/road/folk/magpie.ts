import type { RoadEvent } from '../../../rules/road/events';
import { floorBeside } from '../../../rules/road/people/footing';
import { show, type Art } from '../../../ui/art';
import { pixels } from '../../glide';
import type { BookPage } from '../book-page';
import { DEPTH } from '../depth';
import { burst, playAt, type Frame } from '../sight';
import { ActorView, type ShownMode } from '../view';
import { ALERT, folkOf, FolkView, type ModeOf } from './folk-view';

export class MagpieView extends FolkView<'Magpie'> {
  static readonly needs = folkOf('meadow');
  static readonly page: BookPage = {
    texts: 'Magpie',
    still: 'meadow-folk:magpie/perch',
    acting: 'meadow-folk:magpie/carry',
    aloft: 20,
    answer: 'chase',
  };

  protected override readonly headHeight = 17;
  protected readonly sounds = {
    chatter: 'magpieChatter',
    swoop: 'magpieSwoop',
    carry: 'magpieGloat',
    gloat: 'magpieGloat',
    dizzy: 'magpieChatter',
  } as const;

  protected art(mode: ShownMode<'Magpie'>): Art {
    const { actor, placed, sight } = this;
    const hasFooting = floorBeside(sight.ground, actor, 0) !== undefined || (mode === 'gloat' && placed.nest);
    const hovers = mode === 'return' || ((mode === 'perch' || mode === 'gloat') && !hasFooting);
    return `meadow-folk:magpie/${hovers ? 'fly' : mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'chatter' ? ALERT : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, ticks, held } = this.actor;
    if (mode === 'flee') this.figure.y -= Math.round((ticks * ticks) / 20);
    // A trail to follow.
    if (held > 0 && this.isDue(frame, mode === 'carry' ? 90 : 400)) this.puff('effects:fx/sparkle', 4);
  }

  protected override entered(mode: ModeOf<'Magpie'>): void {
    if (mode === 'carry') this.sayOnce('folk.magpie', 900);
    if (mode === 'dizzy') this.puff('meadow-folk:goose/feathers');
  }
}

export class NestView extends ActorView<'Nest'> {
  static readonly needs = folkOf('meadow');

  private readonly nest = this.sprite(pixels(this.actor), 'meadow-folk:nest/empty', DEPTH.things);

  override draw(): void {
    show(this.nest, `meadow-folk:nest/${this.actor.coins > 0 ? 'full' : 'empty'}`);
  }

  override react({ type }: RoadEvent): void {
    const { sight, nest } = this;
    if (type !== 'nestEmptied') return;
    playAt(sight, nest.x, 'nestEmptied');
    burst(sight, nest.x, nest.y - 12, 'meadow-folk:goose/feathers');
  }
}
