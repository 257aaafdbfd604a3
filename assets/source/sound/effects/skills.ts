import { crumhorn, drum, harp, lute, recorder } from '../synth/instruments';
import { mix } from '../synth/signal';
import { BRONZE, hiss, hollow, IRON, pure, ring, SILVER, tone, voice, WOOD } from '../synth/sources';
import {
  type Bank,
  blip,
  burst,
  clang,
  every,
  growl,
  hall,
  knock,
  LOUD,
  notes,
  PLAIN,
  punch,
  rumble,
  scatter,
  series,
  sparkle,
  thud,
  whoosh,
} from './kit';

export const skills: Bank = {
  'skill/golpeEspada': [
    PLAIN + 1,
    () => mix([whoosh([800, 3200], 0.16), 0.7], [clang(1040, 0.4), 0.8, 0.13], [punch(160, 0.14), 0.8, 0.13]),
  ],
  'skill/escudo': [PLAIN, () => mix(thud(130, 0.14), [clang(330, 0.3), 0.7], [ring(440, 0.7, BRONZE), 0.7, 0.12])],
  'skill/provocar': [PLAIN, () => notes(crumhorn, `G4:2 E4 A4 G4:2 E4':3`, 0.1)],
  'skill/cura': [
    PLAIN,
    () =>
      hall(
        mix(notes(harp, 'G4 B4 D5 G5 B5 D6:3', 0.06), [
          tone([784], 0.7, { timbre: pure, attack: 0.3, release: 0.35 }),
          0.35,
          0.15,
        ]),
      ),
  ],
  'skill/bencao': [
    PLAIN,
    () =>
      hall(
        mix(
          series([0, 0.04, 0.08], (i) =>
            voice([[294, 370, 440][i]!], 0.85, ['o', 'a', 'a'], { attack: 0.2, vibrato: [5 + i / 2, 0.008] }),
          ),
          [sparkle('D6:8'), 0.4],
        ),
      ),
  ],
  'skill/magiaElemental': [
    PLAIN + 1,
    () =>
      mix(
        tone([350, 1400], 0.3, { vibrato: [25, 0.1], decay: -1 }),
        [sparkle('E6 B5 G6', 0.04), 0.7, 0.26],
        [burst([2400, 600], 0.3), 0.9, 0.28],
      ),
  ],
  'skill/explosaoElemental': [
    LOUD,
    () =>
      mix(
        [hiss([400, 3000], 0.3, { decay: -3, q: 3 }), 0.5],
        [punch(75, 0.5), 1, 0.3],
        [rumble(0.85), 0.9, 0.3],
        [scatter(8, 0.5, 1700, WOOD), 0.25, 0.4],
      ),
  ],
  'skill/furia': [
    PLAIN + 2,
    () => mix(growl([110, 150, 200], 0.65, ['u', 'a', 'a']), [notes(drum, 'C2 C2 C2!', 0.17), 0.8]),
  ],
  'skill/golpeBrutal': [
    LOUD,
    () => mix([whoosh([250, 1100], 0.28), 0.7], [punch(80, 0.4), 1, 0.24], [scatter(6, 0.3, 380, WOOD), 0.6, 0.27]),
  ],
  'skill/ataquePreciso': [
    PLAIN,
    () => mix([ring(2637, 0.15, SILVER), 0.4], [whoosh([2000, 4200], 0.07), 0.7, 0.13], [punch(260, 0.09), 1, 0.19]),
  ],
  'skill/enfraquecer': [
    PLAIN - 1,
    () =>
      mix(
        ...[1, 1.06].map((ratio) =>
          tone([560 * ratio, 400, 170 * ratio], 0.65, { timbre: hollow, flutter: [9, 0.6], decay: 1.5, release: 0.2 }),
        ),
      ),
  ],
  'skill/cancaoCoragem': [
    PLAIN + 1,
    () =>
      hall(
        mix(notes(lute, 'D3+A3+D4+F#4:2 D3+A3+D4+F#4 G3+B3+D4:2 D3+A3+D4+F#4:4', 0.11), [
          notes(recorder, `A4:2 D5' G5:2 A5:4`, 0.11),
          0.6,
        ]),
      ),
  ],
  'skill/cancaoCalmante': [
    PLAIN - 1,
    () => hall(mix([notes(recorder, 'A5:2 F#5 E5 D5:3', 0.17), 0.6], notes(harp, 'D3 A3 F#4 A3 D4:2', 0.17))),
  ],
  'skill/flechaPoderosa': [
    PLAIN + 1,
    () =>
      mix(
        notes(lute, 'E2', 0.12),
        [whoosh([3400, 1400], 0.24), 0.7, 0.04],
        [punch(190, 0.1), 0.9, 0.27],
        [tone([170], 0.3, { timbre: hollow, flutter: [30, 1], decay: 4 }), 0.6, 0.29],
      ),
  ],
  'skill/armadilha': [
    PLAIN,
    () =>
      mix(
        [series(every(0.06, 4), (i) => ring(900 + 70 * i, 0.04, IRON)), 0.4],
        [clang(420, 0.22), 1, 0.3],
        [knock(240), 1, 0.3],
      ),
  ],
  'skill/investidaBestial': [
    PLAIN + 2,
    () =>
      mix(
        [series([0, 0.07, 0.18, 0.25, 0.34], () => thud(135, 0.08), 1.15), 0.7],
        [growl([150, 190], 0.25, ['o', 'a']), 0.4, 0.15],
        [punch(100, 0.26), 1, 0.43],
        [blip([300, 120], 0.15), 0.4, 0.43],
      ),
  ],
  'skill/instintoSelvagem': [
    PLAIN,
    () => hall(voice([290, 500, 540, 520, 400], 0.9, ['a', 'u', 'u', 'u'], { attack: 0.08, vibrato: [6, 0.015] })),
  ],
};
