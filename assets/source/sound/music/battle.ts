import { below, glissando, pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, chime, drum, guitar, harp, lute, recorder, rim, tambourine, trumpet } from '../synth/instruments';

const A_CHORDS = 'D | C | G | A | D | C | G A | D';
const A = `
  D5' D5' A4 D5 F#5:1.5 E5:.5 D5 F#5 | G5:3 E5:2 C5 E5 G5 | B5:1.5 A5:.5 G5 D5 G5 A5 B5 G5 | A5:3 E5:3 C#5 A4 |
  D5' D5' A4 D5 F#5:1.5 E5:.5 D5 F#5 | G5:3 E5:2 G5 C6:2 | B5 A5 G5 B5 A5 G5 E5 C#5 | D5:3 A4 D5:2 r:2`;

const B_CHORDS = 'Bm | G | D | A | Bm | G | Bb C | A';
const B = `
  B4:3 D5:3 F#5:2 | G5:3 F#5 G5:2 B5:2 | A5:3 F#5:3 D5:2 | E5:3 D5 C#5:2 A4:2 |
  B4:3 D5:3 F#5:2 | G5:3 A5 B5:2 G5:2 | F5:3 Bb5 G5:3 C6 | C#6:2 A5' A5' A5 G5 F#5 E5`;

const CALL_CHORDS = 'G | A | Bb | C';
const CALL = `G4' G4' G4' B4:3 r:2 | A4' A4' A4' C#5:3 r:2 | Bb4' Bb4' Bb4' D5:3 r:2 | C5' C5' C5' E5:3 C5 E5`;

const band: Voice[] = [
  [bassoon, -5, pattern(`1'! 1' 8' 1'! 1' 8' 5'! 8'`, 'E2')],
  [guitar, -7, pattern(`d! u' d' d! u' d' d! u`, 'A3')],
  [drum, -9, pattern('x!:3 x x!:4 | x!:3 x x!:2 x x')],
  [rim, -13, pattern('r:2 x!:4 x!:2 | r:2 x!:4 x!:2 | r:2 x!:4 x!:2 | r:2 x!:2 x:.5 x:.5 x x! x:.5 x:.5')],
];
const jingles: Voice = [tambourine, -19, pattern('x x! x x! x x! x x!')];

export const battle: Piece = {
  scale: 'D E F# G A B C#',
  stepsPerBar: 8,
  stepsPerMinute: 312,
  room: 0.9,
  sections: [
    [A_CHORDS, [recorder, 0, tune(A)], [lute, -6, tune(A, -1)], ...band],
    [A_CHORDS, [trumpet, -1, tune(A, -1)], [harp, -7, pattern('1 5 8 10 8 5 8 5', 'G4')], ...band, jingles],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [trumpet, -8, below(B, -1)],
      [lute, -9, pattern('1 5 8 1 5 8 10 8', 'G3')],
      ...band,
    ],
    [A_CHORDS, [recorder, 0, tune(A)], [trumpet, -7, below(A)], [chime, -11, tune(A, 1)], ...band, jingles],
    [CALL_CHORDS, [trumpet, -1, tune(CALL)], [trumpet, -6, below(CALL)], [harp, -6, glissando('D4', 'D6', 2)], ...band],
  ],
};
