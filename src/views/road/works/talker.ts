import { local } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { at } from '../../../rules/common/lists';
import { reveal, show } from '../../../ui/art';
import { pixels } from '../../glide';
import { DEPTH } from '../depth';
import type { Frame } from '../sight';
import { ActorView, type ViewNeeds } from '../view';
import { WORKS } from './needs';
import { pageAfter, pagesOf } from './pages';

const HEIGHTS = { miller: 26, guard: 27, granny: 23, child: 21 };
const LETTER_MS = 16;
const SYLLABLE_MS = 105;
const NOTICE_PIXELS = 90;
/** The balloon's tail ends over the knight's head too, since he stands close by. */
const MOUTH_HEIGHT = 38;

export class TalkerView extends ActorView<'Talker'> {
  static readonly needs = (): ViewNeeds => WORKS;

  private readonly look = this.placed.properties.look;
  private readonly pages = pagesOf(local(this.placed.properties.words));
  private readonly at = pixels(this.actor);
  private readonly figure = this.sprite(this.at, `works:${this.look}/idle`, DEPTH.people).setFlipX(
    !this.placed.flipped,
  );
  private readonly chat = this.sprite({ ...this.at, y: this.at.y - HEIGHTS[this.look] }, 'works:chat', DEPTH.signs);
  private page = pageAfter(this.actor.presses, this.pages);
  /** A page that was open before the scene was built again is not spelt out twice. */
  private spokenMs = Infinity;

  override draw({ knight, elapsedMs }: Frame): void {
    const { speech } = this.sight;
    const { x, y } = this.at;
    const page = pageAfter(this.actor.presses, this.pages);
    if (page !== this.page) {
      speech.hush(this);
      this.page = page;
      this.spokenMs = 0;
    }
    const isNear = Math.hypot(knight.x - x, knight.y - y) < NOTICE_PIXELS;
    if (knight.x !== x) this.figure.setFlipX(isNear ? knight.x < x : !this.placed.flipped);
    reveal(this.chat, page === undefined);
    const isTalking = page !== undefined && this.speak(page, elapsedMs);
    show(this.figure, `works:${this.look}/${isTalking ? 'talk' : 'idle'}`);
  }

  override destroy(): void {
    this.sight.speech.hush(this);
    super.destroy();
  }

  /** Returns true while letters are still coming. */
  private speak(page: number, elapsedMs: number): boolean {
    const words = at(this.pages, page);
    const before = this.spokenMs;
    const letters = Math.ceil((this.spokenMs += elapsedMs) / LETTER_MS);
    const line = { words, goesOn: page < this.pages.length - 1 };
    this.sight.speech.spell(this, line, () => ({ x: this.at.x, y: this.at.y - MOUTH_HEIGHT }), letters);
    if (letters >= words.length) return false;
    if (before === 0 || Math.floor(before / SYLLABLE_MS) < Math.floor(this.spokenMs / SYLLABLE_MS))
      mixer.play(`${this.look}Voice`, { vary: 0.14 });
    return true;
  }
}
