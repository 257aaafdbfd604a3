import { below, pattern, pedal, type Piece, tune, type Voice } from '../score';
import { bassoon, crumhorn, drone, drum, harp, lute, recorder, rim, tambourine, woodblock } from '../synth/instruments';

export const THEME_CHORDS = 'G | F C | G | D | G | F C | G D | G';
export const THEME = `
  G4:1.5 A4:.5 B4 C5 D5:2 G5:2 | F5 E5 F5 A5 G5:2 E5' C5' | D5:1.5 E5:.5 D5 C5 B4' D5' G4' B4' | A4:2 D5' D5' A4:2 r:2 |
  G4:1.5 A4:.5 B4 C5 D5:2 G5:2 | F5 E5 F5 A5 G5:2 E5' G5' | D5:1.5 C5:.5 B4 D5 A4 D5 E5 F#5 | G5:2 D5' B4' G4:2 r:2`;
const VARIED = `
  G4:1.5 A4:.5 B4 C5 D5~:2 G5:2 | F5 E5 F5 A5 G5~:2 E5' C5' | D5:1.5 E5:.5 D5 C5 B4:.5 C5:.5 D5' G4' B4' |
  A4:2 D5' F#5' A5:2 r:2 | G4:1.5 A4:.5 B4 C5 D5' G5' B5:2 | A5 G5 F5 A5 G5~:2 E5' G5' |
  B5:1.5 A5:.5 G5 D5 F#5 D5 E5 F#5 | G5~:2 D5' B4' G4:2 r:2`;
/** The crumhorn always has the last word. */
const RETORT = `r:8 | r:8 | r:8 | r:6 C#4' D4' | r:8 | r:8 | r:8 | r:6 D4' G3'`;

const B_CHORDS = 'Em | Bm | C | G | Am | Em | C A7 | D';
const B = `
  E5:3 F#5 G5:2 E5:2 | F#5:2 D5:2 B4:3 D5 | E5:3 F#5 G5 A5 G5 E5 | D5~:2 B4:2 G4:2 A4 B4 |
  C5:3 D5 E5:2 A5:2 | G5~:2 E5:2 B4:2 E5:2 | E5 D5 C5 E5 A4 C#5 E5 G5 | F#5:2 A5' F#5' D5:2 r:2`;

const TIPTOE_CHORDS = 'Gm | D | Gm | F | Bb | F | Cm | D';
const TIPTOE = `
  G3' r Bb3' r D4' C#4' D4:2 | A3' r F#3' r D3:2 r:2 | G3' r Bb3' r D4' C#4' D4' G4' | F4:2 C4' A3' F3:2 r:2 |
  Bb3' r D4' r F4' E4' F4:2 | C4' r A3' r F3:2 r:2 | Eb4' D4' C4' D4' Eb4' F4' G4' Eb4' | D4' C#4' D4' C#4' D4:2 r:2`;
const GIGGLE = `r:8 | r:6 A5' D6' | r:8 | r:6 A5' C6' | r:8 | r:6 C6' A5' | r:8 | r:6 D5' A4'`;

const band: Voice[] = [
  [bassoon, -6, pattern(`1'!:2 5':2 1':2 5':2`, 'E2')],
  [lute, -6, pattern(`d!:2 d u d:2 d' u'`, 'G3')],
  [drum, -11, pattern('x!:4 x:2 x:2 | x!:3 x x:4')],
];
const jingles: Voice = [tambourine, -19, pattern('r:2 x!:2 r:2 x! x')];

export const main: Piece = {
  scale: 'G A B C D E F#',
  stepsPerBar: 8,
  stepsPerMinute: 264,
  room: 1.2,
  sections: [
    [THEME_CHORDS, [recorder, 0, tune(THEME)], [crumhorn, -4, tune(RETORT)], ...band],
    [
      THEME_CHORDS,
      [recorder, 0, tune(VARIED)],
      [harp, -6, below(VARIED)],
      [crumhorn, -4, tune(RETORT)],
      ...band,
      jingles,
    ],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [harp, -5, pattern('1 5 8 10 12 10 8 5', 'A2')],
      [bassoon, -8, pattern('1:4 1:2 3:2', 'E2')],
      [drum, -14, pattern('x!:6 x:2')],
    ],
    [
      TIPTOE_CHORDS,
      [crumhorn, -1, tune(TIPTOE)],
      [recorder, -3, tune(GIGGLE)],
      [harp, -5, pattern(`1':4 1':4`, 'F2')],
      [lute, -7, pattern(`r:2 d':2 r:2 d':2`, 'D4')],
      [woodblock, -16, pattern('r:2 A5:2 r:2 E5:2 | r:2 A5:2 r:2 E5 E5')],
    ],
    [
      THEME_CHORDS,
      [recorder, 0, tune(THEME)],
      [crumhorn, -8, below(THEME)],
      [crumhorn, -4, tune(RETORT)],
      [drone, -16, pedal('G2')],
      [rim, -17, pattern('r:2 x! x r x x! x')],
      ...band,
      jingles,
    ],
  ],
};
