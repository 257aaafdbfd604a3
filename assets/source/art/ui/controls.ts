import { grid } from '../lib/grid';
import { INK, RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { symbol } from './symbols';

const { blue, red, gold, steel, leaf } = RAMPS;

const GLYPHS = {
  jump: `......ww...... .....wwww..... ....wwwwww.... ...wwwwwwww... ..wwwwwwwwww.. .www4wwww4www.
    .444.wwww.444. .....wwww..... .....wwww..... .....4444..... .............. ...ww.ww.ww...`,
  attack: `...........www ..........ww43 .........ww443 ........ww443. .......ww443.. ..G...ww443... ..GG.ww443....
    ...GGw443..... ....GG43...... ...EeGg....... ..Eed.gg...... .Eed...g...... Ggd........... gh............`,
  use: `.....ww....... .....w4....... .....w4....... .....w4ww..... .....w4w4ww... .ww..wwwww4ww. .ww4.wwwwwww4.
    ..ww4wwwwwww4. ...wwwwwwwww4. ....wwwwwww44. .....wwwww44.. .....444444...`,
  right: 'ww...... wwww.... wwwwww.. wwwwwwww wwwwww44 wwww44.. ww44.... 44......',
  up: '...ww... ..wwww.. .wwwwww. 44444444',
  down: 'wwwwwwww .4wwww4. ..4ww4.. ...44...',
};
const SMALL_GLYPHS = {
  jump: '...ww... ..wwww.. .wwwwww. wwwwwwww ...ww... ...ww... ...ww...',
  attack: '.....www ....www4 .G.www4. .GGww4.. ..GG4... .Ee.G... Ee......',
  use: '..ww.... ..ww.... ..wwwww. w.wwwww4 wwwwwww4 .wwwww4. ..4444..',
  move: '..w..w.. .ww..ww. www..www .ww..ww. ..w..w..',
  climb: GLYPHS.up,
  drop: GLYPHS.down,
};
const RAMP_OF = { jump: leaf, attack: red, use: gold, move: blue, climb: blue, drop: blue };

function disc(size: number, ramp: Ramp, glyph: Sheet, held: boolean): Sheet {
  const [middle, radius] = [size / 2 - 1, size / 2 - 1];
  const [sink, lip] = [held ? 2 : 0, size > 20 ? 3 : 1];
  const body = new Sheet(size - 2, size - 2)
    .ellipse(middle, middle + sink / 2, radius, radius - sink / 2, ramp[1])
    .ellipse(middle, middle - lip / 2 + sink, radius - 0.4, radius - lip / 2, ramp[held ? 4 : 3])
    .ellipse(middle + 0.5, middle - lip / 2 + sink + 1, radius - 1.2, radius - lip / 2 - 1, ramp[held ? 3 : 2]);
  return body.outline().stamp(glyph, (size - glyph.w) / 2, (size - glyph.h) / 2 - (size > 20 ? 1 : 0) + sink);
}

/** The four face buttons with one lit: the same picture serves every maker's pad. */
function faceButtons(lit: number, ramp: Ramp): Sheet {
  const places = [
    [5, 10],
    [0, 5],
    [5, 0],
    [10, 5],
  ] as const;
  const dot = (colours: Ramp): Sheet =>
    grid('.aab. abbbc abbbc bbbcc .ccc.', { a: colours[4], b: colours[3], c: colours[2] });
  const dull = [INK, INK, steel[0], steel[1], steel[1]] as const;
  return places
    .reduce((sheet, [x, y], index) => sheet.stamp(dot(index === lit ? ramp : dull), x, y), new Sheet(16, 16))
    .outline();
}

function cross(lit: string): Sheet {
  const shape = `....uuuu.... ....uuuu.... ....uuuu.... ....1111.... sss111111sss sss111111sss sss111111sss
    sss111111sss ....1111.... ....dddd.... ....dddd.... ....dddd....`;
  return grid(shape, Object.fromEntries([...'usd'].map((arm) => [arm, arm === lit ? gold[3] : steel[1]]))).outline();
}

export function controls(): Record<string, Sheet> {
  const right = symbol(GLYPHS.right);
  const touchButtons: [string, number, Ramp, Sheet][] = [
    ['jump', 44, leaf, symbol(GLYPHS.jump)],
    ['attack', 38, red, symbol(GLYPHS.attack)],
    ['use', 32, gold, symbol(GLYPHS.use)],
    ['right', 36, blue, right],
    ['left', 36, blue, right.flipped()],
    ['up', 24, blue, symbol(GLYPHS.up)],
    ['down', 24, blue, symbol(GLYPHS.down)],
  ];
  return {
    ...Object.fromEntries(
      touchButtons.flatMap(([name, size, ramp, glyph]) =>
        [0, 1, 2].flatMap((step) => {
          const across = 2 * Math.round((size / 2) * (1 + step / 5));
          return [
            [`touch${step || ''}/${name}`, disc(across, ramp, glyph, false)],
            [`touch${step || ''}/${name}/held`, disc(across, ramp, glyph, true)],
          ];
        }),
      ),
    ),
    ...Object.fromEntries(
      Object.entries(SMALL_GLYPHS).map(([name, glyph]) => [
        `prompt/touch/${name}`,
        disc(18, RAMP_OF[name as keyof typeof RAMP_OF], symbol(glyph), false),
      ]),
    ),
    'prompt/pad/bottom': faceButtons(0, leaf),
    'prompt/pad/left': faceButtons(1, blue),
    'prompt/pad/top': faceButtons(2, gold),
    'prompt/pad/right': faceButtons(3, red),
    'prompt/pad/move': cross('s'),
    'prompt/pad/climb': cross('u'),
    'prompt/pad/drop': cross('d'),
  };
}
