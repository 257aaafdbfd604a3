import { below, pattern, pedal, type Piece, tune, type Voice } from '../score';
import { bassoon, crumhorn, drone, drum, harp, lute, recorder, rim, tambourine, trumpet } from '../synth/instruments';

const A_CHORDS = 'Dm | Dm | Eb | Dm | Dm | Bb | Gm A | Dm';
const A = `
  D4:3 F4:3 A4:2 | A4 G#4 A4 F4 D4:2 A3:2 | Eb4:3 G4:3 Bb4:2 | A4 G4 F4 E4 F4:2 D4:2 |
  D4:3 F4:3 A4:2 | D5:3 C5 Bb4:2 F4:2 | Bb4 A4 G4 Bb4 A4 G4 E4 C#4 | D4:4 r:4`;

const B_CHORDS = 'Gm | Dm | Bb | F | Gm | Dm | E | A';
const B = `
  D5:2 G5:2 Bb5:3 G5 | A5:3 F5 D5:4 | D5:2 F5:2 Bb5:3 C6 | A5~:3 G5 F5:4 |
  G5 A5 Bb5 A5 G5:2 D5:2 | F5 G5 A5 G5 F5:2 D5:2 | E5:2 G#5:2 B5:2 G#5:2 | A5:2 E5' E5' C#5:2 A4:2`;

const STOMP_CHORDS = 'Dm | Eb | Dm | A';
const STOMP = `D4!:3 D4':3 A3':2 | Eb4!:3 Eb4':3 Bb3':2 | D4!:3 F4':3 A4':2 | A4' Bb4' A4' G4' E4' D4' C#4' A3'`;

const band: Voice[] = [
  [bassoon, -4, pattern(`1! 1' 1' 1! 1' 1' 5! 8'`, 'D2')],
  [drum, -7, pattern('x!:3 x!:3 x:2 | x!:3 x!:3 x x')],
  [rim, -14, pattern('r x x r x x x! x:.5 x:.5')],
];
const strum: Voice = [lute, -7, pattern(`d!:2 u' d!:2 u' d! u'`, 'F3')];
const jingles: Voice = [tambourine, -19, pattern('x! x x x! x x x! x')];

export const boss: Piece = {
  scale: 'D E F G A Bb C',
  stepsPerBar: 8,
  stepsPerMinute: 288,
  room: 1.5,
  sections: [
    [A_CHORDS, [crumhorn, 0, tune(A)], [drone, -14, pedal('D3')], strum, ...band],
    [A_CHORDS, [trumpet, -1, tune(A)], [recorder, -4, tune(A, 1)], strum, ...band, jingles],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [crumhorn, -8, below(B, -1)],
      [harp, -7, pattern('1 5 8 10 8 5 8 5', 'E3')],
      ...band,
    ],
    [
      A_CHORDS,
      [trumpet, 0, tune(A)],
      [crumhorn, -6, below(A)],
      [harp, -8, pattern('8 5 3 8 5 3 8 5', 'A4')],
      strum,
      ...band,
      jingles,
    ],
    [STOMP_CHORDS, [crumhorn, -1, tune(STOMP)], [bassoon, -5, tune(STOMP, -1)], ...band],
  ],
};
