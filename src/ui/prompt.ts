import type Phaser from 'phaser';
import { KEYS, PAD, type Button, type Device } from '../platform/input/bindings';
import { input } from '../platform/input/input';
import { axisName } from '../platform/input/pad';
import { addIcon, type Art } from './art';
import { artFor } from './art-name';
import { box } from './box';
import { nameOfKey } from './key-name';
import { Label } from './label';
import { addFrame } from './panel';

type Control = 'move' | 'climb' | 'drop' | 'jump' | 'attack' | 'use';
export type Move = 'thrust' | 'kick' | 'slide';
export type Prompted = Control | Move;

/** `up` lifts each picture so that the knight in it is in the middle. */
export const MOVES = {
  thrust: { controls: ['drop', 'attack'], art: 'people:knight/thrustRise', up: 5 },
  kick: { controls: ['jump'], art: 'people:knight/onIvy', up: 6 },
  slide: { controls: ['drop'], art: 'people:knight/slide/down', up: 5 },
} as const satisfies Record<Move, { controls: readonly Control[]; art: Art; up: number }>;
const FIGURE = { width: 34, height: 44 };
const PLUS_WIDTH = 9;

const CAP_HEIGHT = 14;
const FACE_BUTTONS = ['bottom', 'right', 'left', 'top'];
const PAD_NAMES: Readonly<Record<number, string>> = {
  4: 'L1',
  5: 'R1',
  6: 'L2',
  7: 'R2',
  8: 'Select',
  10: 'L3',
  11: 'R3',
  12: '↑',
  13: '↓',
  14: '←',
  15: '→',
};

export function padName(button: Button): string {
  const code = PAD.codeOf(button) ?? 0;
  return PAD_NAMES[code] ?? axisName(code) ?? String(code);
}

export function keyName(button: Button): string {
  return nameOfKey(KEYS.codeOf(button) ?? '');
}

function addCap(scene: Phaser.Scene, x: number, y: number, name: string): Phaser.GameObjects.Container {
  const width = name.length === 1 ? CAP_HEIGHT : 2 * Math.ceil(name.length * 2.5) + 10;
  const cap = box(-width / 2, -CAP_HEIGHT / 2, width, CAP_HEIGHT);
  const label = new Label(scene, { ...cap, x: cap.x + 1, height: 12 }, name, {
    size: 'small',
    align: 'centre',
    valign: 'middle',
  });
  return scene.add.container(x, y, [addFrame(scene, cap, 'key'), label]).setSize(width, CAP_HEIGHT);
}

function addPicture(scene: Phaser.Scene, x: number, y: number, art: Art): Phaser.GameObjects.Container {
  const icon = addIcon(scene, 0, 0, art);
  return scene.add.container(x, y, [icon]).setSize(icon.width, icon.height);
}

/** The key or the pad's button that the player has for a button of the road. */
export function addBinding(
  scene: Phaser.Scene,
  x: number,
  y: number,
  button: Button,
  device: Exclude<Device, 'touch'>,
): Phaser.GameObjects.Container {
  if (device === 'keys') return addCap(scene, x, y, keyName(button));
  const face = FACE_BUTTONS[PAD.codeOf(button) ?? 0];
  return face ? addPicture(scene, x, y, artFor(`ui:prompt/pad/${face}`)) : addCap(scene, x, y, padName(button));
}

function addControl(scene: Phaser.Scene, x: number, y: number, action: Control): Phaser.GameObjects.Container {
  const { device } = input;
  if (device === 'touch') return addPicture(scene, x, y, `ui:prompt/touch/${action}`);
  if (action === 'jump' || action === 'attack' || action === 'use') return addBinding(scene, x, y, action, device);
  const buttons: Button[] = action === 'move' ? ['left', 'right'] : [action === 'climb' ? 'up' : 'down'];
  if (device === 'pad' && buttons.some((button) => button in PAD.chosen))
    return addCap(scene, x, y, buttons.map(padName).join(' '));
  if (device === 'pad') return addPicture(scene, x, y, `ui:prompt/pad/${action}`);
  return addCap(scene, x, y, buttons.map(keyName).join(' '));
}

/** The knight doing a move, for a player who does not read, and then its buttons. */
function addMove(scene: Phaser.Scene, x: number, y: number, move: Move): Phaser.GameObjects.Container {
  const { controls, art, up } = MOVES[move];
  const buttons = controls.map((control) => addControl(scene, 0, 0, control));
  const span = buttons.reduce((sum, { width }) => sum + width + PLUS_WIDTH, FIGURE.width + 2 - PLUS_WIDTH);
  const width = span + (span % 2);
  const root = scene.add.container(x, y, [addIcon(scene, (FIGURE.width - width) / 2 - 2, -up, art), ...buttons]);
  let left = FIGURE.width + 2 - width / 2;
  for (const button of buttons) {
    if (button !== buttons[0])
      root.add(
        new Label(scene, box(left - PLUS_WIDTH, -7, PLUS_WIDTH + 1, 13), '+', { colour: 'ink', align: 'centre' }),
      );
    button.setX(left + button.width / 2);
    left += button.width + PLUS_WIDTH;
  }
  return root.setSize(width, FIGURE.height);
}

/** The keys, pad buttons or touch buttons for an action on the device in hand, centred on a point. */
export function addPrompt(scene: Phaser.Scene, x: number, y: number, action: Prompted): Phaser.GameObjects.Container {
  const isMove = action === 'thrust' || action === 'kick' || action === 'slide';
  return isMove ? addMove(scene, x, y, action) : addControl(scene, x, y, action);
}
