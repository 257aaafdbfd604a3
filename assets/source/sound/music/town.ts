import { below, pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, chalumeau, crumhorn, drum, harp, lute, recorder, rim, shawm, tambourine } from '../synth/instruments';

/** Like an estampie, each strain comes twice: first with an open ending, then with a closed one. */
const A_CHORDS = 'Am | Am | G | G | F | C | Dm | E | Am | Am | G | Em | F | Dm | E7 | Am';
const A_OPENING = 'A4:2 E5 E5 D5 E5 | A5:2 E5 C5:2 E5 | D5:2 B4 G4 A4 B4';
const A = `
  ${A_OPENING} | D5' r D5' D5~:3 | A4:2 C5 F5 E5 F5 | E5:2 C5 G4 C5 E5 | F5 E5 D5 A4:2 D5 | B4' r E5' E5~:3 |
  ${A_OPENING} | E5' r G5' G5~:3 | A5 G5 F5 C5:2 F5 | F5 E5 D5 A4:2 D5 | B4 C5 D5 E5:2 G#4 | A4:3 r:3`;
const A_BASS = `
  A2':3 E3':3 | C3':3 A2':3 | B2':3 D3':3 | B2':3 G2':3 | F2':3 A2':3 | C3':3 E3':3 | D3':3 F3':3 | E3':3 E2':2 G#2 |
  A2':3 E3':3 | C3':3 A2':3 | B2':3 D3':3 | G2':3 E2':3 | F2':3 A2':3 | D3':3 F3':3 | E3':3 E2':3 | A2':3 A2 G2 A2`;

const B_CHORDS = 'C | G | Am | Em | F | C | D7 | G | C | G | Am | Em | F | C | Dm | E';
const B_OPENING = `
  G5:3 E5:2 G5 | B5~:3 G5:3 | E5:3 C5:2 E5 | G5~:3 E5:2 B4 | A4 C5 F5 A5:2 F5 | G5:2 E5 C5:2 E5`;
const B = `${B_OPENING} | F#5 E5 D5 A5:2 C5 | B4:3 D5 E5 F5 | ${B_OPENING} | F5 E5 D5 F5 G5 A5 | G#5:3 E5':3`;
const B_TENOR = `
  E4:6 | D4:3 B3:3 | C4:6 | B3:3 G4:3 | F4:3 C4:3 | E4:3 G4:3 | F#4:6 | G4:6 |
  E4:6 | D4:3 B3:3 | C4:6 | B3:3 G4:3 | F4:3 C4:3 | E4:3 G4:3 | F4:6 | E4:3 G#4':3`;

/** Two stallholders cry their wares, then haggle, then both talk at once. */
const HAGGLE_CHORDS = 'A | A | D | D | E | E | A | A | F#m | F#m | D | D | B7 | B7 | E | E7';
const SELLER = `
  E5:3 C#5:2 A4 | r:6 | F#5:3 D5:2 A4 | r:6 | G#5:3 E5:2 B4 | r:6 | A5 G#5 F#5 E5:2 C#5 | r:6 |
  C#5' C#5' C#5' r:3 | F#5' F#5' F#5' r:3 | F#5' F#5' F#5' r:3 | A5' A5' A5' r:3 |
  D#5 E5 F#5 D#5 E5 F#5 | A5 G#5 F#5 A5 G#5 F#5 | G#5!:3 r:3 | E5 F5 E5 D5 C5 B4`;
const RIVAL = `
  r:6 | E4:3 C#4:2 A3 | r:6 | F#4:3 D4:2 A3 | r:6 | G#4:3 E4:2 B3 | r:6 | A4 G#4 F#4 E4:2 C#4 |
  r:3 A3' A3' A3' | r:3 C#4' C#4' C#4' | r:3 D4' D4' D4' | r:3 F#4' F#4' F#4' |
  B3 C#4 D#4 B3 C#4 D#4 | F#4 E4 D#4 F#4 E4 D#4 | E4!:3 r:3 | G#4 A4 G#4 B4 A4 G#4`;

const strum: Voice = [lute, -7, pattern(`d!:2 u' d:2 u'`, 'G3')];
const jingles: Voice = [tambourine, -15, pattern('x!:2 x x!:2 x | x! x x x!:3')];
const tabor: Voice = [drum, -11, pattern('x!:3 x:3 | x!:3 x:2 x')];
const band: Voice[] = [[bassoon, -5, tune(A_BASS)], strum, jingles, tabor];

export const town: Piece = {
  scale: 'A B C D E F G',
  stepsPerBar: 6,
  stepsPerMinute: 408,
  room: 0.9,
  sections: [
    [A_CHORDS, [shawm, 0, tune(A)], ...band],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [chalumeau, -8, tune(B_TENOR)],
      [harp, -6, pattern('1 5 8 10 8 5', 'A2')],
      [bassoon, -8, pattern(`1:3 1':3`, 'E2')],
      [tambourine, -20, pattern('r:3 x:3')],
    ],
    [
      HAGGLE_CHORDS,
      [shawm, -1, tune(SELLER)],
      [crumhorn, -2, tune(RIVAL)],
      [bassoon, -6, pattern(`1':3 5':3`, 'E2')],
      [lute, -8, pattern(`r:2 u' r:2 u'`, 'A3')],
      [rim, -14, pattern('x!:2 x x x x')],
      tabor,
    ],
    [A_CHORDS, [shawm, 0, tune(A)], [crumhorn, -8, below(A)], [harp, -8, pattern('8 5 3 8 5 3', 'F4')], ...band],
  ],
};
