import { grid } from '../lib/grid';
import { INK, RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { Sheet, type Pixel } from '../lib/sheet';

const { earth, cream, gold, night, steel, red, blue, leaf } = RAMPS;

/** A colour for a ring, or one for its lit sides and one for its shaded ones. */
type Ring = Pixel | readonly [lit: Colour, shaded: Colour];

/** Rings from the edge inwards; the last fills the middle. `cut` rounds the corners. */
function ringed(size: number, cut: number, rings: readonly Ring[]): Sheet {
  return Sheet.of(size, size, (x, y) => {
    const [across, down] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
    const depth = Math.min(across, down, across + down - cut);
    if (depth < 0) return null;
    const ring = rings[Math.min(depth, rings.length - 1)];
    const isLit = down <= across ? y < size / 2 : x < size / 2;
    return Array.isArray(ring) ? (ring[isLit ? 0 : 1] as Colour) : (ring as Pixel);
  });
}

function withCorners(frame: Sheet, corner: Sheet): Sheet {
  const upsideDown = Sheet.of(corner.w, corner.h, (x, y) => corner.get(x, corner.h - 1 - y));
  const [right, bottom] = [frame.w - corner.w, frame.h - corner.h];
  return frame
    .stamp(corner, 0, 0)
    .stamp(corner.flipped(), right, 0)
    .stamp(upsideDown, 0, bottom)
    .stamp(upsideDown.flipped(), right, bottom);
}

const BRASS_CORNER = grid('.#######. #YYGGGGg# #YGhGggh# #GhHg###. #GGgh#... #Gg##.... #Gg#..... #gh#..... .##......');
const SMALL_CORNER = grid('.####. #YGGg# #Gg##. #G#... #g#... .#....');

/** A key with a lip underneath, which a held one sinks into. */
function button([, dark, base, light]: readonly Colour[], held: boolean): Sheet {
  const top = held ? 1 : 0;
  const lip = held ? 15 : 14;
  return Sheet.of(18, 18, (x, y) => {
    const [across, down] = [Math.min(x, 17 - x), Math.min(y - top, 17 - y)];
    if (down < 0 || across + down < 2) return null;
    if (across === 0 || down === 0 || across + down === 2) return INK;
    if (y > lip || (y === lip && across === 1)) return dark;
    return y - top === 1 || (y - top === 2 && across < 3) || (x === 1 && y < lip) ? light : base;
  });
}

function buttons(name: string, rest: readonly Colour[], lit: readonly Colour[]): Record<string, Sheet> {
  return {
    [`button/${name}`]: button(rest, false),
    [`button/${name}/lit`]: button(lit, false),
    [`button/${name}/held`]: button(lit, true),
  };
}

const darker = (ramp: Ramp): Colour[] => [INK, ...ramp];

export function frames(): Record<string, Sheet> {
  return {
    'panel/parchment': withCorners(
      ringed(30, 1, [
        INK,
        [earth[4], earth[2]],
        earth[3],
        [earth[2], earth[3]],
        earth[1],
        [cream[2], cream[4]],
        cream[3],
      ]),
      BRASS_CORNER,
    ),
    'panel/dark': withCorners(
      ringed(18, 1, [INK, [gold[2], gold[1]], INK, [night[3], night[1]], night[2]]),
      SMALL_CORNER,
    ),
    'panel/glass': ringed(12, 2, [INK, [`${night[4]}e0`, `${night[2]}e0`], `${night[1]}d0`]),
    'panel/slot': ringed(12, 1, [[cream[1], cream[4]], [cream[2], cream[2]], 'dcc39e']),
    'panel/darkSlot': ringed(12, 1, [[INK, night[3]], night[1]]),
    'panel/bubble': ringed(12, 2, [INK, [WHITE, cream[3]], WHITE]),
    'panel/ribbon': ringed(12, 1, [INK, [gold[3], gold[1]], [red[2], red[0]], red[1]]),
    'bubble/tail': grid('#wwwwww# .#wwww#. ..#ww#.. ...##...'),
    ...buttons('plain', darker(blue), blue),
    ...buttons('go', darker(leaf), leaf),
    ...buttons('danger', darker(red), red),
    ...buttons('card', [INK, cream[2], cream[4], WHITE], [INK, gold[2], gold[4], WHITE]),
    'button/disabled': button(darker(steel), false),
    'button/cardDisabled': button([INK, cream[1], cream[2], cream[2]], false),
    focus: withCorners(
      ringed(24, 2, [INK, [gold[4], gold[3]], gold[3], null]),
      grid('.#####. #wwwwY# #wYYG#. #wY#... #wG.... #Y#.... .#.....'),
    ),
    bar: ringed(6, 1, [INK, night[1]]),
    key: ringed(12, 1, [INK, WHITE]).fill(1, 9, 10, 2, steel[3]),
  };
}
