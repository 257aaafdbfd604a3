import { REGIONS } from '../../../../src/content/regions';
import { Sheet } from '../lib/sheet';
import { framesOf, type Picture } from './tileset';

const CLOUDS = [
  [10, 20],
  [220, 14],
  [260, 56],
  [370, 40],
] as const;

/** A picture's first frame, without its see-through glow. */
export function still(picture: Picture): Sheet {
  return framesOf(picture)[0]!.map((colour) => (colour.length > 6 ? null : colour));
}

/** A region's backdrop as one picture. */
export function vista(region: string, pictures: Record<string, Picture>, w: number, h: number, horizon: number): Sheet {
  const layer = (name: string): Sheet => still(pictures[name]!);
  const { sky, sun, clouds, bands } = REGIONS[region]!;
  const strip = layer('backdrop/sky');
  const view = Sheet.of(w, h, (x, y) => strip.get(x % strip.w, Math.max(0, y - horizon - sky.top)));
  if (sun) {
    const disc = layer('backdrop/sun');
    view.stamp(disc, view.w * sun.x - disc.w / 2, horizon + sun.y - disc.h / 2);
  }
  CLOUDS.slice(0, clouds).forEach(([x, y], i) => view.stamp(layer(`backdrop/cloud${i}`), (x * w) / 480, y));
  for (const { frame, top } of bands) view.stamp(layer(`backdrop/${frame}`), 0, horizon + top);
  return view;
}
