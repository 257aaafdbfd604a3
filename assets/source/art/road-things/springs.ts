import { noise } from '../lib/noise';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { beam, darker, straw } from '../terrain/materials';
import { debris } from './bread';
import { inWidths } from './widths';

const { amber, cream, earth, gold, red, steel, cloud, teal } = RAMPS;

/** A spring's picture is this tall, and the knight lands 16 above its foot. */
const HEIGHT = 28;
const TOP = HEIGHT - 17;
/** How far the top is pressed down in each frame. */
const BOUNCE = [6, 2, -6, -3, 3, -2, 1, 0];
const IDLE = [0, 0, 0, 0, 1, -1];

type Draw = (sheet: Sheet, sag: number) => Sheet;

/** From −1 at the left edge to 1 at the right. */
const across = (x: number, w: number): number => (x + 0.5 - w / 2) / (w / 2);

/** A cushion with round shoulders. */
function cushion(w: number, h: number, round: number, paint: (x: number, y: number) => string): Sheet {
  return Sheet.of(w, h, (x, y) => {
    const inside = Math.min(x, w - 1 - x) + 0.5;
    const outside = inside < round && y < round && Math.hypot(round - inside, round - y - 0.5) > round;
    return outside ? null : paint(x, y);
  });
}

const haystack: Draw = (sheet, sag) => {
  const w = sheet.w - 6 + (sag > 2 ? 4 : 0);
  const [top, h] = [TOP - 1 + sag, 11 - (sag > 2 ? 1 : 0)];
  const coils = Math.max(1, Math.round(sheet.w / 18));
  const gap = sheet.h - top - h;
  for (let coil = 0; coil < coils; coil++) {
    const x = Math.round(((coil + 0.5) * (sheet.w - 8)) / coils);
    for (let turn = 0; turn < 3; turn++) {
      const y = top + h + ((turn + 0.3) * gap) / 3;
      sheet.line([x + 1, y + gap / 6], [x + 6, y + gap / 6], steel[1]).line([x, y], [x + 7, y], steel[4]);
    }
  }
  const hay = cushion(w, h, 7, (x, y) => {
    if (y === 6 || y === 7) return red[y === 6 && x % 6 < 4 ? 3 : 2];
    if (y > 7) return gold[noise(x, 4) > 0.5 || y === 8 ? 1 : 2];
    return gold[noise(x, (y + x) >> 2) > 0.7 + y * 0.03 ? 4 : noise(x + 9, y >> 1) < 0.12 + y * 0.05 ? 2 : 3];
  });
  sheet.stamp(hay, (sheet.w - w) / 2, top);
  for (let x = 8; x < sheet.w - 8; x += 7) sheet.line([x, top], [x + (x % 3) - 1, top - 2], gold[4]);
  return sheet;
};

const awning: Draw = (sheet, sag) => {
  for (const x of [3, sheet.w - 5]) beam(sheet, x, TOP - 2, 2, 19).fill(x, TOP - 3, 2, 2, gold[3]);
  for (let x = 2; x < sheet.w - 2; x++) {
    const top = TOP + Math.round(sag * (1 - across(x, sheet.w) ** 2));
    const stripe = Math.floor((x - 3) / 4) % 2 ? [cream[2], cream[3], WHITE] : [teal[1], teal[2], teal[3]];
    const scallop = [0, 3].includes((x + 1) % 4) ? 8 : 9;
    sheet.fill(x, top, 1, scallop, (_, y) => stripe[y - top < 4 ? 2 : y - top === 4 ? 0 : 1]);
  }
  return sheet;
};

const mushroom: Draw = (sheet, sag) => {
  const w = sheet.w - 4 + (sag > 2 ? 4 : sag < -2 ? -2 : 0);
  const [top, h] = [TOP - 1 + sag, sag > 2 ? 8 : 10];
  stalk(sheet, top + h, sheet.h - top - h);
  const cap = cushion(w, h, 8, (x, y) => {
    if (y >= h - 2) return cream[x % 2 ? 2 : 3];
    const spot = Math.hypot(((x + 3) % 11) - 5, (y - 2.5 - (Math.floor((x + 3) / 11) % 2) * 2) * 1.3) < 2.6;
    return spot ? WHITE : red[y < 2 && x < w * 0.7 ? 3 : y === h - 3 || x > w - 4 ? 1 : 2];
  });
  return sheet.stamp(cap, (sheet.w - w) / 2, top);
};

function stalk(sheet: Sheet, top: number, h: number): Sheet {
  const w = 2 * Math.round(sheet.w / 9) + 2;
  const left = (sheet.w - w) / 2;
  return sheet.fill(left, top, w, h, (x) => cloud[x - left > w - 3 ? 1 : x - left > w / 2 ? 2 : 4]);
}

const dough: Draw = (sheet, sag) => {
  const w = sheet.w - 6 + (sag > 2 ? 4 : sag < -2 ? -2 : 0);
  const top = TOP - 1 + sag;
  const h = sheet.h - 5 - top;
  const lump = cushion(w, h, 7, (x, y) => cream[y > h - 3 || x > w - 4 ? 2 : y < 3 || noise(x, y) > 0.93 ? 4 : 3]);
  sheet.stamp(lump, (sheet.w - w) / 2, top);
  for (const side of [-4, 2]) {
    const [x, y] = [sheet.w / 2 + side, top + Math.min(4, h - 4)];
    sheet.fill(x, y, 2, sag > 2 ? 1 : 2, earth[0]).fill(x + Math.sign(side) * 2, y + 2, 2, 1, RAMPS.rose[3]);
  }
  for (let y = 0; y < 6; y++) {
    const inset = 2 + Math.max(0, y - 2);
    const glaze = (x: number): string =>
      y === 2 && x % 4 < 2 ? WHITE : RAMPS.blue[y === 0 ? 3 : y > 3 || x > sheet.w - 8 ? 1 : 2];
    sheet.fill(inset, sheet.h - 6 + y, sheet.w - 2 * inset, 1, glaze);
  }
  return sheet;
};

/** What stands under a spring that is above the ground, a tile at a time. */
const STEMS: Record<string, (sheet: Sheet) => Sheet> = {
  haystack: (sheet) =>
    sheet.fill(3, 0, sheet.w - 6, sheet.h, (x, y) =>
      (x - 3) % 16 === 4 || (x - 3) % 16 === 11 ? earth[2] : y % 16 === 0 ? darker(amber[2]) : straw(y * 3, x >> 1),
    ),
  awning: (sheet) => beam(beam(sheet, 3, -2, 2, sheet.h + 4), sheet.w - 5, -2, 2, sheet.h + 4),
  mushroom: (sheet) => stalk(sheet, 0, sheet.h),
  dough: (sheet) => beam(beam(beam(sheet, 7, 0, 3, sheet.h), sheet.w - 10, 0, 3, sheet.h), 5, 0, sheet.w - 10, 3),
};

export function springs(): Record<string, Sheet | Animation> {
  const looks = Object.entries({ haystack, awning, mushroom, dough }).map(([look, draw]) => {
    const frames = (w: number, sags: number[]): Sheet[] =>
      sags.map((sag) =>
        draw(new Sheet(w + 6, HEIGHT - 1), sag)
          .outline()
          .crop(0, 1, w + 8, HEIGHT)
          .padded(w + 8, HEIGHT),
      );
    return {
      ...inWidths(`${look}/idle`, (w) => loop(7, frames(w, IDLE))),
      ...inWidths(`${look}/bounce`, (w) => once(22, frames(w, BOUNCE))),
      ...inWidths(`${look}/stem`, (w) =>
        STEMS[look]!(new Sheet(w + 6, 16))
          .outline()
          .crop(0, 1, w + 8, 16),
      ),
    };
  });
  const wisps = debris(44, 8, (index, frame) =>
    new Sheet(5, 5).line([0, (index + (frame >> 1)) % 5], [4, 4 - ((index + (frame >> 1)) % 5)], gold[3 + (index % 2)]),
  );
  return Object.assign({ wisps }, ...looks) as Record<string, Sheet | Animation>;
}
