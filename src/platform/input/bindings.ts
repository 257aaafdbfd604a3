/** What a hand can hold down on the road. */
export type Button = 'left' | 'right' | 'up' | 'down' | 'jump' | 'attack' | 'use';
/** What a press means to a menu. */
export type Command = 'left' | 'right' | 'up' | 'down' | 'confirm' | 'back' | 'pause';
export type Device = 'keys' | 'pad' | 'touch';

export interface Binding {
  button?: Button;
  /** Tried in order until one is taken. */
  commands: readonly Command[];
}

const direction = (way: 'left' | 'right' | 'up' | 'down'): Binding => ({ button: way, commands: [way] });
const JUMP: Binding = { button: 'jump', commands: ['confirm'] };
const ATTACK: Binding = { button: 'attack', commands: ['back'] };
const USE: Binding = { button: 'use', commands: ['confirm'] };
const PAUSE: Binding = { commands: ['pause'] };

/** By `KeyboardEvent.code`: the place of a key, whatever the layout prints on it. */
export const KEYS: Readonly<Record<string, Binding>> = {
  ArrowLeft: direction('left'),
  ArrowRight: direction('right'),
  ArrowUp: direction('up'),
  ArrowDown: direction('down'),
  KeyA: direction('left'),
  KeyD: direction('right'),
  KeyW: direction('up'),
  KeyS: direction('down'),
  Space: JUMP,
  KeyZ: JUMP,
  KeyX: ATTACK,
  KeyJ: ATTACK,
  KeyC: USE,
  KeyE: USE,
  Enter: USE,
  NumpadEnter: USE,
  Escape: { commands: ['back', 'pause'] },
  Backspace: { commands: ['back'] },
  KeyP: PAUSE,
};

/** By index in the standard gamepad layout. */
export const PAD: Readonly<Record<number, Binding>> = {
  0: JUMP,
  1: ATTACK,
  2: { button: 'attack', commands: [] },
  3: { button: 'use', commands: [] },
  9: PAUSE,
  12: direction('up'),
  13: direction('down'),
  14: direction('left'),
  15: direction('right'),
};

export function isDirection({ button }: Binding): boolean {
  return button === 'left' || button === 'right' || button === 'up' || button === 'down';
}
