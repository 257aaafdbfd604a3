import { drum, harp, lute, marimba, nasal, trumpet } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { BRONZE, hiss, hollow, IRON, pure, ring, tone, voice, WOOD, SILVER } from '../synth/sources';
import {
  type Bank,
  blip,
  bubbles,
  burst,
  clang,
  clink,
  creak,
  every,
  FAINT,
  knock,
  laugh,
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
  wah,
  whoosh,
} from './kit';

const honk = (seconds: number): Signal =>
  mix(tone([385, 440, 440, 425], seconds, { timbre: nasal, attack: 0.012 }), [
    tone([490, 554, 554, 530], seconds, { timbre: nasal }),
    0.5,
  ]);

export const road: Bank = {
  jump: [SOFT + 2, () => mix(blip([260, 420, 560], 0.13), [whoosh([700, 1500], 0.08), 0.2])],
  doubleJump: [SOFT + 2, () => mix(blip([390, 660, 880], 0.15), [whoosh([900, 2600], 0.16), 0.4])],
  land: [SOFT - 2, () => mix(thud(115, 0.1), [ring(1300, 0.06, IRON), 0.1, 0.015])],
  step: [FAINT - 3, () => mix(hiss([750, 400], 0.05, { attack: 0.005, decay: 4 }), [blip([190, 130], 0.045), 0.6])],
  climb: [FAINT, () => mix(ring(330, 0.06, WOOD), [hiss([1100], 0.05, { decay: 3 }), 0.3])],
  swing: [SOFT + 3, () => whoosh([600, 2400, 900], 0.16)],
  hit: [PLAIN, () => mix(punch(150, 0.14), [ring(820, 0.12, IRON), 0.35])],
  bounce: [PLAIN - 2, () => tone([210, 420, 500, 540], 0.28, { timbre: hollow, vibrato: [24, 0.13], decay: 3 })],
  thrust: [SOFT + 3, () => mix(whoosh([2600, 1500, 600], 0.13), [ring(2300, 0.12, SILVER), 0.3])],
  thrustBounce: [
    PLAIN - 1,
    () =>
      mix(clang(1040, 0.16), [
        tone([260, 560, 700], 0.2, { timbre: hollow, vibrato: [28, 0.09], decay: 3 }),
        0.8,
        0.02,
      ]),
  ],
  rustle: [SOFT - 2, () => hiss([3200, 2100], 0.13, { attack: 0.01, decay: 2, flutter: [46, 0.8] })],
  kick: [
    SOFT + 3,
    () =>
      mix([thud(170, 0.05), 0.7], blip([330, 520, 720], 0.13), [
        hiss([3000, 1800], 0.15, { decay: 3, flutter: [46, 0.8] }),
        0.45,
      ]),
  ],
  shieldDown: [
    PLAIN - 3,
    () => mix(ring(430, 0.2, BRONZE), [thud(130, 0.07), 0.7], [whoosh([600, 1900], 0.2), 0.5, 0.03]),
  ],
  // These two swell and fade, so that one after another they make an unbroken sound.
  scrape: [
    SOFT - 1,
    () => mix(hiss([950], 0.2, { attack: 0.06, release: 0.09, flutter: [58, 0.6] }), [whoosh([2400], 0.2), 0.3]),
  ],
  glide: [SOFT - 4, () => hiss([3400], 0.2, { attack: 0.07, release: 0.09, q: 3 })],
  skittles: [PLAIN, () => mix(punch(120, 0.1), [scatter(6, 0.22, 640, WOOD), 0.9, 0.02])],
  coin: [PLAIN - 2, () => mix([clink(1568, 0.08), 0.55], [clink(2349), 1, 0.045])],
  bigCoin: [
    PLAIN - 1,
    () =>
      mix(
        series(every(0.06, 4), (i) => clink([1175, 1568, 1976, 2349][i]!, 0.35)),
        [sparkle('G5:3'), 0.5],
      ),
  ],
  coinsLost: [PLAIN - 2, () => mix(scatter(9, 0.45, 2000, SILVER, 0.14), [blip([620, 290], 0.3), 0.4])],
  hurt: [
    PLAIN + 1,
    () => mix([punch(130, 0.12), 0.6], [voice([300, 330, 190], 0.24, ['a', 'u']), 1, 0.02], [clang(560, 0.15), 0.25]),
  ],
  splash: [
    PLAIN - 1,
    () => mix(burst([900, 2600, 1400], 0.45), [blip([330, 120], 0.1), 0.6], [bubbles(5, 0.3, 600), 0.35, 0.12]),
  ],
  fall: [
    PLAIN - 3,
    () => tone([1250, 850, 300], 0.65, { timbre: pure, vibrato: [8, 0.015], attack: 0.03, release: 0.2, decay: 0.7 }),
  ],
  fountain: [PLAIN - 1, () => mix([bubbles(8, 0.5, 800), 0.45], sparkle('G5 B5 D6 G6:4', 0.09))],
  secret: [PLAIN, () => sparkle('D5 F5 A5 C#6 E6 A6:4', 0.075)],
  chest: [
    PLAIN,
    () => mix([knock(260), 0.6], [creak([90, 150], 0.22), 1.2, 0.04], [sparkle('G5 B5 D6 G6:4'), 1, 0.26]),
  ],
  locked: [PLAIN - 3, () => series([0, 0.08, 0.19], (i) => mix(knock(210), [clang(640 - 50 * i, 0.08), 0.6]))],
  door: [
    PLAIN - 2,
    () => mix([creak([110, 175, 140], 0.32), 1.8], [thud(100, 0.16), 1, 0.32], [knock(420), 0.4, 0.34]),
  ],
  rubble: [PLAIN, () => mix(rumble(0.55), [punch(95, 0.16), 0.7], [scatter(10, 0.45, 520, WOOD), 0.6, 0.05])],
  arrow: [SOFT + 2, () => mix(notes(lute, `A2'`, 0.1), [whoosh([2800, 1300], 0.2), 0.6, 0.02])],
  bridge: [
    PLAIN - 1,
    () => mix([scatter(9, 0.5, 620, IRON), 0.45], [creak([120, 75], 0.5), 1.2], [thud(80, 0.25), 1, 0.5]),
  ],
  block: [PLAIN - 1, () => mix(clang(690, 0.24), [thud(170, 0.07), 0.6])],
  potion: [
    PLAIN - 2,
    () =>
      mix(
        series(every(0.11, 3), (i) => blip([200 + 50 * i, 430 + 90 * i], 0.08)),
        [sparkle('D6 G6'), 0.5, 0.33],
      ),
  ],
  beggarWarn: [
    PLAIN,
    () => series(every(0.15, 3), (i) => mix(scatter(3, 0.08, 1150 + 40 * i, IRON), [ring(760, 0.1, IRON), 0.5])),
  ],
  beggarLaugh: [PLAIN, () => laugh([250, 232, 212, 190], 0.15, 'e')],
  alms: [
    PLAIN - 2,
    () => mix(clink(2093, 0.1), [ring(760, 0.14, IRON), 0.5, 0.05], [notes(marimba, 'E5 G5 C6:3', 0.08), 0.8, 0.16]),
  ],
  vendorCall: [PLAIN, () => series([0, 0.17], (i) => honk(0.12 + 0.1 * i))],
  vendorSkid: [
    PLAIN - 4,
    () =>
      mix(hiss([1900, 700], 0.36, { decay: 1.5, release: 0.1 }), [
        tone([1150, 1050, 760], 0.3, { vibrato: [38, 0.03], release: 0.12 }),
        0.4,
      ]),
  ],
  sale: [
    PLAIN - 1,
    () =>
      mix(
        [scatter(3, 0.1, 700, IRON), 0.7],
        [ring(1760, 0.55, BRONZE), 1, 0.13],
        [scatter(3, 0.12, 2400, SILVER), 0.3, 0.2],
      ),
  ],
  witchWarn: [
    PLAIN - 1,
    () =>
      mix(tone([220, 400, 990], 0.7, { timbre: hollow, decay: -1.6, vibrato: [13, 0.04] }), [
        hiss([500, 3000], 0.7, { decay: -2.5, q: 4 }),
        0.4,
      ]),
  ],
  witchCast: [
    PLAIN,
    () =>
      mix(tone([1300, 480, 260], 0.3, { timbre: hollow, vibrato: [32, 0.1], decay: 2.5 }), [
        burst([3000, 700], 0.3),
        0.6,
      ]),
  ],
  witchCackle: [
    PLAIN,
    () =>
      mix(voice([430, 700, 660], 0.2, ['i', 'e'], { flutter: [45, 0.4] }), [
        laugh([660, 620, 570, 520, 450], 0.105, 'a'),
        1,
        0.21,
      ]),
  ],
  hex: [
    PLAIN,
    () =>
      mix(sparkle('A#5 G#5 E5 D5 A#4', 0.05), [burst([500, 1300], 0.25), 0.9, 0.2], [blip([160, 420], 0.1), 0.8, 0.26]),
  ],
  croak: [
    PLAIN - 2,
    () =>
      series([0, 0.16], (i) => voice([125 + 30 * i, 105 + 90 * i], 0.13, ['o', i ? 'e' : 'a'], { flutter: [48, 1] })),
  ],
  dizzy: [
    PLAIN - 5,
    () =>
      series(
        every(0.15, 4),
        (i) => tone([1250 - 90 * i, 1750 - 90 * i, 1150], 0.12, { timbre: pure, attack: 0.02, release: 0.05 }),
        0.85,
      ),
  ],
  flee: [
    PLAIN - 3,
    () =>
      mix(
        series(every(0.05, 6), (i) => knock(420 + 70 * i + 90 * (i % 2)), 0.9),
        [whoosh([700, 2800], 0.25), 0.6, 0.18],
      ),
  ],
  encounter: [
    LOUD,
    () =>
      mix(
        notes(trumpet, `A4+D5' A4+D5' Bb4+Eb5' r C#5+E5+A5:5`, 0.085),
        [notes(drum, 'C2:4 C2', 0.085), 0.6],
        [notes(harp, 'A2+A3', 0.2), 0.4],
      ),
  ],
  lost: [
    PLAIN + 1,
    () =>
      mix(
        series(every(0.34, 3), (i) => wah([[233, 220, 208][i]!], 0.31, 0)),
        [wah([196, 196, 196, 180], 0.95, 0.025), 0.55, 1.02],
      ),
  ],
};
