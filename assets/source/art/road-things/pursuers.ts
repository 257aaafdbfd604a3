import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { Figure } from '../monstrinhos/rig/figure';
import { REST, type Pose } from '../monstrinhos/rig/poses';
import { parsePath, type Path } from '../monstrinhos/rig/shapes';
import type { Drawing } from '../monstrinhos/rig/species';
import { turned } from '../people/figure';
import { barrel, beam, boards } from '../terrain/materials';
import { debris } from './bread';
import { wheel } from './decks';

const { amber, cream, earth, leaf, red, rose, steel } = RAMPS;
const TURN = Math.PI * 2;

const GOOSE = [
  `w...........www.... ww.........ww#wgGG. www........wwwwg... .www4.......ww.gGg. .wwww4......w4..... ..wwww4.....w4.....
   w..www44...ww4..... wwwwwwwwwwwww4..... .wwwwwwwwwww43..... ..4wwwwwww443...... ....4444433........`,
  `............www.... ...........ww#wgGGG ...........wwwwggg. ............ww..... ............w4..... ............w4.....
   w...wwwww..ww4..... wwwww4444wwww4..... wwww443wwwww43..... www43wwwww443...... w43.4444433........`,
].map((text) => grid(text));

/** Cabbages, pumpkins and a barrel, with a goose who did not ask to drive. */
function wagon(frame: number, wrecked = false): Sheet {
  const sheet = new Sheet(86, 74);
  const jolt = (part: number): number => (wrecked ? 9 : -[0, 2, 3, 1][(frame + part) % 4]!);
  const body = wrecked ? 9 : -(frame % 2);
  sheet.stamp(barrel().outline(earth[0]), 9, 24 + jolt(1));
  const load: [Ramp, number, number, number][] = [
    [leaf, 38, 30, 6],
    [amber, 50, 31, 7],
    [leaf, 31, 39, 6],
    [amber, 43, 40, 7],
    [leaf, 55, 40, 6],
    [red, 64, 40, 5],
  ];
  load.slice(wrecked ? 2 : 0).forEach(([ramp, x, y, radius], part) => {
    const top = y + jolt(part);
    sheet.limb(ramp, [[x, top, radius]], { rough: ramp === leaf ? 0.5 : 0, squash: 0.9 });
    if (ramp !== leaf) sheet.fill(x, top - radius - 1, 2, 3, leaf[2]).line([x + 2, top - 3], [x + 3, top + 3], ramp[1]);
  });
  sheet.stamp(GOOSE[wrecked ? 1 : frame % 2]!.outline(), 33, wrecked ? 31 : 15 + jolt(2) * 2);
  sheet.fill(6, 43 + body, 66, 14, (x, y) => boards(earth, 5)(y - body + 2, x));
  for (const x of [6, 27, 48, 69]) beam(sheet, x, 39 + body, 3, 19);
  sheet.fill(4, 56 + body, 70, 3, (_, y) => red[58 + body - y + 1]);
  for (const dy of [0, 1])
    sheet.line([73, 56 + body + dy], [85, 50 + (wrecked ? 22 : jolt(3) * 2) + dy], earth[4 - dy * 2]);
  for (const x of wrecked ? [8] : [8, 46]) sheet.stamp(wheel(11, frame / 4, steel).outline(), x, 51);
  return sheet.outline();
}

export const runawayCart = (): Record<string, Sheet | Animation> => ({
  run: loop(
    16,
    times(4, (frame) => wagon(frame)),
  ),
  wreck: wagon(0, true),
  spill: debris(96, 8, (index, frame) =>
    turned(
      new Sheet(10, 10).limb([leaf, amber, red][index % 3]!, [[5, 5, 4.5 - (index % 3) * 0.6]]),
      frame >> 1,
    ).outline(),
  ),
});

/** It tiles both ways. */
const crumb = (x: number, y: number): string => {
  const [column, row] = [x >> 4, (y >> 4) % 4];
  const radius = 1 + noise(column, row) * 3;
  const [dx, dy] = [(x % 16) - 5 - noise(row, column + 5) * 6, (y % 16) - 5 - noise(column + 9, row) * 6];
  const far = Math.hypot(dx, dy * 1.2);
  return cream[far < radius ? 2 : far < radius + 1.2 && dy > 0 ? 4 : 3];
};

function doughTop(frame: number): Sheet {
  return Sheet.of(64, 32, (x, y) => {
    const swell = Math.abs(Math.sin((x / 64) * TURN)) * 4 + Math.sin((x / 64 + frame / 6) * TURN) * 2;
    const depth = y - Math.round(8 - swell);
    if (depth <= 0) return depth === 0 ? INK : null;
    if (depth < 6 + (x % 2)) return depth < 3 ? WHITE : cream[4];
    return y < 16 ? cream[3] : crumb(x, y + 32);
  });
}

function doughFace(frame: number, glad: boolean): Sheet {
  const sheet = new Sheet(56, 30);
  for (const x of [17, 39]) {
    sheet.ellipse(x + (x - 28) * 0.9, 17, 5, 2.5, rose[3]);
    if (glad)
      for (const dy of [0, 1]) sheet.line([x - 5, 10 + dy], [x, 5 + dy], INK).line([x, 5 + dy], [x + 5, 10 + dy], INK);
    else
      sheet
        .ellipse(x, 8, 7, 8, INK)
        .ellipse(x, 8, 6, 7, WHITE)
        .ellipse(x, 5, 3, 3.5, INK)
        .set(x - 2, 3, WHITE);
  }
  const gape = 3 + [0, 2, 3, 2][frame]!;
  return sheet
    .ellipse(28, 22, 9, gape + 1, INK)
    .ellipse(28, 22, 8, gape, (_, y) => (y > 22 + gape / 3 ? rose[2] : red[0]));
}

export const risingDough = (): Record<string, Sheet | Animation> => ({
  top: loop(7, times(6, doughTop)),
  body: Sheet.of(64, 64, crumb),
  hungry: loop(
    7,
    times(4, (frame) => doughFace(frame, false)),
  ),
  glad: loop(
    12,
    times(4, (frame) => doughFace(frame, true)),
  ),
});

/** A boss at full size whose legs gallop, in the order that they are drawn. */
class Galloper extends Figure {
  private legs = 0;

  constructor(
    pose: Pose,
    private readonly stride: number,
  ) {
    super(new Sheet(126, 110), pose);
  }

  override leg(ramp: Ramp, path: Path, options?: Parameters<Figure['leg']>[2]): this {
    const angle = (this.stride + [0, 0.5, 0.6, 0.1][this.legs++ % 4]!) * TURN;
    const moved = parsePath(path).map(({ x, y, radius }, i, all) => {
      const share = i / Math.max(1, all.length - 1);
      return `${x - Math.cos(angle) * 9 * share},${y + Math.max(0, Math.sin(angle)) * 7 * share},${radius}`;
    });
    return super.leg(ramp, moved.join(' '), options);
  }
}

export function charging(draw: Drawing): Animation {
  return loop(
    14,
    times(6, (i) => {
      const sway = Math.sin((i / 6) * TURN);
      const manner = { pitch: 3 + sway * 3, eyes: 'fierce', mouth: 0.7 + sway * 0.3, swing: sway * 0.5 } as const;
      const figure = new Galloper({ ...REST, ...manner, breath: [2, 0, -2][i % 3]!, sway, tick: i % 4 }, i / 6);
      draw(figure);
      return figure.sheet.outline();
    }),
  );
}
