import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import type { Footing } from '../terrain/kit';

const { gold, night, red, rose, teal } = RAMPS;

/** Mint on liquorice, butter and a ribbon of candy on peppermints. */
export const FOOTING: Footing = {
  sprigs: ['.C.. CJ.C .CJC .E.E .E.E', '.Ai. Aiim iimm iimm'].map((text) => grid(text)),
  ivy: {
    ramp: teal,
    leaf: '..aaa... .aeeda.. aeeddca. .aedcca. aedecca. .adcca.. ..aca... ...a....',
    stem: [red[0], red[2]],
    blooms: ['.QQ.. QFrQ. QrqQQ .QQrQ ...Q.'].map((text) => grid(text)),
  },
  ice: {
    name: 'Butter',
    ramp: [gold[1], gold[2], gold[3], 'ffe97f', gold[4]],
    body: () => 2,
    hems: ['5556886555555555', '55555555569aa965', '5577555556776555'],
    inside: [undefined, grid('..YYYY.. .Y....g. Y..gg..g Y.g..g.. .Y.ggg..'), undefined],
  },
  conveyor: {
    belt: grid('wwwwrrrr rwwwwrrr qq4444qq'),
    frame: night,
    wheel: [rose[0], rose[2], rose[1], rose[3]],
    arrow: [teal[3], teal[4]],
  },
};
