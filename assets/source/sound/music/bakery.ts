import { below, glissando, pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, chime, guitar, harp, recorder, tambourine } from '../synth/instruments';

const A_CHORDS = 'C | Em | F | C | Dm | Am | D7 | G7 | C | C7 | F | Fm | C | G7 | C | C';
const A = `
  E5:1.5 D5:.5 C5 | G5:2 E5 | A5:1.5 G5:.5 F5 | E5:3 | F5:1.5 E5:.5 D5 | E5:2 C5 | A4 D5 F#5 | G5:2 F5 |
  E5:1.5 D5:.5 C5 | G5:2 E5 | A5:1.5 G5:.5 F5 | Ab5:2 F5 | E5 G5 E5 | D5:1.5 C5:.5 B4 | C5:3 | _ r:2`;
const COUNTER = `
  G3:3 | B3:3 | C4:2 A3 | G3 A3 C4 | A3:3 | C4:2 E4 | F#4:2 C4 | B3:3 |
  C4:2 E4 | Bb3:3 | C4:2 A3 | C4:2 Ab3 | G3:2 C4 | F4:2 D4 | E4:3 | _ r:2`;

const B_CHORDS = 'Am | Em | F | C | Dm | G7 | C | E7 | Am | Em | F | C | Dm | D7 | G | G7';
const B = `
  C5 E5 A5 | G5:2 B4 | A4 C5 F5 | E5:2 G4 | F4 A4 D5 | F5:1.5 E5:.5 D5 | E5:1.5 D5:.5 C5 | B4:2 G#4 |
  A4 E5 A5 | B5:2 G5 | A5:1.5 G5:.5 F5 | G5:2 E5 | F5 D5 A4 | F#5 E5 D5 | B4 D5 G5 | F5:2 D5`;

const band: Voice[] = [
  [harp, -5, pattern('1:2 r', 'E2')],
  [guitar, -7, pattern(`r d d'`, 'G3')],
];

export const bakery: Piece = {
  scale: 'C D E F G A B',
  stepsPerBar: 3,
  stepsPerMinute: 138,
  room: 1.2,
  sections: [
    [A_CHORDS, [recorder, -1, tune(A)], [harp, -7, glissando('C4', 'B4', 1)], ...band],
    [B_CHORDS, [harp, -2, tune(B)], [harp, -7, below(B)], [bassoon, -10, pattern('3:3', 'C3')], ...band],
    [
      A_CHORDS,
      [recorder, -1, tune(A)],
      [bassoon, -7, tune(COUNTER)],
      [chime, -12, tune(A, 1)],
      [tambourine, -24, pattern('r x x')],
      ...band,
    ],
  ],
};
