import Phaser from 'phaser';
import { levelPath, readMapFile } from '../../../src/platform/map-files';
import { MapView } from '../../../src/scenes/road/map/map-view';
import { loadLevel } from '../../../src/tiled/load-level';
import { describeProblem } from '../../../src/tiled/problem';
import { drawInOneBatch } from '../../../src/ui/drawing/one-batch';
import { CATALOGUES } from '../../tiled/maps';
import { addSampler, CAMERAS, EFFECTS } from './sampler';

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
let stopShortCut = drawInOneBatch(scene.game);

function readFrame() {
  const { gl } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  let calls = 0;
  const { drawElements, drawArrays } = gl;
  gl.drawElements = (...args) => (calls++, drawElements.apply(gl, args));
  gl.drawArrays = (...args) => (calls++, drawArrays.apply(gl, args));
  scene.game.step(0, 0);
  Object.assign(gl, { drawElements, drawArrays });
  const pixels = new Uint32Array(320 * 192);
  gl.readPixels(0, 0, 320, 192, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  return { pixels, calls };
}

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
  effects: Object.keys(EFFECTS),
  cameras: Object.keys(CAMERAS),
  /** Draws the sampler alone, by the short cut and by Phaser, and tells the pixels that differ and the draw calls. */
  sample(effect: string, camera = 'scrolled') {
    view?.destroy();
    view = undefined;
    const plain = scene.cameras.main;
    const looking = scene.cameras.add(0, 0, 320, 192, true);
    scene.cameras.remove(plain);
    CAMERAS[camera](looking.setScroll(9, 4));
    addSampler(scene, EFFECTS[effect]);
    const ours = readFrame();
    stopShortCut();
    const phasers = readFrame();
    stopShortCut = drawInOneBatch(scene.game);
    for (const thing of [...scene.children.list]) thing.destroy();
    scene.cameras.add(0, 0, 320, 192, true);
    scene.cameras.remove(looking);
    const different = [...ours.pixels.keys()].filter((index) => ours.pixels[index] !== phasers.pixels[index]);
    return {
      different: different.slice(0, 6).map((index) => `${index % 320}, ${191 - Math.floor(index / 320)}`),
      fingerprint: phasers.pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0),
      calls: { ours: ours.calls, phasers: phasers.calls },
    };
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
