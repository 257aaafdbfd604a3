import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';

const { plum, blue, gold, cream, earth, teal } = RAMPS;
const DOWN = matte(plum);
const DISC = pale(cream);
const STAR = '..Y.. ..Y.. YYwGG .GGg. .G.g.';
const EYES = { style: 'huge', iris: gold } as const;

function beak(f: Figure, at: string): void {
  f.stamp(f.pose.mouth > 0.3 ? 'tja jaf #Q# #m# .a.' : 'tja jaf .a.', at);
}

function chick(f: Figure): void {
  const { swing, sway, striking } = f.stand(2).pose;
  [-80, -105].forEach((angle) => leaf(f, dim(plum), -6, 7, angle + sway * 8, 11));
  f.joint(10, 12, swing * 45, () => {
    f.limb(earth, '15,7,1 19,18,1').stamp(
      striking ? 'T..w..T ..TwT.. .TwwwT. wwwwwww .TwwwT. ..TwT.. T..w..T' : STAR,
      '19.5,20',
    );
    f.limb(dim(plum), '9,12,3 16,10,2');
  });
  f.leg(gold, '-3,5,1.4 -3,1.5,1.5 0,1.2,1.3').leg(gold, '5,5,1.4 5,1.5,1.5 8,1.2,1.3');
  f.limb(DOWN, '0,13,11', { squash: 0.95 }).mark(pale(plum), '3,8,7').stamp('p.p .p.', '1,8 6,7 3,5');
  f.joint(-7, 14, Math.abs(swing) * 70, () => f.shape(DOWN, '-5,15 -10,15 -14,9 -14,4! -11,6! -9,4! -5,9'));
  f.head(1, 14, () => {
    f.limb(DOWN, '1,20,12', { squash: 0.8, edge: false }).mark(DISC, '-1,18,6').mark(DISC, '9,18,5.5');
    f.eyes('-1,18 9,18', EYES);
    beak(f, '4.5,14');
    f.shape(matte(blue), '-17,21! -10,27 2,30 13,29 19,26! 10,24 -4,23');
    f.shape(matte(blue), `-8,26! -6,34 -8,37! ${sway * 2 - 14},35! -10,41 -3,43 4,37 9,28! 1,26`);
    f.mark(gold, '-9,27,1.6 1,27.5,1.6 10,29,1.6')
      .stamp(STAR, `${sway * 2 - 15},33`)
      .stamp('.Y. YwY .Y.', '0,35');
  });
}

const RUNES = ['T..8 T.8. TT.. T.8. 8..8', '..T.. .T.8. T.w.8 .8.8. ..8..', 'T.T.8 T.T.8 .T88. ..8.. ..8..'];

const ORBITS = [
  [-27, 11],
  [27, 10],
  [18, 58],
] as const;

function hat(f: Figure, x: number, y: number, wide: number, tall: number): void {
  const tip = f.pose.sway * 0.12 - 0.9;
  f.place(x, y, -6, () => {
    f.shape(matte(blue), scaled('-1,-0.2! -0.5,0.16 0.5,0.16 1,0! 0.4,-0.14 -0.4,-0.14', wide, tall));
    f.shape(
      matte(blue),
      scaled(`-0.45,0.08! -0.28,0.5 -0.36,0.7! ${tip},0.62! -0.5,0.92 -0.1,0.98 0.22,0.56 0.45,0.08!`, wide, tall),
    );
    f.mark(gold, `${-wide},2.6,1.4 ${wide},2.6,1.4`).stamp('.YG Y.. Y.. .Gg', `0,${tall * 0.5}`);
    f.stamp(STAR, `${tip * wide},${tall * 0.5}`);
  });
}

function wizard(f: Figure): void {
  const { swing, sway, striking } = f.stand(6).pose;
  [-105, -125].forEach((angle) => leaf(f, dim(plum), -4, 13, angle + sway * 8, 16, 3));
  f.leg(gold, '-3,9,1.5 -3,1.5,1.4 1,1.2,1.3').leg(gold, '4,9,1.5 5,1.5,1.4 9,1.2,1.3');
  f.joint(12, 20, swing * 28, () => {
    f.limb(pale(earth), '17,2,1.2 19,33,1.3').shape(gold, '19,31! 24,35 24,41! 22,36 19,35 16,36 15,41! 14,35');
    leaf(f, pale(teal), 19.5, 36, 0, striking ? 14 : 10, striking ? 4.5 : 2.8);
    f.shape(dim(plum), '5,25! 12,22 20,22! 19,17 14,14! 12,16! 9,13! 5,17!');
  });
  f.limb(DOWN, '0,14,7.5 1,22,7').mark(pale(plum), '4,19,4 3,11,4.5').stamp('p.p .p.', '4,18 2,14 6,13 3,10');
  f.joint(-4, 25, Math.abs(swing) * 55, () => {
    f.shape(matte(blue), '0,26! -7,25 -13,17 -16,8! -11,10! -9,6! -6,10! -3,8! -2,17').stamp('Y', '-7,20 -11,14 -5,14');
  });
  f.head(1, 25, () => {
    leaf(f, DOWN, -6, 30, -80, 10, 3);
    f.limb(DOWN, '1,31,10.5', { squash: 0.75 }).mark(DISC, '-1,30,5.6').mark(DISC, '8,30,5.2');
    f.eyes('-1,30 8,30', EYES);
    beak(f, '4,26');
    hat(f, 1, 37, 15, 17);
  });
}

function starryWing(f: Figure, side: number): void {
  const { swing, sway, slump, tick } = f.pose;
  const mirrored = (path: string): string => scaled(path, side, 1);
  f.joint(side * 6, 32, side * (swing * 14 + sway * 3 + slump * 25), () => {
    f.shape(
      pale(RAMPS.night),
      mirrored('4,36! 16,40 29,50! 31,38 30,30! 27,31! 28,21! 23,24! 22,13! 17,18! 14,8! 10,14! 4,10!'),
    );
    f.mark(blue, mirrored('33,37! 25,34 18,24 8,18! 8,4! 33,4!'));
    f.stamp('.Y. YwY .Y.', mirrored(tick % 2 ? '22,36 13,24' : '24,39 17,30')).stamp(
      'w',
      mirrored('13,31 20,31 26,34 16,22 24,27 20,19'),
    );
    f.shape(DOWN, mirrored('4,38! 14,42 22,46 30,54! 28,45 23,41! 21,42! 18,37! 15,38! 12,33! 4,31!'));
  });
}

function archmage(f: Figure): void {
  const { sway, tick, striking, eyes } = f.stand(7).pose;
  [-1, 1].forEach((side) => starryWing(f, side));
  [215, 190].forEach((angle) => leaf(f, dim(plum), -2, 16, angle + sway * 6, 16, 3.4));
  f.leg(gold, '-2,12,1.8 -2,1.5,1.5 2,1.3,1.4').leg(gold, '6,12,1.8 6,1.5,1.5 10,1.3,1.4');
  f.shape(DOWN, '-7,36! -10,26 -7,14 -3,7! 2,11! 7,7! 11,16 13,27 10,36!').mark(pale(plum), '4,25,7 3,16,4.5');
  f.stamp('p.p .p.', '0,21 7,21 3,17');
  f.shape(pale(DISC), '-8,35! -7,28! -3,29! 3,22! 8,29! 12,28! 11,35!').stamp('..G.. .GTg. GT87g .g7g. ..g..', '3,28');
  f.head(1, 34, () => {
    f.limb(DOWN, '2,40,11', { squash: 0.75 }).mark(DISC, '-1,39,5.6').mark(DISC, '8,39,5.2');
    f.eyes('-1,39 8,39', EYES);
    beak(f, '4,35');
    hat(f, 1, 47.5, 14, 17);
    leaf(f, pale(DISC), 3, 41.5, -72, 15, 1.8);
    leaf(f, pale(DISC), 5, 41.5, 72, 14, 1.8);
  });
  if (eyes === 'out') return;
  RUNES.forEach((rune, i) => {
    const turn = (tick / 4 + i / 3) * 2 * Math.PI;
    const [x, y] = striking ? [22 + i * 5, 6 + i * 8] : ORBITS[i]!;
    f.stamp(rune, `${x + Math.cos(turn) * 2},${y + Math.sin(turn) * 2}`);
  });
}

export const corujuz: Species = {
  id: 'corujuz',
  stages: [chick, wizard, archmage],
  radiant: [
    [plum, RAMPS.cloud],
    [blue, RAMPS.rose],
  ],
  road: `
    ....BBb...........
    ..BBBBbb..........
    .Yb.BBbbb.........
    YGG.BBYbbv........
    .g..BBbbbbv.......
    ...GGGGGgggh......
    BBBBBbbbbbbbbv....
    .bvvvvvvvvvvv...Y.
    ..PPWGGWpWGGW..YwG
    ..PPGw#GWGw#G...G.
    ..PpG##GjG##G...e.
    .PPpWGGWaWGGC..e..
    PPpopWWppWWCppp...
    PppopUPUUPUpo.....
    p.oopUUPUUPo......
    ....ooPPPPo.......
    .....G...G........
    .....Ggg.Ggg......`,
};
