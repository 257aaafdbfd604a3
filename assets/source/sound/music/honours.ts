import { glissando, pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, bell, drum, harp, horn, recorder, rim, tambourine, trumpet } from '../synth/instruments';

const FANFARE = `G4+D4!:1.5 G4+D4':.25 G4+D4':.25 B4+G4 D5+B4 G5+D5:2 D5+B4:2 | F#5+D5!:1.5 D5+A4':.25 D5+A4':.25 F#5+D5 D5+A4 A5+F#5:3 r`;

/** The main theme in its robes: broad, with its skips smoothed out. */
const ANTHEM_CHORDS = 'G | F C | G | D | G | F C | G D | G';
const ANTHEM = `
  G4:1.5 A4:.5 B4 C5 D5:2 G5:2 | F5:1.5 E5:.5 F5 A5 G5:2 E5 C5 | D5:1.5 E5:.5 D5 C5 B4 D5 G4 B4 | A4:2 D5':1.5 D5':.5 A4:3 r |
  G4:1.5 A4:.5 B4 C5 D5:2 G5:2 | F5:1.5 E5:.5 F5 A5 G5:2 E5 G5 | D5:1.5 C5:.5 B4 D5 A4 D5 E5 F#5 | G5:6 r:2`;
const ANTHEM_HORN = `
  D4:4 G4:2 B4:2 | A4:2 C5:2 C5:2 G4:2 | G4:4 D4:4 | F#4:4 F#4 D4 E4 F#4 |
  D4:4 G4:2 B4:2 | A4:2 C5:2 C5:4 | B4:2 G4:2 F#4:2 A4:2 | B4:2 G4 A4 B4:2 r:2`;
const ANTHEM_BASS = `
  G2:4 B2:2 G2:2 | A2:2 F2:2 E2:2 C3:2 | B2:4 G2:4 | D3:4 D3 C3 A2:2 |
  B2:4 B2:2 G2:2 | A2:2 F2:2 E2:2 C3:2 | D3:4 D3:2 D2:2 | G2:4 G2:2 F#2:2`;
const DESCANT =
  'r:8 | r:8 | r:8 | r:4 D5 F#5 A5 C6 | B5:4 D6:2 B5:2 | C6:4 E6:2 C6:2 | G5:2 B5:2 A5:2 C6:2 | B5~:6 r:2';

/** A hush while the king finds the medal. */
const HUSH = 'E5:3 F#5 G5:2 E5:2 | F#5:2 D5:2 B4:3 D5 | E5:3 F#5 G5 A5 G5 E5';
const CROWNING = `G5+Eb5:1.5 G5+Eb5':.5 G5+Eb5:2 A5+F5:1.5 A5+F5':.5 A5+F5:2 | B5+G5:8 | A5+F#5:2 F#5+D5:2 D5+A4:2 A4+F#4:2`;
const PEAL = 'G5 D5 B4 G4 G5 D5 B4 G4';

const state: Voice[] = [
  [drum, -9, pattern('x!:3 x:.5 x:.5 x:2 x:2')],
  [rim, -17, pattern('r:2 x*:2 x!:2 x x')],
];

export const honours: Piece = {
  scale: 'G A B C D E F#',
  stepsPerBar: 8,
  stepsPerMinute: 196,
  room: 2.2,
  sections: [
    [
      'G | D',
      [trumpet, 0, tune(FANFARE)],
      [horn, -6, pattern('1+5:8', 'D3')],
      [harp, -7, glissando('D4', 'D6', 2)],
      ...state,
    ],
    [
      ANTHEM_CHORDS,
      [trumpet, 0, tune(ANTHEM)],
      [horn, -6, tune(ANTHEM_HORN)],
      [bassoon, -5, tune(ANTHEM_BASS)],
      [recorder, -6, tune(DESCANT)],
      [harp, -8, pattern('d!:2 d:2 d:2 d u', 'G3')],
      ...state,
    ],
    [
      'Em | Bm | C',
      [recorder, -2, tune(HUSH)],
      [harp, -6, pattern('1 5 8 10 12 10 8 5', 'A2')],
      [horn, -10, tune('G4:8 | F#4:8 | E4:4 G4:4')],
      [bassoon, -9, tune('E2:8 | B2:8 | C3:8')],
    ],
    [
      'Eb F | G | D',
      [trumpet, 1, tune(CROWNING)],
      [horn, -5, tune('Bb4:4 A4:4 | G4:2 B4:2 D5:4 | D5:2 A4:2 F#4:2 D4:2')],
      [bassoon, -4, tune('Eb2:4 F2:4 | G2:8 | D3:4 D2:4')],
      [bell, -7, tune(`r:8 | ${PEAL} | D5:8`)],
      [tambourine, -17, pattern('x!:4 x!:4 | x*:8 | x!:8')],
      ...state,
    ],
  ],
};
