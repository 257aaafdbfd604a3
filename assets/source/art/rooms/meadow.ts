import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet, type Point } from '../lib/sheet';
import { pool, stand } from './light';
import { block, PALE_WOOD, ROOM } from './materials';
import { FLOWERS, morningSky, TUFT, tree } from './outdoors';

const { far, haze, leaf, cloud, rose, earth, steel, cream } = RAMPS;
const HORIZON = 150;

function mountain(sheet: Sheet, [px, py]: Point): void {
  sheet.fill(0, py, ROOM.w, HORIZON - py, (x, y) => {
    const down = y - py;
    if (Math.abs(x - px) > down * 1.35 + Math.sin(y / 5 + px) * 2) return null;
    const lit = x - px < (noise(y >> 2, px) - 0.5) * 5 + (Math.sin(down / 6) * down) / 5;
    return down < 12 + noise(x >> 2, px) * 7 ? far[lit ? 4 : 3] : far[lit ? 2 : 1];
  });
}

function farCastle(): Sheet {
  const sheet = new Sheet(60, 56).fill(6, 36, 48, 20, (x, y) => (y < 38 && x & 2 ? null : cloud[2]));
  for (const [x, top, w] of [
    [2, 26, 8],
    [15, 22, 7],
    [25, 13, 11],
    [49, 27, 8],
    [39, 24, 6],
  ] as const) {
    sheet.fill(x, top, w, 56, (u, v) =>
      u - x === (w >> 1) - 1 && (v - top) % 10 > 2 && (v - top) % 10 < 6 ? far[0] : cloud[u - x > w * 0.6 ? 1 : 3],
    );
    sheet.polygon(
      [
        [x - 2, top],
        [x + w / 2, top - w - 3],
        [x + w + 2, top],
      ],
      (u) => rose[u < x + w / 2 ? 3 : 2],
    );
  }
  return sheet;
}

function hill(sheet: Sheet, crest: (x: number) => number, shade: number): void {
  sheet.fill(0, 100, ROOM.w, 60, (x, y) => (y < crest(x) ? null : haze[y < crest(x) + 2 ? shade + 1 : shade]));
}

function paintGrass(sheet: Sheet): void {
  sheet.fill(0, HORIZON, ROOM.w, ROOM.h, (x, y) => {
    const blades = noise(x >> 1, y >> 3) * (y - 130) * 0.05;
    const far = Math.hypot((x - 320) / 330, (y + blades - 196) / 92) + Math.sin(x / 23) * 0.025;
    if (far > 1.62) return leaf[1];
    if (far > 1 || y < HORIZON + 3 + blades * 2) return leaf[2];
    const row = Math.floor(Math.log(y - 130) * 22);
    return y % 3 === 0 && noise((x + row * 37) >> 3, y) > 0.965 ? leaf[4] : leaf[3];
  });
  for (let i = 0; i < 260; i++) {
    const [x, y] = [Math.floor(noise(i, 1) * ROOM.w), HORIZON + 6 + Math.floor(noise(i, 2) * 204)];
    const inClearing = Math.hypot((x - 320) / 200, (y - 205) / 48) < 1;
    if (inClearing && i % 4) continue;
    const tuft = TUFT.map(() => leaf[sheet.get(x, y) === leaf[2] ? 3 : 2]);
    if (inClearing || i % 3) sheet.stamp(tuft, x, y);
    else
      for (const [dx, dy] of [
        [0, 0],
        [5, 2],
        [-3, 4],
      ] as const)
        sheet.stamp(FLOWERS[(i >> 2) % 4]!, x + dx, y + dy);
  }
}

export function meadow(): Sheet {
  const sheet = morningSky(165, [
    [90, 40, 40],
    [250, 76, 28],
    [400, 34, 34],
    [500, 84, 30],
    [610, 30, 30],
  ]);
  for (const peak of [
    [300, 92],
    [20, 84],
    [190, 80],
    [560, 88],
    [480, 104],
  ] as const)
    mountain(sheet, peak);
  stand(sheet, farCastle(), 388, 128);
  hill(sheet, (x) => 130 - Math.cos((x - 388) / 52) * 8, 3);
  hill(sheet, (x) => 140 + Math.sin(x / 44 + 2.6) * 5, 2);
  for (let x = -6; x < ROOM.w + 20; x += 19) {
    cluster(sheet, [haze[0], ...haze.slice(0, 4)], {
      x,
      y: 148 + noise(x) * 4,
      rx: 9,
      ry: 2 + Math.abs(x - 320) / 40,
      count: 6,
      size: 5 + Math.abs(x - 320) / 90,
      rough: 0.4,
    });
  }
  paintGrass(sheet);
  for (const y of [149, 155]) sheet.stamp(block(76, 3, PALE_WOOD), 150, y);
  for (let x = 154; x < 226; x += 16) sheet.stamp(block(4, 15, PALE_WOOD), x, 146);
  for (const [x, y, size] of [
    [24, 170, 34],
    [616, 172, 36],
    [104, 184, 44],
    [536, 188, 46],
  ] as const) {
    tree(pool(sheet, [x + 8, y + 1], size, 8, -1), [x, y], size);
    sheet.stamp(grid('.rRwr. rwrrrq ..CC.. ..Cc..'), x + 16, y + 2);
  }
  for (const [x, y] of [
    [70, 262],
    [574, 270],
    [486, 162],
  ] as const) {
    pool(sheet, [x + 4, y + 5], 16, 4, -1)
      .limb(steel, [[x, y, 9]], { squash: 0.7, rough: 0.3 })
      .limb(steel, [[x + 10, y + 3, 5]], { squash: 0.7 });
  }
  for (const [x, y] of [
    [20, 340],
    [100, 358],
    [620, 336],
    [540, 360],
  ] as const)
    cluster(sheet, leaf, { x, y, rx: 44, ry: 18, count: 18, size: 15, rough: 0.5 });
  return sheet;
}

export function meadowPad(): Sheet {
  const pad = Sheet.of(80, 22, (x, y) => {
    const far = Math.hypot((x - 39.5) / 40, (y - 10.5) / 11) + noise(x >> 1, y) * 0.1;
    if (far > 1.03) return null;
    if (far > 0.9) return leaf[2];
    return far > 0.76 && y < 11 ? earth[3] : noise(x >> 2, y) > 0.9 ? (y & 1 ? cream[3] : earth[3]) : earth[4];
  });
  return pad.stamp(TUFT, 10, 15).stamp(TUFT, 56, 17).stamp(TUFT, 34, 18);
}
