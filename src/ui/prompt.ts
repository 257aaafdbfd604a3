import type Phaser from 'phaser';
import { input } from '../platform/input/input';
import { t } from '../platform/language';
import { addIcon } from './art';
import { box } from './box';
import { Label } from './label';
import { addFrame } from './panel';

export type Prompted = 'move' | 'climb' | 'drop' | 'jump' | 'attack' | 'use';

const CAP_HEIGHT = 14;

function keyName(action: Prompted): string {
  return { move: '← →', climb: '↑', drop: '↓', jump: t('shell.space'), attack: 'X', use: 'C' }[action];
}

/** The key, pad button or touch button for an action on the device in hand, centred on a point. */
export function addPrompt(scene: Phaser.Scene, x: number, y: number, action: Prompted): Phaser.GameObjects.Container {
  if (input.device !== 'keys') {
    const icon = addIcon(scene, 0, 0, `ui:prompt/${input.device}/${action}`);
    return scene.add.container(x, y, [icon]).setSize(icon.width, icon.height);
  }
  const name = keyName(action);
  const width = name.length === 1 ? CAP_HEIGHT : 2 * Math.ceil(name.length * 2.5) + 10;
  const cap = box(-width / 2, -CAP_HEIGHT / 2, width, CAP_HEIGHT);
  const label = new Label(scene, { ...cap, x: cap.x + 1, height: 12 }, name, {
    size: 'small',
    align: 'centre',
    valign: 'middle',
  });
  return scene.add.container(x, y, [addFrame(scene, cap, 'key'), label]).setSize(width, CAP_HEIGHT);
}
