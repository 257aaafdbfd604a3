import type Phaser from 'phaser';
import { holds, type Point } from '../../../tiled/box';
import { addIcon, type Art } from '../../../ui/art';
import { box } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { addPanel } from '../../../ui/panel';
import { DEPTH } from '../depth';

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
  return {
    tag: scene.add
      .container(0, 0, parts)
      .setSize(2 * half, HEIGHT)
      .setDepth(DEPTH.signs),
    label,
  };
}

/** It shows only while all of it is in view, since half a price would mislead. */
export function placeTag(tag: Phaser.GameObjects.Container, { x, y }: Point, isWanted: boolean): void {
  const { scrollX, scrollY, width, height } = tag.scene.cameras.main;
  const area = box(x - tag.width / 2, y - HEIGHT / 2, tag.width, HEIGHT);
  tag.setPosition(x, y).setVisible(isWanted && holds(box(scrollX, scrollY, width, height), area));
}
