import { readFileSync } from 'node:fs';
import type { Button } from '../hands';
import { Player } from '../player';
import type { Firefox } from './webdriver';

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
const HOOKS = readFileSync(new URL('../page-hooks.js', import.meta.url), 'utf8');

/** A `Player` in Firefox: real keys, though a menu's focus is set at once and not walked to. */
export class FirefoxPlayer extends Player {
  constructor(private readonly firefox: Firefox) {
    const evaluate = (script, value) =>
      firefox.run(`return ${typeof script === 'string' ? script : `(${script})(${JSON.stringify(value)})`}`);
    super({ evaluate, waitForTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }, 'keys');
    this.hands.set = (button: Button, down: boolean) => firefox.key(KEYS[button], down);
  }

  async visit(address: string) {
    await this.firefox.goTo(`${address}?debug&seed=1&lang=en`);
    await this.firefox.run(`return new Promise(function look(resolve, reject) {
      const message = document.querySelector('dialog:modal');
      if (message) reject(new Error(message.textContent));
      else if (window.beggars?.scene === 'title') resolve();
      else setTimeout(look, 20, resolve, reject);
    })`);
    // WebDriver's scripts have a `Date` of their own, and it is the page's that must stop.
    await this.firefox.run(`window.eval(${JSON.stringify(HOOKS)})`);
  }

  override choices(): Promise<string[]> {
    return this.firefox.run(
      `return [...document.querySelectorAll('${LIVE_CONTROLS}')].map(({ dataset }) => dataset.id)`,
    );
  }

  override async focus(id: string) {
    await this.firefox.run(`document.querySelector('${LIVE_CONTROLS}[data-id="${id}"]').focus()`);
  }

  override control() {
    return undefined;
  }
}
