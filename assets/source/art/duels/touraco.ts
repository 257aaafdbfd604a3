import { noise } from '../lib/noise';
import type { Pack } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { bright, SNOW } from '../monstrinhos/rare/features';
import { touraco } from '../monstrinhos/rare/touraco';
import { pale } from '../monstrinhos/rig';
import { debris } from '../road-things/bread';
import { charging } from '../road-things/pursuers';
import { cycle, poserOf, sketches, type Stance } from './poser';

const { earth, leaf, steel } = RAMPS;

/** His legs are drawn far hind, far fore, near hind, near fore. */
const legs = ([hindX, hindY]: [number, number], [foreX, foreY]: [number, number]): Stance['feet'] => [
  [hindX, hindY],
  [foreX + 3, foreY + 2],
  [hindX, hindY],
  [foreX, foreY],
];

export function touracoDuel(): Pack {
  const { looping, held } = poserOf(touraco);
  const fierce = { eyes: 'fierce' } as const;
  const reared = (share: number, kick: number): Stance => ({
    ...fierce,
    pitch: -24 * share,
    breath: -9 * share,
    lean: -2,
    nod: 6,
    mouth: share,
    sway: kick,
    feet: legs([4 * share, 0], [6 + kick * 4, 20 * share + kick * 2]),
  });
  return {
    sprites: {
      paw: looping(
        12,
        cycle(6, (wave, lagging) => ({
          ...fierce,
          pitch: 6,
          nod: 15 + wave * 2,
          slump: 0.2,
          lean: -3,
          sway: wave * 1.6,
          feet: [
            [0, 0],
            [0, 0],
            [0, 0],
            [lagging * -11 - 3, Math.max(0, -wave) * 9],
          ],
        })),
      ),
      charge: charging(touraco),
      dazed: looping(
        7,
        cycle(6, (wave, lagging) => ({
          eyes: 'out',
          slump: 0.75,
          lean: -7,
          pitch: 3,
          nod: 9 + wave * 6,
          lag: 3 + lagging,
          mouth: 0.7,
          sway: -1.5 + wave * 0.4,
          feet: legs([-9, 0], [4, 0]),
        })),
      ),
      rear: held(10, [reared(0.35, 0), reared(0.75, -1), reared(1, 1), reared(1, -1), reared(1, 1), reared(1.05, -1)]),
      stomp: held(10, [
        { ...fierce, slump: 0.9, pitch: 9, nod: 12, lag: 3, mouth: 1, sway: -2, feet: legs([-3, 0], [7, 0]) },
        { ...fierce, slump: 0.6, pitch: 5, nod: 8, lag: 1, mouth: 0.6, sway: 1, feet: legs([-3, 0], [7, 0]) },
        { ...fierce, slump: 0.3, pitch: 2, nod: 3, feet: legs([0, 0], [4, 0]) },
        fierce,
      ]),
      crouch: looping(
        12,
        cycle(4, (wave) => ({ ...fierce, slump: 1, pitch: -3, nod: -6, lean: wave - 2, sway: wave * 2 })),
      ),
      leap: held(4, [
        { ...fierce, pitch: -14, breath: -8, mouth: 1, sway: -2, feet: legs([-10, 0], [10, 17]) },
        { ...fierce, pitch: -4, breath: -3, mouth: 1, sway: -1, feet: legs([-10, 7], [12, 10]) },
        { ...fierce, pitch: 3, breath: -3, mouth: 0.5, sway: 1, feet: legs([-6, 10], [10, 5]) },
        { ...fierce, pitch: 9, breath: -4, nod: 8, sway: 2, feet: legs([-4, 14], [8, 0]) },
      ]),
      ripple: sketches(16, 4, [38, 28], (f, frame) => {
        for (const puff of [2, 1, 0]) {
          const age = puff + frame / 4;
          f.limb(SNOW, `${-3 - age * 4.4},${7 - age + (puff % 2) * 4},${6.4 - age * 1.3}`);
        }
        f.shape(bright(steel), `2,0! 10,${9 + (frame % 2) * 2}! 13,0!`);
        f.shape(bright(steel), `-6,0! 3,${17 - (frame % 2) * 2}! 8,0!`).limb(earth, '-7,0,2.6 10,0,2.6');
        f.limb(steel, `${8 - frame * 4},${19 + Math.sin(frame) * 4},1.8`);
      }),
      clods: debris(56, 9, (index) =>
        new Sheet(5, 5).limb(index % 3 ? pale(earth) : leaf, [[2.5, 2.5, 1.4 + noise(index)]]).outline(earth[0]),
      ),
    },
  };
}
