import { harp, marimba, nasal } from '../synth/instruments';
import { mix } from '../synth/signal';
import { ring, tone, voice, WOOD } from '../synth/sources';
import { type Bank, every, FAINT, notes, series, SOFT, whoosh } from './kit';

export const ui: Bank = {
  move: [FAINT + 3, () => notes(marimba, 'D5', 0.02)],
  confirm: [SOFT + 2, () => notes(marimba, 'D5 G5:3', 0.06)],
  back: [SOFT, () => notes(marimba, 'D5 G4:2', 0.06)],
  refuse: [SOFT + 1, () => series(every(0.1, 2), (i) => tone([233 - 25 * i], 0.08, { timbre: nasal }))],
  open: [SOFT, () => mix([whoosh([700, 1900], 0.12), 0.35], notes(marimba, 'G4 B4 D5:3', 0.04))],
  tick: [FAINT, () => ring(1050, 0.04, WOOD)],
  talk: [FAINT + 2, () => voice([225, 210], 0.06, ['o', 'e'], { attack: 0.01 })],
  pause: [SOFT, () => notes(harp, `G5' D5' G4'`, 0.06)],
};
