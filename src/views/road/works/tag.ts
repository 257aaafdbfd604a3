import type Phaser from 'phaser';
import { addIcon, type Art } from '../../../ui/art';
import { box } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { addPanel } from '../../../ui/panel';

const HEIGHT = 16;
const ICON = 11;

/** A few words or a number on a small dark plate, whose middle is at 0, 0. */
export function addTag(
  scene: Phaser.Scene,
  words: string,
  icon?: Art,
): { tag: Phaser.GameObjects.Container; label: Label } {
  const label = new Label(scene, box(0, 0, 200, HEIGHT), words, { outlined: true });
  const half = Math.ceil((label.width + (icon ? ICON : 0)) / 2) + 4;
  label.setPosition(4 - half + (icon ? ICON : 0), -HEIGHT / 2);
  const plate = addPanel(scene, box(-half, -HEIGHT / 2, 2 * half, HEIGHT), 'glass');
  const parts = [plate, label, ...(icon ? [addIcon(scene, 8 - half, 0, icon)] : [])];
  return { tag: scene.add.container(0, 0, parts), label };
}
