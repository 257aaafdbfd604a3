import Phaser from 'phaser';
import { levelPath, readMapFile } from '../../../src/platform/map-files';
import { MapView } from '../../../src/scenes/road/map/map-view';
import { loadLevel } from '../../../src/tiled/load-level';
import { describeProblem } from '../../../src/tiled/problem';
import { CATALOGUES } from '../../tiled/maps';
import { addSampler } from './sampler';

// A page that shows a map, or the sampler, and nothing else, for map-picture.spec.ts.

const scene = await new Promise<Phaser.Scene>((resolve) => {
  new Phaser.Game({
    type: Phaser.WEBGL,
    width: 320,
    height: 192,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    render: { preserveDrawingBuffer: true },
    scene: {
      create(this: Phaser.Scene) {
        resolve(this);
      },
    },
  });
});
// Frames are drawn only when a test asks for one.
scene.game.events.once(Phaser.Core.Events.POST_RENDER, () => setTimeout(() => scene.game.loop.sleep()));
let view: MapView | undefined;

const harness = {
  /** Gives the problems. */
  async show(name: string) {
    const { picture, problems } = await loadLevel(levelPath(name)!, readMapFile, CATALOGUES);
    view?.destroy();
    view = picture && (await MapView.create(scene, picture, readMapFile));
    return problems.map(describeProblem);
  },
  /** Gives the canvas as a PNG in base64. */
  draw({ x = 0, y = 0, milliseconds = 0 }) {
    scene.cameras.main.setScroll(x, y);
    view?.update(milliseconds);
    scene.game.step(0, 0);
    return scene.game.canvas.toDataURL().split(',')[1]!;
  },
  /** Gives the sampler alone, as a PNG in base64. */
  sample(quick: boolean) {
    view?.destroy();
    const made = addSampler(scene, quick);
    const picture = harness.draw({ x: 9, y: 4 });
    for (const thing of made) thing.destroy();
    return picture;
  },
  removeTile: (column: number, row: number) => view?.removeTile(column, row),
  uncover: (box: Parameters<MapView['setCoverAlpha']>[0]) => view?.setCoverAlpha(box, 0),
  depths: () => scene.children.list.map((child) => (child as Phaser.GameObjects.Image).depth),
  tilesDrawn: () => scene.children.list.map((child) => (child as Phaser.Tilemaps.TilemapLayer).tilesDrawn),
  held: () => ({
    textures: scene.textures.getTextureKeys().length,
    objects: scene.children.length,
    listeners: scene.events.listenerCount('shutdown'),
  }),
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
