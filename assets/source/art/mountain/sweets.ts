import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { candle } from '../rooms/fire';
import { CROWN } from '../terrain/materials';
import { animate, beads, cone, scatter, smoke, turned } from '../terrain/sketch';
import { CHERRY, COCOA, CRUST, drum, FLOUR, iced, PINK, sprinkled, STRAWBERRY } from './pantry';

const { amber, blue, cloud, cream, earth, gold, red, rose, teal } = RAMPS;
const SPONGE = [gold[0], amber[2], amber[3], amber[4], cream[4]];
const BERRY = [red[0], red[0], red[1], red[2], red[3]];

const plate = (w: number): Sheet =>
  new Sheet(w, 4).stamp(drum(w, 4, () => FLOUR).crop(0, 2, w, 2), 0, 0).fill(4, 2, w - 8, 2, cloud[0]);

export function giantCake(): Animation {
  const tier = (w: number, sponge: readonly string[], icing: readonly string[]): Sheet =>
    iced(
      drum(w, 26, (_, y) => (y === 16 || y === 17 ? BERRY : y === 15 || y === 18 ? FLOUR : sponge)),
      6,
      8,
      icing,
    );
  const sheet = new Sheet(96, 100)
    .stamp(sprinkled(tier(88, COCOA, PINK), rose[3]), 4, 70)
    .stamp(tier(62, SPONGE, FLOUR), 17, 44)
    .stamp(tier(36, PINK, COCOA), 30, 18)
    .stamp(plate(96), 0, 96);
  scatter(scatter(sheet, STRAWBERRY, '7,63 82,63'), CHERRY, '21,38 70,38');
  const { frames } = candle();
  return animate(sheet, 8, frames.length, (frame, i) =>
    [33, 44, 55].reduce((cake, x, n) => cake.stamp(frames[(i + n * 2) % frames.length]!, x, n === 1 ? 0 : 1), frame),
  );
}

export function giantLoaf(): Sheet {
  const sheet = new Sheet(96, 44).limb(CRUST, beads('30,32,30 66,32,30'), { squash: 0.95 });
  for (const x of [20, 38, 56, 72])
    sheet.limb([amber[1], amber[4], amber[4], cream[4]], beads(`${x - 3},24,1 ${x + 2},15,3.4 ${x + 10},7,1`));
  return sheet.map((colour, x, y) => (y < 14 && noise(x, y) > 0.8 + y * 0.014 ? cloud[4] : y > 41 ? amber[1] : colour));
}

export function giantCroissant(): Sheet {
  const sheet = new Sheet(72, 36);
  for (const fold of [
    '4,33,3 8,27,5',
    '68,33,3 64,27,5',
    '13,20,7 17,28,6',
    '59,20,7 55,28,6',
    '23,14,9 27,26,8',
    '49,14,9 45,26,8',
    '36,11,10 36,26,9',
  ])
    sheet.limb(CRUST, beads(fold));
  return sheet;
}

export function doughnut(): Sheet {
  const ring = Sheet.of(48, 46, (x, y) => {
    const [dx, dy] = [x - 23.5, y - 23.5];
    const far = Math.hypot(dx, dy);
    if (far > 23.5 || far < 6.5) return null;
    const light = (-(dx * 0.6 + dy * 0.8) / far) * ((far - 15) / 8.5);
    const glazed = far > 8.5 && far < 19.5 + Math.sin(Math.atan2(dy, dx) * 9) * 1.3;
    if (glazed) return rose[light > 0.25 && light < 0.42 ? 4 : light < -0.3 ? 2 : 3];
    return CRUST[light > 0.4 ? 4 : light > -0.3 ? 3 : light > -0.75 ? 2 : 1];
  });
  return sprinkled(ring, rose[3]);
}

const paperCase = (w: number, h: number, ramp: readonly string[]): Sheet =>
  turned(Sheet.of(w, h, (x, y) => (Math.min(x, w - 1 - x) < y / 4 ? null : ramp[x % 3 ? 3 : 2])));

export function cupcake(): Sheet {
  return new Sheet(36, 46)
    .limb(CRUST, beads('8,29,6 28,29,6'))
    .stamp(paperCase(34, 16, blue), 1, 30)
    .limb(FLOUR, beads('8,23,5 28,22,5'))
    .limb(COCOA, beads('12,16,4.5 24,15,4.5'))
    .limb(FLOUR, beads('16,10,4 20,9,3.5'))
    .stamp(CHERRY, 16, 0);
}

export function brigadeiros(): Sheet {
  const ball = new Sheet(20, 20)
    .limb(COCOA, beads('10,9,9'), { rough: 0.5 })
    .map((colour, x, y) => (noise(x >> 1, y) > 0.85 ? earth[3] : colour))
    .stamp(paperCase(20, 7, rose), 0, 13);
  return scatter(new Sheet(42, 34), ball, '11,0 0,14 22,14');
}

/** It never quite stops wobbling. */
export function pudding(): Animation {
  const body = iced(
    drum(44, 26, () => SPONGE),
    6,
    10,
    [amber[0], amber[0], amber[1], amber[1], amber[2]],
  );
  return loop(
    7,
    times(4, (frame) => {
      const lean = [0, 1.6, 0, -1.6][frame]!;
      return new Sheet(56, 36)
        .fill(0, 6, 56, 26, (x, y) => body.get(22 + (x - 28 - (lean * (32 - y)) / 26) * (1 + (32 - y) / 70), y - 6))
        .stamp(CHERRY, 25 + lean, 0)
        .fill(4, 31, 48, 1, amber[1])
        .stamp(plate(56), 0, 32);
    }),
  );
}

export function cocoaCup(): Animation {
  const sheet = new Sheet(52, 64)
    .limb(FLOUR, beads('38,39,2.2 47,40,2.2 47,49,2.2 37,54,2.2'))
    .stamp(
      drum(34, 28, (_, y) => (y > 10 && y < 18 ? teal : FLOUR)),
      6,
      32,
    )
    .ellipse(23, 33, 17, 4, cloud[4])
    .ellipse(23, 33, 15, 2.6, earth[1])
    .limb(PINK, beads('16,31,3'))
    .limb(FLOUR, beads('29,31,3'))
    .stamp(plate(46), 0, 60);
  return animate(sheet, 6, 6, (frame, i) => smoke(frame, [22, 29], 26, i / 6));
}

export function jamJar(): Sheet {
  const cloth = Sheet.of(34, 9, (x, y) =>
    Math.min(x, 33 - x) < 4 - y / 2 || (y === 8 && x % 4 < 2)
      ? null
      : [cloud[4], blue[3], blue[2]][((x >> 1) & 1) + ((y >> 1) & 1)],
  );
  return new Sheet(34, 40)
    .stamp(
      drum(30, 32, () => BERRY),
      2,
      8,
    )
    .stamp(
      drum(18, 15, () => cream),
      9,
      18,
    )
    .stamp(STRAWBERRY, 14, 22)
    .fill(5, 13, 1, 20, rose[4])
    .stamp(cloth, 0, 0);
}

/** The king, as his bakers see him. Someone has had a bite. */
export function gingerKing(): Sheet {
  const ginger = [earth[1], earth[2], earth[3], earth[3], earth[4]];
  const sheet = new Sheet(44, 60);
  for (const part of [
    '18,40,6 13,54,5.5',
    '26,40,6 31,54,5.5',
    '5,25,4.5 16,31,5 28,31,5 39,33,4.5',
    '22,36,11',
    '22,16,10.5',
  ])
    sheet.limb(ginger, beads(part), { edge: false });
  scatter(scatter(sheet, grid('w.w.w.w .w.w.w.'), '10,52 28,52'), grid('.8. 876 .6.'), '21,31 21,37');
  return sheet
    .stamp(grid('..ww...ww.. ..w#...w#.. ........... w...w.w...w .wwww.wwww. ........... ....rrr....'), 17, 13)
    .stamp(CROWN, 18, 2)
    .map((colour, x, y) => (Math.hypot(x - 43, y - 30) < 6 || Math.hypot(x - 41, y - 37) < 4 ? null : colour));
}

function pine(w: number, h: number): Sheet {
  const sheet = new Sheet(w, h).stamp(
    drum(6, 16, () => COCOA),
    w / 2 - 3,
    h - 16,
  );
  for (const share of [1, 0.8, 0.58, 0.36]) {
    const [span, tall] = [2 * Math.round((w * share) / 2), Math.round(h * (0.22 + share * 0.14))];
    const bough = cone(span, tall, (x, y) => teal[noise(x, y >> 1) > 0.8 ? 2 : 1], 0.85).map((colour, x, y) =>
      y < tall - [2, 1, 0, 0, 1][x % 5]! ? colour : null,
    );
    sheet.stamp(turned(iced(bough, h / 16, h / 14)), (w - span) / 2, (share - 0.36) * h * 0.82);
  }
  return sheet;
}

export const sugarPine = (): Sheet => pine(56, 96);
export const smallPine = (): Sheet => pine(32, 52);
