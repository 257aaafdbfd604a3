import { dim, leaf, pale, RAMPS, scaled, type Figure, type Species } from '../rig';

const { night, gold, amber, cream, red, blue, teal, rose } = RAMPS;
const COAT = pale(night);
const BIB = pale(cream);
const NOTE = '..88. ..8T8 ..8.8 T88.. 887..';

/** The beak, from its root: a toucan's bill that flares into a bell. */
function trumpet(f: Figure, x: number, y: number, degrees: number, size: number): void {
  const { mouth, striking, tick } = f.pose;
  const bell = size * (1 + mouth * 0.25);
  f.place(x, y, degrees, () => {
    for (const valve of [4, 7, 10])
      f.stamp(
        'Ww .g .g',
        `${valve * size},${(valve === 10 ? 3.6 : 4.6) * size + 1 - (mouth > 0 && valve === 7 ? 1 : 0)}`,
      );
    f.shape(gold, scaled('0,4.5! 6,4.4 12,2.4 16,5.5! 16,-5.5! 12,-2 6,-2.8 0,-3.5!', size));
    f.mark(amber, scaled('0,-0.5! 13,0! 13,-6! 0,-6!', size)).mark(red, scaled('-1,6! 1.6,6! 1.6,-6! -1,-6!', size));
    f.stroke(gold[4], scaled('3,3 8,2.6', size));
    f.place(16 * size, 0, 0, () =>
      f
        .shape(pale(gold), scaled('0,6.5 2.6,0 0,-6.5 -2.2,0', bell))
        .mark(dim(amber), scaled('0.5,4.4 1.8,0 0.5,-4.4 -0.8,0', bell)),
    );
    if (striking) f.stamp(NOTE, `${14 * size},${8 * size + 3 + tick}`);
  });
}

function chick(f: Figure): void {
  const { sway, swing } = f.stand(3).pose;
  [-50, -75].forEach((angle, i) => leaf(f, i ? red : COAT, -10, 9, angle + sway * 10, 13, 3));
  f.leg(blue, '-7,6,1.3 -7,1.5,1.4 -4,1.2,1.3').leg(blue, '0,6,1.3 0,1.5,1.4 3,1.2,1.3');
  f.limb(COAT, '-4,12,9').mark(BIB, '1,14,6').mark(red, '-2,3,3');
  f.joint(-7, 15, Math.abs(swing) * 80, () =>
    f.shape(COAT, '-4,15 -9,16 -14,11 -15,6! -9,7 -5,10').mark(teal, '-15,6,4.5'),
  );
  f.head(-3, 17, () => {
    [-55, -25, 5].forEach((angle, i) => leaf(f, [teal, gold, red][i]!, -5, 31, angle + sway * 10, 9 + i, 2.2));
    f.limb(COAT, '-4,25,10', { squash: 0.92, edge: false }).mark(BIB, '0,23,7', { squash: 1.15 });
    f.eyes('-1,25').stamp('ii', '-4,20');
    trumpet(f, 4, 24, -6, 1);
  });
  f.stamp('Rr...Rr RrrGrrq rq...qq', '1,15');
}

function troubadour(f: Figure): void {
  const { sway, swing } = f.stand(9).pose;
  [-100, -118, -136].forEach((angle, i) => leaf(f, [teal, red, COAT][i]!, -8, 17, angle + sway * 8, 20 - i, 2.8));
  f.leg(blue, '-7,13,1.5 -9,7,1.3 -8,1.5,1.3 -4,1.2,1.3').leg(blue, '-1,13,1.5 2,8,1.3 3,1.5,1.3 7,1.2,1.3');
  f.joint(2, 26, swing * 30, () =>
    [75, 95, 115].forEach((angle, i) => leaf(f, i ? COAT : teal, 1, 25, angle, 16 - i * 2, 2.6)),
  );
  f.limb(COAT, '-5,17,6.5 -2,25,7.5 -4,35,5')
    .mark(BIB, '1,33,4 3,25,4.5')
    .mark(red, '-3,15! 6,25! 8,14! 0,9!')
    .stamp('G', '1,17 2,20');
  f.joint(-6, 28, Math.abs(swing) * 70, () =>
    f.shape(COAT, '-3,29 -9,29 -14,22 -17,14! -12,16! -11,14! -5,20').mark(teal, '-16,14,5.5'),
  );
  f.head(-4, 33, () => {
    f.limb(COAT, '-4,39,8', { edge: false }).mark(BIB, '-1,37,5.5', { squash: 1.2 });
    leaf(f, pale(gold), -8, 46, sway * 8 - 60, 16, 3);
    f.shape(red, '-14,43 -11,49 -3,50 3,47 -4,45').stamp('YG Gg', '-8,47');
    f.eyes('-2,40', { style: 'bright' });
    trumpet(f, 3, 39, -12, 1.2);
  });
  f.stamp('Rr...Rr RrrGrrq rq...qq', '1,30');
}

function diva(f: Figure): void {
  const { sway, swing, slump } = f.stand(6).pose;
  const spread = 21 + sway * 0.8 - slump * 8;
  for (const plume of [-3, 2, -2, 1, -1, 0]) {
    f.place(-5, 22, plume * spread - 35 - slump * 25, () => {
      const long = 33 + plume * 2.2;
      f.shape(teal, scaled('0,0! -0.7,0.5 -1,0.8 0,1! 1,0.8 0.7,0.5', 5.5, long))
        .mark(gold, `0,${long * 0.8},3.2`)
        .mark(rose, `0,${long * 0.8},1.8`);
    });
  }
  f.planted(() => {
    f.shape(pale(rose), `-8,14! -16,7 ${sway - 21},0! 18,0! 14,8 8,14!`);
    f.stroke(rose[2], '-11,6 -13,1').stroke(rose[2], '-3,6 -4,1').stroke(rose[2], '5,6 6,1');
  });
  f.shape(rose, '-4,25! -12,18 -15,10! -10,7 -5,9! 0,6 5,9! 10,7 14,10! 11,18 5,25!');
  f.stamp('.Y. YGg .g.', '-14,10 -5,10 5,10 13,10');
  f.joint(5, 30, swing * 25, () =>
    [70, 90, 110].forEach((angle, i) => leaf(f, i ? COAT : red, 5, 28, angle, 19 - i * 3, 3)),
  );
  f.limb(COAT, '0,23,5.5 2,30,7.5 0,42,4.5')
    .mark(BIB, '6,31,4.5')
    .mark(red, '-7,21,1.8 8,21,1.8')
    .stamp('.G. GBg .g.', '6,29');
  f.joint(-3, 32, Math.abs(swing) * 60, () =>
    f.shape(COAT, '0,33 -6,34 -11,27 -12,17! -8,20! -6,18! -1,25').mark(red, '-11,17,5'),
  );
  for (const pleat of [-100, 100, -125, 125, -155, 155, 180])
    leaf(f, pale(RAMPS.cloud), 1, 41, pleat, 7 + Math.abs(180 - Math.abs(pleat)) / 14, 2.8);
  f.head(0, 41, () => {
    [-50, -25].forEach((angle) => leaf(f, rose, -3, 53, angle + sway * 8, 13, 2.8));
    f.limb(COAT, '0,48,7.6').mark(BIB, '3,47,5.2', { squash: 1.1 });
    f.stamp('...Y... Y.YrG.G YGGGGGg .ggggg.', '0,57').eyes('2,48.5', { style: 'calm' }).stamp('w B', '-4,44');
    trumpet(f, 6.5, 48, -14, 1.25);
  });
}

export const tucanto: Species = {
  id: 'tucanto',
  stages: [chick, troubadour, diva],
  radiant: [
    [night, rose],
    [red, blue],
    [teal, gold],
  ],
  road: `
    ...G.R..............
    .8.GGRr.............
    ..8822r...........Y.
    ..222221..W.W....YGg
    .222WWWWrGGGGG..GGfg
    .22WWw#WrGYYGGGGGGug
    .21WW##WrgGGgggggGug
    .11WWbBWqaaaaff.gGfg
    ..11iWWC.........Ggh
    R.211RrGRr........g.
    r22211WWC...........
    .22110WWC...........
    .88701CC0...........
    ...0001r............
    ....B..b............
    ....BB.bb...........`,
};
