import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { once, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { amber, blue, earth, leaf, night, plum, red, rose, steel } = RAMPS;
const [WIDTH, HEIGHT] = [30, 39];
const LEAF = { left: 5, width: 20 };
const SPRING = { x: WIDTH / 2, y: 16 };

interface Make {
  /** `along` counts pixels round the arch, and `out` from its inner edge. */
  frame: (along: number, out: number) => Colour;
  wood: Ramp;
  crest: Sheet;
  trim?: (sheet: Sheet) => unknown;
}

const blocks =
  (ramp: readonly Colour[], length: number): Make['frame'] =>
  (along, out) =>
    ramp[along % length < 1 ? 1 : out < 1.5 ? 2 : along % length < 2.2 ? 4 : 3]!;

const MAKES: Record<string, Make> = {
  meadow: {
    frame: blocks(steel, 7),
    wood: earth,
    crest: grid('w44443 443332 .4332. .3221.'),
    trim: (sheet) =>
      sheet.stamp(grid('..L... .LlM.. LlwlL. lLlkl. klLlkL'), 0, 34).stamp(grid('.ML. LlrL lLlk'), 26, 36),
  },
  town: {
    frame: blocks([red[0], red[0], red[1], amber[1], amber[2]], 4),
    wood: blue,
    crest: grid('WWWWWC WCCCCc .WCCc. .Cccx.'),
  },
  marsh: {
    frame: (along, out) => earth[(along + out * 2) % 7 < 1.4 ? 0 : out < 2 ? 1 : noise(along >> 1) > 0.5 ? 3 : 2],
    wood: plum,
    crest: grid('..iimm.. .iwimwm. immmmmnn ...Cc...'),
    trim: (sheet) => {
      for (const [x, y, long] of [
        [2, 9, 9],
        [5, 4, 6],
        [23, 3, 5],
        [27, 9, 11],
      ] as const)
        sheet.fill(x, y, 2, long, (u, v) => (u > x && v > y + long - 3 ? null : leaf[v < y + 2 ? 3 : u > x ? 1 : 2]));
    },
  },
  mountain: {
    frame: (along, out) => ((along + out) % 8 < 4 ? red[out < 1.5 ? 1 : 2] : out < 1.5 ? rose[3] : WHITE),
    wood: [earth[0], amber[0], amber[1], amber[2], amber[3]],
    crest: grid('.8T87. 8T8877 888776 .7766.'),
  },
};

/** How far a pixel is outside the opening, and how far round it. */
function archAt(x: number, y: number): { out: number; along: number } {
  const [across, up] = [Math.abs(x + 0.5 - SPRING.x), SPRING.y - y - 0.5];
  if (up < 0) return { out: across - LEAF.width / 2, along: 20 - up };
  return { out: Math.hypot(across, up) - LEAF.width / 2, along: (Math.atan2(across, up) / (Math.PI / 2)) * 20 };
}

function leafOf(wood: Ramp): Sheet {
  const sheet = Sheet.of(LEAF.width, HEIGHT, (x, y) =>
    x % 5 === 0 ? wood[1] : wood[x % 5 === 1 ? 4 : noise(x, y >> 2) > 0.75 ? 2 : 3],
  );
  for (const y of [16, 32]) sheet.stamp(grid('12121212121. 000000000000'), 0, y);
  return sheet
    .stamp(grid('.####. #YYGG# #YGGg# #GGgg# .####.'), 7, 9)
    .stamp(grid('.YG. Y##g G##g .gh.'), 14, 23)
    .fill(0, HEIGHT - 1, LEAF.width, 1, wood[1]);
}

/** The leaf swings inwards on its left, so only `wide` pixels of it show. */
function door({ frame, wood, crest, trim }: Make, wide: number): Sheet {
  const face = leafOf(wood);
  const sheet = Sheet.of(WIDTH, HEIGHT, (x, y) => {
    const { out, along } = archAt(x, y);
    if (out > 0) return out < 5 ? frame(along, out) : null;
    if (out > -1) return INK;
    const u = x - LEAF.left;
    if (u >= wide) return y > HEIGHT - 4 ? ((y + x) % 2 ? amber[1] : night[2]) : night[y > HEIGHT - 10 ? 1 : 0];
    if (wide < LEAF.width && u === wide - 1) return wood[4];
    return wide < 10 ? wood[1 + (u % 2)] : face.get(Math.floor((u * LEAF.width) / wide), y);
  });
  sheet.stamp(crest, (WIDTH - crest.w) / 2, 0);
  trim?.(sheet);
  return sheet.outline().crop(0, 0, WIDTH + 2, HEIGHT + 1);
}

export function doors(): Record<string, Animation> {
  return Object.fromEntries(
    Object.entries(MAKES).map(([region, make]) => [
      region,
      once(
        20,
        [20, 16, 11, 6, 3].map((wide) => door(make, wide)),
      ),
    ]),
  );
}
