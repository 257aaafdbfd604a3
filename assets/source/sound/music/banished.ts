import { pattern, type Piece, tune } from '../score';
import { bassoon, bell, crumhorn, drum, harp, horn, lute, recorder, rim, woodblock } from '../synth/instruments';

/** The main theme's first half, in the minor and at half speed. */
const DIRGE_CHORDS = 'Gm | Gm | Bb | Cm | Gm | Gm | D | D';
const DIRGE = `
  G3:3 A3 Bb3:2 C4:2 | D4:3 D4 G4:4 | F4:3 Eb4 F4:2 Bb4:2 | G4:4 Eb4:2 C4:2 |
  D4:3 Eb4 D4:2 C4:2 | Bb3:2 D4:2 G3:2 Bb3:2 | A3:4 D4':2 D4':2 | A3:4 r:4`;
const DIRGE_HORN = 'D3:4 G3:4 | Bb3:8 | D4:8 | Eb4:4 G3:4 | Bb3:6 A3:2 | G3:4 D3:4 | F#3:8 | F#3:4 r:4';
const DIRGE_BASS = `G2':4 G2':4 | G2':4 G2':4 | D2':4 Bb2':4 | Eb2':4 Eb2':4 | G2':4 G2':4 | G2':4 G2':4 | D2':4 D2':4 | D2':4 r:2 C#3' D3'`;
const SOBS = 'r:8 | r:4 Bb5:1.5 A5:.5 G5:2 | r:8 | r:4 Eb5:1.5 D5:.5 C5:2 | r:8 | r:8 | r:8 | r:2 F#5 Eb5 D5:2 r:2';

/** The sun comes out. It is, after all, a fine day for a walk. */
const THAW = 'G4:2 Bb4:2 Eb5:2 G5:2 | F#5:3 E5 D5 C5 B4 A4';
const WALK_CHORDS = 'G | F C | G | D | Em | C | G D | Cm D';
const WALK = `
  G4:1.5 A4:.5 B4 C5 D5':2 G5':2 | F5 E5 F5 A5 G5:2 E5' C5' | D5:1.5 E5:.5 D5 C5 B4' D5' G4' B4' | A4:2 D5' D5' A4:2 r:2 |
  G4:1.5 A4:.5 B4 D5 E5':2 G5':2 | E5 D5 E5 A5 G5~:2 E5' G5' | D5:1.5 C5:.5 B4 D5 A4 D5 E5 F#5 | G5:2 Eb5:2 D5:2 r:2`;
const WALK_BASS = `
  G2':2 D3':2 B2':2 G2':2 | A2':2 F2':2 E2':2 C3':2 | B2':2 G2':2 D3':2 B2':2 | D3':2 F#2':2 D2':2 F#2':2 |
  E2':2 G2':2 B2':2 E3':2 | C3':2 G2':2 E2':2 C3':2 | B2':2 G2':2 F#2':2 D2':2 | C3:4 D3:2 D2:2`;

export const banished: Piece = {
  scale: 'G A B C D E F#',
  stepsPerBar: 8,
  stepsPerMinute: 224,
  room: 1.6,
  sections: [
    [
      DIRGE_CHORDS,
      [crumhorn, 0, tune(DIRGE)],
      [horn, -7, tune(DIRGE_HORN)],
      [bassoon, -5, tune(DIRGE_BASS)],
      [recorder, -6, tune(SOBS)],
      [bell, -10, tune('G4:8 | r:8 | r:8 | r:8 | G4:8 | r:8 | D4:8 | r:8')],
      [drum, -9, pattern('x!:4 x:3 x | x!:8')],
      [rim, -20, pattern('r:8 | r:4 x*:4')],
    ],
    [
      'Eb | D7',
      [recorder, -1, tune(THAW)],
      [harp, -4, pattern('1 5 8 10 12 10 8 5', 'A2')],
      [horn, -9, tune('G3:8 | A3:4 F#3:4')],
    ],
    [
      WALK_CHORDS,
      [recorder, 0, tune(WALK)],
      [bassoon, -6, tune(WALK_BASS)],
      [lute, -6, pattern(`r d' r d' r d' r d'`, 'G3')],
      [woodblock, -18, pattern('D5:2 G5:2 D5:2 G5:2')],
    ],
  ],
};
