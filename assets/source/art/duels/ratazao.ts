import { times, type Pack } from '../lib/pack';
import { INK, RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { bright, flat } from '../monstrinhos/rare/features';
import { ratazao } from '../monstrinhos/rare/ratazao';
import type { Figure } from '../monstrinhos/rig';
import { debris } from '../road-things/bread';
import { cycle, poserOf, sketch, sketches, type Stance } from './poser';

const { amber, cream, gold, red, steel } = RAMPS;
const CRUST: Ramp = [amber[0], amber[2], amber[3], amber[3], amber[4]];

function loaf(f: Figure, x: number, y: number, degrees: number): void {
  f.place(x, y, degrees, () => {
    f.limb(CRUST, '-2.5,0,5 2.5,0,5');
    for (const cut of [-3, 0.5, 4]) f.mark(bright(cream), `${cut - 1},0,0.7 ${cut},3.5,0.7`);
  });
}

function baguette(f: Figure, x: number, y: number, degrees: number): void {
  f.place(x, y, degrees, () => {
    f.limb(CRUST, '-10,0,2.6 -6,0,3.4 6,0,3.4 10,0,2.6');
    for (const cut of [-6, -1, 4]) f.mark(bright(cream), `${cut},-1,0.7 ${cut + 2},2,0.7`);
  });
}

/** The kind that bounces has a red rind. */
function cheese(f: Figure, x: number, y: number, degrees: number, rind: Ramp): void {
  f.place(x, y, degrees, () => {
    f.limb(rind, '0,0,10').limb([gold[1], gold[3], gold[3], gold[4], gold[4]], '0,0,7.6', { edge: false });
    for (const hole of ['-3,3,2', '4,1,1.5', '-1,-4,1.6']) f.limb(flat(gold[1]), hole, { edge: false });
  });
}

function manhole(f: Figure, lift: number, tilt: number): void {
  f.shape(flat(INK), '-30,0! -27,3! 27,3! 30,0!');
  f.place(0, lift, tilt, () => {
    f.shape(steel, '-31,0! -31,3! -24,6! 24,6! 31,3! 31,0!');
    for (const rivet of [-20, -10, 0, 10, 20]) f.stamp('4 0', `${rivet},3`);
  });
  if (lift > 2) f.stamp('rR..rR', '0,2');
}

export function ratazaoDuel(): Pack {
  const { looping, held } = poserOf(ratazao);
  const fierce = { eyes: 'fierce' } as const;
  const heave = (rind: Ramp): Stance[] =>
    cycle(4, (wave) => ({
      ...fierce,
      pitch: -9 + wave,
      slump: 0.5,
      nod: -6,
      swing: -2.4,
      mouth: 0.5,
      sway: wave,
      holding: (f) => cheese(f, 38, 40 + wave, wave * 8, rind),
    }));
  const swing = (stance: Stance): Stance[] => [
    { ...fierce, lean: 4, pitch: 8, swing: 3.6, sway: -2, mouth: 1, ...stance },
    { ...fierce, lean: 5, pitch: 12, slump: 0.5, swing: 7, sway: -1, mouth: 1, ...stance },
    { ...fierce, lean: 3, pitch: 6, slump: 0.3, swing: 5, sway: 1, mouth: 0.5 },
    { lean: 1, pitch: 2, swing: 1, sway: 0.5 },
  ];
  return {
    sprites: {
      heave: looping(12, heave(amber)),
      heaveRed: looping(12, heave(red)),
      bowl: held(
        11,
        swing({
          feet: [
            [7, 0],
            [-6, 4],
          ],
        }),
      ),
      aim: held(
        7,
        [48, 64, 76, 80, 74, 60].map((up, i) => ({
          pitch: -i * 1.6,
          nod: -(up - 48) / 2.4,
          swing: -i * 0.55,
          sway: i / 4,
          slump: i / 12,
          eyes: i > 3 ? 'fierce' : 'open',
          holding: (f: Figure) => f.planted(() => loaf(f, 48, up, i * 50)),
        })),
      ),
      swat: held(14, swing({})),
      ready: looping(
        10,
        cycle(4, (wave, lagging) => ({ slump: 0.4 + lagging * 0.4, lean: wave * 2, swing: -1, sway: wave, pitch: 3 })),
      ),
      loft: held(
        8,
        [60, 82, 96, 100, 90, 66].map((up, i) => ({
          ...fierce,
          pitch: -4 - i * 2,
          nod: -16,
          swing: -1 - i * 0.5,
          slump: i / 7,
          mouth: 1,
          holding: (f: Figure) => f.planted(() => baguette(f, 46, up, i * 62)),
        })),
      ),
      dive: looping(
        12,
        cycle(2, (_, lagging) => ({ eyes: 'happy', breath: -2, pitch: -5, swing: -1.4, mouth: 1, sway: lagging })),
      ),
      loaf: sketches(16, 8, [20, 18], (f, frame) => loaf(f, 0, 8, frame * 45)),
      baguette: sketches(16, 2, [44, 12], (f, frame) => {
        baguette(f, 0, 5, frame * 6 - 3);
        f.stroke(cream[4], `-20,${7 - frame * 4} -15,${7 - frame * 4}`);
      }),
      cheese: sketches(16, 8, [22, 22], (f, frame) => cheese(f, 0, 10, frame * 45, amber)),
      bouncingCheese: sketches(12, 8, [22, 22], (f, frame) => cheese(f, 0, 10, frame * 45, red)),
      hole: sketch(
        66,
        6,
        0,
        (f) => void f.shape(steel, '-32,0! -29,4! 29,4! 32,0!').shape(flat(INK), '-27,0! -26,3! 26,3! 27,0!'),
      ),
      manhole: {
        fps: 14,
        loop: true,
        frames: times(4, (i) => sketch(68, 20, i, (f) => manhole(f, [0, 5, 1, 6][i]!, [0, 5, 0, -5][i]!))),
      },
      rinds: debris(52, 8, (index) =>
        new Sheet(5, 4)
          .polygon(
            [
              [0, 4],
              [5, 4],
              [index % 2 ? 0 : 5, 0],
            ],
            gold[3 + (index % 2)],
          )
          .outline(gold[0]),
      ),
    },
  };
}
