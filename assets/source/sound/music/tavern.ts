import { below, pattern, pedal, type Piece, tune, type Voice } from '../score';
import { bassoon, crumhorn, drone, drum, guitar, lute, recorder, rim, tambourine } from '../synth/instruments';

const A_CHORDS = 'D | G | D | A | D | G | A | D';
const A = `
  F#5! E5 D5 A4:2 D5 | B4! D5 G5 B5:2 G5 | A5! F#5 D5 F#5 G5 A5 | E5!:2 C#5 A4 C#5 E5 |
  F#5! E5 D5 A4:2 D5 | B4! D5 G5 B5 A5 G5 | E5! F#5 G5 A5 E5 C#5 | D5!:3 D5':2 r`;
const A_VARIED = `
  F#5~:2 D5 A4 D5 F#5 | G5~:3 B5 A5 G5 | A5! F#5 D5 F#5 G5 A5 | E5~:3 A4 C#5 E5 |
  F#5~:2 D5 A4 D5 F#5 | G5! D5 G5 B5 A5 G5 | E5! F#5 G5 A5 E5 C#5 | D5~:3 D5 F#5 A5`;

const B_CHORDS = 'Bm | G | D | A | Bm | G | D A | D';
const B = `
  B5!:2 F#5 B5:2 F#5 | G5! A5 B5 D5:2 G5 | A5!:2 F#5 A5:2 F#5 | E5! F#5 G5 C#5:2 A4 |
  B4! D5 F#5 B5:2 A5 | G5! A5 B5 B5 A5 G5 | F#5! A5 F#5 E5 D5 C#5 | D5~:3 D5':2 r`;

const band: Voice[] = [
  [bassoon, -6, pattern(`1'!:3 5':3`, 'E2')],
  [guitar, -7, pattern(`d!:2 u' d:2 u'`, 'F#3')],
  [drum, -11, pattern('x!:3 x:2 x')],
];
const dancers: Voice[] = [
  [rim, -16, pattern('x! x x x! x x')],
  [tambourine, -18, pattern('r:3 x!:2 x')],
];
const hum: Voice = [drone, -14, pedal('D3+A3')];

export const tavern: Piece = {
  scale: 'D E F# G A B C#',
  stepsPerBar: 6,
  stepsPerMinute: 342,
  room: 0.8,
  sections: [
    [A_CHORDS, [recorder, 0, tune(A)], hum, ...band],
    [A_CHORDS, [recorder, 0, tune(A_VARIED)], [lute, -5, tune(A, -1)], hum, ...band],
    [B_CHORDS, [recorder, 0, tune(B)], ...band, ...dancers],
    [B_CHORDS, [recorder, 0, tune(B)], [crumhorn, -7, below(B, -1)], ...band, ...dancers],
    [A_CHORDS, [lute, -1, tune(A)], [lute, -7, below(A)], ...band],
    [B_CHORDS, [crumhorn, -1, tune(B, -1)], [lute, -5, tune(B)], ...band, ...dancers],
    [A_CHORDS, [recorder, 0, tune(A)], [crumhorn, -6, tune(A, -1)], [lute, -7, below(A)], ...band, ...dancers],
  ],
};
