import { reverb } from '../synth/filters';
import { harp } from '../synth/instruments';
import { mix, type Signal, wobble } from '../synth/signal';
import { BRONZE, hiss, IRON, pure, ring, SILVER, tone, voice, WOOD } from '../synth/sources';
import {
  type Bank,
  burst,
  clang,
  creak,
  every,
  hall,
  knock,
  LOUD,
  notes,
  PLAIN,
  punch,
  rumble,
  scatter,
  series,
  SOFT,
  sparkle,
  thud,
} from './kit';

/** Throats of every size shout "hoo-ray", none quite with the others. */
function crowd(count: number): Signal {
  const random = wobble(count);
  const delays = every(0.012, count).map((delay) => delay + 0.08 * Math.abs(random()));
  return series(delays, () => {
    const pitch = 250 * 1.7 ** random();
    const ray = voice(
      [pitch * 1.15, pitch * 1.5, pitch * 1.42, pitch * 1.1],
      1.2 + 0.3 * random(),
      ['e', 'a', 'e', 'i'],
      { breath: 0.3, attack: 0.06, vibrato: [6 + random(), 0.025] },
    );
    return mix([voice([pitch, pitch * 1.05], 0.2, ['u', 'o'], { breath: 0.35 }), 0.5], [ray, 1, 0.22]);
  });
}

function patter(count: number, seconds: number, make: (random: number) => Signal): Signal {
  const random = wobble(count);
  const delays = every(seconds / count, count).map((delay) => delay + 0.06 * Math.abs(random()));
  return series(delays, () => make(random()), 0.25 ** (1 / count));
}

export const finale: Bank = {
  mapStep: [SOFT - 1, () => mix(knock(520), [knock(390), 0.7, 0.085], [ring(1500, 0.05, IRON), 0.12, 0.09])],
  mapOpen: [
    PLAIN - 3,
    () =>
      mix(
        [hiss([1300, 3200, 1800], 0.38, { attack: 0.08, release: 0.12, flutter: [23, 0.8] }), 0.5],
        [notes(harp, 'G3 D4 G4 A4 B4 D5 G5:4', 0.05), 1, 0.18],
      ),
  ],
  cheer: [
    LOUD - 1,
    () =>
      hall(
        mix(
          crowd(14),
          [patter(45, 1.7, (random) => burst([1500 + 500 * random], 0.035)), 0.45, 0.4],
          [tone([1500, 2300, 2200, 1600], 0.45, { timbre: pure, attack: 0.04, release: 0.15 }), 0.12, 0.75],
        ),
      ),
  ],
  firework: [
    PLAIN,
    () =>
      hall(
        mix(
          [tone([700, 1500, 1900], 0.5, { timbre: pure, attack: 0.08, release: 0.2, vibrato: [22, 0.015] }), 0.16],
          [punch(80, 0.4), 1, 0.55],
          [patter(22, 0.8, (random) => burst([3400 + 1200 * random], 0.018)), 1, 0.72],
        ),
      ),
  ],
  knell: [
    PLAIN + 1,
    () => reverb(mix(ring(294, 3.2, BRONZE), [ring(295.5, 3.2, BRONZE), 0.4], [clang(882, 0.5), 0.3]), 0.5, 1.6),
  ],
  // One bolt drops out afterwards.
  gateSlam: [
    LOUD,
    () =>
      hall(
        mix(
          [creak([150, 110, 70], 0.4), 0.9],
          [punch(68, 0.5), 1, 0.4],
          [clang(230, 0.7), 0.6, 0.4],
          [rumble(0.7), 0.5, 0.42],
          [scatter(4, 0.25, 380, WOOD), 0.25, 0.5],
          [series([0, 0.16, 0.26, 0.32], () => ring(1700, 0.1, IRON), 0.7), 0.22, 1.25],
        ),
      ),
  ],
  coinShower: [
    PLAIN,
    () =>
      mix(
        patter(40, 1.5, (random) => ring(2150 * 1.3 ** random, 0.2, SILVER)),
        [sparkle('G5 B5 D6 G6:5', 0.09), 0.45],
        [thud(140, 0.1), 0.3],
      ),
  ],
};
