import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';

const { blue, steel, gold, red, cream } = RAMPS;
const BLADE = pale(steel);
const FACE = pale(pale(cream));

function grub(f: Figure): void {
  const { swing } = f.stand(3).pose;
  f.leg(dim(steel), '6,7,2.5 7,2,2.2 9,2,2').leg(dim(steel), '-12,8,2 -16,5,1.5 -17,1.5,1.5');
  f.limb(blue, '-8,16,11', { squash: 0.95 }).stroke(blue[0], '-6,26 -12,22 -15,16 -15,9');
  f.limb(steel, '1,10,8').mark(gold, '5,8,5').stroke(gold[1], '2,8 8,8');
  f.leg(steel, '-3,7,3 -4,2,2.4 -2,2,2.2');
  f.joint(9, 11, swing * 40, () => f.limb(steel, '9,9,1.6 14,9,1.6 16,11,2.2'));
  f.head(4, 14, () => {
    antenna(f, -1, 28, -35);
    f.limb(blue, '4,21,11.5', { squash: 0.88 }).mark(FACE, '6.5,18,9', { squash: 0.76 });
    horn(f, 8, 28, 20 + swing * 25, 17, 3);
    f.eyes('2,20 11.5,20').mouth('7.5,14').stamp('ii', '0,15');
  });
  f.place(-8 + swing * 2, 10 - swing, -8, () => {
    f.shape(gold, '-6,6! 0,7 6,6! 5,-2 0,-7! -5,-2').mark(blue, '-4.5,4.8! 4.5,4.8! 3.6,-2 0,-5! -3.6,-2');
    f.stamp('.Y. YGg .G. .g.', '0,1');
  });
}

/** The horn: a blade that rises from a gold guard. */
function horn(f: Figure, x: number, y: number, degrees: number, long: number, wide: number): void {
  f.place(x, y, degrees, () => {
    f.shape(pale(BLADE), scaled('-1,0! -0.4,0.35 -0.6,0.68 -1.7,1! 0.6,0.8 1.6,0.42 1,0!', wide, long));
    f.mark(BLADE, scaled('0,0! 0.6,0.4 0.1,0.74 -1.7,1! 3,1! 3,0!', wide, long));
    f.limb(pale(gold), `${-wide - 1.5},1,1.3 0,0,1.6 ${wide + 1.5},1,1.3`).stamp('Rr rq', '0,0.5');
  });
}

function antenna(f: Figure, x: number, y: number, degrees: number): void {
  f.place(x, y, degrees + f.pose.sway * 12, () => f.stroke(steel[2], '0,0 1,4 0,7').limb(red, '-1,8,2.3'));
}

function wingCase(f: Figure, x: number, y: number, degrees: number, wide: number, tall: number): void {
  const outline = '-1,0.75! 0,1! 1,0.75! 0.9,-0.3 0,-1! -0.9,-0.3';
  f.place(x, y, degrees, () => {
    f.shape(gold, scaled(outline, wide, tall)).mark(blue, scaled(outline, wide - 1.8, tall - 2.2));
    f.stamp('Y..Y..G .Y.Y.G. ..YGG.. .YGrGg. G.GGg.g .GGGgg. G..g..g', '0,1');
  });
}

function knight(f: Figure): void {
  const { swing, sway } = f.stand(9).pose;
  [-48, -78].forEach((angle) => leaf(f, pale(RAMPS.sky), -5, 24, angle + sway * 8, 21, 4));
  f.joint(-3, 28, sway * 5, () => {
    f.shape(blue, '-1,30! -9,29 -16,21 -16,9! -7,13 -2,22').mark(gold, '-17,9,4').stroke(blue[4], '-9,27 -13,22');
  });
  f.leg(dim(steel), '4,14,2.8 8,8,2 8,2,2 12,1.6,1.6');
  f.leg(BLADE, '-2,14,3 -5,8,2 -7,2,2.2 -3,1.6,1.7').stamp('.B. BBb .v.', '-4,8');
  f.limb(steel, '0,15,4.6 1,22,7').mark(gold, '4,22,4 2,14,3');
  f.stroke(gold[1], '0,21 7,21').stroke(gold[1], '0,18 6,18');
  f.joint(-5, 24, swing * -40, () => f.limb(BLADE, '-5,23,2 -8,18,1.7 -3,16,2.2'));
  f.limb(blue, '-5,24,3.8').mark(gold, '-9,21,1 -2,21,1');
  f.head(2, 27, () => {
    antenna(f, -2, 39, -35);
    f.limb(blue, '3,34,9.5', { squash: 0.88 }).mark(FACE, '5.5,31.5,7.5', { squash: 0.72 });
    horn(f, 7, 40, 28 + swing * 35, 18, 3);
    f.eyes('2,33 9.5,33');
    f.shape(BLADE, '-6,33! -2,29.5 7,29! 13,30! 11,26 6,24! -3,27')
      .stamp('1.1.1 1.1.1', '7,27')
      .stamp('YG Gg', '-5,32');
  });
  wingCase(f, 14 + swing * 3, 15, 6 - swing * 6, 7, 10);
}

function colossus(f: Figure): void {
  const { swing, sway } = f.stand(8).pose;
  f.shape(matte(red), `-8,42! -22,41 -32,${38 + sway * 2}! -27,35! -33,${29 + sway * 2}! -24,29! -10,26!`);
  f.leg(dim(steel), '6,16,5.5 10,9,4.6 10,3,4.6').leg(steel, '-6,16,5.4 -10,9,4.4 -12,3,4.6');
  f.planted(() => f.shape(blue, '-20,0! -18,6 -11,7 -5,0!').shape(dim(blue), '5,0! 6,6 13,6 19,0!'));
  f.limb(steel, '-2,19,7.5 -1,31,12.5').mark(gold, '3,30,8 0,18,5');
  f.stroke(gold[1], '-3,27 3,25 9,27').stroke(gold[1], '-3,23 2,21 7,23').stroke(gold[1], '-3,19 1,17 5,19');
  leaf(f, BLADE, 17, 40, 58, 13, 2.5);
  f.limb(blue, '15,38,6.5');
  f.head(4, 35, () => {
    f.limb(blue, '5,38,9').mark(RAMPS.night, '-1,40! 7,38! 15,41! 14,33! 7,31! 0,34!');
    horn(f, 8, 44, 26 + swing * 32, 23, 4.2);
    f.eyes('3,36.5 11,36.5', { style: 'keen', iris: gold, lash: gold[4] });
    f.shape(BLADE, '-1,33! 1,28 7,26! 4,30 4,32!').shape(BLADE, '15,33! 14,28 9,26! 11,30 11,32!');
  });
  f.joint(-14, 35, swing * -35, () => {
    f.limb(steel, '-15,33,4.5 -22,26,3.6').limb(blue, '-23,24,4.2 -23,17,5.6').mark(gold, '-28,23,1.2 -18,23,1.2');
    f.stamp('4.4.4 3.3.3', '-22,13');
  });
  [-55, -15].forEach((angle) => leaf(f, BLADE, -13, 39, angle, 17, 3));
  f.limb(blue, '-13,37,9.5', { squash: 0.8 }).mark(gold, '-23,34,1.5 -13,30.5,1.5 -4,33,1.5');
  wingCase(f, 23 + swing * 2, 20 - Math.min(0, swing) * 3, 3, 9.5, 15);
}

export const cascudim: Species = {
  id: 'cascudim',
  stages: [grub, knight, colossus],
  radiant: [
    [blue, gold],
    [gold, RAMPS.teal],
  ],
  road: `
    ...........w....
    ...........w4...
    ....Rr.....w43..
    ....rq....ww43..
    .....2...GGrGg..
    ......BBBBBbb...
    .....BIIBBbbbb..
    ..bbvBIBWWWWWWb.
    .bBbvBBWw#WWw#C.
    bBbbvBbW##WW##C.
    bGGGGGbWbBWWbBC.
    vGBYbgvbiWW#WC..
    vGYGGg1vvCCCC22.
    .vGGg2211GGg.21.
    ...g.111gggh....
    ....32...21.....
    ....322..211....`,
};
