import type { CDPSession, Page } from '@playwright/test';
import { ROOM } from '../../src/platform/view';
import { touchPlaces } from '../../src/views/touch/touch-layout';

export type Device = 'keys' | 'pad' | 'touch';
export type Button = 'left' | 'right' | 'up' | 'down' | 'jump' | 'attack' | 'use' | 'confirm' | 'back' | 'pause';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  jump: 'Space',
  attack: 'KeyX',
  use: 'KeyC',
  confirm: 'Enter',
  back: 'Escape',
  pause: 'KeyP',
};
const PAD = { left: 14, right: 15, up: 12, down: 13, jump: 0, attack: 2, use: 3, confirm: 0, back: 1, pause: 9 };

/** Real key events, real touch events, or a stubbed pad. */
export class Hands {
  private readonly fingers = new Map<string, { x: number; y: number; id: number }>();
  private nextFinger = 0;
  private session: CDPSession | undefined;

  constructor(
    private readonly page: Page,
    readonly device: Device,
  ) {}

  async set(button: Button, down: boolean) {
    if (this.device === 'keys')
      return down ? this.page.keyboard.down(KEYS[button]) : this.page.keyboard.up(KEYS[button]);
    if (this.device === 'pad') {
      await this.page.evaluate(
        ([index, pressed]) => window.padButtons[pressed ? 'add' : 'delete'](index),
        [PAD[button], down],
      );
    } else if (down) await this.touch(button, await this.touchButton(button));
    else await this.lift(button);
  }

  /** Puts a finger down at a point in CSS pixels, or slides it there. */
  async touch(finger: string, point: { x: number; y: number }) {
    const known = this.fingers.get(finger);
    this.fingers.set(finger, { ...point, id: known?.id ?? this.nextFinger++ });
    await this.send(known ? 'touchMove' : 'touchStart', [...this.fingers.values()]);
  }

  async lift(finger: string) {
    const point = this.fingers.get(finger);
    this.fingers.delete(finger);
    if (point) await this.send('touchEnd', [point]);
  }

  /** Where the road's touch button is drawn, in CSS pixels. */
  async touchButton(button: Button) {
    const [left, top, pixel, stage] = await this.page
      .locator('#stage')
      .evaluate((element) => [
        ...['--left', '--top', '--pixel'].map((name) => parseFloat(element.style.getPropertyValue(name))),
        element.getBoundingClientRect().toJSON(),
      ]);
    const { x, y } = touchPlaces({ left, top, right: ROOM.width - left, bottom: ROOM.height - top })[button];
    return { x: stage.x + (x - left) * pixel, y: stage.y + (y - top) * pixel };
  }

  private async send(type, touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
