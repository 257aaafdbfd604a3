// What moves or crumbles under the knight. Each picture has 8 rows above the line that he stands on.
import { around } from '../effects/shapes';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { turned } from '../people/figure';
import { debris } from './bread';
import { inWidths } from './widths';

const { amber, earth, gold, leaf, red, steel, cream, teal } = RAMPS;
const TOP = 7;

const deck = (w: number, draw: (sheet: Sheet) => unknown): Sheet => {
  const sheet = new Sheet(w + 6, 26);
  draw(sheet);
  return sheet.outline();
};

function planks(sheet: Sheet, h: number): Sheet {
  return sheet.fill(3, TOP, sheet.w - 6, h, (x, y) => {
    if (y === TOP) return amber[4];
    return earth[y === TOP + h - 1 ? 2 : (x - 3) % 16 === 15 ? 2 : noise(x >> 2, y) > 0.6 ? 3 : 4];
  });
}

function wheel(radius: number, turn: number, rim: Ramp): Sheet {
  const sheet = new Sheet(radius * 2, radius * 2).ellipse(radius, radius, radius, radius, (x, y) =>
    Math.hypot(x + 0.5 - radius, y + 0.5 - radius) > radius - 1.6 ? rim[x + y < radius * 2 ? 3 : 2] : earth[0],
  );
  const spokes = radius > 8 ? 6 : 4;
  for (let spoke = 0; spoke < spokes; spoke++) {
    const hub = [radius - 0.5, radius - 0.5] as const;
    sheet.line(hub, around(hub, (spoke + turn) / spokes, radius - 2), earth[4]);
  }
  return sheet.fill(radius - 1, radius - 1, 2, 2, gold[3]);
}
export { wheel };

const lift = (w: number): Sheet =>
  deck(w, (sheet) => {
    const middle = sheet.w / 2;
    for (const side of [-1, 1])
      for (const dy of [0, 1])
        sheet.line([middle + side * (w / 2 - 4) - 0.5, TOP + 5 + dy], [middle - 0.5, TOP + 10 + dy], earth[3 - dy]);
    planks(sheet, 6);
    for (const x of [3, sheet.w - 8]) sheet.stamp(grid('44443 3w332 33322 33#22 22221 11111'), x, TOP);
    sheet.stamp(grid('.YGg. YG#gh GG#gh .ghh.'), middle - 2, TOP + 9);
  });

const sail = (w: number): Sheet =>
  deck(w, (sheet) => {
    planks(sheet, 4).fill(3, TOP + 4, w, 5, (x, y) => {
      const flag = Math.floor((x - 3) / 8);
      return Math.abs(((x - 3) % 8) - 3.5) < 4.6 - (y - TOP - 4) ? (flag % 2 ? WHITE : red[2]) : null;
    });
    sheet.stamp(grid('.43. 4w32 3321 .21.'), sheet.w / 2 - 2, TOP + 1);
  });

const cart = (w: number): Animation =>
  loop(
    12,
    times(3, (frame) =>
      deck(w, (sheet) => {
        planks(sheet, 3).fill(4, TOP + 3, w - 2, 5, (x, y) =>
          y === TOP + 5 && x % 4 === 0 ? gold[3] : red[y === TOP + 3 || y === TOP + 7 ? 1 : 2],
        );
        for (const x of w > 16 ? [5, sheet.w - 15] : [6])
          sheet.stamp(wheel(5, frame / 3, steel).outline(), x - 1, TOP + 4);
      }),
    ),
  );

const LOTUS = grid('...A... .A.AA.i .AAwAii iAAGGim .iiimm.');
const WITHERED: Ramp = [leaf[0], leaf[1], gold[1], leaf[3], gold[3]];

/** A sound pad has a flower. One that sinks is yellow and torn. */
const lilyPad = (w: number, sound: boolean): Sheet =>
  deck(w, (sheet) => {
    const ramp = sound ? leaf : WITHERED;
    sheet.fill(2, TOP - 1, w + 2, 7, (x, y) => {
      const [row, edge] = [y - TOP + 1, Math.min(x - 2, w + 3 - x)];
      if (edge < [2, 0, 0, 0, 1, 3, 7][row]! || (!sound && row < 3 && (x + 5 - row) % 13 < 3 - row)) return null;
      if (row > 3) return ramp[x % 3 === 0 ? 0 : 1];
      return ramp[row === 0 || row === 3 ? 4 : (x + row * 2) % 7 === 0 ? 2 : 3];
    });
    if (sound) sheet.stamp(LOTUS, w - 7, TOP - 5);
  });

const peel = (w: number): Sheet =>
  deck(w, (sheet) => {
    const middle = sheet.w / 2;
    sheet.fill(middle - 2, TOP + 5, 4, 12, (x, y) =>
      y > TOP + 9 && y % 3 ? red[x < middle ? 2 : 1] : earth[x < middle ? 4 : 3],
    );
    sheet.fill(3, TOP, w, 7, (x, y) => {
      const [row, edge] = [y - TOP, Math.min(x - 3, w + 2 - x)];
      if (edge < [1, 0, 0, 0, 2, w / 4, w / 2 - 4][row]!) return null;
      if (row < 2) return row === 0 || noise(x >> 1) > 0.5 ? WHITE : cream[3];
      return earth[row > 3 ? 2 : noise(x >> 2, y) > 0.7 ? 3 : 4];
    });
  });

export const platforms = (): Record<string, Sheet | Animation> => ({
  ...inWidths('lift', lift),
  ...inWidths('sail', sail),
  ...inWidths('cart', cart),
  ...inWidths('lilyPad', (w) => lilyPad(w, true)),
  ...inWidths('peel', peel),
  link: grid('43 32').outline(),
  pulley: loop(
    10,
    times(3, (frame) => wheel(5, frame / 3, gold).outline()),
  ),
});

const ROTTEN = grid(
  `
  WCCCCC#CCCCWCCc
  Cc3ccCC#cccc3cx
  cccxcc#cxxccccx
  xxccxxc#cccxxxX
  .xxX.xxx#Xxx.X.
  ..l...X...l....
  ..L............`,
  // Bleached, so that it stands out from sound planks and from grey roofs.
  { C: cream[4], c: cream[3], x: amber[2], X: earth[1] },
);
const BISCUIT = grid(
  `
  .ff.fff.fff.ff.
  fAAfAAAfAAaAAAB
  AAdAAAdAAaAAdAB
  fAAAAAAAAAaAAAB
  .AAAdAAAdaAAAB.
  ABBBBBBBBBaBBBa
  .aa.aaa.aa..aa.`,
  // Iced with mint, or it would pass for the mountain's baguette planks.
  { a: amber[1], B: amber[2], A: teal[3], f: teal[4], d: teal[1] },
);

export const crumbles = (): Record<string, Sheet | Animation> => ({
  plank: deck(16, (sheet) => sheet.stamp(ROTTEN, 3, TOP)),
  biscuit: deck(16, (sheet) => sheet.stamp(BISCUIT, 3, TOP)),
  ...inWidths('lilyPad', (w) => lilyPad(w, false)),
  ghost: Sheet.of(24, 28, (x, y) => (y === 8 && x > 3 && x < 20 && x % 4 < 2 ? `${WHITE}a0` : null)),
});

const CRATE = grid(`
  43JJJJJJJJJJ43 32EEEEEEEEEE32 JEddddddddddJe JEdJEeeeeeJEJe JEeeJEeeeJEeJe JEdeeYGGgEeeJe JEeeYGYGghedJe
  JEdeGGYgghddJe JEeeGGGgghedJe JEdeJghhhEeeJe JEeJEeeeeJEeJe JEJEddddddJEJe 43JJJJJJJJJJ43 32eeeeeeeeee32`);

export const crate = (): Record<string, Sheet | Animation> => ({
  whole: CRATE.outline(),
  splinters: debris(56, 7, (index, frame) =>
    turned(grid(index % 2 ? 'JJJJE EEee.' : 'JJ... .JJE. ..Eee'), index + (frame >> 1)).outline(),
  ),
});
