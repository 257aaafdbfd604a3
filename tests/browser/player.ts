import { fileURLToPath } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import type { Saved } from '../../src/game/saves';
import type { GameState } from '../../src/game/state';
import { CHRONICLE, SETTINGS, SLOT, TAVERN, versionOf } from '../../src/save/formats';
import { neighbour } from '../../src/ui/navigation';
import { Hands, type Button, type Device } from './hands';

export const DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 2, hasTouch: true };
/** The smallest view, 400×240, which is also the quickest to draw. */
export const SMALLEST = { viewport: { width: 800, height: 480 } };

export const PAGE_HOOKS = fileURLToPath(new URL('page-hooks.js', import.meta.url));

const FORMATS = { campaign: SLOT, tavern: TAVERN, chronicle: CHRONICLE, settings: SETTINGS };
const LIVE_CONTROLS = '#controls > div:not([inert]) .control';
/** Longer than any screen's guard against a press meant for the last one. */
const GUARD_FRAMES = 28;

/** Plays the built game as a person would, on a clock that moves only by `frames`. */
export class Player {
  hands: Hands;
  lang = 'en';

  constructor(
    readonly page: Page,
    device: Device,
  ) {
    this.hands = new Hands(page, device);
  }

  /** Opens the game. With a saved campaign it goes on from there; `query` adds to the address. */
  async open({ saved, query = '', stay = false }: { saved?: Saved; query?: string; stay?: boolean } = {}) {
    if (saved) await this.store(saved);
    await this.page.goto(`?debug&seed=1&lang=${this.lang}&${query}`);
    await this.page.waitForFunction(() => window.beggars);
    await this.until(() => window.beggars.scene !== 'loading');
    if (!saved?.campaign || stay) return;
    await this.choose('continue');
    await this.until(() => !['loading', 'title'].includes(window.beggars.scene));
    await this.takeUpRoad();
  }

  /** A saved road waits for a press. A tap on Down moves nobody. */
  async takeUpRoad() {
    const isWaiting = () => window.beggars.scene === 'road' && window.beggars.state.isWaiting;
    if (await this.page.evaluate(isWaiting)) await this.press('down');
  }

  /** Loads the page again once the last save is written. */
  async reload() {
    await this.stored('slot-1');
    await this.page.waitForTimeout(150);
    await this.open();
  }

  async store(saved: Saved) {
    const records = Object.entries(saved).map(([part, current]) => [
      FORMATS[part].key,
      { version: versionOf(FORMATS[part]), revision: 1, current, previous: null },
    ]);
    await this.storeRaw(Object.fromEntries(records));
  }

  /** Replaces all that is stored. */
  async storeRaw(records: Record<string, unknown>) {
    await this.page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto('blank');
    await this.page.evaluate(async (entries) => {
      // What the last page had not saved when it closed would be laid over the new records.
      for (const name of Object.keys(localStorage)) if (name.includes('-unsaved-')) localStorage.removeItem(name);
      const store = await window.openRecords('readwrite');
      store.clear();
      // What the last page left unsaved would be laid over the new records.
      for (const key of Object.keys(localStorage)) if (key.includes('-unsaved-')) localStorage.removeItem(key);
      for (const [key, value] of entries) store.put(value, key);
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    }, Object.entries(records));
  }

  stored(key: string) {
    return this.page.evaluate(async (name) => {
      const request = (await window.openRecords('readonly')).get(name);
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    }, key);
  }

  frames(count: number, { fps = 60, draw = false } = {}) {
    return this.page.evaluate(([...values]) => window.playFrames(...values), [count, fps, draw]);
  }

  /** Plays frames until a test that runs in the page is true. It fails after a minute of the game's time, or on a crash. */
  async until(test: (value) => unknown, value?: unknown) {
    if (await this.page.evaluate(`window.playUntil(${test}, ${JSON.stringify(value)})`)) return;
    throw new Error(`Never came true in "${await this.scene()}" (${await this.choices()}): ${test} ${value ?? ''}`);
  }

  async reach(scene: string) {
    await this.until((name) => window.beggars.scene === name, scene);
    await this.frames(GUARD_FRAMES);
  }

  scene(): Promise<string> {
    return this.page.evaluate(() => window.beggars.scene);
  }

  state(): Promise<GameState> {
    return this.page.evaluate(() => window.beggars.state);
  }

  text(): Promise<{ texts: string[]; faults: string[] }> {
    return this.page.evaluate(() => window.beggars.text());
  }

  async press(button: Button) {
    await this.hands.set(button, true);
    await this.frames(1);
    await this.hands.set(button, false);
    await this.frames(1);
  }

  /** The ids of the controls that can be used now. */
  choices(): Promise<string[]> {
    return this.page.locator(LIVE_CONTROLS).evaluateAll((controls) => controls.map((control) => control.dataset.id));
  }

  /** Waits for a control, pressing through speech and animations on the way. */
  async skipTo(...ids: string[]): Promise<string> {
    for (let tries = 0; tries < 400; tries++) {
      const choices = (await this.scene()) === 'loading' ? [] : await this.choices();
      const found = ids.find((id) => choices.includes(id));
      if (found) return found;
      const skip = choices.find((id) => id === 'next' || id === 'skip');
      if (skip) await this.pressOn(skip);
      else if (choices.length === 0) await this.page.waitForTimeout(20);
      await this.frames(10);
    }
    throw new Error(`No control "${ids}" in "${await this.scene()}", only: ${await this.choices()}`);
  }

  /** Presses through speech and animations until the scene has been left. */
  async skipOut(scene: string) {
    for (let tries = 0; (await this.scene()) === scene; tries++) {
      if (tries > 400) throw new Error(`"${scene}" cannot be left, with only: ${await this.choices()}`);
      const skip = (await this.choices()).find((id) => id === 'next' || id === 'skip');
      if (skip) await this.pressOn(skip);
      await this.frames(10);
    }
  }

  /** Goes to a control with the device in hand, by the arrows or with a finger, and presses it. */
  async choose(id: string) {
    await this.until(
      (selector) => window.beggars.scene !== 'loading' && document.querySelector(selector),
      `${LIVE_CONTROLS}[data-id="${id}"]`,
    );
    await this.frames(GUARD_FRAMES);
    if (this.hands.device !== 'touch') await this.focus(id);
    else if ((await this.control(id).getAttribute('data-preview')) !== null) {
      await this.activate(id);
      await this.frames(GUARD_FRAMES);
    }
    await this.activate(id);
  }

  /** Gives a control the focus without pressing it. With a finger, that is the first tap of one that previews. */
  async focus(id: string) {
    if (await this.control(id).evaluate((control) => control === document.activeElement)) return;
    if (this.hands.device === 'touch') return this.activate(id);
    for (const direction of await this.arrowsTo(id)) await this.press(direction);
    await expect(this.control(id)).toBeFocused();
  }

  control(id: string) {
    return this.page.locator(`${LIVE_CONTROLS}[data-id="${id}"]`);
  }

  /** A press anywhere may be hammered. A button takes only the first of a run. */
  private async pressOn(id: string) {
    const isButton = (selector) => document.querySelector(selector) !== null;
    if (await this.page.evaluate(isButton, `${LIVE_CONTROLS}[data-id="${id}"]:not(.everywhere)`)) {
      await this.frames(GUARD_FRAMES);
      if (!(await this.choices()).includes(id)) return;
    }
    await this.activate(id);
  }

  protected async activate(id: string) {
    if (this.hands.device !== 'touch') return this.press('confirm');
    const { x, y, width, height } = (await this.control(id).boundingBox())!;
    await this.hands.touch('menu', { x: x + Math.min(width / 2, 40), y: y + height / 2 });
    await this.hands.lift('menu');
    await this.frames(2);
  }

  private async arrowsTo(id: string) {
    const controls = await this.page.locator('#controls > div:not([inert], .passive) .control').evaluateAll((all) =>
      all
        .filter((control) => control.tabIndex >= 0)
        .map((control) => ({
          id: control.dataset.id,
          focused: control === document.activeElement,
          steps: 'steps' in control.dataset,
          box: Object.fromEntries(
            ['x', 'y', 'width', 'height'].map((side) => [side, Number(control.style.getPropertyValue(`--${side}`))]),
          ),
        })),
    );
    const paths = new Map([[controls.find(({ focused }) => focused), []]]);
    for (const [from, path] of paths) {
      if (!from || from.id === id) break;
      const others = controls.filter((other) => other !== from);
      for (const direction of from.steps ? ['up', 'down'] : ['up', 'down', 'left', 'right']) {
        const next =
          others[
            neighbour(
              from.box,
              others.map(({ box }) => box),
              direction,
            ) ?? -1
          ];
        if (next && !paths.has(next)) paths.set(next, [...path, direction]);
      }
    }
    const path = paths.get(controls.find((control) => control.id === id));
    if (!path) throw new Error(`The arrows cannot reach "${id}"`);
    return path;
  }
}

export function openRecords() {
  window.openRecords = (mode) =>
    new Promise((resolve) => {
      const request = indexedDB.open('beggars-and-bakers');
      request.onupgradeneeded = () => request.result.createObjectStore('records');
      request.onsuccess = () => resolve(request.result.transaction('records', mode).objectStore('records'));
    });
}

/** `player` is at the page. Any console error fails the test, unless the test takes it out of `errors`. */
export const test = base.extend<{ player: Player; device: Device; errors: string[] }>({
  viewport: SMALLEST.viewport,
  device: [({ hasTouch }, use) => use(hasTouch ? 'touch' : 'keys'), { option: true }],
  errors: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(errors);
    expect(errors).toEqual([]);
  },
  player: async ({ page, context, device, errors }, use) => {
    void errors;
    await context.addInitScript({ path: PAGE_HOOKS });
    await context.addInitScript(openRecords);
    await use(new Player(page, device));
  },
});
export { expect };
