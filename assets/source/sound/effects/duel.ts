// Every tell rises, and every blow falls, so that a duel can be followed by ear.
import { harp, marimba, nasal } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { BRONZE, hiss, IRON, pure, ring, tone, voice, WOOD } from '../synth/sources';
import {
  type Bank,
  blip,
  bubbles,
  burst,
  clang,
  creak,
  every,
  flourish,
  growl,
  knock,
  laugh,
  LOUD,
  notes,
  PLAIN,
  punch,
  rumble,
  scatter,
  series,
  sparkle,
  thud,
  wah,
  whoosh,
} from './kit';

const snort = (): Signal => hiss([900, 500], 0.2, { attack: 0.01, decay: 2, flutter: [42, 0.8] });
const cowbell = (): Signal => ring(560, 0.22, BRONZE);
const squeak = (pitches: number[], seconds: number): Signal => voice(pitches, seconds, ['i', 'e'], { breath: 0.12 });
const whistle = (pitches: number[], seconds: number): Signal =>
  tone(pitches, seconds, { timbre: pure, attack: 0.04, release: seconds / 4, vibrato: [8, 0.015] });
const fire = (centres: number[], seconds: number, attack = 0.03): Signal =>
  mix(hiss(centres, seconds, { attack, release: seconds / 2, flutter: [23, 0.5] }), [
    scatter(7, seconds, 1900, WOOD, 0.02),
    0.3,
  ]);

export const duel: Bank = {
  duelShut: [LOUD, () => mix(thud(70, 0.4), [clang(190, 0.6), 0.7], [scatter(7, 0.4, 1300, IRON), 0.4, 0.05])],
  duelHit: [LOUD, () => mix(punch(95, 0.26), [clang(420, 0.3), 0.45], [sparkle('G5 D6 G6', 0.05), 0.45, 0.06])],
  duelOpening: [PLAIN - 2, () => sparkle('E6 B6 E6 B6', 0.07)],
  duelThud: [LOUD - 1, () => mix(punch(62, 0.36), [rumble(0.6), 0.7], [scatter(5, 0.35, 520, WOOD), 0.3, 0.08])],
  duelGale: [
    PLAIN - 1,
    () => hiss([500, 1300, 900, 500], 1.2, { attack: 0.15, release: 0.5, q: 2, flutter: [7, 0.4] }),
  ],
  duelWon: [LOUD, () => flourish(`G4' C5' E5' G5:2 E5' G5+C5:5`, 'C2 r:2 C2 r:2 C2:5', 0.095)],
  duelLost: [PLAIN, () => mix(wah([233, 220], 0.3, 0), [wah([196, 185, 165], 0.7, 0.03), 1, 0.32])],

  bullRoar: [LOUD, () => mix(growl([105, 150, 165, 110], 1, ['m', 'u', 'o', 'u']), [cowbell(), 0.3, 0.1])],
  bullPaw: [
    PLAIN - 1,
    () => mix(series(every(0.36, 3), snort, 1.2), [series(every(0.36, 3), () => burst([1700, 2600], 0.13)), 0.5, 0.17]),
  ],
  bullCharge: [
    PLAIN,
    () =>
      mix(
        series([0, 0.07, 0.2, 0.27, 0.4, 0.47, 0.6, 0.67, 0.8], (i) => thud(92 + 16 * (i % 2), 0.1)),
        [series(every(0.2, 5), cowbell), 0.35],
      ),
  ],
  bullRear: [PLAIN, () => growl([120, 150, 240], 0.6, ['m', 'u', 'o'])],
  bullLeap: [PLAIN - 2, () => mix(whistle([420, 1150, 1250, 520], 1), [thud(110, 0.12), 0.9])],

  ratRoar: [LOUD - 2, () => mix(squeak([620, 980, 900, 700], 0.5), [laugh([760, 720, 680], 0.13, 'i'), 0.8, 0.5])],
  ratLaugh: [PLAIN - 2, () => laugh([800, 760, 720, 640], 0.11, 'i')],
  ratHeave: [
    PLAIN - 1,
    () => mix(voice([300, 330, 520], 0.5, ['m', 'm', 'i'], { decay: -1 }), [creak([80, 130], 0.4), 0.5]),
  ],
  ratBowl: [
    PLAIN - 1,
    () => mix(thud(130, 0.14), [series(every(0.085, 9), (i) => knock(210 + 25 * (i % 2)), 0.88), 0.6, 0.08]),
  ],
  ratToss: [PLAIN - 3, () => whistle([620, 1240], 0.42)],
  ratSwat: [PLAIN, () => mix(knock(520), [blip([420, 250], 0.08), 0.8], [whoosh([2200, 900], 0.16), 0.4])],
  ratLid: [PLAIN - 2, () => series(every(0.14, 6), (i) => clang(270 + 35 * (i % 2), 0.13), 1.12)],

  witchRoar: [LOUD - 1, () => mix(laugh([520, 640, 600, 560, 500, 430], 0.14, 'e'), [bubbles(8, 0.9, 300), 0.4])],
  witchFly: [PLAIN - 4, () => mix(whoosh([500, 1500, 800], 0.6), [whistle([500, 760, 620], 0.6), 0.25])],
  witchStir: [PLAIN - 2, () => series(every(0.2, 3), (i) => bubbles(4, 0.2, 260 * 1.3 ** i), 1.2)],
  witchQuake: [
    PLAIN - 1,
    () =>
      mix(
        series(every(0.065, 10), (i) => ring(330 * 1.04 ** i, 0.07, IRON), 1.1),
        [whistle([900, 1700], 0.68), 0.3],
      ),
  ],
  witchSplit: [PLAIN - 2, () => mix(notes(harp, 'E4 G4 A#4 C#5 E5 G5 A#5', 0.05), [whoosh([900, 2600], 0.4), 0.4])],
  witchSplat: [
    PLAIN - 4,
    () => mix(burst([1300, 500], 0.16), [blip([420, 150], 0.1), 0.9], [bubbles(2, 0.14, 600), 0.4, 0.07]),
  ],
  witchGeyser: [
    PLAIN - 1,
    () => mix(hiss([700, 2600, 3000], 1.1, { attack: 0.06, release: 0.6 }), [bubbles(10, 0.8, 420), 0.6]),
  ],

  ovenRoar: [LOUD, () => mix(growl([78, 112, 104, 70], 1, ['o', 'a', 'o']), [fire([400, 1100, 500], 1), 0.5])],
  ovenGlow: [
    PLAIN - 1,
    () => mix(fire([300, 1500], 0.66, 0.5), [tone([110, 240], 0.66, { timbre: nasal, decay: -2 }), 0.4]),
  ],
  ovenFire: [PLAIN, () => mix(fire([1700, 800, 450], 0.7), [thud(80, 0.2), 0.7])],
  ovenRumble: [PLAIN - 1, () => mix(rumble(0.5), [series(every(0.055, 9), (i) => knock(200 * 1.09 ** i), 1.1), 0.6])],
  ovenErupt: [
    PLAIN - 1,
    () => mix(punch(100, 0.2), [whistle([700, 1900], 0.3), 0.4], [whistle([2000, 800], 0.7), 0.3, 0.5]),
  ],
  ovenGasp: [PLAIN - 2, () => voice([150, 120, 95], 0.6, ['a', 'o'], { breath: 0.8 })],
  ovenInhale: [PLAIN - 1, () => hiss([400, 900, 1900], 1.9, { attack: 0.3, release: 0.3, q: 3, flutter: [9, 0.3] })],
  ovenStuffed: [
    LOUD - 2,
    () => mix(blip([160, 620], 0.09), [thud(100, 0.18), 0.8], [voice([150, 190, 130, 180], 0.6, ['m']), 0.6, 0.15]),
  ],
  doughKnead: [PLAIN - 1, () => mix(blip([170, 300, 420], 0.16), [burst([700, 400], 0.08), 0.5])],
  doughRisen: [PLAIN, () => mix(notes(marimba, 'C5 E5 G5 C6:3', 0.06), [whistle([400, 900], 0.25), 0.4])],
};
