import { bassoon, crumhorn, guitar, marimba } from '../synth/instruments';
import { mix } from '../synth/signal';
import { BRONZE, hiss, hollow, pure, ring, SILVER, tone, voice } from '../synth/sources';
import {
  type Bank,
  blip,
  bubbles,
  burst,
  clang,
  every,
  flourish,
  hall,
  knock,
  LOUD,
  notes,
  PLAIN,
  punch,
  scatter,
  series,
  SOFT,
  sparkle,
  thud,
  whoosh,
} from './kit';

export const bew: Bank = {
  bewEnter: [
    PLAIN - 1,
    () => mix([whoosh([500, 1800], 0.18), 0.5], [voice([330, 520, 300], 0.24, ['m', 'e', 'u']), 1, 0.12]),
  ],
  bewHit: [PLAIN - 1, () => mix(punch(185, 0.12), [blip([520, 260], 0.08), 0.5])],
  bewEffective: [
    LOUD - 1,
    () => mix(punch(130, 0.22), [punch(175, 0.16), 0.8, 0.07], [notes(marimba, 'E5 B5:3', 0.06), 0.7, 0.05]),
  ],
  bewWeak: [SOFT + 1, () => mix(thud(190, 0.07), [blip([310, 250], 0.12), 0.6, 0.04])],
  bewCritical: [
    LOUD,
    () => mix([whoosh([1200, 3800], 0.09), 0.5], [punch(90, 0.35), 1, 0.07], [clang(740, 0.45), 0.6, 0.07]),
  ],
  bewMiss: [SOFT + 1, () => whoosh([900, 2600, 600], 0.22)],
  bewFaint: [
    PLAIN - 1,
    () => mix(voice([430, 340, 140], 0.55, ['e', 'u', 'u'], { vibrato: [9, 0.04] }), [thud(105, 0.16), 0.8, 0.5]),
  ],
  bewPass: [SOFT, () => notes(marimba, 'E4 r E4', 0.07)],
  bewCard: [SOFT + 1, () => mix(whoosh([1400, 3400], 0.1), [burst([1500], 0.04), 0.9, 0.085])],
  bewAbility: [PLAIN - 1, () => mix([whoosh([600, 3000], 0.3), 0.4], sparkle('E5 B5 F#6 B5 E6:3', 0.05))],
  bewHeal: [PLAIN - 2, () => mix(sparkle('E5 G#5 B5 E6:4', 0.08), [bubbles(4, 0.3, 900), 0.25])],
  bewUp: [PLAIN - 3, () => notes(marimba, 'E4 G#4 B4 E5 G#5:3', 0.045)],
  bewDown: [PLAIN - 3, () => notes(marimba, 'G5 E5 Bb4 G4 E4:3', 0.055)],
  bewPoison: [
    PLAIN - 3,
    () => mix(bubbles(6, 0.35, 350), [hiss([2400, 1500], 0.45, { attack: 0.1, release: 0.25 }), 0.25]),
  ],
  bewFear: [
    PLAIN - 2,
    () =>
      mix(
        ...[1, 1.41].map((ratio) =>
          tone([400 * ratio, 520 * ratio, 370 * ratio], 0.65, {
            timbre: pure,
            vibrato: [10, 0.035],
            attack: 0.1,
            release: 0.25,
          }),
        ),
      ),
  ],
  bewPassion: [
    PLAIN - 2,
    () =>
      mix(
        series([0, 0.16], () => thud(105, 0.13), 0.8),
        [tone([600, 1150, 700, 1250], 0.4, { timbre: hollow, attack: 0.04, release: 0.15 }), 0.35, 0.22],
        [sparkle('E6+G#6'), 0.3, 0.55],
      ),
  ],
  bewBell: [PLAIN + 1, () => series(every(0.2, 2), () => clang(988, 0.9))],
  bewWon: [
    LOUD,
    () =>
      mix(flourish(`B4' B4' E5+G#4:2 F#5+B4:2 G#5+E5+B4:7`, 'r:2 C2:2 C2:2 C2!', 0.11), [
        ring(1319, 0.9, BRONZE),
        0.3,
        0.66,
      ]),
  ],
  bewLost: [
    PLAIN,
    () => hall(mix(notes(crumhorn, 'B4 G4 F#4 D#4 E4:4', 0.19), [notes(bassoon, 'E3:2 B2:2 E2:4', 0.19), 0.8])),
  ],
  bewDrawn: [
    PLAIN - 1,
    () => hall(mix(notes(marimba, 'B4 E5 B4 F#5:4', 0.15), [notes(guitar, 'E3+B3:3 B2+F#3+E4:5', 0.15), 0.8])),
  ],
  bewPick: [SOFT, () => blip([380, 720], 0.07)],
  bewPlace: [SOFT + 2, () => mix(knock(340), [blip([520, 300], 0.07), 0.6])],
  rewbs: [PLAIN - 2, () => mix(scatter(6, 0.25, 1750, SILVER, 0.16), [sparkle('B5 E6:3', 0.08), 0.8, 0.15])],
};
