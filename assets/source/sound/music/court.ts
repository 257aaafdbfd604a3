import { below, pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, crumhorn, drum, harp, lute, recorder, rim, tambourine, trumpet } from '../synth/instruments';

const A_CHORDS = 'F | C | Dm | A | Bb | F | Gm C | F';
const A = `
  F4:3 F4 A4:2 C5:2 | E5~:3 D5 C5:2 G4:2 | F4:3 G4 A4:2 D5:2 | C#5~:3 B4 A4:4 |
  D5:3 D5 F5:2 D5:2 | C5:3 Bb4 A4:2 C5:2 | Bb4:1.5 A4:.5 G4 Bb4 G4~:2 E4:2 | F4:6 r:2`;
const A_BASS = `
  F2:4 F2':2 A2':2 | C3:4 E3':2 C3':2 | D3:4 D3':2 F2':2 | A2:4 A2' E2' G2' A2' |
  Bb2:4 Bb2':2 Bb2':2 | A2:4 F2':2 A2':2 | G2:4 C3':2 C3':2 | F2:4 F3' C3' A2' C3'`;
const DESCANT = `
  A5:4 C6 Bb5 A5:2 | G5:4 E5 F5 G5:2 | A5:4 F5 G5 A5 F5 | E5:4 E5 F5 E5 A5 |
  Bb5:4 Bb5 C6 Bb5:2 | A5:3 G5 F5:2 A5:2 | G5:2 D5:2 E5:2 G5:2 | A5~:6 r:2`;

const B_CHORDS = 'Dm | Am | Bb | F | Gm | Dm | G7 | C';
const B = `
  F5:4 E5:2 D5:2 | E5~:3 D5 C5:2 A4:2 | D5:4 C5:2 Bb4:2 | C5~:3 Bb4 A4:2 F4:2 |
  Bb4:3 C5 D5:2 G5:2 | F5:3 E5 D5:2 A4:2 | B4:2 D5:2 G5:2 F5:2 | E5~:4 C5:2 r:2`;

const procession: Voice[] = [
  [bassoon, -5, tune(A_BASS)],
  [lute, -7, pattern('d!:4 d:2 d:2', 'F3')],
  [drum, -11, pattern('x!:4 x:2 x:2')],
];

export const court: Piece = {
  scale: 'F G A Bb C D E',
  stepsPerBar: 8,
  stepsPerMinute: 184,
  room: 1.8,
  sections: [
    [A_CHORDS, [crumhorn, 0, tune(A)], [bassoon, -8, below(A)], ...procession],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [harp, -5, pattern('1 5 8 10 12 10 8 5', 'A2')],
      [bassoon, -8, pattern(`1:4 1':2 1':2`, 'F2')],
      [tambourine, -21, pattern('r:4 x:2 x:2')],
    ],
    [
      A_CHORDS,
      [trumpet, 0, tune(A)],
      [recorder, -5, tune(DESCANT)],
      [crumhorn, -9, below(A)],
      [rim, -17, pattern('x!:3 x:.5 x:.5 x:2 x:2')],
      ...procession,
    ],
  ],
};
