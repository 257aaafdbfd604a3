import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { foliage } from '../terrain/foliage';
import { swaying } from '../terrain/plants';
import { animate, beads, scatter } from '../terrain/sketch';
import { cattails, grow, MOSS, mossStrands, WOOD } from './growth';

const { cream, earth, gold, leaf, night, plum, rose } = RAMPS;
export const FROG = grid('.L..L.. L#LL#L. LLLLLLl .MMMLll lLlLlll');

function weeping(w: number, h: number, crown: string, ramp: readonly Colour[]): Animation {
  const boughs = beads(crown);
  const tree = new Sheet(w, h);
  for (const side of [-1, 1])
    tree.limb(
      WOOD,
      [
        [w / 2, h - 12, 4],
        [w / 2 + side * w * 0.16, h, 2.5],
      ],
      { edge: false },
    );
  tree.limb(
    WOOD,
    [
      [w / 2, h, w / 12],
      [w / 2 - 4, h * 0.72, w / 17],
      [w / 2 + 2, h * 0.3, w / 20],
    ],
    { edge: false, rough: 0.3 },
  );
  return animate(tree, 2, 4, (sheet, frame) => {
    for (const [cx, cy, radius] of boughs) {
      foliage(sheet, [[cx, cy, radius]], ramp);
      for (let u = 1 - radius; u < radius; u += 3) {
        const length = h * (0.14 + noise(u, cx) * 0.2) + Math.abs(cx + u - w / 2) * 0.3;
        for (let v = 0; v < length; v++) {
          const x = cx + u + Math.round((Math.sin((frame * Math.PI) / 2 + cx) * v) / 26);
          const tone = (u < 0 ? 3 : 2) - (v > length * 0.7 ? 1 : 0);
          sheet.set(x, cy + v + 2, ramp[tone]).set(x + (v & 2 ? 1 : -1), cy + v + 2, ramp[tone - 1]);
        }
      }
    }
    return sheet;
  });
}

export const willow = (): Animation => weeping(104, 112, '18,42,14 86,42,14 34,30,17 70,28,17 52,18,19', leaf);
export const wisteria = (): Animation => weeping(68, 76, '14,28,11 54,27,11 34,15,16', plum);

function bareTree(w: number, h: number, heading: number): Sheet {
  const sheet = new Sheet(w, h);
  const bark = (x: number, y: number): Colour => WOOD[noise(x, y >> 2) > 0.7 ? 1 : 2]!;
  for (const side of [-1, 1]) grow(sheet, { from: [w / 2, h - 8], heading: side * 2, length: 15, girth: 5 }, bark);
  const tips = grow(
    sheet,
    { from: [w / 2, h], heading, curl: -heading, length: h * 0.42, girth: h / 7, forks: 4 },
    bark,
    cream[1],
  );
  tips.forEach(([x, y], i) => i % 3 || mossStrands(sheet, [x - 2, y], 5, 20, MOSS, i));
  return sheet;
}

export const deadTree = (): Sheet => bareTree(80, 72, -0.3);

export function owlTree(): Animation {
  const tree = bareTree(104, 104, 0.05).ellipse(52, 76, 6, 9, cream[1]).ellipse(52, 76, 5, 8, night[0]);
  const owl = grid('E......E EEEEEEEe YYYEeYYY Y#YEeY#Y YYYggYYY .EJJhJe. .EJEJEe. .eJJJJe.');
  return animate(tree, 3, 6, (sheet, frame) =>
    sheet.stamp(frame ? owl : owl.map((colour, _, y) => (colour === gold[4] && y !== 3 ? earth[3] : colour)), 48, 74),
  );
}

/** A toadstool's cap, with gills that glow. */
export function cap(w: number, h: number, ramp: Ramp): Sheet {
  const rim = h * 0.8;
  const dome = new Sheet(w, Math.round(rim)).limb(ramp.slice(0, 4), [[w / 2, rim * 1.1, w / 2]], {
    squash: (rim * 2.2) / w,
  });
  const spots = dome.map((colour) => colour);
  for (const [x, y, r] of beads('0.3,0.42,1 0.55,0.25,0.7 0.72,0.6,0.9 0.14,0.8,0.6 0.47,0.74,0.7 0.88,0.86,0.45'))
    spots.ellipse(x * w, y * rim, (r * w) / 14 + 0.4, (r * h) / 9 + 0.4, ramp[4]);
  return new Sheet(w, h)
    .ellipse(w / 2, rim - 1, w / 2 - 1, h - rim + 1, (x) => (x % 3 ? ramp[4] : ramp[3]))
    .stamp(
      dome.map((_, x, y) => spots.get(x, y)),
      0,
      0,
    );
}

function toadstools(w: number, h: number, ramp: Ramp, heads: string): Animation {
  const sheet = new Sheet(w, h);
  for (const [x, y, radius] of beads(heads)) {
    const head = cap(radius * 2, Math.round(radius * 1.1), ramp);
    const foot = (x + w) / 3 + (x - w / 2) * 0.3;
    sheet
      .limb(RAMPS.cloud, [
        [x, y + head.h * 0.8, radius / 6],
        [x + 2, (y + head.h + h) / 2, radius / 6],
        [foot, h, radius / 4],
      ])
      .stamp(head, x - radius, y);
  }
  return animate(sheet, 4, 6, (frame, i) => {
    for (let spore = 0; spore < 7; spore++)
      frame.set(
        noise(spore, w) * w,
        h * 0.4 + ((spore * 5 + i * 2) % 12) + noise(spore) * h * 0.3,
        (spore + i) % 6 ? ramp[4] : null,
      );
    return frame;
  });
}

export const giantMushroom = (): Animation => toadstools(72, 80, plum, '34,0,32 58,48,13');
export const blueMushrooms = (): Animation => toadstools(52, 48, RAMPS.blue, '30,0,18 12,20,11 42,30,8');
export const pinkMushrooms = (): Animation => toadstools(32, 26, rose, '12,0,11 24,12,7');

export const reeds = (): Animation => swaying((lean) => cattails(36, 34, 3, lean));

export function fireflies(): Animation {
  return loop(
    6,
    times(8, (frame) => {
      const sheet = new Sheet(56, 40);
      for (let fly = 0; fly < 7; fly++) {
        const turn = (frame / 4) * Math.PI * (fly % 2 ? 1 : -1) + fly;
        const light = ['.l. lYl .l.', '.L. LYL .L.', '... .M.', '... .l.'][((frame >> 1) + fly) % 4]!;
        sheet.stamp(grid(light), 4 + fly * 7 + Math.cos(turn) * 3, 4 + noise(fly, 3) * 28 + Math.sin(turn) * 3);
      }
      return sheet;
    }),
  );
}

export function frogChoir(): Animation {
  const log = new Sheet(48, 20)
    .limb(WOOD, beads('7,14,6 41,14,6'), { rough: 0.3 })
    .ellipse(42, 14, 4, 5.5, cream[2])
    .ellipse(42, 14, 2.5, 4, earth[0]);
  scatter(mossStrands(log, [6, 8], 28, 6, MOSS), FROG, '6,3 17,3 28,3');
  return animate(log, 3, 4, (sheet, frame) =>
    frame < 3 ? sheet.stamp(grid('.YYY. YYYYM .MMM.'), 6 + frame * 11, 6) : sheet,
  );
}

export function lilyPads(): Sheet {
  const sheet = new Sheet(40, 10)
    .ellipse(10, 8, 10, 2, leaf[1])
    .ellipse(30, 8, 9, 2, leaf[1])
    .fill(3, 6, 13, 1, leaf[3])
    .fill(25, 6, 11, 1, leaf[3]);
  return sheet.stamp(grid('...A... A.AiA.A iAiGiAi .iimii.'), 6, 3).stamp(FROG, 27, 2).set(20, 8, leaf[4]);
}
