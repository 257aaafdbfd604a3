import { pattern, type Piece, tune, type Voice } from '../score';
import {
  bassoon,
  drone,
  drum,
  harp,
  horn,
  lute,
  recorder,
  rim,
  tambourine,
  trumpet,
  woodblock,
  yodel,
} from '../synth/instruments';
import { THEME, THEME_CHORDS } from './main';

/** Each pair of bars sets off one step higher. */
const CLIMB_CHORDS = 'D | G D | Em | A | D | G D | Em A | D';
const CLIMB = `
  D4:1.5 D4:.5 F#4:2 A4:3 A4 | B4:1.5 A4:.5 G4 B4 A4:2 F#4:2 | E4:1.5 E4:.5 G4:2 B4:3 B4 |
  C#5:1.5 B4:.5 A4 C#5 E5:2 A4:2 | F#4:1.5 F#4:.5 A4:2 D5:3 D5 | B4:1.5 C#5:.5 D5 E5 F#5:2 D5:2 |
  G5:1.5 F#5:.5 E5 B4 C#5:2 E5:2 | D5:4 r:4`;
const CLIMB_BASS = `
  D3':2 A2':2 F#2':2 D2':2 | G2':2 B2':2 D3':2 A2':2 | G2':2 E2':2 G2':2 E2':2 | A2':2 C#3':2 A2':2 C#3':2 |
  D3':2 A2':2 F#2':2 A2':2 | G2':2 B2':2 D3':2 F#2':2 | E2':2 G2':2 A2':2 A2':2 | D3':2 A2':2 D2 E2 F#2 A2`;
const HALLOO = `r:8 | r:8 | r:8 | r:8 | r:8 | r:8 | r:8 | r:4 A4+F#4':.5 A4+F#4':.5 A4+F#4' D5+F#4:2`;

const YODEL_CHORDS = 'G | D | A7 | D | G | D | E7 | A';
const LEAPS = 'B4 G5 D5 G5 B5:3 G5 | A4 F#5 D5 F#5 A5:3 F#5';
const YODEL = `
  ${LEAPS} | G4 E5 C#5 E5 G5 E5 A4 G5 | F#5:2 A4 F#5 D5:2 r:2 |
  ${LEAPS} | G#4 E5 B4 G#5 B5 G#5 E5 D5 | C#5:2 A5:2 A4:2 r:2`;

const CALL_CHORDS = 'D | A | D | D7';
const CALLS = `
  D4+F#3:1.5 E4+A3:.5 F#4+D4:2 r:4 | A4+E4:1.5 F#4+D4:.5 E4+A3:2 r:4 | F#4+D4:1.5 A4+F#4:.5 D5+F#4:2 r:4 |
  C5+F#4:6 A4+F#4:2`;
const ECHOES = `
  r:4 D4+F#3:1.5 E4+A3:.5 F#4+D4:2 | r:4 A4+E4:1.5 F#4+D4:.5 E4+A3:2 | r:4 F#4+D4:1.5 A4+F#4:.5 D5+F#4:2 | r:8`;

/** The summit: the main theme, in its own key, over the horns. */
const SUMMIT_HORN = `
  B3:2 D4:2 G4:4 | A4:4 E4:2 G4:2 | G4:4 D4:4 | F#4:4 D4:1.5 E4:.5 F#4:2 |
  D4:4 G4:2 B4:2 | A4:4 E4:2 C5:2 | B4:2 G4:2 F#4:2 A4:2 | B4:2 G4:2 D4:2 r:2`;
const DESCENT = 'G5:1.5 F#5:.5 E5 B4 G4:2 B4:2 | A4:1.5 A4:.5 C#5 E5 A4 G4 F#4 E4';
const DESCENT_BASS = `E2':2 G2':2 B2':2 G2':2 | A2':2 A2':2 C#3':2 A2':2`;

const march: Voice[] = [
  [lute, -7, pattern(`r d' r d' r d' r d'`, 'A3')],
  [drum, -10, pattern('x!:4 x:4')],
  [rim, -15, pattern('x!:1.5 x:.5 x x x!:2 x:.5 x:.5 x')],
];
const oompah: Voice = [bassoon, -5, pattern(`1'!:2 5':2 1':2 5':2`, 'E2')];

export const mountain: Piece = {
  scale: 'D E F# G A B C#',
  stepsPerBar: 8,
  stepsPerMinute: 252,
  room: 1.9,
  sections: [
    [CLIMB_CHORDS, [horn, 0, tune(CLIMB)], [trumpet, -4, tune(HALLOO)], [bassoon, -5, tune(CLIMB_BASS)], ...march],
    [
      YODEL_CHORDS,
      [recorder, -2, tune(YODEL)],
      [yodel, -3, tune(YODEL, -1)],
      oompah,
      [harp, -8, pattern('r:2 d:2 r:2 d:2', 'F#3')],
      [woodblock, -18, pattern('r:2 D6:2 r:2 A5 A5')],
    ],
    [
      CALL_CHORDS,
      [horn, -1, tune(CALLS)],
      [horn, -11, tune(ECHOES)],
      [drone, -12, pattern('1:8', 'A2')],
      [rim, -15, pattern('r:8 | r:8 | r:8 | x*:6 x! x!')],
    ],
    [
      THEME_CHORDS,
      [trumpet, 0, tune(THEME)],
      [horn, -6, tune(SUMMIT_HORN)],
      oompah,
      ...march,
      [tambourine, -19, pattern('r:2 x!:2 r:2 x! x')],
    ],
    ['Em | A7', [trumpet, -1, tune(DESCENT)], [bassoon, -5, tune(DESCENT_BASS)], ...march],
  ],
};
