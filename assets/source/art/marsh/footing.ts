import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import type { Footing } from '../terrain/kit';

const { cream, gold, leaf, night, plum, teal } = RAMPS;

/** Glowing lianas, snail slime and a bewitched mat of reeds. */
export const FOOTING: Footing = {
  sprigs: ['.UP. UPPp .C.. .c.. .c..', 'L..L l.l. .ll. .kl.', '.T8. T887 ..C. ..c.'].map((text) => grid(text)),
  ivy: {
    ramp: [teal[0], leaf[1], leaf[2], leaf[3], leaf[4]],
    leaf: '.aa.aa.. aeeadda. aededca. aededca. .adeca.. .adcca.. ..aca... ...a....',
    stem: [cream[0], cream[1]],
    blooms: ['.55. 5TT5 5T85 .55.', '.5. 5T5 .5.'].map((text) => grid(text)),
  },
  ice: {
    name: 'Slime',
    ramp: plum,
    body: () => 2,
    hems: ['5569965555577655', '555556aa65555555', '5677655555699655'],
    inside: [undefined, grid('.UU..... U..P.... U..P..U. .PP.....'), grid('.ww.. wwKw. wwww. .ww..')],
  },
  conveyor: {
    belt: grid('WWCCCcXX CCcccxXX ccxxxxXX'),
    frame: night,
    wheel: [cream[0], cream[2], cream[1], gold[3]],
    arrow: [teal[3], teal[4]],
  },
};
