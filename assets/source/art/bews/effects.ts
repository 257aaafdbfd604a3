import { around, burst, easeOut, glint, puff, star } from '../effects/shapes';
import { grid } from '../lib/grid';
import { times, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE, type Ramp } from '../lib/palette';
import type { Point } from '../lib/sheet';

const { amber, blue, cloud, gold, leaf, plum, red, steel } = RAMPS;
const SIZE: Point = [40, 40];
const MIDDLE: Point = [20, 20];

/** A flash that swells, hollows out and leaves sparks. */
function impact(ramp: Ramp, rays: number, reach: number, frames: number): Animation {
  return burst(18, frames, SIZE, (sheet, t, i) => {
    const size = reach * (0.6 + 0.4 * easeOut(Math.min(1, t * 2)));
    if (t < 0.7) {
      star(sheet, MIDDLE, rays, size, size * 0.5, i ? ramp[2] : WHITE, 0.04);
      star(sheet, MIDDLE, rays, size * 0.75, size * 0.38, i ? ramp[3] : WHITE, 0.04);
      star(sheet, MIDDLE, rays, size * 0.45, size * 0.28, WHITE, 0.04);
      const hollow = t > 0.3 ? size * t * 0.85 : 0;
      sheet.pixels.forEach((_, at) => {
        if (Math.hypot((at % 40) - 19.5, Math.floor(at / 40) - 19.5) < hollow) sheet.pixels[at] = null;
      });
    }
    if (t > 0.3)
      times(rays, (ray) =>
        glint(
          sheet,
          around(MIDDLE, 0.04 + (ray + 0.5) / rays, (reach - 2) * (0.6 + t * 0.4)),
          t < 0.9 ? 1 : 0,
          ramp[3],
          WHITE,
        ),
      );
  });
}

/** Copies of an emblem that drift up or down one after another, and twinkle out. */
function drift(text: string, ramp: Ramp, way: 1 | -1, wobble = 0): Animation {
  const emblem = grid(text).outline(INK);
  return burst(14, 9, SIZE, (sheet, _, i) => {
    [20, 8, 32].forEach((x, n) => {
      const age = i - n;
      const at: Point = [
        x + Math.round(Math.sin(age * 1.6 + n) * wobble),
        20 + way * (easeOut(age / 6) * 22 - 9 - n * 2),
      ];
      if (age === 0 || age === 6) glint(sheet, at, age ? 2 : 3, ramp[3], WHITE);
      else if (age > 0 && age < 6) sheet.stamp(emblem, at[0] - emblem.w / 2, at[1] - emblem.h / 2);
    });
  });
}

export function effects(): Record<string, Animation> {
  return {
    'fx/hit': impact(gold, 6, 15, 5),
    'fx/effective': impact(amber, 9, 19, 6),
    'fx/weak': impact(steel, 4, 10, 4),
    'fx/critical': burst(18, 8, SIZE, (sheet, t, i) => {
      if (i > 0) sheet.stamp(impact(red, 12, 20, 7).frames[i - 1]!, 0, 0);
      if (i > 3) return;
      for (const side of i ? [1, -1] : [1]) {
        const slash = (width: number): Point[] => [
          [20 - side * 19, 1],
          [20 + width, 20],
          [20 + side * 19, 39],
          [20 - width, 20],
        ];
        sheet.polygon(slash(7 - t * 10), gold[3]).polygon(slash(4 - t * 6), WHITE);
      }
    }),
    'fx/heal': drift(
      '...wwM... ...wMM... ...wMM... wwwwMMMMM wMMMMMMML MMMMMMLLL ...MML... ...MML... ...MLL...',
      leaf,
      -1,
    ),
    'fx/up': drift('...Y... ..YGG.. .YGGGg. YGGGGgg ..GGg.. ..GGg.. ..Ggg..', gold, -1),
    'fx/down': drift('..IBb.. ..BBb.. ..BBb.. IBBBBbb .BBBbb. ..Bbb.. ...b...', blue, 1),
    'fx/poison': drift('..PPp.. .PwUPp. PUUPPpo PPPPPpo pPPPLpo .pppoo. ..ooo..', plum, -1, 1.5),
    'fx/fear': drift('..wwI.. .wwIIB. w#II#IB w#II#IB IIIIIIB II##IBB IIIIBBB I.IB.B.', blue, -1, 2),
    'fx/passion': drift('.Ai.ii. AwAiiim Aiiiiim .iiimm. ..imm.. ...m...', RAMPS.rose, -1, 2),
    'fx/poof': burst(16, 7, SIZE, (sheet, t) => {
      const smoke = [cloud[1], WHITE] as const;
      if (t < 0.5) puff(sheet, smoke, MIDDLE, 10 - t * 10);
      times(7, (n) =>
        puff(
          sheet,
          smoke,
          around(MIDDLE, n / 7, 6 + easeOut(t) * 9),
          7.5 - t * 4 - (n % 2),
          Math.max(0, t * 1.8 - 0.6),
        ),
      );
    }),
  };
}
