import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { hearthFire } from '../rooms/fire';
import { arch, ashlar } from '../terrain/materials';

const { amber, blue, cloud, cream, earth, gold, leaf, red, rose } = RAMPS;

/** Distance at dawn. Nothing the knight can touch has these colours. */
export const DAWN: Ramp = ['5b437a', '7b5891', 'a373a3', 'cf93b0', 'f0b5bb'];
export const CRUST: Ramp = [amber[0], amber[1], amber[2], amber[3], amber[4]];
export const FLOUR: Ramp = [cloud[0], cloud[1], cloud[2], cloud[3], cloud[4]];
export const PINK: Ramp = [rose[1], rose[2], rose[3], rose[3], rose[4]];
export const COCOA: Ramp = [earth[0], earth[0], earth[1], earth[2], earth[3]];
export const OVEN_BRICK = ashlar([red[0], red[1], amber[1], amber[2]], 8, 4);
export const BISCUIT = ashlar([cream[1], cream[2], cream[3], cream[4]], 10, 5);
export const CHERRY = grid('....lk ...l.. .rrq.. rwrrq. rrrqq. .qqq..');
export const STRAWBERRY = grid('...r... ..rRr.. .rwrrq. .rRrGq. rGrrrqq rrrGrqq .LlLlk.');
export const FIRE_FRAMES = 6;

const SPRINKLES = [blue[3], gold[3], leaf[3], red[2], cloud[4]];
const DRIP = [0, 0, 0.7, 1, 1, 0.7, 0];

/** Pours icing over the top of whatever is in each column. It runs up to `drip` pixels further here and there. */
export function iced(sheet: Sheet, depth: number, drip: number, ramp: readonly Colour[] = FLOUR): Sheet {
  const tops = Array.from({ length: sheet.w }, (_, x) => {
    let y = 0;
    while (y < sheet.h && !sheet.get(x, y)) y++;
    return y;
  });
  return sheet.map((colour, x, y) => {
    const hem = depth + Math.round(DRIP[x % 7]! * drip * (0.2 + noise(Math.floor(x / 7), sheet.w) * 0.8));
    const down = y - tops[x]!;
    if (down >= hem) return colour;
    return ramp[down === hem - 1 ? 1 : down === hem - 2 || (x % 7 === 5 && down >= depth) ? 2 : down < 2 ? 4 : 3];
  });
}

/** Sugar strands, wherever the picture has the colour `on`. */
export function sprinkled(sheet: Sheet, on: Colour): Sheet {
  return sheet.map((colour, x, y) =>
    colour === on && noise(x >> 1, y) > 0.9 ? SPRINKLES[Math.floor(noise(y, x >> 1) * SPRINKLES.length)] : colour,
  );
}

/** A drum seen from the side, lit from the left. */
export function drum(w: number, h: number, rampAt: (x: number, y: number) => readonly Colour[]): Sheet {
  return Sheet.of(w, h, (x, y) => {
    if (y < 2 && Math.min(x, w - 1 - x) < 2 - y) return null;
    const across = (x + (y & 1)) / w;
    return rampAt(x, y)[across < 0.08 ? 3 : across < 0.26 ? 4 : across < 0.62 ? 3 : across < 0.88 ? 2 : 1];
  });
}

/** A twisted stick of sugar. */
export function candyPole(w: number, h: number): Sheet {
  return drum(w, h, (x, y) => ((x + y) % 8 < 4 ? FLOUR : [rose[0], rose[1], rose[2], rose[2], rose[3]]));
}

/** An oven's arch, with its fire. */
export function ovenMouth(w: number, h: number, frame: number): Sheet {
  const inside = arch(w - 8, h - 4, (x, y) => [earth[0], red[0], red[1]][Math.floor(((y + ((x + y) & 1)) * 2.9) / h)]!);
  const fire = hearthFire(w - 8, h - 6).frames[frame % FIRE_FRAMES]!;
  return arch(
    w,
    h,
    (x, y) => cream[((Math.atan2(y - w / 2, x - w / 2) + 4) * 3.2) % 1 < 0.2 ? 1 : x > w * 0.7 ? 2 : 3],
  ).stamp(
    inside.map((colour, x, y) => fire.get(x, y - 2) ?? colour),
    4,
    4,
  );
}

export function brickStack(w: number, h: number): Sheet {
  const lip = iced(
    drum(w, 6, () => cream),
    3,
    2,
  );
  return new Sheet(w, h)
    .fill(2, 6, w - 4, h - 6, (x, y) => (y < 8 || x > w - 6 ? red[y % 4 === 3 ? 0 : 1] : OVEN_BRICK(x, y)))
    .stamp(lip, 0, 0);
}
