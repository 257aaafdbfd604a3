import { pattern, type Piece, tune, type Voice } from '../score';
import {
  bassoon,
  chalumeau,
  chime,
  drone,
  drum,
  frog,
  harp,
  pizzicato,
  recorder,
  woodblock,
} from '../synth/instruments';

const A_CHORDS = 'Em | Em | Am | B7 | Em | C | F B7 | Em';
const A = `
  B3':2 E4 G4':3 F#4':2 G4 E4':3 | B4:5 A#4 B4':3 r:3 | C5':2 B4 A4':3 E4':2 G#4 A4':3 | F#4:5 F4 F#4':3 r:3 |
  B3':2 E4 G4':3 F#4':2 G4 B4':3 | E5:5 D#5 E5':2 C5 G4':3 | A4':2 C5 A4':3 F#4':2 A4 D#4':3 | E4:6 r:6`;
const A_BASS = `
  E2:3 B2:3 E3:3 B2:3 | G2:3 E2:3 G2:3 B2:3 | A2:3 C3:3 E3:3 C3:3 | B2:3 D#3:3 B2:3 F#2:3 |
  G2:3 E2:3 B2:3 G2:3 | C3:3 G2:3 C3:3 E3:3 | F3:3 C3:3 B2:3 B2:3 | E2:3 G2:3 B2:3 r:3`;
const CROAKS = 'r:12 | r:9 E3:2 B2 | r:12 | r:9 D#3:2 B2 | r:12 | r:12 | r:12 | r:6 B2:2 E3 E2:3';
/** Moves where the tune holds still. */
const SLITHER = `
  G4:9 B4:3 | E4':2 F#4 G4':3 B4':2 A4 G4':3 | E5:6 C5:6 | D#5':2 C5 B4':3 A4':2 B4 A4':3 |
  G4:6 B4:3 E5:3 | G5:6 E5:6 | C5:3 F5:3 D#5:3 F#5:3 | G5':2 F#5 E5':3 B4':3 r:3`;

/** A will-o'-the-wisp drifts over the water. */
const WISP_CHORDS = 'Am | Em | F | C | Am | Em | F#7 | B7';
const WISP = `
  E5:6 A5:5 F#5 | G5:6 E5:3 B4:3 | A5:6 C6:3 A5:2 F5 | G5:9 r:3 |
  C6:6 A5:3 E5:2 A5 | B5:3 G5:3 E5:6 | A#5:3 F#5:3 E5:3 C#5:3 | D#5:6 B4:3 r:3`;
const WISP_TENOR = 'C4:12 | B3:6 G3:6 | C4:6 A3:6 | E4:6 C4:6 | E4:6 C4:6 | B3:6 G3:6 | A#3:6 C#4:6 | B3:6 A3:6';
const GLINTS = 'r:12 | r:12 | r:12 | r:6 E6 C6 G5 E6:3 | r:12 | r:9 G6 E6 B5 | r:12 | r:6 F#6 D#6 B5 A5:3';

const creep: Voice[] = [
  [pizzicato, -4, tune(A_BASS)],
  [pizzicato, -9, pattern(`r:3 d':3 r:3 d':3`, 'G3')],
  [frog, -5, tune(CROAKS)],
  [woodblock, -19, pattern('r:3 B5:2 E5 r:3 B5:3')],
];

export const marsh: Piece = {
  scale: 'E F# G A B C D',
  stepsPerBar: 12,
  stepsPerMinute: 300,
  room: 1.7,
  sections: [
    [A_CHORDS, [chalumeau, 0, tune(A)], ...creep],
    [
      WISP_CHORDS,
      [recorder, -2, tune(WISP)],
      [chalumeau, -9, tune(WISP_TENOR)],
      [harp, -7, pattern('1:2 5 8:2 10 12:3 10:3', 'A2')],
      [drone, -13, pattern('1:12', 'E2')],
      [chime, -12, tune(GLINTS)],
      [frog, -12, pattern('r:12 | r:8 5 1:3', 'A2')],
    ],
    [A_CHORDS, [bassoon, 0, tune(A, -1)], [chalumeau, -5, tune(SLITHER)], ...creep, [drum, -15, pattern('x!:6 x:5 x')]],
  ],
};
