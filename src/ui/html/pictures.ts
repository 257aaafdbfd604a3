// The game's own art and frames, for HTML.
import { frameOf, loadAtlases, type Art } from '../art';
import { artFor } from '../art-name';
import { withRetry } from './message';

const SKINS = [
  ...['parchment', 'dark', 'slot', 'ribbon'].map((skin) => `panel/${skin}`),
  ...['plain', 'go', 'danger', 'card', 'disabled', 'cardDisabled', 'card/lit'].map((skin) => `button/${skin}`),
];

type Atlases = Parameters<typeof loadAtlases>[0];

let phaser: Atlases;

/** Also gives the style sheet its frames, as `--panel-dark` or `--button-go`. The `ui` atlas must be loaded. */
export function lendPictures(game: Atlases): void {
  phaser = game;
  for (const skin of SKINS) {
    const url = `url(${picture(artFor(`ui:${skin}`)).toDataURL()})`;
    document.documentElement.style.setProperty(`--${skin.replaceAll('/', '-')}`, url);
  }
  document.documentElement.classList.add('framed');
}

/** A picture, or an animation's first frame. It is blank until its atlas has come. */
export function picture(art: Art, zoom = 1): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'art', width: 0, height: 0 });
  canvas.setAttribute('aria-hidden', 'true');
  const draw = (): void => {
    const { source, cutX, cutY, width, height } = phaser.textures.getFrame(...frameOf(phaser.scene.systemScene, art));
    Object.assign(canvas, { width, height }).style.setProperty('--across', String(width * zoom));
    canvas.getContext('2d')?.drawImage(source.image as HTMLImageElement, -cutX, -cutY);
  };
  const [atlas = ''] = art.split(':');
  if (phaser.textures.exists(atlas)) draw();
  else void withRetry(() => Promise.all(loadAtlases(phaser, [atlas]))).then(draw);
  return canvas;
}
