import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bitmapFont, type FontShape } from '../ui/bitmap-font';
import { webFont } from '../ui/web-font';
import type { Pack } from '../lib/pack';

const SIZES: Record<string, FontShape> = {
  small: { source: 'Galmuri7', lineHeight: 10, baseline: 9 },
  body: { source: 'Galmuri9', lineHeight: 13, baseline: 11 },
  title: { source: 'Galmuri11-Bold', lineHeight: 16, baseline: 14 },
};

export default function fonts(): Pack {
  const built = Object.entries(SIZES).flatMap(([size, shape]) => [
    { name: size, ...bitmapFont(shape, false) },
    { name: `${size}-outlined`, ...bitmapFont(shape, true) },
  ]);
  return {
    images: Object.fromEntries(built.map(({ name, image }) => [`fonts/${name}`, image])),
    files: {
      ...Object.fromEntries(built.map(({ name, xml }) => [`assets/fonts/${name}.xml`, xml])),
      'assets/fonts/web.woff': webFont('Galmuri11', 400),
      'assets/fonts/web-bold.woff': webFont('Galmuri11-Bold', 700),
      // The licence asks to travel with the font, and all of this folder is published.
      'assets/fonts/OFL.txt': readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/LICENSE.txt'), 'utf8'),
    },
  };
}
