import potpack from 'potpack';
import type { Animation } from './pack';
import { Sheet } from './sheet';

const GAP = 1;

interface Box {
  sheet: Sheet;
  w: number;
  h: number;
  x?: number;
  y?: number;
}

function namedFrames(name: string, sprite: Sheet | Animation): [string, Sheet][] {
  const frames = sprite instanceof Sheet ? [sprite] : sprite.frames;
  const { w, h } = frames[0]!;
  if (w % 2 || h % 2) throw new Error(`${name} is ${w}×${h}: an odd size would stand between two pixels`);
  if (frames.some((frame) => frame.w !== w || frame.h !== h)) throw new Error(`The frames of ${name} differ in size`);
  return sprite instanceof Sheet ? [[name, sprite]] : frames.map((frame, index) => [`${name}/${index}`, frame]);
}

/** One picture and Phaser's JSON for it. Frames that look the same share their pixels. */
export function packAtlas(sprites: Record<string, Sheet | Animation>): { image: Sheet; json: string } {
  const boxes = new Map<string, Box>();
  const placed = Object.entries(sprites)
    .flatMap(([name, sprite]) => namedFrames(name, sprite))
    .map(([name, sheet]) => {
      const look = `${sheet.w}:${sheet.pixels.join()}`;
      if (!boxes.has(look)) boxes.set(look, { sheet, w: sheet.w + GAP, h: sheet.h + GAP });
      return { name, box: boxes.get(look)! };
    });
  const { w, h } = potpack([...boxes.values()]);
  const image = new Sheet(w, h);
  for (const box of boxes.values()) image.stamp(box.sheet, box.x!, box.y!);

  const frames = placed.map(({ name, box: { x, y, sheet } }) => [name, { frame: { x, y, w: sheet.w, h: sheet.h } }]);
  const animations = Object.entries(sprites).flatMap(([name, sprite]) =>
    sprite instanceof Sheet ? [] : [[name, { frames: sprite.frames.length, fps: sprite.fps, loop: sprite.loop }]],
  );
  const meta = { animations: Object.fromEntries(animations) as unknown };
  return { image, json: JSON.stringify({ frames: Object.fromEntries(frames) as unknown, meta }) };
}
