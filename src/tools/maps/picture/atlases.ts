import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Box } from '../../../tiled/box';
import { PROJECT_ROOT } from '../disk';
import { readPng, type Bitmap } from './bitmap';

interface Atlas {
  image: Bitmap | undefined;
  frames: Record<string, { frame: { x: number; y: number; w: number; h: number } }>;
}

/** The game's own art, read from the disk as it is asked for. */
export class Atlases {
  private readonly loaded = new Map<string, Atlas>();

  /** `art` is `atlas:frame`, or an animation, of which it gives the first. */
  frameOf(art: string): { image: Bitmap; cut: Box } {
    const [atlas = '', name = ''] = art.split(':');
    const { image, frames } = this.loaded.get(atlas) ?? this.load(atlas);
    const frame = (frames[name] ?? frames[`${name}/0`])?.frame;
    if (!image || !frame) throw new Error(`No art named "${art}"`);
    return { image, cut: { x: frame.x, y: frame.y, width: frame.w, height: frame.h } };
  }

  private load(name: string): Atlas {
    const path = join(PROJECT_ROOT, 'assets/atlases', name);
    const { frames } = JSON.parse(readFileSync(`${path}.json`, 'utf8')) as Pick<Atlas, 'frames'>;
    const atlas = { image: readPng(readFileSync(`${path}.png`)), frames };
    this.loaded.set(name, atlas);
    return atlas;
  }
}
