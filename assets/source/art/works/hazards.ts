// Whatever hurts has iron spikes, teeth or fire, so that it is not taken for a platform or for food.
import { around } from '../effects/shapes';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, once, times, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';

const { amber, cream, gold, night, red, rose, steel } = RAMPS;

function spike(sheet: Sheet, middle: Point, turn: number, from: number, to: number, half: number): void {
  const corners = [around(middle, turn - half, from), around(middle, turn, to), around(middle, turn + half, from)];
  sheet.polygon(corners, (x, y) => steel[x + y < middle[0] + middle[1] + 6 ? 4 : 3]);
}

/** `lean` is in turns, with its bone towards the rope. */
function ham(lean: number): Sheet {
  const middle: Point = [19, 19];
  const along = (far: number): Point => around(middle, lean - 0.25, far);
  const sheet = new Sheet(38, 38);
  for (const turn of [-0.06, 0.095, 0.25, 0.405, 0.56]) spike(sheet, middle, lean + turn, 6, 14, 0.08);
  sheet.limb(
    [cream[1], cream[2], cream[3], cream[4], WHITE],
    [
      [...along(8), 1.7],
      [...along(15), 1.7],
    ],
  );
  for (const side of [-0.018, 0.018])
    sheet.limb(cream, [[...around(middle, lean - 0.25 + side, 16), 2.1]], { edge: false });
  sheet.limb(
    [red[0], red[1], amber[1], amber[2], amber[3]],
    [
      [...along(10), 3],
      [...along(1), 8],
      [...along(-1), 8.4],
    ],
  );
  const cut = along(-4);
  sheet
    .ellipse(...cut, 6.4 - Math.abs(lean) * 12, 4.2 + Math.abs(lean) * 12, rose[4])
    .ellipse(
      ...cut,
      5.3 - Math.abs(lean) * 12,
      3.1 + Math.abs(lean) * 12,
      (x, y) => rose[x + y < cut[0] + cut[1] - 1 ? 3 : 2],
    );
  return sheet.ellipse(...cut, 1.2, 1.2, cream[4]).outline();
}

function cheese(turn: number): Sheet {
  const middle: Point = [13, 13];
  const sheet = new Sheet(26, 26);
  for (let index = 0; index < 6; index++) spike(sheet, middle, turn + index / 6, 8, 13, 0.045);
  sheet
    .ellipse(...middle, 9.5, 9.5, (x, y) => red[x + y < 18 ? 3 : x + y < 31 ? 2 : 1])
    .ellipse(...middle, 7.5, 7.5, (x, y) => gold[x + y < 20 ? 4 : 3]);
  for (const [at, far, radius] of [
    [0, 4, 2.4],
    [0.36, 4.5, 1.6],
    [0.62, 3.6, 1.9],
    [0.8, 6, 1],
  ] as const) {
    const [cx, cy] = around(middle, turn + at, far);
    sheet.ellipse(cx, cy, radius, radius, (x, y) => gold[x + y + 1 < cx + cy ? 1 : 2]);
  }
  return sheet.outline();
}

/** Its eight furrows make an eighth of a turn a whole loop. */
function millstone(turn: number): Sheet {
  const middle: Point = [17, 17];
  const sheet = new Sheet(34, 34);
  for (let index = 0; index < 8; index++) {
    const at = turn + index / 8;
    sheet.polygon(
      [around(middle, at - 0.05, 12), around(middle, at + 0.04, 17.4), around(middle, at + 0.05, 12)],
      steel[4],
    );
  }
  sheet
    .ellipse(...middle, 13.5, 13.5, (x, y) => steel[x + y < 28 ? 3 : 1])
    .ellipse(...middle, 12, 12, (x, y) => cream[x + y < 24 ? 3 : x + y + noise(x, y) * 5 < 43 ? 2 : 1]);
  for (let index = 0; index < 8; index++)
    sheet.line(around([16.5, 16.5], turn + index / 8, 5), around([16.5, 16.5], turn + index / 8 + 0.07, 11), cream[0]);
  return sheet
    .ellipse(...middle, 4.8, 4.8, INK)
    .limb(red, [[...middle, 3.8]], { edge: false })
    .fill(16, 16, 2, 2, INK)
    .outline();
}

const oven = (glow: 'hot' | 'cold'): Sheet =>
  grid(
    `..44444444333332.. ..3#a#a#aa#a#a#1.. .4333333333222221. .RrrqRrrrqRrrqrqQ. .qqqQq####qqqQqQQ. RrqRr#abba#rqRrrqQ
    qqQqq#bccb#qQqqqQQ`,
    glow === 'cold' ? { a: night[2], b: night[1], c: night[2] } : { a: amber[2], b: amber[3], c: gold[4] },
  )
    .outline()
    .crop(0, 0, 20, 8);

const FIRE = [red[1], red[2], amber[2], amber[3], gold[3], gold[4], WHITE];
const FIRE_FRAMES = 6;

/** Tongues run up it, and come round again in `FIRE_FRAMES`. */
function fire(height: number, width: number, frame: number): Sheet {
  const wave = (frame / FIRE_FRAMES) * 2 * Math.PI;
  return Sheet.of(20, 42, (x, y) => {
    const up = (41 - y - 6) / height;
    if (up < 0 || up > 1) return null;
    const half =
      width * Math.min(0.55 + up * 2.2, 1.25 * Math.sqrt(1 - up), 1) * (1 + 0.16 * Math.sin(up * 15 - wave * 2));
    const aside = Math.abs(x - 9.5 - Math.sin(up * 7 - wave) * up * 2.2) / half;
    return aside > 1 ? null : FIRE[Math.min(6, Math.floor((1 - aside ** 1.5) * (8 - up * 5.5)))];
  });
}

const onOven = (flames: Sheet): Sheet => flames.stamp(oven('hot'), 0, 34);

function sputter(frame: number): Sheet {
  const sheet = fire([7, 12, 5, 14, 8, 4][frame]!, 4, frame);
  for (let spark = 0; spark < 4; spark++) {
    const rise = (frame + spark * 1.5) % FIRE_FRAMES;
    sheet.fill(
      Math.round(9 + (spark - 1.5) * (1 + rise * 0.7)),
      Math.round(28 - rise * 5),
      2,
      2,
      gold[rise > 3 ? 2 : 4],
    );
  }
  return onOven(sheet);
}

export function hazards(): Record<string, Sheet | Animation> {
  return {
    ham: once(
      12,
      times(13, (step) => ham((6 - step) * 0.03)),
    ),
    cheese: loop(
      16,
      times(18, (step) => cheese(step / 18)),
    ),
    millstone: loop(
      20,
      times(4, (step) => millstone(step / 32)),
    ),
    'flame/harmful': loop(
      16,
      times(FIRE_FRAMES, (frame) => onOven(fire(35, 7, frame))),
    ),
    'flame/warning': loop(16, times(FIRE_FRAMES, sputter)),
    'flame/resting': onOven(new Sheet(20, 42)),
    'flame/out': oven('cold').padded(20, 42),
  };
}
