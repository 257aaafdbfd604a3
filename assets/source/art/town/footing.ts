import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import type { Footing } from '../terrain/kit';

const { blue, cloud, cream, gold, leaf, night, red } = RAMPS;

/** Bougainvillea, freshly soaped tiles and the guild's iron belt. */
export const FOOTING: Footing = {
  sprigs: ['M.M .L. .l. .l.', '.G. GYG .l. Ll.'].map((text) => grid(text)),
  ivy: {
    ramp: leaf,
    leaf: '..aaa... .aeeda.. aeeddca. aededca. addedca. .adcca.. ..aca... ...a....',
    stem: [cream[0], cream[2]],
    blooms: ['.NN.N. NAiNiN NiYimN .NmmN. ..NN..', '..NN.. .NAiN. NiiYmN NimmnN .NNNN.'].map((text) => grid(text)),
  },
  ice: {
    name: 'Soaped tiles',
    ramp: [blue[1], blue[2], blue[3], blue[4], cloud[3]],
    body: (x, y) => (x % 8 === 7 || y % 8 === 7 ? 2 : ([1, 4, 1][Math.abs((x % 8) - 3) + Math.abs((y % 8) - 3)] ?? 3)),
    hems: ['5677655555677655', '5556788765555665', '5665555678876555'],
    inside: [undefined, grid('.ww..... w..i.... w..i..w. .ii..w.i ......i.'), undefined],
  },
  conveyor: {
    belt: grid('44444310 33333210 22222110'),
    frame: night,
    wheel: [gold[0], gold[3], gold[2], gold[0]],
    arrow: [red[3], cloud[4]],
  },
};
