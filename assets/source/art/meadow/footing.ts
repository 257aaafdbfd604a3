import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import type { Footing } from '../terrain/kit';

const { blue, cloud, earth, gold, leaf, night } = RAMPS;

/** Ivy, pond ice and the mill's leather belt. */
export const FOOTING: Footing = {
  sprigs: ['M..M. L.L.M .LLlL .lLl.', '.w... wGw.M .w.L. .lLl. .lLl.', 'M...M .L.L. .lLl.'].map((text) => grid(text)),
  ivy: {
    ramp: leaf,
    leaf: '.aa.aa.. aedaddaa aeededca addedcca .addeca. .adcca.. ..aca... ...a....',
    stem: [earth[1], earth[3]],
    blooms: [],
  },
  ice: {
    name: 'Ice',
    ramp: [blue[1], blue[2], blue[3], blue[4], cloud[3]],
    body: (x, y) => ((x + y * 2) % 16 === 5 && y % 16 > 9 ? 3 : 2),
    hems: ['5555685555557555', '5557555555579755', '5555555865555555'],
    inside: [undefined, grid('.I...... I.I..... .I....I. ....I...'), undefined],
  },
  conveyor: {
    belt: grid('CCCCJJdd JJJJEEEd EEEEeedd'),
    frame: night,
    wheel: [earth[1], earth[4], earth[3], earth[0]],
    arrow: [gold[2], gold[4]],
  },
};
