import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Bead, type Point } from '../lib/sheet';
import { lobes } from './distance';
import { beam, darker, signboard } from './materials';

const { cloud, cream, earth, red, steel } = RAMPS;

const numbers = (text: string): number[][] =>
  text
    .trim()
    .split(/\s+/)
    .map((item) => item.split(',').map(Number));

/** From `x,y x,y …`. */
export const points = (text: string): Point[] => numbers(text).map(([x, y]) => [x!, y!]);
/** From `x,y,radius x,y,radius …`. */
export const beads = (text: string): Bead[] => numbers(text).map(([x, y, radius]) => [x!, y!, radius!]);

export function copy(sheet: Sheet): Sheet {
  return sheet.crop(0, 0, sheet.w, sheet.h);
}

/** Frames drawn over copies of one picture. */
export function animate(
  base: Sheet,
  fps: number,
  count: number,
  draw: (sheet: Sheet, frame: number) => Sheet,
): Animation {
  return loop(
    fps,
    times(count, (frame) => draw(copy(base), frame)),
  );
}

export function scatter(sheet: Sheet, thing: Sheet, places: string): Sheet {
  return points(places).reduce((onto, [x, y]) => onto.stamp(thing, x, y), sheet);
}

/** Shades the right of whatever is in each row, which makes a flat shape round. */
export function turned(sheet: Sheet, from = 0.68): Sheet {
  const spans = times(sheet.h, (y) => times(sheet.w, (x) => x).filter((x) => sheet.get(x, y)));
  return sheet.map((colour, x, y) => (x - spans[y]![0]! + (y & 1) > spans[y]!.length * from ? darker(colour) : colour));
}

/** A roof that comes to a point; `flare` above 1 hollows its sides. */
export function cone(w: number, h: number, paint: (x: number, y: number) => Colour, flare = 1): Sheet {
  return Sheet.of(w, h, (x, y) =>
    Math.abs(x + 0.5 - w / 2) <= 0.6 + (w / 2) * ((y + 1) / h) ** flare ? paint(x, y) : null,
  );
}

/** Puffs that rise `rise` pixels from a point. `time` runs from 0 to 1 and then repeats. */
export function smoke(
  sheet: Sheet,
  [x, y]: Point,
  rise: number,
  time: number,
  tones: readonly Colour[] = cloud.slice(2),
): Sheet {
  const puffs = times(4, (i): Bead => {
    const age = (3 - i + time) / 4;
    return [x + Math.sin(age * 7) * 2 + age * 3, y - age * rise, 0.6 + Math.sin(age ** 1.3 * Math.PI) * 4];
  });
  return lobes(sheet, puffs, tones);
}

/** A paddle wheel. As `time` runs from 0 to 1 it turns by one spoke. */
export function wheel(radius: number, time: number): Sheet {
  const sheet = Sheet.of(radius * 2, radius * 2, (x, y) => {
    const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
    const [far, angle] = [Math.hypot(dx, dy), Math.atan2(dy, dx) / (Math.PI / 4) - time + 16];
    const off = (step: number): number => ((angle % step) - step / 2) * far * (Math.PI / 4);
    if (far > radius) return null;
    if (far > radius - 10 && far < radius - 4)
      return earth[far > radius - 5.2 || far < radius - 9 ? 1 : dx + dy < 0 ? 4 : 3];
    if (far >= radius - 4) return Math.abs(off(0.5)) < 2 ? earth[off(0.5) < 0 ? 3 : 2] : null;
    if (Math.abs(off(1)) < 1.6) return earth[off(1) < 0.5 ? 3 : 1];
    return Math.abs(far - radius * 0.36) < 1.2 ? earth[2] : null;
  });
  return sheet.limb(steel, [[radius, radius, 4.5]]);
}

/** A lettered board on two legs. */
export function notice(lines: readonly string[], legs = 12): Sheet {
  const sign = signboard(lines, red[1], cream[3], earth);
  const sheet = new Sheet(sign.w, (sign.h + legs) & ~1);
  for (const x of [5, sign.w - 8]) beam(sheet, x, 4, 3, sheet.h);
  return sheet.stamp(sign, 0, 0);
}

/** Calls `place` for points strewn over a battle ground, clear of where the fighters stand. */
export function strew(count: number, seed: number, place: (x: number, y: number, index: number) => unknown): void {
  for (let i = 0; i < count; i++) {
    const [x, y] = [Math.floor(noise(i, seed) * 640), 162 + Math.floor(noise(i, seed + 1) * 198)];
    if (Math.hypot((x - 320) / 210, (y - 205) / 58) > 1) place(x, y, i);
  }
}

/** The oval that a fighter stands on. `far` runs from 0 in the middle to 1 at the rim. */
export function pad(paint: (far: number, x: number, y: number) => Colour, side: Colour): Sheet {
  return Sheet.of(80, 22, (x, y) => {
    const far = (drop: number): number => Math.hypot((x - 39.5) / 40, (y - 9.5 - drop) / 10);
    return far(0) <= 1 ? paint(far(0), x, y) : far(2) <= 1 ? side : null;
  });
}
