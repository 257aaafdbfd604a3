import type { Sound } from '../../platform/mixer';
import type { PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import { witchView } from '../../rules/road/people/witch';
import { SUB } from '../../rules/road/space';
import type { Art } from '../../ui/art';
import { DEPTH } from './depth';
import { playAt, type Frame } from './sight';
import { PersonView, type ShownMode, HAZARDS, type ViewNeeds } from './view';
import type { BookPage } from './book-page';

const SOUNDS: Partial<Record<RoadEvent['type'], Sound>> = {
  warned: 'witchWarn',
  spellCast: 'witchCast',
  laughed: 'witchCackle',
};

export class WitchView extends PersonView<'Witch'> {
  static readonly page: BookPage = {
    texts: 'Witch',
    still: 'people:witch/idle',
    acting: 'people:witch/warn',
    answer: 'attack',
  };

  static readonly needs = ({ properties }: PlacedOf<'Witch'>): ViewNeeds => (properties.fierce ? HAZARDS : {});

  protected override readonly headHeight = 28;
  private readonly gaze = this.tiled(this.at, { width: 16, height: 26 }, 'things:gaze', DEPTH.things);

  protected art(mode: ShownMode<'Witch'>): Art {
    return `${this.placed.properties.fierce ? 'hazards' : 'people'}:witch/${mode === 'watch' ? 'idle' : mode}`;
  }

  protected mood(): Art | undefined {
    return this.actor.mode === 'warn' ? 'things:bubble/alert' : undefined;
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    const { mode, ticks, facing } = this.actor;
    if (mode === 'flee') this.figure.y -= Math.round((ticks * ticks) / 24);

    const seen = witchView(this.actor, this.placed.properties.range, this.sight.ground);
    const width = Math.round((seen.right - seen.left) / SUB);
    this.gaze.setVisible(width > 0 && ['watch', 'warn', 'cast', 'cackle'].includes(mode));
    if (!this.gaze.visible) return;
    this.gaze
      .setPosition(Math.round(seen.left / SUB), Math.round(seen.top / SUB))
      .setSize(width, 26)
      .setFlipX(facing < 0);
    this.gaze.setAlpha(mode === 'warn' ? 1 : mode === 'watch' ? 0.7 : 0.25);
    this.gaze.setTilePosition(-Math.round(frame.timeMs / (mode === 'warn' ? 12 : 70)) % 16, 0);
  }

  override react(event: RoadEvent): void {
    const sound = SOUNDS[event.type];
    if (sound) playAt(this.sight, this.at.x, sound, { rate: this.placed.properties.fierce ? 1.25 : 1 });
  }
}
