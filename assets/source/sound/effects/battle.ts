import { bassoon, brassy, harp, lute, marimba, recorder } from '../synth/instruments';
import { mix } from '../synth/signal';
import { BRONZE, GLASS, hiss, hollow, pure, ring, tone, voice, WOOD } from '../synth/sources';
import {
  type Bank,
  blip,
  bubbles,
  burst,
  clang,
  every,
  FAINT,
  flourish,
  growl,
  hall,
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
  whoosh,
} from './kit';

const RISING = ['A3 C#4 E4 A4', 'B3 D4 G4 B4', 'C#4 E4 A4 C#5', 'E4 G4 C#5 E5', 'A4 C#5 E5 A5', 'C#5 E5 G5 C#6'];

export const battle: Bank = {
  diceRoll: [SOFT + 2, () => scatter(12, 0.55, 1150, WOOD, 0.04)],
  diceLand: [PLAIN - 2, () => series([0, 0.085, 0.135], (i) => knock(720 + 90 * i), 0.5)],
  strike: [PLAIN, () => punch(160, 0.16)],
  strikeHard: [LOUD - 1, () => mix(punch(105, 0.3), [rumble(0.35), 0.5], [knock(310), 0.6])],
  miss: [SOFT + 2, () => mix(whoosh([2200, 500], 0.26), [blip([520, 330], 0.14), 0.25, 0.12])],
  critical: [
    LOUD,
    () => mix(punch(115, 0.3), [clang(880, 0.4), 0.5], [punch(85, 0.3), 0.8, 0.09], [sparkle('A6 D7'), 0.35, 0.1]),
  ],
  faint: [
    PLAIN,
    () => mix(tone([660, 480, 150], 0.55, { timbre: hollow, vibrato: [11, 0.05], decay: 1 }), [thud(90, 0.2), 1, 0.52]),
  ],
  heal: [PLAIN - 1, () => hall(sparkle('D5 F#5 A5 D6 F#6:4', 0.075))],
  buff: [PLAIN - 2, () => series(every(0.09, 3), (i) => blip([294 * 1.26 ** i, 440 * 1.26 ** i], 0.16))],
  debuff: [
    PLAIN - 2,
    () => series(every(0.11, 3), (i) => tone([520 / 1.19 ** i, 350 / 1.19 ** i], 0.18, { timbre: hollow, decay: 2 })),
  ],
  poison: [
    PLAIN - 2,
    () =>
      mix(bubbles(8, 0.45, 290), [tone([185, 155], 0.5, { timbre: hollow, vibrato: [8, 0.06], release: 0.3 }), 0.3]),
  ],
  stun: [
    PLAIN - 1,
    () =>
      mix(knock(380), [tone([1320], 0.55, { timbre: pure, vibrato: [9, 0.16], decay: 2.5, release: 0.2 }), 0.45, 0.05]),
  ],
  root: [
    PLAIN - 1,
    () =>
      mix(
        [rumble(0.4), 0.7],
        series(every(0.045, 8), (i) => knock(170 + 32 * i)),
        [thud(100, 0.15), 0.8, 0.36],
      ),
  ],
  shield: [PLAIN - 1, () => mix([whoosh([500, 1800], 0.15), 0.5], [ring(587, 0.6, BRONZE), 1, 0.1])],
  energy: [
    PLAIN - 2,
    () =>
      mix(tone([330, 1320], 0.38, { timbre: hollow, flutter: [26, 0.8], release: 0.1 }), [sparkle('E6:2'), 0.8, 0.32]),
  ],
  item: [PLAIN - 3, () => mix(blip([280, 760], 0.06), [notes(marimba, 'A5 D6:3', 0.07), 0.8, 0.07])],
  swap: [
    PLAIN - 3,
    () => mix(blip([880, 300], 0.16), [whoosh([600, 2200], 0.25), 0.5, 0.06], [blip([330, 990], 0.18), 1, 0.22]),
  ],
  runAway: [
    PLAIN - 3,
    () =>
      mix(
        series(every(0.075, 8), (i) => knock(i % 2 ? 560 : 440), 0.8),
        [whoosh([1800, 600], 0.5), 0.3],
      ),
  ],
  orbThrow: [
    PLAIN - 4,
    () =>
      mix(whoosh([600, 2300, 1100], 0.42), [
        tone([480, 1050, 800], 0.42, { timbre: pure, attack: 0.1, release: 0.2 }),
        0.4,
      ]),
  ],
  orbShake: [PLAIN - 3, () => series([0, 0.12], (i) => mix(knock(470 - 80 * i), [ring(1175, 0.12, GLASS), 0.3]))],
  orbBreak: [
    PLAIN,
    () => mix(burst([2600, 900], 0.22), [blip([240, 720], 0.09), 0.9], [scatter(8, 0.3, 2200, GLASS, 0.13), 0.6, 0.03]),
  ],
  caught: [
    LOUD - 1,
    () =>
      hall(
        mix(notes(recorder, `A5' F#5' D5' G5:2 B5' A5' C#6' D6:5`, 0.12), [
          notes(harp, 'D3+A3+F#4:3 G3+B3+D4:3 A3+E4:2 D3+A3+F#4:5', 0.12),
          0.9,
        ]),
      ),
  ],
  xp: [FAINT + 2, () => blip([1050, 1175], 0.05)],
  levelUp: [
    LOUD - 1,
    () =>
      mix(flourish(`A4' D5' F#5' A5+F#5:2 F#5+D5' A5+F#5+D5:6`, 'r:3 C2:3 C2', 0.09), [
        sparkle('D6 F#6 A6 D7:4'),
        0.35,
        0.54,
      ]),
  ],
  evolve: [
    LOUD,
    () =>
      hall(
        mix(
          [series(every(0.32, RISING.length), (i) => notes(harp, RISING[i]!, 0.08), 1.22), 0.7],
          [hiss([300, 3500], 1.95, { decay: -3, q: 3 }), 0.25],
          [flourish('D4+A4+D5+F#5', 'C2', 0.8), 0.9, 1.95],
          [sparkle('D6 F#6 A6 D7 A6 D7:5', 0.07), 0.45, 1.95],
        ),
      ),
  ],
  victory: [
    LOUD,
    () =>
      mix(
        flourish(`D4' F#4' A4' D5+F#4:3 C5+E4:2 B4+G4 C#5+A4:2 E5+A4 F#5+D5+A4:8`, 'r:3 C2:3 C2:3 C2:2 C2 C2!', 0.12),
        [notes(bassoon, 'r:3 D3:3 C3:2 G2 A2:3 D3:8', 0.12), 0.4],
      ),
  ],
  defeat: [
    PLAIN,
    () =>
      hall(
        mix(notes(recorder, 'A5:2 F5 E5 D5:2 C#5:2 D5:5', 0.17), [
          notes(lute, 'D3+A3+F4:4 G3+Bb3:2 A2+E3:2 D3+A3+F4:5', 0.17),
          0.9,
        ]),
      ),
  ],
  bossRoar: [LOUD + 1, () => hall(mix(growl([75, 125, 110, 62], 1.2, ['o', 'a', 'a', 'u']), [rumble(1.2), 0.5]))],
  bossWindUp: [
    PLAIN + 1,
    () =>
      mix(
        tone([70, 100, 220], 0.95, { timbre: brassy, decay: -1.5, flutter: [13, 0.5] }),
        [roll(0.9), 0.6],
        [hiss([200, 1500], 0.95, { decay: -2, q: 3 }), 0.5],
      ),
  ],
  cry: [
    PLAIN - 1,
    () =>
      mix(voice([470, 640], 0.1, ['u', 'i']), [
        voice([560, 760, 700, 500], 0.27, ['i', 'a', 'u'], { vibrato: [15, 0.03] }),
        1,
        0.11,
      ]),
  ],
};
