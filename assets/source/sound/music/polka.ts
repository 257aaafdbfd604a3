import { below, glissando, pattern, type Piece, tune, type Voice } from '../score';
import { guitar, harp, rim } from '../synth/instruments';

// The tune is in 6/8 and keeps arriving a quaver before the bar line; the bass walks in 3/4 underneath.
const A_CHORDS = 'G | G | G | D7 | D7 | D7 | D7 | G | G | G7 | C | C | G | D7 | D7 | G';
const A = `
  r D5 G5 B5:2 B5 | _ A5 G5 B5:2 D6 | _:2 B5 D6 C6 B5 | A5:3 C6:3 |
  r F#5 A5 C6:2 C6 | _ B5 A5 C6:2 A5 | _:2 F#5 A5 B5 C6 | B5*:6 |
  r D5 G5 B5:2 B5 | _ A5 B5 D6:2 D6 | E6:3 E6 D6 C6 | G5:2 A5 G5:2 B5 |
  _:2 D6 B5:2 A5 | _:2 C6 A5:2 F#5 | _ G5 A5 C6 B5 A5 | G5:3 r:3`;

const B_CHORDS = 'C | C | G | G | D7 | D7 | G | G7 | C | C | G | Em | Am | D7 | D7 | G';
const B = `
  E5:2 G5:2 C6:2 | E6*:6 | D6:2 B5:2 G5:2 | B5*:6 | C6 B5 A5 C6 B5 A5 | F#5:2 A5:2 C6:2 | B5 A5 G5 B5 C6 D6 | D6*:6 |
  E5:2 G5:2 C6:2 | E6*:3 E6 D6 C6 | D6:2 B5:2 D6:2 | B5*:3 B5 A5 G5 |
  C6:2 E5:2 C6:2 | A5 B5 C6 A5 G5 F#5 | A5:2 C6:2 A5:2 | G5:3 r:3`;

const CASCADE_CHORDS = 'G | D7 | D7 | G';
const CASCADE = 'D6 B5 G5 B5 G5 D5 | C6 A5 F#5 A5 F#5 D5 | A5 F#5 D5 C5 D5 F#5 | G5:3 r:3';

const band: Voice[] = [
  [harp, -3, pattern(`1'!:2 3':2 5':2`, 'F2')],
  [guitar, -6, pattern(`d u d' d! u d'`, 'G3')],
  [rim, -19, pattern('x:3 x!:3')],
];

export const polka: Piece = {
  scale: 'G A B C D E F#',
  stepsPerBar: 6,
  stepsPerMinute: 330,
  room: 1.1,
  sections: [
    [A_CHORDS, [harp, 0, tune(A)], [harp, -3, below(A)], [harp, -3, glissando('G3', 'D5', 3)], ...band],
    [B_CHORDS, [harp, 0, tune(B)], [harp, -3, below(B)], [harp, -3, glissando('G6', 'G4', 3)], ...band],
    [
      A_CHORDS,
      [guitar, 0, tune(A, -1)],
      [guitar, -4, below(A, -1)],
      [harp, -8, pattern('8 5 3 10 8 5', 'C5')],
      [harp, -3, glissando('D4', 'C6', 3)],
      ...band,
    ],
    [
      CASCADE_CHORDS,
      [harp, 0, tune(CASCADE)],
      [harp, -3, below(CASCADE)],
      [harp, -2, glissando('G4', 'G6', 3)],
      ...band,
    ],
  ],
};
