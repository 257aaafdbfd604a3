// A piece for each duel: his tune, the tune with company, an answer twice, and the tune with everyone.
import { below, pattern, type Piece, tune, type Voice } from '../score';
import {
  bassoon,
  chalumeau,
  crumhorn,
  drum,
  guitar,
  harp,
  horn,
  type Instrument,
  lute,
  marimba,
  pizzicato,
  recorder,
  rim,
  shawm,
  tambourine,
  trumpet,
  woodblock,
} from '../synth/instruments';

type Strain = [chords: string, notes: string];

function sections(
  [chords, theme]: Strain,
  [answerChords, answer]: Strain,
  [lead, second, answering]: [Instrument, Instrument, Instrument],
  band: Voice[],
  tutti: Voice,
): Piece['sections'] {
  return [
    [chords, [lead, 0, tune(theme)], ...band],
    [chords, [lead, 0, tune(theme)], [second, -7, below(theme)], ...band, tutti],
    [answerChords, [answering, 0, tune(answer)], [second, -8, below(answer, -1)], ...band],
    [answerChords, [answering, 0, tune(answer)], [lead, -5, tune(answer, -1)], ...band, tutti],
    [chords, [lead, 0, tune(theme)], [answering, -6, tune(theme, 1)], [second, -8, below(theme)], ...band, tutti],
  ];
}

/** A pasodoble. */
export const duelTouraco: Piece = {
  scale: 'A B C D E F G',
  stepsPerBar: 8,
  stepsPerMinute: 280,
  room: 1.1,
  sections: sections(
    [
      'E | F | G F | E | Am | G | F | E',
      `E4!:3 G#4:.5 A4:.5 B4:2 B4:2 | C5:3 B4:.5 C5:.5 A4:2 F4:2 | B4 C5 D5 B4 A4 B4 C5 A4 | G#4~:3 F4 E4:2 r:2 |
       E5!:3 D5:.5 E5:.5 C5:2 A4:2 | D5!:3 C5:.5 D5:.5 B4:2 G4:2 | C5 B4 A4 G4 F4 G4 A4 F4 | E4!:2 E4' E4' E4!:2 r:2`,
    ],
    [
      'C | G7 | G7 | C | Am | Dm | F | E',
      `G5:3 E5 C5:2 E5:2 | F5~:3 E5 D5:4 | F5:3 D5 B4:2 D5:2 | E5~:3 D5 C5:4 |
       A5:3 G5 E5:2 C5:2 | D5 E5 F5 G5 A5:2 F5:2 | A5 G5 F5 E5 F5 E5 D5 C5 | B4:2 G#4:2 E5!:2 r:2`,
    ],
    [trumpet, horn, recorder],
    [
      [guitar, -6, pattern(`r d' r d' r d':.5 u':.5 d' u'`, 'G3')],
      [bassoon, -5, pattern(`1'!:2 5':2 1':2 5':2`, 'E2')],
      [woodblock, -15, pattern('r x:.5 x:.5 x x r x:.5 x:.5 x x', 'E6')],
      [drum, -10, pattern('x!:4 x:4')],
    ],
    [tambourine, -19, pattern('r x r x r x x x!')],
  ),
};

/** A scurrying jig, whose answer is batted to and fro. */
export const duelRatazao: Piece = {
  scale: 'G A Bb C D Eb F',
  stepsPerBar: 12,
  stepsPerMinute: 440,
  room: 0.9,
  sections: sections(
    [
      'Gm | Gm D | Gm | Cm D | Gm | Eb | Cm D | Gm',
      `G4' Bb4' D5' C#5' D5' Bb4' G4' Bb4' D5' G5!:3 | D5' Eb5' D5' Bb4:2 G4 A4' Bb4' A4' F#4:2 D4 |
       G4' Bb4' D5' C#5' D5' Bb4' G4' Bb4' D5' G5!:3 | Eb5' F5' Eb5' C5:2 Eb5 D5' C5' Bb4' A4:3 |
       Bb4:2 D5 G5:2 D5 Bb4:2 D5 G5:2 F5 | Eb5:2 G5 Bb4:2 Eb5 G4' A4' Bb4' Eb5:3 |
       C5' D5' Eb5' G4:2 C5 A4' Bb4' C5' F#4:2 A4 | G4!:3 D4':3 G4!:3 r:3`,
    ],
    [
      'Bb | F | Gm | D | Eb | Bb | Cm | D',
      `F5':3 r:2 D5 Bb5':3 r:3 | C5':3 r:2 A4 F5':3 r:3 | D5':3 r:2 Bb4 G5':3 r:3 | A4':3 r:2 F#4 D5':3 r:3 |
       G5':2 Eb5 Bb4':3 G5':2 Eb5 Bb4':3 | F5':2 D5 Bb4':3 F5':2 D5 Bb4':3 |
       Eb5 D5 C5 Eb5 D5 C5 G5 F5 Eb5 G5 F5 Eb5 | D5 Eb5 E5 F5 F#5 G5 A5!:3 r:3`,
    ],
    [shawm, crumhorn, recorder],
    [
      [lute, -7, pattern(`r:2 d' r:2 d' r:2 d' r u' d'`, 'G3')],
      [bassoon, -5, pattern(`1'!:3 5':3 1':3 5':3`, 'D2')],
      [rim, -14, pattern('x!:2 x x:2 x x!:2 x x x x')],
      [drum, -10, pattern('x!:6 x:6')],
    ],
    [tambourine, -18, pattern('x!:2 x x:2 x x!:2 x x:2 x')],
  ),
};

/** A witch's waltz, too fast to dance. */
export const duelCucaldeira: Piece = {
  scale: 'E F# G A B C D',
  stepsPerBar: 12,
  stepsPerMinute: 420,
  room: 1.6,
  sections: sections(
    [
      'Em | C | Am B7 | Em | Em | F | Am B7 | Em',
      `B4:3 A#4 B4:2 G4':2 E4':2 G4':2 | C5:3 B4 C5:2 G4':2 E4':2 G4':2 | A4 B4 C5 B4 A4 G4 F#4:2 D#4:2 B3:2 | E4:2 G4:2 A#4:2 B4~:6 |
       E5:3 D#5 E5:2 B4':2 G4':2 B4':2 | F5:3 E5 F5:2 C5':2 A4':2 C5':2 | E5 D5 C5 B4 A4 G4 F#4:2 A4:2 D#4:2 | E4!:4 r:2 E4':2 r:4`,
    ],
    [
      'Am | Em | B7 | Em | C | G | F# | B7',
      `A5~:6 E5:2 C5:2 E5:2 | G5~:6 E5:2 B4:2 E5:2 | F#5 G5 A5 G5 F#5 E5 D#5:2 B4:2 D#5:2 | E5:6 B4:6 |
       E5:2 G5:2 C6:2 B5:2 G5:2 E5:2 | D5:2 G5:2 B5:2 A5:2 G5:2 D5:2 | C#5:2 F#5:2 A#5:2 C#5:2 F#5:2 A#5:2 | B5 A#5 A5 G#5 G5 F#5 D#5:2 B4:2 r:2`,
    ],
    [chalumeau, marimba, recorder],
    [
      [pizzicato, -6, pattern(`r:2 d':2 d':2 r:2 d':2 d':2`, 'G3')],
      [bassoon, -4, pattern('1!:4 r:2 5:4 r:2', 'D2')],
      [drum, -10, pattern('x!:6 x:6')],
      [rim, -16, pattern('r:2 x:2 x:2 r:2 x:2 x x')],
    ],
    [harp, -9, pattern('1 3 5 8 10 12 15 12 10 8 5 3', 'E3')],
  ),
};

/** A forge's march. */
export const duelFornalhao: Piece = {
  scale: 'C D Eb F G Ab Bb',
  stepsPerBar: 8,
  stepsPerMinute: 300,
  room: 1.4,
  sections: sections(
    [
      'Cm | Cm | Ab | G | Cm | Fm | Ab G | Cm',
      `C4!:2 C4' C4' G4!:3 F4 | Eb4 F4 G4 Eb4 C4:2 G3:2 | Ab4!:2 Ab4' Ab4' C5!:3 Bb4 | G4 Ab4 G4 F4 D4:2 G4:2 |
       C5!:2 C5' C5' Eb5!:3 D5 | C5 Bb4 Ab4 G4 F4:2 Ab4:2 | Eb4 Ab4 C5 Ab4 D4 G4 B4 D5 | C5!:2 G4':2 C4!:2 r:2`,
    ],
    [
      'Eb | Bb | Cm | Gm | Ab | Eb | Db | G',
      `G5:3 F5 Eb5:2 Bb4:2 | D5:3 Eb5 F5:4 | Eb5:3 D5 C5:2 G4:2 | Bb4:3 C5 D5:4 |
       C5 Eb5 Ab5:2 G5 F5 Eb5:2 | Bb4 Eb5 G5:2 F5 Eb5 Bb4:2 | Db5:2 F5:2 Ab5:2 F5:2 | G5!:2 D5' D5' B4' B4' G4' G4'`,
    ],
    [trumpet, crumhorn, shawm],
    [
      [bassoon, -4, pattern(`1!' 1' 8' 1' 1!' 1' 8' 5'`, 'C2')],
      [horn, -10, pattern(`d!':2 r d' d!':2 r:2`, 'G3')],
      [drum, -8, pattern('x!:2 x:2 x!:2 x x')],
      [rim, -13, pattern('r:2 x! x:.5 x:.5 r:2 x! x')],
    ],
    [marimba, -9, pattern('8 5 3 5 8 5 10 8', 'C4')],
  ),
};
