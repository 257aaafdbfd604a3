import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { red, amber, gold } = RAMPS;
const FRAMES = 6;
const HEATS = [
  [red[2], 1],
  [amber[2], 0.86],
  [gold[3], 0.62],
  [gold[4], 0.34],
] as const;

function flame(w: number, h: number, frame: number): Sheet {
  const sheet = new Sheet(w, h);
  const tongues = Math.max(1, Math.round(w / 9) - 1) | 1;
  const beat = (frame / FRAMES) * Math.PI * 2;
  for (const [colour, heat] of HEATS) {
    for (let i = 0; i < tongues; i++) {
      const centre = (w * (i + 1)) / (tongues + 1);
      const tall = h * heat * (0.84 + 0.12 * Math.sin(beat + i * 2.4)) * (1 - Math.abs(centre / w - 0.5) * 1.1);
      sheet.fill(0, 0, w, h, (x, y) => {
        const up = (h - y) / tall;
        const half = (w / (tongues + 1.5)) * heat ** 0.8 * Math.sin(Math.PI * (0.2 + up * 0.8) ** 0.75);
        const sway = Math.sin(up * 5 - beat + i * 2) * up * Math.min(2.4, w / 8);
        return up < 1 && Math.abs(x + 0.5 - centre - sway) < half ? colour : null;
      });
    }
  }
  return w > 10 ? sheet.set(w / 2 + Math.sin(beat) * w * 0.3, (FRAMES - 1 - frame) * h * 0.06, gold[3]) : sheet;
}

/** Flames over burning logs. */
export function hearthFire(w: number, h: number): Animation {
  const logs = new Sheet(w, 8)
    .limb(RAMPS.earth.slice(0, 4), [
      [4, 5, 3],
      [w * 0.6, 3, 2.5],
    ])
    .limb(RAMPS.earth.slice(0, 4), [
      [w * 0.4, 5, 2.5],
      [w - 4, 5, 3],
    ]);
  return loop(
    10,
    times(FRAMES, (frame) =>
      new Sheet(w, h)
        .stamp(flame(w, h - 3, frame), 0, 0)
        .stamp(logs, 0, h - 8)
        .fill(4, h - 2, w - 8, 2, (x, y) => ((x * 3 + y * 5 + frame) % 7 < 2 ? amber[2 + (x & 1)] : null)),
    ),
  );
}

export function torch(): Animation {
  const bracket = grid(`
    ########## #3GYYGg21# #12121210# .#121210#. ..#EEed#.. ...#Ed#... ..#3221#.. ..#1100#.. ...#Ed#... ...#ed#... ...#21#... ....##....`);
  return loop(
    10,
    times(FRAMES, (frame) => new Sheet(14, 30).stamp(flame(14, 20, frame), 0, 0).stamp(bracket, 2, 18)),
  );
}

export function candle(): Animation {
  const stick = grid('..WWWC.. ..WWCW.. ..WCCW.. ..WCcC.. ..WCc... ..WCc... ..WCc... .YGGgh.. GGggghhh');
  return loop(
    8,
    times(FRAMES, (frame) => new Sheet(8, 18).stamp(flame(8, 9, frame), 0, 0).stamp(stick, 0, 9)),
  );
}
