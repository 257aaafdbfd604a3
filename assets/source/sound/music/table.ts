import { pattern, type Piece, tune, type Voice } from '../score';
import { drone, harp, lute } from '../synth/instruments';

// People talk over this for most of an hour, so it has no drums, no reeds and no high notes, and rests at every line's end.
const A_CHORDS = 'G | Em | C | G | Am | Em | C | D';
const A_OPENING = 'B4:3 A4 G4:2 | B4:3 E5:3 | E5:3 D5 C5:2 | B4:6';
const A = `${A_OPENING} | C5:3 B4 A4:2 | G4:2 B4:4 | E4:2 G4:2 E4:2 | F#4:2 A4:4`;

const CLOSE_CHORDS = 'G | Em | C | G | Am | G | C D | G';
const CLOSE = `${A_OPENING} | C5:3 B4 A4:2 | B4:2 D5:4 | E5:2 C5 A4:2 F#4 | G4:6`;
const CLOSE_ANSWER = 'r:6 | r:4 G4 B4 | G4:6 | r:2 D4 G4 D4:2 | C4:2 E4:4 | r:4 G4 B4 | G4:3 F#4:3 | r:2 B3 D4 B3:2';

const B_CHORDS = 'C | D | Bm | Em | Am | G | C | D';
const B = `
  E5:4 G5:2 | F#5:3 E5 D5:2 | D5:4 F#5:2 | G5:3 F#5 E5:2 | C5:2 E5:2 C5:2 | B4:3 A4 G4:2 | E4:2 G4:2 C5:2 | A4:6`;

/** Hardly a tune at all: room to think. */
const LULL_CHORDS = 'Em | C | G | D | Em | C | Am | D';
const LULL = 'G4:4 B4:2 | E4:6 | B3:2 D4:2 G4:2 | F#4:6 | G4:4 B4:2 | C5:6 | C5:2 A4:2 E4:2 | F#4:4 A4:2';

const hum: Voice = [drone, -8, pattern('1:6', 'E2')];
const closingHum: Voice = [drone, -8, tune('G2:6 | E2:6 | C3:6 | G2:6 | A2:6 | G2:6 | C3:3 D3:3 | G2:6')];

export const table: Piece = {
  scale: 'G A B C D E F#',
  stepsPerBar: 6,
  stepsPerMinute: 184,
  room: 1.7,
  sections: [
    [A_CHORDS, [lute, -1, tune(A)], [harp, -2, pattern('1 5 8 10 8 5', 'E2')], hum],
    [B_CHORDS, [harp, -1, tune(B)], [lute, -4, pattern('1 5 8 5 10 5', 'A2')], hum],
    [
      CLOSE_CHORDS,
      [lute, -1, tune(CLOSE)],
      [harp, -5, tune(CLOSE_ANSWER)],
      [harp, -3, pattern('1 5 8 10 8 5', 'E2')],
      closingHum,
    ],
    [LULL_CHORDS, [harp, -1, tune(LULL)], [lute, -4, pattern('1:2 5:2 10:2', 'E2')], hum],
  ],
};
