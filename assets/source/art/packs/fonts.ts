import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { BASIC_LETTERS, BASIC_SIGNS, MORE_LETTERS, MORE_SIGNS } from '../../../letters';
import { bitmapFont, type FontShape } from '../ui/bitmap-font';
import { webFont } from '../ui/web-font';
import { times, type Pack } from '../lib/pack';

const SIZES: Record<string, FontShape> = {
  small: { source: 'Galmuri7', lineHeight: 10, baseline: 9 },
  body: { source: 'Galmuri9', lineHeight: 13, baseline: 11 },
  title: { source: 'Galmuri11-Bold', lineHeight: 16, baseline: 14 },
};

function lettersIn(characterClass: string): string[] {
  const wanted = new RegExp(`[${characterClass}]`);
  return times(0x10000, (code) => String.fromCharCode(code)).filter((letter) => wanted.test(letter));
}

export default function fonts(): Pack {
  const basic = lettersIn(BASIC_LETTERS + BASIC_SIGNS);
  const full = lettersIn(BASIC_LETTERS + BASIC_SIGNS + MORE_LETTERS + MORE_SIGNS);
  const more = full.filter((letter) => !basic.includes(letter));
  const built = Object.entries(SIZES).flatMap(([size, shape]) => [
    { name: size, ...bitmapFont(shape, basic, false) },
    { name: `${size}-full`, ...bitmapFont(shape, full, false) },
    { name: `${size}-outlined`, ...bitmapFont(shape, basic, true) },
    { name: `${size}-outlined-full`, ...bitmapFont(shape, full, true) },
  ]);
  return {
    images: Object.fromEntries(built.map(({ name, image }) => [`fonts/${name}`, image])),
    files: {
      ...Object.fromEntries(built.map(({ name, xml }) => [`assets/fonts/${name}.xml`, xml])),
      'assets/fonts/web.woff': webFont('Galmuri11', basic, 400),
      'assets/fonts/web-more.woff': webFont('Galmuri11', more, 400),
      'assets/fonts/web-bold.woff': webFont('Galmuri11-Bold', basic, 700),
      'assets/fonts/web-bold-more.woff': webFont('Galmuri11-Bold', more, 700),
      // The licence asks to travel with the font, and all of this folder is published.
      'assets/fonts/OFL.txt': readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/LICENSE.txt'), 'utf8'),
    },
  };
}
