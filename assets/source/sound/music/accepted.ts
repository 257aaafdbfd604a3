import { pattern, type Piece, tune, type Voice } from '../score';
import { bassoon, chalumeau, crumhorn, lute, pizzicato, recorder, rim, woodblock } from '../synth/instruments';

/** The main theme with its hands in its pockets. It stops just short of its top note, and the crumhorn shrugs. */
const A_CHORDS = 'C | Bb F | C | G | C | Bb F | C G7 | C';
const A = `
  C4:3 E4:2 F4 G4':3 C5':3 | Bb4:2 A4 Bb4:2 D5 C5':3 A4':2 F4 | G4:2 A4 G4:2 F4 E4':2 G4 C4':2 E4 | D4':3 G4':2 G4 D4':3 r:3 |
  C4:3 E4:2 F4 G4':3 C5':3 | Bb4:2 A4 Bb4:2 D5 C5':3 A4':2 C5 | G4:2 F4 E4:2 G4 D4:2 G4 A4:2 B4 | r:3 E4':2 D4 C4':3 r:3`;
const A_BASS = `
  C3:6 E3:6 | D3:3 Bb2:3 A2:3 F2:3 | E2:6 G2:6 | B2:6 G2:6 | C3:6 E3:6 | D3:3 Bb2:3 A2:3 F2:3 | E2:3 G2:3 B2:3 G2:3 | C3:3 G2:3 C3:6`;
const SHRUG = `r:12 | r:12 | r:12 | r:9 F#3':2 G3' | r:12 | r:12 | r:12 | r:9 G3':2 C3'`;

/** It could have gone better; it could have gone worse. */
const B_CHORDS = 'Am | Em | F | Fm | C | A7 | D7 G7 | C G7';
const B = `
  A4:5 B4 C5':3 A4':3 | B4':3 G4':3 E4:5 G4 | A4:5 B4 C5:2 D5 C5:2 A4 | Ab4:6 r:6 |
  G4:3 C5:2 D5 E5':3 G5':3 | C#5:2 D5 E5:2 C#5 A4':3 r:3 | F#4':3 D5':3 F4':3 B4':3 | C5':3 r:9`;
const B_BASSOON = `
  E4:6 C4:6 | B3:6 E4:6 | C4:6 A3:6 | r:6 F3':2 Ab3 C4':3 |
  C4:6 E4:6 | A3:6 G3':3 E3':2 G3 | A3':3 F#3':3 G3':3 F3':3 | E3':3 G3':2 E3 F3':2 D3 B2':3`;

const amble: Voice[] = [
  [lute, -8, pattern(`r:3 d':3 r:3 d':2 u'`, 'E3')],
  [rim, -20, pattern('r:3 x:3 r:3 x:2 x')],
];

export const accepted: Piece = {
  scale: 'C D E F G A B',
  stepsPerBar: 12,
  stepsPerMinute: 336,
  room: 0.9,
  sections: [
    [A_CHORDS, [chalumeau, 0, tune(A)], [pizzicato, -5, tune(A_BASS)], [crumhorn, -3, tune(SHRUG)], ...amble],
    [
      B_CHORDS,
      [recorder, 0, tune(B)],
      [bassoon, -6, tune(B_BASSOON)],
      [pizzicato, -5, pattern('1:6 1:6', 'E2')],
      [woodblock, -20, pattern('r:12 | r:9 G5:2 C6')],
      ...amble,
    ],
  ],
};
