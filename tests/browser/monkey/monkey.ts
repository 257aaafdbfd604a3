import { chance, pick, roll, seeded, type Random } from '../../../src/rules/common/random';
import type { Player } from '../player';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const MENU_KEYS = [...ARROWS, ...ARROWS, 'Enter', 'Enter', 'Enter', 'Space', 'KeyC', 'Tab'];
const ODD_KEYS = ['Escape', 'Escape', 'KeyP', 'KeyX', 'Backspace', 'KeyW', 'Digit7', 'Shift+Tab'];
const ROAD_KEYS = [...ARROWS, 'Space', 'Space', 'Space', 'KeyX', 'KeyC'];
const WORDS = ['Ana', '<b>João</b>', '=1+1', '🥐', ' ', 'W'.repeat(60), '1234', 'BEW-00000'];
const SIZES = [
  { width: 800, height: 480 },
  { width: 640, height: 480 },
  { width: 480, height: 640 },
  { width: 900, height: 500 },
];
/** What a player who wants out looks for, the likeliest first. */
const WAYS_OUT = ['title', 'leave', 'pause', 'menu', 'close', 'cancel', 'back', 'done', 'no', 'skip', 'next', 'ok'];
const MOST_MOVES_HOME = 200;

interface Sight {
  scene: string;
  inDialog: boolean;
  isTyping: boolean;
  controls: { id: string; x: number; y: number }[];
}

/** Runs in the page: plays frames, waits out a change of scene, and says what can be pressed. */
async function playAndLook([frames, draw]: [number, boolean]): Promise<Sight> {
  await window.playFrames(frames, 60, draw);
  if (!(await window.playUntil(() => window.beggars.scene !== 'loading'))) {
    const said = [...document.querySelectorAll('dialog')].map(({ textContent }) => textContent);
    throw new Error(`The game has stopped in "${window.beggars.scene}". ${said}`);
  }
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
  const all = dialog?.querySelectorAll('button, input') ?? document.querySelectorAll('#controls > :not([inert]) > *');
  const controls = [...all].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return width > 0 ? { id: control.dataset.id ?? control.name, x: x + width / 2, y: y + height / 2 } : [];
  });
  const isTyping = document.activeElement?.matches('input:not([type=file]), textarea') ?? false;
  return { scene: window.beggars.scene, inDialog: Boolean(dialog), isTyping, controls };
}

/** Presses real keys and taps at random. */
export class Monkey {
  ticks = 0;
  readonly scenes = new Set<string>();
  /** Its last moves, for the report of a failure. */
  private readonly moves: string[] = [];
  private readonly held = new Set<string>();
  private readonly random: Random;
  private sight!: Sight;

  constructor(
    private readonly player: Player,
    seed: number,
  ) {
    this.random = seeded(seed);
  }

  get trail() {
    return this.moves.slice(-25).join('\n');
  }

  async play(ticks: number) {
    await this.wait(1);
    for (const end = this.ticks + ticks; this.ticks < end;) {
      await this.move();
      await this.wait(roll(this.random, 1, this.sight.scene === 'road' ? 30 : 20));
    }
    for (const key of [...this.held]) await this.hold(key, false);
  }

  /** Getting to the title shows that every screen on the way since it started could be left. */
  async goHome() {
    await this.player.page.setViewportSize(SIZES[0]);
    await this.wait(15);
    for (let moves = 0; this.sight.scene !== 'title' || this.sight.inDialog; moves++) {
      if (moves === MOST_MOVES_HOME) throw new Error(`"${this.sight.scene}" cannot be left`);
      const way = WAYS_OUT.flatMap((id) => this.sight.controls.filter((control) => control.id === id))[0];
      if (way && chance(this.random, 80)) await this.tap(way);
      else if (chance(this.random, 70)) await this.press(pick(this.random, ['Escape', 'Escape', 'KeyP', 'Enter']));
      else await this.move();
      await this.wait(15);
    }
  }

  private async move() {
    const { random, player } = this;
    const { scene, controls, isTyping } = this.sight;
    const size = player.page.viewportSize()!;
    const die = roll(random, 1, 200);
    if (die === 1) return this.note('resize', player.page.setViewportSize(pick(random, SIZES)));
    if (die === 2) return this.note('blur', player.page.evaluate("window.dispatchEvent(new Event('blur'))"));
    if (die <= 10) return this.press(pick(random, ODD_KEYS));
    if (die <= 24) return this.tap({ id: '', x: roll(random, 0, size.width - 1), y: roll(random, 0, size.height - 1) });
    if (isTyping && die <= 80) return this.note('type', player.page.keyboard.insertText(pick(random, WORDS)));
    if (scene === 'road' && controls.every(({ id }) => id === 'pause')) {
      // Mostly onwards, or he would never meet anyone.
      const key = die <= 70 ? 'ArrowRight' : pick(random, ROAD_KEYS);
      return this.hold(key, die <= 70 || !this.held.has(key));
    }
    for (const key of [...this.held]) await this.hold(key, false);
    const inward = controls.filter(({ id }) => !['title', 'leave', 'pause'].includes(id));
    return die <= 120 && inward.length > 0 ? this.tap(pick(random, inward)) : this.press(pick(random, MENU_KEYS));
  }

  private async wait(frames: number) {
    this.sight = await this.player.page.evaluate(playAndLook, [frames, chance(this.random, 2)]);
    this.scenes.add(this.sight.scene);
    this.ticks += frames;
  }

  private press(key: string) {
    return this.note(key, this.player.page.keyboard.press(key));
  }

  private hold(key: string, down: boolean) {
    this.held[down ? 'add' : 'delete'](key);
    return this.note(`${key} ${down ? 'down' : 'up'}`, this.player.page.keyboard[down ? 'down' : 'up'](key));
  }

  private tap({ id, x, y }: Sight['controls'][number]) {
    const { page } = this.player;
    const byFinger = chance(this.random, 50);
    const how = `${byFinger ? 'tap' : 'click'} ${id} at ${Math.round(x)},${Math.round(y)}`;
    return this.note(how, byFinger ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }

  private async note(move: string, making: Promise<unknown>) {
    this.moves.push(`${this.ticks} ${this.sight.scene}: ${move}`);
    await making;
  }
}
