import { bassoon, crumhorn, harp, lute, marimba, recorder } from '../synth/instruments';
import { mix } from '../synth/signal';
import { hiss, ring, SILVER, voice } from '../synth/sources';
import {
  type Bank,
  blip,
  burst,
  clang,
  clink,
  every,
  FAINT,
  flourish,
  hall,
  knock,
  LOUD,
  notes,
  PLAIN,
  roll,
  series,
  SOFT,
  sparkle,
  thud,
  whoosh,
} from './kit';

/** The king's order comes before the first road, so its few sounds go with the menus' and the rest can wait. */
export const summons: Bank = {
  fanfare: [
    LOUD,
    () => flourish(`C4:2 C4' C4' F4+A3:2 A4+F4:2 C5+A4:3 A4+F4 C5+A4+F5:7`, 'C2:4 C2:4 C2:3 C2 C2!', 0.11),
  ],
  kingTalk: [FAINT + 4, () => voice([135, 150, 118], 0.09, ['o', 'a', 'o'])],
  star: [PLAIN - 1, () => mix(sparkle('C6:5'), [sparkle('G6:3'), 0.3, 0.03], [whoosh([2000, 4500], 0.1), 0.12])],
};

export const court: Bank = {
  bakerTalk: [FAINT + 3, () => voice([270, 310], 0.065, ['e', 'a'])],
  munch: [
    PLAIN - 3,
    () =>
      series(every(0.19, 3), (i) =>
        mix(hiss([2100 - 200 * i, 800], 0.11, { decay: 3, flutter: [70, 0.8] }), [
          voice([130, 110], 0.11, ['a', 'm']),
          0.4,
          0.03,
        ]),
      ),
  ],
  gulp: [PLAIN - 2, () => mix(blip([520, 200], 0.1), [blip([230, 620], 0.11), 0.9, 0.12])],
  yum: [PLAIN, () => voice([140, 150, 225, 200, 135], 0.7, ['m', 'i', 'a', 'u', 'm', 'm'])],
  yuck: [
    PLAIN,
    () =>
      mix(voice([190, 175, 100], 0.5, ['i', 'e', 'a'], { flutter: [36, 0.6], breath: 0.25 }), [
        burst([1600], 0.09),
        0.4,
        0.47,
      ]),
  ],
  verdictGreat: [
    LOUD,
    () =>
      mix(flourish('F4 A4 C5 A4+F5:3 Bb4+D5 C5+E5 A4+C5+F5:7', 'r:3 C2:3 C2 C2 C2!', 0.125), [
        sparkle('F5 A5 C6 F6 A6:5'),
        0.4,
        1,
      ]),
  ],
  verdictFine: [
    PLAIN,
    () => hall(mix(notes(recorder, 'A4 C5 G4 E4 F4:4', 0.16), [notes(lute, 'F3+A3:2 C3+G3:2 F3+A3+C4:4', 0.16), 0.8])),
  ],
  verdictBad: [
    LOUD - 1,
    () =>
      hall(
        mix(
          notes(crumhorn, 'F4:2 E4:2 Db4:2 C4+Gb3:6', 0.15),
          [notes(bassoon, 'F3:2 C3:2 Bb2:2 C2:6', 0.15), 0.8],
          [thud(70, 0.5), 0.7, 0.9],
        ),
      ),
  ],
  drumRoll: [PLAIN, () => hall(mix(roll(1.6), [thud(90, 0.3), 0.8, 1.62]))],
  blade: [
    LOUD,
    () =>
      mix(
        [whoosh([1500, 4200], 0.32), 0.6],
        [ring(2100, 0.35, SILVER), 0.2],
        [thud(85, 0.3), 1, 0.3],
        [clang(480, 0.35), 0.5, 0.3],
      ),
  ],
  gasp: [
    PLAIN - 2,
    () =>
      hall(
        series(every(0.025, 4), (i) =>
          voice([150 + 55 * i, 220 + 75 * i], 0.42, ['o', 'a'], { breath: 0.75, attack: 0.08 }),
        ),
      ),
  ],
  caw: [
    PLAIN - 2,
    () =>
      series([0, 0.32], (i) =>
        voice([470, 540 - 30 * i, 390], 0.24, ['e', 'a', 'a'], { flutter: [78, 0.9], breath: 0.3 }),
      ),
  ],
  buy: [PLAIN - 3, () => mix([clink(2093, 0.15), 0.6], [notes(harp, `G5' C6'`, 0.06), 1, 0.03])],
  unbuy: [SOFT + 1, () => mix(notes(marimba, 'C6 G5:2', 0.06), [knock(300), 0.4])],
  count: [FAINT + 2, () => clink(1976, 0.06)],
};
