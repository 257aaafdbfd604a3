import { local, t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { at } from '../../rules/common/lists';
import type { PlacedOf } from '../../rules/road/classes';
import type { RoadEvent } from '../../rules/road/events';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { playAt, type Frame } from './sight';
import type { Line } from './speech';
import { PersonView, type ViewNeeds } from './view';
import { WORKS } from './works/needs';
import { Net } from './works/net';
import { addTag, placeTag } from './works/tag';
import type { BookPage } from './book-page';

const EARLY_PIXELS = 260;
const TALKING_PIXELS = 88;
const NAME_HEIGHT = 42;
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

  static readonly needs = ({ properties }: PlacedOf<'Trainer'>): ViewNeeds => (properties.blocks ? WORKS : {});

  protected override readonly headHeight = 23;
  private readonly net = this.placed.properties.blocks ? new Net(this.sight, this.actor) : undefined;
  private readonly name = this.placed.properties.name.trim();
  private readonly nameTag = this.name ? this.keep(addTag(this.sight.scene, this.name).tag) : undefined;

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
    const speaks = mode === 'alert' || (mode === 'beaten' && isNear);
    if (speaks) this.sight.speech.offer(this, () => this.line(), this.mouth);
    if (this.nameTag) placeTag(this.nameTag, { x: this.at.x, y: this.at.y - NAME_HEIGHT }, mode === 'roam');
    this.net?.draw();
  }

  override destroy(): void {
    this.net?.destroy();
    super.destroy();
  }

  private line(): Line {
    const isBeaten = this.actor.mode === 'beaten';
    const own = isBeaten ? '' : local(this.placed.properties.words);
    return { words: own || t(this.ownOf(isBeaten ? EXCUSES : DARES)), subtitle: this.name };
  }

  override react(event: RoadEvent): void {
    if (event.type === 'warned') playAt(this.sight, this.at.x, 'orbThrow');
  }
}
