import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Button, Device } from '../hands';
import { openRecords, Player } from '../player';
import type { Browser } from './client';

/** WebDriver's names for the arrows and Enter lie in Unicode's private area. */
const KEYS = {
  left: '\uE012',
  up: '\uE013',
  right: '\uE014',
  down: '\uE015',
  confirm: '\uE006',
  jump: ' ',
  attack: 'x',
  use: 'c',
};
const LIVE_CONTROLS = '#controls > div:not([inert]) .control';
const HOOKS = `${readFileSync(new URL('../page-hooks.js', import.meta.url), 'utf8')}(${openRecords})();`;

/** The part of Playwright's page that a `Player` and a `Therapist` use. The mouse stands in for a finger. */
function pageOf(browser: Browser) {
  return {
    /** The answer comes as text, since WebDriver's own copy would turn a missing value into null. */
    async evaluate(script, value) {
      const code = typeof script === 'string' ? script : `(${script})(${JSON.stringify(value)})`;
      const text = await browser.run(`return Promise.resolve(${code}).then((answer) => JSON.stringify({ answer }))`);
      return JSON.parse(text).answer;
    },
    waitForTimeout: sleep,
    touchscreen: { tap: (x: number, y: number) => browser.click({ x, y }) },
    keyboard: {
      async insertText(text: string) {
        for (const letter of text) for (const down of [true, false]) await browser.key(letter, down);
      },
    },
  };
}

/** A `Player` in Firefox or WebKit: real keys and clicks, though a menu's focus is set at once and not walked to. */
export class DrivenPlayer extends Player {
  constructor(
    readonly browser: Browser,
    device: Device = 'keys',
  ) {
    super(pageOf(browser), device);
    this.hands.set = (button: Button, down: boolean) => browser.key(KEYS[button], down);
  }

  async visit(address: string) {
    await this.browser.goTo(`${address}?debug&seed=1&lang=en`);
    await this.browser.run(`return new Promise(function look(resolve, reject) {
      const message = document.querySelector('dialog:modal');
      if (message) reject(new Error(message.textContent));
      else if (window.beggars?.scene === 'title') resolve();
      else setTimeout(look, 20, resolve, reject);
    })`);
    // In Firefox WebDriver's scripts have a `Date` of their own, and it is the page's that must stop.
    await this.browser.run(`window.eval(${JSON.stringify(HOOKS)})`);
  }

  override choices(): Promise<string[]> {
    return this.browser.run(
      `return [...document.querySelectorAll('${LIVE_CONTROLS}')].map(({ dataset }) => dataset.id)`,
    );
  }

  override async focus(id: string) {
    await this.browser.run(`document.querySelector('${LIVE_CONTROLS}[data-id="${id}"]').focus()`);
  }

  override control() {
    return undefined;
  }
}
