import { harp, marimba, nasal } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { BRONZE, buzzy, GLASS, hiss, IRON, pure, ring, SILVER, tone, voice, WOOD } from '../synth/sources';
import {
  type Bank,
  blip,
  bubbles,
  burst,
  clink,
  creak,
  every,
  hall,
  knock,
  laugh,
  notes,
  PLAIN,
  punch,
  rumble,
  scatter,
  series,
  SOFT,
  sparkle,
  thud,
  whoosh,
} from './kit';

const honk = (pitches: number[], seconds: number): Signal =>
  mix(voice(pitches, seconds, ['e', 'a', 'o'], { flutter: [62, 0.5], breath: 0.15 }), [
    tone(pitches, seconds, { timbre: nasal, attack: 0.015, release: seconds / 3 }),
    0.6,
  ]);
const chack = (pitch: number): Signal =>
  mix(voice([pitch, pitch * 0.8], 0.05, ['e', 'a'], { breath: 0.5, attack: 0.003 }), [burst([3200, 2200], 0.04), 0.6]);
const oink = (pitches: number[], seconds: number): Signal =>
  voice(pitches, seconds, ['o', 'i', 'm'], { flutter: [38, 0.9], breath: 0.35 });
const whistle = (pitches: number[], seconds: number): Signal =>
  tone(pitches, seconds, { timbre: pure, attack: 0.03, release: seconds / 4, vibrato: [9, 0.015] });
const wail = (pitches: number[], seconds: number): Signal =>
  hall(voice(pitches, seconds, ['u', 'o', 'u'], { breath: 0.3, attack: seconds / 4, vibrato: [5.5, 0.04] }));
const flaps = (count: number): Signal => series(every(0.075, count), () => whoosh([500, 1100], 0.06), 0.9);
const chain = (): Signal => scatter(6, 0.4, 1150, IRON);

const goose: Bank = {
  gooseHonk: [PLAIN, () => series([0, 0.22], (i) => honk([330, 440 + 50 * i, 400], 0.15 + 0.08 * i))],
  gooseCharge: [PLAIN - 5, () => mix(hiss([3800, 3000], 0.4, { attack: 0.03, release: 0.15 }), [flaps(6), 0.9])],
  gooseShove: [
    PLAIN,
    () => mix(punch(170, 0.1), [series(every(0.12, 3), (i) => honk([480 - 40 * i, 420 - 40 * i], 0.08)), 0.7, 0.2]),
  ],
  // A squeeze toy.
  gooseBounce: [
    PLAIN,
    () => mix(honk([300, 620, 880], 0.2), [tone([150, 380, 640], 0.4, { vibrato: [19, 0.14], decay: 3 }), 0.7, 0.04]),
  ],
  gooseSquawk: [PLAIN - 2, () => mix(honk([700, 760, 380], 0.26), [flaps(4), 0.5])],
};

const magpie: Bank = {
  magpieChatter: [PLAIN - 1, () => series(every(0.075, 7), (i) => chack(900 + 35 * i))],
  magpieSwoop: [PLAIN - 4, () => mix(whoosh([2600, 700], 0.55), [whistle([1900, 900], 0.5), 0.25])],
  magpieGloat: [
    PLAIN - 2,
    () =>
      mix(
        series([0, 0.16, 0.26], (i) => chack([1000, 1300, 1100][i]!)),
        [clink(2637, 0.2), 0.4, 0.34],
      ),
  ],
  nestEmptied: [PLAIN - 1, () => mix([scatter(7, 0.16, 1500, WOOD, 0.03), 0.7], [sparkle('G5 B5 D6 G6:3'), 1, 0.08])],
};

const taxCollector: Bank = {
  taxBell: [PLAIN - 1, () => series(every(0.14, 4), (i) => ring(i % 2 ? 1480 : 1568, 0.35, BRONZE))],
  taxStamp: [PLAIN, () => mix(thud(110, 0.14), [knock(330), 0.8], [knock(440), 0.4, 0.12])],
  taxPuzzled: [PLAIN - 4, () => voice([150, 145, 240], 0.32, ['m', 'm', 'e'])],
  taxCount: [
    PLAIN - 3,
    () =>
      mix(
        laugh([175, 165], 0.17, 'm'),
        [series(every(0.09, 4), () => hiss([4200, 5200], 0.06)), 0.3, 0.4],
        [ring(2093, 0.3, BRONZE), 0.5, 0.78],
      ),
  ],
  taxWave: [SOFT + 1, () => voice([200, 190, 125], 0.3, ['e', 'a', 'm'], { breath: 0.45 })],
  taxYelp: [PLAIN - 2, () => mix(voice([240, 430, 300], 0.26, ['o', 'i']), [flaps(5), 0.5, 0.1])],
};

const pickpocket: Bank = {
  barrelRattle: [PLAIN - 2, () => series(every(0.062, 8), (i) => knock((i % 2 ? 300 : 240) + 14 * i), 1.06)],
  thiefSpring: [PLAIN - 2, () => mix(blip([260, 700], 0.06), [voice([420, 640], 0.14, ['a', 'u']), 0.8, 0.04])],
  // The playground's own tune.
  thiefTaunt: [
    PLAIN - 1,
    () =>
      series([0, 0.11, 0.22, 0.33, 0.48], (i) =>
        voice([[587, 494, 659, 587, 494][i]!], i > 2 ? 0.15 : 0.1, ['i', 'e', 'a']),
      ),
  ],
  thiefWhimper: [PLAIN - 4, () => voice([620, 700, 480], 0.45, ['i', 'u'], { vibrato: [14, 0.05] })],
  thiefAway: [PLAIN - 2, () => mix(burst([1600, 400], 0.3), [laugh([640, 590, 540, 500], 0.1, 'i'), 0.7, 0.1])],
};

const broomWitch: Bank = {
  spellStir: [PLAIN - 3, () => mix(bubbles(8, 0.55, 620), [whistle([500, 700, 1200], 0.6), 0.35])],
  spellDrop: [PLAIN - 2, () => mix(laugh([820, 900, 780], 0.09, 'i'), [whistle([1700, 700], 0.8), 0.3, 0.1])],
  spellBat: [PLAIN, () => mix(ring(1319, 0.3, GLASS), [punch(210, 0.06), 0.7], [whistle([800, 2100], 0.22), 0.4])],
  witchTumble: [PLAIN - 1, () => voice([760, 900, 620, 380], 0.6, ['i', 'a', 'a'], { vibrato: [11, 0.05] })],
  broomMount: [PLAIN - 1, () => mix(notes(harp, 'D5 F#5 A5 D6 E6 A6:3', 0.05), [whoosh([400, 2200], 0.5), 0.6])],
  broomSputter: [
    PLAIN - 3,
    () => series([0, 0.13, 0.3, 0.52], (i) => mix(blip([210 - 25 * i, 110], 0.08), [burst([700, 300], 0.08), 0.8])),
  ],
};

const ghost: Bank = {
  ghostMoan: [PLAIN - 1, () => mix(wail([196, 294, 277, 185], 0.85), [chain(), 0.25])],
  ghostShy: [SOFT + 1, () => hall(voice([440, 700], 0.1, ['u', 'i'], { breath: 0.3 }))],
  ghostChain: [SOFT, chain],
  ghostCount: [PLAIN - 2, () => hall(laugh([220, 196, 165], 0.2, 'u'))],
  ghostFade: [PLAIN - 3, () => mix(wail([520, 390, 150], 0.7), [whoosh([2400, 500], 0.7), 0.3])],
  ghostPaid: [
    PLAIN - 1,
    () =>
      mix([clink(2093), 0.6], [wail([262, 392, 523], 0.7), 0.7, 0.1], [sparkle('C5 E5 G5 C6 E6 G6:3', 0.09), 0.8, 0.3]),
  ],
};

const piggyBank: Bank = {
  pigSnort: [PLAIN, () => series([0, 0.2], (i) => oink([130, 190 + 60 * i, 120], 0.15 + 0.06 * i))],
  pigBite: [PLAIN - 1, () => mix([oink([300, 480], 0.16), 0.7], [knock(900), 1, 0.24], [knock(700), 0.8, 0.27])],
  pigGulp: [PLAIN - 2, () => mix(blip([320, 130, 300], 0.16), [scatter(4, 0.3, 1500, SILVER), 0.6, 0.18])],
  pigRing: [PLAIN - 2, () => mix(ring(1175, 0.5, GLASS), [scatter(4, 0.15, 2100, SILVER), 0.35, 0.04])],
  pigCrack: [
    PLAIN,
    () =>
      mix(
        burst([4200, 2000], 0.14),
        [scatter(9, 0.35, 2400, GLASS), 0.8],
        [voice([800, 1150, 900], 0.35, ['u', 'i', 'i'], { flutter: [45, 0.4] }), 0.6, 0.2],
      ),
  ],
};

const apprentice: Bank = {
  apprenticeWhoa: [
    PLAIN - 1,
    () => mix(voice([330, 440, 350, 520, 400, 620], 0.7, ['u', 'o', 'u', 'o', 'a']), [creak([80, 120, 85], 0.5), 0.5]),
  ],
  barrelRoll: [
    SOFT + 1,
    () =>
      mix(
        [rumble(0.32), 0.7],
        series([0, 0.15], (i) => knock(170 + 35 * i)),
      ),
  ],
  barrelKnock: [PLAIN - 2, () => mix(knock(220), [thud(120, 0.1), 0.8])],
  barrelSent: [
    PLAIN,
    () =>
      mix(punch(150, 0.1), [tone([420, 840, 900], 0.4, { timbre: buzzy, vibrato: [16, 0.06], decay: 2 }), 0.3, 0.05]),
  ],
  barrelBurst: [
    PLAIN,
    () =>
      mix(
        punch(100, 0.16),
        [scatter(8, 0.4, 380, WOOD, 0.1), 0.8, 0.03],
        [whoosh([1400, 500], 0.4), 0.4],
        [notes(marimba, 'G4 E4 C4:2', 0.1), 0.4, 0.4],
      ),
  ],
};

export const folk: Bank = {
  ...goose,
  ...magpie,
  ...taxCollector,
  ...pickpocket,
  ...broomWitch,
  ...ghost,
  ...piggyBank,
  ...apprentice,
};
