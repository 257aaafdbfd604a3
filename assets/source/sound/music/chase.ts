import { pattern, type Piece, tune, type Voice } from '../score';
import {
  bassoon,
  crumhorn,
  drum,
  horn,
  lute,
  marimba,
  recorder,
  rim,
  tambourine,
  trumpet,
  woodblock,
} from '../synth/instruments';

const A_CHORDS = 'F | F | C7 | C7 | C7 | C7 | F | F | F | F7 | Bb | Bbm | F | G7 | C7 | F';
const A_OPENING = `C5':2 C5 C5 A4':2 C5':2 | F5':2 E5 F5 A5!:4`;
const A = `
  ${A_OPENING} | G5':2 G5 G5 E5':2 G5':2 | Bb4':2 A4 Bb4 E5!:4 |
  G5 F5 E5 D5 C5':2 E5':2 | G5':2 A5':2 Bb5':2 E5':2 | F5':2 A5':2 C6':2 B5':2 | C6!:4 r:4 |
  ${A_OPENING} | Bb5':2 Bb5 Bb5 F5':2 D5':2 | Db5':2 C5 Db5 Bb5!:4 |
  A5 G5 F5 G5 A5':2 C5':2 | B4':2 D5':2 G5':2 F5':2 | E5 F5 G5 E5 C5':2 E5':2 | F5!:2 r:2 F4!:2 r:2`;
const A_BASS = `
  F2':4 C3':4 | A2':4 F2':4 | E2':4 C3':4 | G2':4 C3':4 | E3':4 C3':4 | E3':4 C3':4 | A2':4 F2':4 | F3':2 C3':2 A2':2 G2':2 |
  F2':4 C3':4 | A2':4 Eb3':4 | D3':4 Bb2':4 | Bb2':4 Db3':4 | C3':4 A2':4 | G2':4 B2':4 | C3':4 G2':4 | F2':4 F2':4`;
const A_HORN = `
  A4:8 | C5:4 F4:4 | G4:8 | E4:4 G4:4 | Bb4:8 | Bb4:4 G4:4 | A4:8 | A4:4 r:4 |
  F4:8 | A4:4 C5:4 | Bb4:8 | F4:8 | F4:8 | F4:4 D4:4 | G4:4 Bb4:4 | A4':4 r:4`;

/** The pursuer stamps, the pursued squeaks, and the gap between them closes. */
const B_CHORDS = 'Dm | Dm | A7 | A7 | A7 | A7 | Dm | Dm | Bb | G7 | C | A7 | Dm | Db | C7 | C7';
const PURSUER = `
  D4!:4 F4!:4 | A4':2 G#4':2 A4':2 r:2 | C#4!:4 E4!:4 | A4':2 G#4':2 A4':2 r:2 |
  G4!:4 E4!:4 | C#4':2 B3':2 A3':2 C#4':2 | D4':2 E4':2 F4':2 G4':2 | A4!:4 r:4 |
  D4 D4 F4':2 r:4 | D4 D4 G4':2 r:4 | E4 E4 G4':2 r:4 | E4 E4 A4':2 r:4 |
  F4':2 A4':2 F4':2 A4':2 | F4':2 Ab4':2 F4':2 Ab4':2 | E4!:4 r:4 | C4 D4 E4 F4 G4 A4 Bb4 B4`;
const PURSUED = `
  r:8 | r:6 A5 D6 | r:8 | r:6 C#6 E6 | r:8 | r:8 | r:8 | r:4 D6 A5 F5 D5 |
  r:4 F5 F5 Bb5':2 | r:4 G5 G5 B5':2 | r:4 G5 G5 C6':2 | r:4 A5 A5 C#6':2 |
  D6*:8 | Db6*:8 | C6 Bb5 A5 G5 E5 D5 C5 Bb4 | r:8`;

const gallop: Voice[] = [
  [lute, -7, pattern(`r:2 d':2 r:2 d':2`, 'A3')],
  [drum, -10, pattern('x!:4 x:4')],
  [woodblock, -15, pattern('F5!:2 C6 C6 F5:2 C6 C6')],
];
const bass: Voice = [bassoon, -4, tune(A_BASS)];

export const chase: Piece = {
  scale: 'F G A Bb C D E',
  stepsPerBar: 8,
  stepsPerMinute: 632,
  room: 0.8,
  sections: [
    [A_CHORDS, [recorder, -1, tune(A)], [marimba, -4, tune(A)], bass, ...gallop],
    [
      B_CHORDS,
      [crumhorn, 0, tune(PURSUER)],
      [recorder, -2, tune(PURSUED)],
      [bassoon, -5, pattern(`1'!:2 1':2 5':2 1':2`, 'E2')],
      [rim, -14, pattern('x!:2 x x x!:2 x x')],
      [drum, -9, pattern('x!:4 x!:4')],
    ],
    [
      A_CHORDS,
      [trumpet, 0, tune(A)],
      [marimba, -7, tune(A, 1)],
      [horn, -8, tune(A_HORN)],
      bass,
      ...gallop,
      [tambourine, -19, pattern('r:2 x:2 r:2 x!:2')],
    ],
  ],
};
