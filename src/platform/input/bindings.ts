/** What a hand can hold down on the road. */
export const BUTTONS = ['left', 'right', 'up', 'down', 'jump', 'attack', 'use'] as const;
export type Button = (typeof BUTTONS)[number];
/** What a press means to a menu. */
export type Command = 'left' | 'right' | 'up' | 'down' | 'confirm' | 'back' | 'pause';
export type Device = 'keys' | 'pad' | 'touch';

export interface Binding {
  button?: Button;
  /** Tried in order until one is taken. */
  commands: readonly Command[];
  /** It starts an errand again, and means nothing to a menu. */
  retries?: boolean;
}

const direction = (way: 'left' | 'right' | 'up' | 'down'): Binding => ({ button: way, commands: [way] });
const AS: Readonly<Record<Button, Binding>> = {
  left: direction('left'),
  right: direction('right'),
  up: direction('up'),
  down: direction('down'),
  jump: { button: 'jump', commands: ['confirm'] },
  attack: { button: 'attack', commands: ['back'] },
  use: { button: 'use', commands: ['confirm'] },
};
const PAUSE: Binding = { commands: ['pause'] };
const RETRY: Binding = { commands: [], retries: true };

type Chosen<Code> = Partial<Record<string, Code>>;

/** One device's bindings, with what the player has chosen laid over them. */
export class Layout<Code extends string | number> {
  chosen: Chosen<Code> = {};

  /**
   * `main` is the code that prompts show for each button, and that a choice replaces. Menus answer to each code of
   * `forMenus` whatever is chosen, so that no setting can lock a player out.
   */
  constructor(
    private readonly usual: Readonly<Partial<Record<Code, Binding>>>,
    private readonly main: Readonly<Partial<Record<Button, Code>>>,
    private readonly forMenus: readonly Code[],
  ) {}

  get remappable(): Button[] {
    return BUTTONS.filter((button) => button in this.main);
  }

  codeOf(button: Button): Code | undefined {
    return this.chosen[button] ?? this.main[button];
  }

  bindingOf(code: Code): Binding | undefined {
    const usual = this.usual[code];
    const button = this.remappable.find((each) => this.codeOf(each) === code);
    if (button)
      return {
        button,
        commands:
          usual && (this.forMenus.includes(code) || usual.button === button) ? usual.commands : AS[button].commands,
      };
    return usual && Object.values(this.main).includes(code) ? { commands: usual.commands } : usual;
  }

  /** What pauses cannot be taken. */
  canTake(code: Code): boolean {
    return !this.usual[code]?.commands.includes('pause');
  }

  /** The choices with one more. A button that had the code gets this one's, so that none is ever left without. */
  withChoice(button: Button, code: Code): Record<string, Code> {
    const holder = this.remappable.find((other) => this.codeOf(other) === code);
    return { ...this.chosen, ...(holder && { [holder]: this.codeOf(button) }), [button]: code } as Record<string, Code>;
  }
}

export const RETRY_KEY = 'KeyR';
export const RETRY_PAD_BUTTON = 8;

/** By `KeyboardEvent.code`: the place of a key, whatever the layout prints on it. */
export const KEYS = new Layout<string>(
  {
    ArrowLeft: AS.left,
    ArrowRight: AS.right,
    ArrowUp: AS.up,
    ArrowDown: AS.down,
    KeyA: AS.left,
    KeyD: AS.right,
    KeyW: AS.up,
    KeyS: AS.down,
    Space: AS.jump,
    KeyZ: AS.jump,
    KeyX: AS.attack,
    KeyJ: AS.attack,
    KeyC: AS.use,
    KeyE: AS.use,
    Enter: AS.use,
    NumpadEnter: AS.use,
    Escape: { commands: ['back', 'pause'] },
    Backspace: { commands: ['back'] },
    KeyP: PAUSE,
    [RETRY_KEY]: RETRY,
  },
  {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    up: 'ArrowUp',
    down: 'ArrowDown',
    jump: 'Space',
    attack: 'KeyX',
    use: 'KeyC',
  },
  ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'],
);

/** By index in the standard gamepad layout. `pad.ts` gives the axes codes too. */
export const PAD = new Layout<number>(
  {
    0: AS.jump,
    1: AS.attack,
    2: { button: 'attack', commands: [] },
    3: { button: 'use', commands: [] },
    [RETRY_PAD_BUTTON]: RETRY,
    9: PAUSE,
    12: AS.up,
    13: AS.down,
    14: AS.left,
    15: AS.right,
  },
  { left: 14, right: 15, up: 12, down: 13, jump: 0, attack: 2, use: 3 },
  [0, 1, 2, 3, 12, 13, 14, 15],
);

/** Such a press repeats while it is held. */
export function isDirection({ commands: [command] }: Binding): boolean {
  return command === 'left' || command === 'right' || command === 'up' || command === 'down';
}
