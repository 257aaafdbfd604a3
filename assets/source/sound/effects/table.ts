import { harp, lute, marimba, recorder } from '../synth/instruments';
import { mix, type Signal } from '../synth/signal';
import { type Bank, hall, knock, notes, PLAIN, SOFT, sparkle, whoosh } from './kit';

/** Every medal is the same climb up the chord; a better one climbs further. */
const medal = (climb: string, top: string): Signal =>
  hall(mix(notes(harp, climb, 0.09), [sparkle(top, 0.09), 0.55, 0.09 * (climb.split(' ').length - 1)]));

/** All in the pentatonic scale of G, so that any of them agrees with the table's music. */
export const table: Bank = {
  mark: [SOFT + 2, () => mix(notes(marimba, 'G5 B5:3', 0.055), [knock(392), 0.25])],
  // Taking a mark away must not sound like a telling-off.
  unmark: [SOFT - 2, () => notes(marimba, 'D5:3', 0.055)],
  undo: [SOFT - 1, () => mix([whoosh([1700, 700], 0.16), 0.25], notes(harp, `B4' A4' G4'`, 0.055))],
  medalBronze: [PLAIN - 3, () => medal('G4 B4 D5:4', 'D5:5')],
  medalSilver: [PLAIN - 2, () => medal('G4 B4 D5 G5:4', 'G5 B5:6')],
  medalGold: [
    PLAIN - 1,
    () => mix(medal('G3 D4 G4 B4 D5 G5:6', 'G5 B5 D6 G6:8'), [notes(recorder, `D5' E5' G5+B5:6`, 0.12), 0.35, 0.21]),
  ],
  trade: [PLAIN - 4, () => mix(notes(marimba, 'D5 G5:2', 0.08), [notes(harp, `B5' G5' D5+G5+B5:2`, 0.08), 0.9, 0.22])],
  keepsake: [
    PLAIN - 2,
    () =>
      hall(
        mix(sparkle('B5:2 D6:2 E6:2 D6 B5 G6:8', 0.095), [notes(harp, 'G3+D4+B4:4 E4+G4:4 G3+D4+B4:6', 0.095), 0.6]),
      ),
  ],
  yourTurn: [PLAIN - 4, () => hall(mix(notes(recorder, `D5' G5:2`, 0.14), [notes(harp, 'D4 G4+B4:2', 0.14), 0.7]))],
  summary: [
    PLAIN - 2,
    () =>
      hall(
        mix(
          notes(recorder, 'D5 E5 G5:2 A5:2 G5:5', 0.17),
          [notes(lute, 'G3+B3:2 E3+B3:2 D3+A3+D4:2 G3+B3+D4:5', 0.17), 0.8],
          [sparkle('G5 B5 D6:4', 0.09), 0.3, 1.02],
        ),
      ),
  ],
};
