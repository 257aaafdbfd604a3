import Phaser from 'phaser';
import { t } from '../../platform/language';
import { roomPoint, view } from '../../platform/screen';
import { terrainAt } from '../../rules/road/ground';
import { TILE } from '../../rules/road/level';
import { groundOf } from '../../rules/road/road';
import { SUB, type Point } from '../../rules/road/space';
import { nameOfTerrain } from '../../tiled/level/terrain';
import { box, inset } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { Layer } from '../../ui/layer';
import type { Router } from '../router';
import { Sketch } from './sketch';

const { CREATE, PRE_RENDER, SHUTDOWN } = Phaser.Scenes.Events;
const READOUT_WIDTH = 132;

/** The designer's view of the road. It follows the road scene through each rebuild. */
export class Overlay {
  private isOn = false;
  private pointer: { clientX: number; clientY: number } | undefined;

  constructor(
    private readonly router: Router,
    private readonly scene: Phaser.Scene,
  ) {
    this.scene.events.on(CREATE, () => this.build());
    if (this.scene.sys.isActive() || this.scene.sys.isPaused()) this.build();
    window.addEventListener('pointermove', (event) => (this.pointer = event));
    scene.game.canvas.addEventListener('pointerdown', (event) => this.onPointerDown(event));
  }

  toggle(): void {
    this.isOn = !this.isOn;
  }

  private build(): void {
    const { scene, router } = this;
    const { level, picture } = router.levels.current;
    const { road } = router.game.campaign;
    if (!road) return;
    const ground = groundOf(road, level);
    const sketch = new Sketch(scene, road, ground);

    const layer = new Layer(scene, { passive: true });
    const button = box(view.right - 2 * BUTTON_HEIGHT - 7, view.top + 4, BUTTON_HEIGHT, BUTTON_HEIGHT);
    addButton(layer, {
      id: 'overlay',
      box: button,
      label: '#',
      spoken: t('editor.overlay'),
      onPress: () => this.toggle(),
    });
    const area = box(button.x - READOUT_WIDTH - 3, button.y, READOUT_WIDTH, BUTTON_HEIGHT);
    const panel = layer.panel(area, 'glass');
    const readout = layer.label(inset(area, 3, 2), '', {
      size: 'small',
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });

    const draw = (): void => {
      for (const part of [panel, readout]) part.setVisible(this.isOn);
      if (!this.isOn) return sketch.clear();
      const pointed = this.pointer && this.inLevel(this.pointer);
      const { x, y } = pointed ?? { x: road.knight.body.x / SUB, y: road.knight.body.y / SUB - 1 };
      const tile = { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
      sketch.draw(pointed && tile);
      const terrain = nameOfTerrain(terrainAt({ ...ground, changed: {} }, tile.x, tile.y));
      const where = t('editor.tile', {
        x: tile.x + picture.origin.x,
        y: tile.y + picture.origin.y,
        terrain,
      });
      readout.setWords(router.game.isTrial ? `${where}\n${t('editor.clickToPlay')}` : where);
    };
    scene.events.on(PRE_RENDER, draw).once(SHUTDOWN, () => scene.events.off(PRE_RENDER, draw));
  }

  /** In the level's pixels. */
  private inLevel(pointer: { clientX: number; clientY: number }): Point {
    const { x, y } = roomPoint(pointer);
    const { scrollX, scrollY } = this.scene.cameras.main;
    return { x: Math.floor(x - view.left + scrollX), y: Math.floor(y - view.top + scrollY) };
  }

  /** Fingers are for the touch buttons. */
  private onPointerDown(event: PointerEvent): void {
    if (!this.isOn || event.pointerType === 'touch' || event.button !== 0) return;
    if (this.router.showing !== 'road' || !this.scene.sys.isActive()) return;
    const { x, y } = this.inLevel(event);
    this.router.game.dispatch({ type: 'playFrom', at: { x: x * SUB, y: y * SUB } });
  }
}
