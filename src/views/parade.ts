import type Phaser from 'phaser';
import { HOME_REGION } from '../content/regions';
import { view } from '../platform/screen';
import { ROOM } from '../platform/view';
import { addSprite, type Art } from '../ui/art';
import { Backdrop } from './backdrop';

const PIXELS_A_MS = 0.07;
const VERGE = 26;

/** The knight at a run, and everyone who wants his coins after him. `x` is from the view's middle. */
const RUNNERS: readonly { art: Art; x: number; height?: number; sway: number }[] = [
  { art: 'people:witch/flee', x: -172, height: 26, sway: 9 },
  { art: 'people:beggar/flee', x: -176, sway: 5 },
  { art: 'people:vendor/run', x: -128, sway: 8 },
  { art: 'people:knight/run', x: 132, sway: 6 },
  { art: 'things:coin/spin', x: 172, height: 12, sway: 3 },
];

/** The moving picture behind the title and the menus that open from it. */
export class Parade {
  static readonly atlases = [HOME_REGION, 'people', 'things', 'title'];
  /** The height of the ground. */
  static readonly verge = VERGE;
  private readonly backdrop: Backdrop;
  private readonly verge: Phaser.GameObjects.TileSprite;
  private readonly runners: Phaser.GameObjects.Sprite[];

  constructor(scene: Phaser.Scene, withRunners: boolean) {
    this.backdrop = new Backdrop(scene, HOME_REGION);
    const { height } = scene.textures.getFrame('title', 'verge');
    this.verge = scene.add.tileSprite(0, view.bottom - VERGE - 16, ROOM.width, height, 'title', 'verge').setOrigin(0);
    this.runners = withRunners ? RUNNERS.map(({ art }) => addSprite(scene, 0, 0, art)) : [];
    this.update(0);
  }

  update(timeMs: number): void {
    const travelled = this.runners.length > 0 ? Math.round(timeMs * PIXELS_A_MS) : 0;
    this.backdrop.update(travelled, 0, timeMs);
    this.verge.setTilePosition(travelled, 0);
    RUNNERS.forEach(({ x, height = 0, sway }, index) => {
      const drift = Math.sin(timeMs / 900 + index * 2);
      const lift = height && height + Math.round(Math.sin(timeMs / 300 + index) * 3);
      this.runners[index]?.setPosition(ROOM.centreX + x + Math.round(drift * sway), view.bottom - VERGE - lift);
    });
  }
}
