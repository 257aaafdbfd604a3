// The pictures that Tiled shows for people and things. They are cut from the atlases, so those are built first.
import { readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode } from 'fast-png';
import { PICTURED, type Pictured } from '../../../../src/tools/maps/templates';
import type { Pack } from '../lib/pack';
import { Sheet } from '../lib/sheet';

const ATLASES = new URL('../../../atlases/', import.meta.url);

function frameOf(art: string): Sheet {
  const [atlas, name = ''] = art.split(':');
  const { frames } = JSON.parse(readFileSync(new URL(`${atlas}.json`, ATLASES), 'utf8')) as {
    frames: Record<string, { frame: { x: number; y: number; w: number; h: number } }>;
  };
  const frame = frames[name]?.frame;
  if (!frame) throw new Error(`No art named "${art}"`);
  const png = decode(readFileSync(new URL(`${atlas}.png`, ATLASES)));
  const pixels = Buffer.from(convertIndexedToRgb(png));
  return Sheet.of(frame.w, frame.h, (x, y) => {
    const at = ((frame.y + y) * png.width + frame.x + x) * 4;
    return pixels[at + 3] === 0 ? null : pixels.toString('hex', at, at + 4);
  });
}

/** Trims evenly about the point that the game holds it by, which so stays where it was. */
function picture({ art, turned, floats }: Pictured): Sheet {
  const whole = frameOf(art);
  const painted = whole.pixels.flatMap((colour, at) =>
    colour ? { x: at % whole.w, y: Math.floor(at / whole.w) } : [],
  );
  const side = Math.min(...painted.map(({ x }) => Math.min(x, whole.w - 1 - x)));
  const top = Math.min(...painted.map(({ y }) => (floats ? Math.min(y, whole.h - 1 - y) : y)));
  const trimmed = whole.crop(side, top, whole.w - 2 * side, whole.h - (floats ? 2 * top : top));
  return turned ? trimmed.flipped() : trimmed;
}

export default function templates(): Pack {
  const images = Object.entries(PICTURED).map(([name, pictured]) => [`tiles/things/${name}`, picture(pictured)]);
  return { images: Object.fromEntries(images) };
}
