import type Phaser from 'phaser';
import { clamp } from '../../rules/common/lists';
import type { Road } from '../../rules/road/road';
import type { Point } from '../../rules/road/space';
import { overlap } from '../../tiled/box';
import { addIcon, addSprite, type Art } from '../../ui/art';
import { box, type Box } from '../../ui/box';
import { announce } from '../../ui/html/announce';
import { Label } from '../../ui/label';
import { addPanel } from '../../ui/panel';
import { addPrompt, type Prompted } from '../../ui/prompt';
import { alphaOver, figureAt, topClearOf } from './clearance';

export interface Line {
  words: string;
  subtitle?: string;
  button?: Prompted;
  /** A picture before the words. */
  icon?: Art;
  /** Shows that another page follows. */
  goesOn?: boolean;
}

const WIDEST = 176;
const PADDING = 6;
const MORE_WIDTH = 12;
const DEPTH = 300;
/** Keeps a balloon from under the purse. */
const HUD_HEIGHT = 32;

/** A balloon whose tail points at its speaker. It stays inside the view. */
class Balloon {
  private readonly root: Phaser.GameObjects.Container;
  private readonly tail: Phaser.GameObjects.Sprite;
  private readonly main: Label;

  constructor(scene: Phaser.Scene, { words, subtitle = '', button, icon, goesOn }: Line) {
    const prompt = button ? addPrompt(scene, 0, 0, button) : icon && addIcon(scene, 0, 0, icon);
    const left = PADDING + (prompt ? prompt.width + 4 : 0);
    const main = (this.main = new Label(scene, box(left, 3, WIDEST, 65), words, { colour: 'ink' }));
    const under = new Label(scene, box(left, 3 + main.height, WIDEST, 30), subtitle, {
      size: 'small',
      colour: 'darkBlue',
    });
    const width = left + Math.max(main.width, under.width) + PADDING - 1 + (goesOn ? MORE_WIDTH : 0);
    const height = Math.max(
      prompt ? Math.max(24, prompt.height + 4) : 0,
      main.height + (subtitle ? under.height : 0) + 8,
    );
    if (!subtitle) main.setY(Math.floor((height - main.height) / 2) - 1);
    prompt?.setPosition(PADDING + prompt.width / 2, Math.floor(height / 2));
    this.tail = addSprite(scene, 0, height + 3, 'ui:bubble/tail');
    const parts = [
      addPanel(scene, box(0, 0, width, height), 'bubble'),
      this.tail,
      main,
      under,
      ...(prompt ? [prompt] : []),
      ...(goesOn ? [addIcon(scene, width - MORE_WIDTH + 2, height - 10, 'ui:more')] : []),
    ];
    this.root = scene.add.container(0, 0, parts).setSize(width, height).setDepth(DEPTH);
    announce(`${words} ${subtitle}`);
  }

  /** `stood` is where the knight last stood, and `knight` where he is. */
  pointAt({ x, y }: Point, stood: Point, knight: Point): void {
    const { width, height, scene } = this.root;
    const { scrollX, scrollY, width: across, height: down } = scene.cameras.main;
    const left = clamp(x - Math.floor(width / 2), scrollX + 2, scrollX + across - width - 2);
    const highest = scrollY + HUD_HEIGHT;
    const wanted = box(left, clamp(y - height - 3, highest, scrollY + down - height - 4), width, height);
    this.root.setPosition(left, topClearOf(wanted, figureAt(stood), highest));
    this.root.setAlpha(alphaOver(this.area, figureAt(knight)));
    const isUnder = this.root.y > y;
    this.tail.setPosition(clamp(x - left, 8, width - 8), isUnder ? this.tail.height - 3 : height + 3).setFlipY(isUnder);
  }

  reveal(letters: number): void {
    this.main.reveal(letters);
  }

  setVisible(visible: boolean): void {
    this.root.setVisible(visible);
  }

  get area(): Box {
    return this.root;
  }

  destroy(): void {
    this.root.destroy();
  }
}

/** One balloon at a time, so that none covers another. A person's line goes before a sign's. */
export class Speech {
  private spoken: { balloon: Balloon; owner: object; anchor: () => Point; leftMs: number; urgent: boolean } | undefined;
  private stood: Point | undefined;

  constructor(private readonly scene: Phaser.Scene) {}

  say(owner: object, line: Line, anchor: () => Point, durationMs: number): void {
    this.hush();
    this.spoken = { balloon: new Balloon(this.scene, line), owner, anchor, leftMs: durationMs, urgent: true };
  }

  /** Call each frame for as long as the line should stay. */
  offer(owner: object, line: () => Line, anchor: () => Point): void {
    if (!this.spoken)
      this.spoken = { balloon: new Balloon(this.scene, line()), owner, anchor, leftMs: 0, urgent: false };
    if (this.spoken.owner === owner && !this.spoken.urgent) this.spoken.leftMs = 250;
  }

  /** Call each frame, with the letters that have been said. It takes the balloon from anyone else. */
  spell(owner: object, line: Line, anchor: () => Point, letters: number): void {
    if (this.spoken?.owner !== owner) this.say(owner, line, anchor, Infinity);
    this.spoken?.balloon.reveal(letters);
  }

  /** The top that keeps a box from under the balloon: its own, or the balloon's foot. */
  clearOf(wanted: Box): number {
    const area = this.spoken?.balloon.area;
    return area && overlap(area, wanted) ? area.y + area.height : wanted.y;
  }

  /** With an `owner`, only if the balloon is that one's. */
  hush(owner?: object): void {
    if (owner && this.spoken?.owner !== owner) return;
    this.spoken?.balloon.destroy();
    this.spoken = undefined;
  }

  draw(elapsedMs: number, knight: Point, { knight: { body }, pause }: Road): void {
    // A balloon that dodged each jump could not be read.
    this.stood = { x: knight.x, y: body.grounded || !this.stood ? knight.y : this.stood.y };
    if (!this.spoken) return;
    // Its speaker is left behind by a glance or a door.
    this.spoken.balloon.setVisible(!pause);
    this.spoken.balloon.pointAt(this.spoken.anchor(), this.stood, knight);
    if ((this.spoken.leftMs -= elapsedMs) <= 0) this.hush();
  }
}
