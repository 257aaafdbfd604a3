import { bassoon, harp, marimba, nasal, recorder, trumpet } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { GLASS, hiss, hollow, IRON, pure, ring, SILVER, tone, voice, WOOD } from '../synth/sources';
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
  LOUD,
  notes,
  PLAIN,
  punch,
  roll,
  rumble,
  scatter,
  series,
  SOFT,
  sparkle,
  thud,
  wah,
  whoosh,
} from './kit';

const crust = (seconds: number): Signal => hiss([2600, 1100], seconds, { decay: 3, flutter: [85, 0.9] });
const cork = (pitch: number): Signal => mix(blip([pitch, pitch * 2.6], 0.05), [burst([pitch * 4], 0.015), 0.4]);
const slideWhistle = (pitches: number[], seconds: number): Signal =>
  tone(pitches, seconds, { timbre: pure, attack: 0.03, release: seconds / 4, vibrato: [9, 0.015] });

export const hazards: Bank = {
  spring: [
    PLAIN - 1,
    () =>
      mix([knock(240), 0.6], tone([140, 330, 470, 560, 620], 0.5, { timbre: nasal, vibrato: [19, 0.17], decay: 3.2 })),
  ],
  crumbleWarn: [
    SOFT + 2,
    () => mix([crust(0.12), 0.6], scatter(6, 0.32, 880, WOOD, 0.05), [creak([70, 95], 0.25), 0.7]),
  ],
  crumble: [
    PLAIN - 1,
    () =>
      mix(
        [punch(120, 0.12), 0.7],
        [rumble(0.45), 0.7],
        [series(every(0.06, 7), (i) => knock(760 * 0.87 ** i + 70 * (i % 2)), 0.86), 0.8, 0.04],
      ),
  ],
  crumbleBack: [
    SOFT,
    () => mix([series(every(0.045, 4), (i) => knock(380 * 1.2 ** i), 1.2), 0.6], [cork(300), 1, 0.19]),
  ],
  sink: [
    PLAIN - 4,
    () =>
      mix(
        series(every(0.13, 3), (i) => blip([330 - 60 * i, 170 - 20 * i, 380 - 70 * i], 0.12), 0.85),
        [bubbles(4, 0.3, 700), 0.3, 0.2],
        [burst([900, 500], 0.25), 0.3],
      ),
  ],
  crate: [PLAIN, () => mix(punch(140, 0.13), [crust(0.14), 0.6], [scatter(6, 0.3, 430, WOOD, 0.1), 0.8, 0.05])],
  steam: [
    PLAIN - 5,
    () =>
      mix(hiss([1500, 3400, 2800], 0.65, { attack: 0.03, decay: 1.2, release: 0.25 }), [
        slideWhistle([1300, 1650, 1700], 0.45),
        0.13,
        0.08,
      ]),
  ],
  bakerWindUp: [
    PLAIN - 1,
    () =>
      mix(voice([170, 190, 310], 0.42, ['m', 'o', 'o'], { decay: -1, release: 0.05 }), [
        series([0, 0.17, 0.3], (i) => whoosh([500 + 250 * i, 1300 + 400 * i], 0.13), 1.2),
        0.5,
      ]),
  ],
  breadThrow: [
    PLAIN - 2,
    () =>
      mix(voice([340, 260], 0.11, ['a', 'u'], { breath: 0.25 }), [
        hiss([2000, 800], 0.3, { attack: 0.05, release: 0.15, q: 2, flutter: [16, 0.8] }),
        0.7,
        0.05,
      ]),
  ],
  breadBat: [PLAIN, () => mix(knock(520), [thud(180, 0.08), 0.7], [slideWhistle([600, 1200, 1500], 0.22), 0.35, 0.04])],
  breadBreak: [
    PLAIN - 4,
    () => mix(crust(0.18), [thud(150, 0.08), 0.6], [scatter(5, 0.2, 1500, WOOD, 0.03), 0.35, 0.08]),
  ],
  coinsScatter: [
    PLAIN - 1,
    () =>
      mix([punch(190, 0.07), 0.5], scatter(6, 0.1, 2300, SILVER, 0.18), [
        scatter(10, 0.55, 1900, SILVER, 0.12),
        0.7,
        0.12,
      ]),
  ],
  coinsVanish: [
    SOFT,
    () =>
      mix(
        series(every(0.07, 4), (i) => ring([2349, 1976, 1568, 1175][i]!, 0.12, SILVER), 0.75),
        [whoosh([2400, 700], 0.22), 0.3, 0.16],
      ),
  ],
  // The falling third of "yoo-hoo".
  keeperCall: [
    PLAIN - 1,
    () =>
      mix(
        voice([440, 587, 587], 0.2, ['i', 'u', 'u']),
        [voice([494, 494, 470], 0.34, ['u', 'o', 'u'], { breath: 0.15, vibrato: [6, 0.025] }), 0.9, 0.22],
        [sparkle('B5 E6:3'), 0.25, 0.5],
      ),
  ],
  hiccup: [
    PLAIN - 2,
    () =>
      mix(
        [voice([210, 250], 0.04, ['i'], { breath: 0.7 }), 0.4],
        [voice([380, 760], 0.085, ['i', 'e'], { attack: 0.004 }), 1, 0.035],
        [cork(620), 0.35, 0.24],
      ),
  ],
  potionOffer: [
    PLAIN - 2,
    () => mix(cork(340), [bubbles(5, 0.35, 650), 0.4, 0.08], [sparkle('E5 G5 A#5 C#6:4', 0.09), 0.7, 0.12]),
  ],
  potionEnd: [
    PLAIN - 4,
    () =>
      mix(
        [sparkle('G6 D6 A#5 G5', 0.07), 0.6],
        [tone([520, 420, 190], 0.36, { timbre: nasal, flutter: [34, 0.8], decay: 1.5 }), 0.6, 0.2],
        [cork(260), 0.9, 0.56],
      ),
  ],
  shieldBlock: [
    PLAIN,
    () =>
      mix(
        clang(440, 0.4),
        [ring(1320, 0.5, GLASS), 0.5],
        [tone([300, 330], 0.4, { timbre: hollow, vibrato: [15, 0.08], decay: 3 }), 0.5],
        [thud(150, 0.08), 0.6],
      ),
  ],
  chaseWarn: [
    LOUD,
    () =>
      mix(
        notes(trumpet, `E5+A#4' E5+A#4' r F5+B4' F5+B4' r F#5+C5:6`, 0.085),
        [roll(0.5), 0.4],
        [thud(75, 0.4), 0.8, 0.51],
      ),
  ],
  // Swells and dies inside half a second, so that repeats join into one rolling sound.
  chaseRumble: [
    SOFT + 1,
    () =>
      mix(hiss([240, 330, 210], 0.55, { attack: 0.14, release: 0.22, flutter: [13, 0.5] }), [
        series([0, 0.25], (i) => thud(78 - 9 * i, 0.2), 0.75),
        0.6,
        0.03,
      ]),
  ],
  chaseCaught: [
    LOUD - 1,
    () =>
      mix(
        punch(85, 0.3),
        [hiss([1400, 300], 0.3, { decay: 2, q: 3, flutter: [28, 0.7] }), 0.8],
        [voice([330, 260, 150], 0.25, ['o', 'u', 'm']), 0.6, 0.08],
        [wah([196, 185, 139], 0.6, 0.02), 0.4, 0.35],
      ),
  ],
  chaseEscaped: [
    LOUD - 1,
    () =>
      mix(
        [voice([380, 300, 170], 0.4, ['i', 'u', 'u'], { breath: 0.6 }), 0.6],
        [flourish(`G4' C5' E5' G5+E5:2 E5' G5+E5+C5:6`, 'r:3 C2:3 C2!', 0.09), 1, 0.35],
      ),
  ],
  doughRise: [
    PLAIN - 3,
    () =>
      mix(
        tone([85, 105, 100, 150, 190], 0.9, { timbre: nasal, attack: 0.2, release: 0.15, vibrato: [7, 0.07] }),
        [bubbles(7, 0.8, 240), 0.9],
        [growl([70, 90], 0.7, ['u', 'o']), 0.3],
        [cork(200), 0.8, 0.88],
      ),
  ],
  barrierOpen: [
    PLAIN,
    () =>
      mix(
        [clang(520, 0.15), 0.6],
        [series(every(0.07, 8), (i) => ring(480 + 35 * i, 0.07, IRON)), 0.5, 0.12],
        [creak([80, 140], 0.55), 0.9, 0.12],
        [thud(95, 0.2), 0.9, 0.7],
        [notes(marimba, 'D5 G5:4', 0.09), 0.7, 0.74],
      ),
  ],
  prize: [
    LOUD - 2,
    () =>
      mix(
        [notes(harp, `G4' B4' D5' G5'`, 0.055), 0.7],
        [notes(recorder, `A5' A5' B5+G5:5`, 0.1), 0.8, 0.24],
        [notes(bassoon, 'D3:2 G2:4', 0.1), 0.5, 0.24],
        [sparkle('G6 D6 G6:4'), 0.4, 0.46],
      ),
  ],
  millCreak: [
    SOFT - 1,
    () => mix(creak([62, 98, 84], 0.5), [creak([120, 74], 0.35), 0.7, 0.55], [knock(170), 0.3, 0.9]),
  ],
};
