import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { once, times, type Animation } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { hearthFire } from '../rooms/fire';
import { loaf } from '../rooms/props';

const { gold, rose, teal, blue, steel, earth } = RAMPS;
const FIREWORK_FRAMES = 14;

function firework(ramp: Ramp): Animation {
  return once(
    12,
    times(FIREWORK_FRAMES, (frame) => {
      const sheet = new Sheet(88, 88);
      const age = (frame + 1) / FIREWORK_FRAMES;
      for (let spark = 0; spark < 42; spark++) {
        if (noise(spark, frame) < (age - 0.6) * 2.2) continue;
        const [angle, reach] = spark < 28 ? [(spark / 14) * Math.PI, 38] : [(spark / 7) * Math.PI + 0.1, 21];
        const at = (time: number): [number, number] => {
          const far = reach * (1 - (1 - Math.max(0, time)) ** 3);
          return [44 + Math.cos(angle) * far, 39 + Math.sin(angle) * far + time * time * 9];
        };
        sheet.line(at(age - 0.26), at(age - 0.1), ramp[2]).line(at(age - 0.1), at(age), ramp[3]);
        const [x, y] = at(age);
        sheet.fill(Math.round(x), Math.round(y), age < 0.7 ? 2 : 1, age < 0.7 ? 2 : 1, ramp[4]);
      }
      return sheet;
    }),
  );
}

export function propSprites(): Record<string, Sheet | Animation> {
  const sword = new Sheet(46, 12)
    .fill(0, 6, 5, 2, earth[2])
    .fill(7, 6, 39, 1, steel[4])
    .fill(7, 7, 39, 1, steel[2])
    .fill(5, 3, 2, 8, gold[3]);
  return {
    ...Object.fromEntries([gold, rose, teal, blue].map((ramp, i) => [`firework${i}`, firework(ramp)])),
    baguette: loaf(84, 6),
    toast: sword.outline().stamp(loaf(14, 8), 29, 2),
    plate: grid('..444444444444.. 44www333333www43 .33444444444432. ...2222222222...').outline(),
    fire: hearthFire(36, 34),
  };
}
