import type { CDPSession } from '@playwright/test';
import type { Button } from '../hands';
import { expect, openRecords, Player, test as base } from '../player';

export type Hand = 'mouse' | 'finger' | 'keys';
interface Point {
  x: number;
  y: number;
}

const DOUBLE_MS = 170;
/** Longer than any guard: what follows is meant. */
const BREATH_MS = 480;
const KEYS = {
  Enter: { key: 'Enter', windowsVirtualKeyCode: 13, text: '\r' },
  Space: { key: ' ', windowsVirtualKeyCode: 32, text: ' ' },
};

interface Pressing {
  key?: keyof typeof KEYS;
  between?: (index: number) => Promise<void>;
}

/** All that has been done to the game, but for the road's ticks and moving between screens. */
export function deedsOf(player: Player): Promise<string[]> {
  return player.page.evaluate(() =>
    window.beggars.recording.steps
      .flatMap(({ action }) => action ?? [])
      .filter(({ type }) => type !== 'tick' && type !== 'pickSlot' && type !== 'goTo')
      .filter(({ action }) => action?.type !== 'goToRoom')
      .map((action) => Object.values(action.action ?? action).filter((part) => typeof part !== 'object'))
      .map((parts) => parts.join(' ')),
  );
}

/**
 * Plays on the real clock, doubles every press and, with a mouse, crosses every control on the way. Each event carries
 * the time at which the hand made it, as a device's does, so a busy machine cannot stretch a double press into two.
 */
export class HastyPlayer extends Player {
  hand: Hand = 'mouse';
  private session: Promise<CDPSession> | undefined;
  private readonly crossed = new Set<string>();

  override frames(count: number) {
    return this.page.waitForTimeout((count * 1000) / 60);
  }

  override async until(test: (value) => unknown, value?: unknown) {
    await this.page.waitForFunction(test, value, { timeout: 60_000 });
  }

  override async press(button: Button) {
    await this.hands.set(button, true);
    await this.hands.set(button, false);
  }

  breathe() {
    return this.page.waitForTimeout(BREATH_MS);
  }

  /** Waits until a control can be pressed on purpose, and says where: on the part of it that lies over `onto`, if given. */
  async aimAt(id: string, onto?: DOMRect): Promise<Point> {
    await this.until(
      (name) =>
        window.beggars.scene !== 'loading' && document.querySelector(`#controls > :not([inert]) > [data-id="${name}"]`),
      id,
    );
    await Promise.all([this.breathe(), this.crossScreen()]);
    const own = await this.boxOf(id);
    const { left, right, top, bottom } = onto ?? own;
    const [x1, x2] = [Math.max(own.left, left), Math.min(own.right, right)];
    const [y1, y2] = [Math.max(own.top, top), Math.min(own.bottom, bottom)];
    expect(Math.min(x2 - x1, y2 - y1), `"${id}" lies over what it should bring up`).toBeGreaterThan(1);
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
  }

  boxOf(id: string): Promise<DOMRect> {
    return this.control(id).evaluate((control) => control.getBoundingClientRect().toJSON());
  }

  override async focus(id: string) {
    if (this.hand === 'keys') return super.focus(id);
    const point = await this.aimAt(id);
    await this.page.mouse.move(point.x, point.y);
  }

  /** One double press, where quick presses do not all count. `onto` is as for `aimAt`. */
  override async choose(id: string, onto?: DOMRect) {
    const point = await this.aimAt(id, onto);
    const control = this.control(id);
    const repeats = await control.evaluate((element) => element.matches('[data-repeats]'));
    if (this.hand === 'keys') await this.focus(id);
    await this.pressQuickly(repeats ? [point] : [point, point]);
  }

  /** A press at each point, 170 ms apart by the hand's clock. `between` may hold one back for longer than that. */
  async pressQuickly(points: Point[], { key = 'Enter', between }: Pressing = {}) {
    const start = Date.now();
    for (const [index, point] of points.entries()) {
      const atMs = start + index * DOUBLE_MS;
      await this.page.waitForTimeout(Math.max(0, atMs - Date.now()));
      await this.pressAt(point, key, atMs / 1000);
      await between?.(index);
    }
  }

  /** Taps Enter, or the screen, until the test is true in the page and for a second more. */
  async hammer(point: Point, test: () => unknown) {
    let atMs = Date.now();
    for (let more = 6; more > 0; atMs += DOUBLE_MS) {
      await this.page.waitForTimeout(Math.max(0, atMs - Date.now()));
      await this.pressAt(point, 'Enter', atMs / 1000);
      if (await this.page.evaluate(test)) more--;
    }
  }

  protected override async activate(id: string) {
    const boxes = await this.control(id).evaluateAll((found) =>
      found.map((one) => one.getBoundingClientRect().toJSON()),
    );
    const { x, y, width, height } = boxes[0] ?? {};
    if (width) await this.pressQuickly([{ x: x + width / 2, y: y + height / 2 }]);
  }

  private async crossScreen() {
    if (this.hand !== 'mouse') return;
    const screen = String(await this.choices());
    if (this.crossed.has(screen)) return;
    this.crossed.add(screen);
    const centres = await this.page.locator('#controls > :not([inert]) > *').evaluateAll((controls) =>
      controls.map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }),
    );
    for (const [x, y] of centres) await this.page.mouse.move(x, y);
  }

  private async pressAt({ x, y }: Point, code: keyof typeof KEYS, timestamp: number) {
    const session = await (this.session ??= this.page.context().newCDPSession(this.page));
    if (this.hand === 'keys') {
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, code, ...KEYS[code], timestamp });
    } else if (this.hand === 'finger') {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, timestamp });
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
    }
  }
}

export const test = base.extend<{ hasty: HastyPlayer }>({
  hasty: async ({ page, errors, hasTouch }, use) => {
    void errors;
    await page.addInitScript(openRecords);
    await use(
      Object.assign(new HastyPlayer(page, hasTouch ? 'touch' : 'keys'), { hand: hasTouch ? 'finger' : 'mouse' }),
    );
  },
});
