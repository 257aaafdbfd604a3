import { dim, leaf, pale, RAMPS, scaled, type Figure, type Species } from '../rig';

const { cloud, blue, gold, night, leaf: green, red, teal, earth, plum, rose } = RAMPS;
const WATER = pale(blue);
const BAND = pale(night);
const DROP = 'wI IB';

/** The breaking wave that carries the fish. It sinks to a puddle as the fish slumps. */
function splash(f: Figure, wide: number, tall: number): void {
  const { tick, slump } = f.pose;
  const beat = [0, 0.5, 1, 0.5][tick]!;
  const at = (path: string): string => scaled(path, wide / 10, (tall * (1 - slump * 0.7)) / 10);
  f.planted(() => {
    f.shape(blue, at(`-13,0! -8,2.5 -4,8 2,11 8,10 ${11 + beat},${6 - beat}! 7,6.5 5,4 7,1.5 12,0!`));
    f.mark(WATER, at('-12,2! -5,3 0,7.5 6,8 13,3! 13,13! -12,13!')).stroke(blue[3], at('-4,1 -1,3.5 2,5'));
    for (const foam of [
      '4,9.5',
      '7,9',
      `${9.5 + beat},${7.5 - beat}`,
      `${-11 + beat},1`,
      `${-8 + beat},2`,
      `${10 - beat},1`,
    ]) {
      f.limb(pale(cloud), `${at(foam)},${wide / 14 + 1}`, { edge: false });
    }
    f.stamp(DROP, at(`${14 + beat},${9 - tick * 2}`));
  });
}

function cap(f: Figure, x: number, y: number, size: number): void {
  f.place(x, y, -4, () => {
    f.shape(green, scaled('-8,0! -6,6 -2,9.5! 4,6 10,0!', size));
    leaf(f, red, -3 * size, 1, f.pose.sway * 10 - 40, 14 * size, 2.4);
    f.shape(pale(green), scaled('-9,-1! -9,3.4! 2,1.6 12,0! 2,-1.2', size));
  });
}

function fry(f: Figure): void {
  const { sway, swing, striking } = f.stand(9).pose;
  splash(f, 13, 12);
  f.joint(-9, 21, sway * 14, () =>
    f.shape(gold, '-8,23! -14,27 -20,29! -18,21! -20,14! -14,16 -8,18!').stroke(gold[1], '-17,25 -12,21 -17,17'),
  );
  f.head(2, 20, () => {
    f.shape(pale(teal), '-11,21 -5,29 4,31 12,27 16,21 12,13 3,10 -6,13').mark(pale(cloud), '5,9,11', { squash: 0.75 });
    f.mark(BAND, '-9,29! -5,31! -6,20!').mark(BAND, '-3,32! 2,32! -1,22!');
    f.eyes('7,22', { iris: gold }).stamp('ii', '5,16.5');
    f.stamp(f.pose.mouth > 0.3 ? '.ii. i##m i##m .mm.' : '#..ii .###m ...mm', '14,18');
    if (striking) f.limb(WATER, '18,19,1 26,19,1').shape(WATER, '25,23! 31,19! 25,15!');
    leaf(f, gold, 1, 17, -115 + swing * 45 + sway * 10, 9, 3);
    cap(f, 5, 30, 1);
  });
}

function arrow(f: Figure, x: number, y: number, long: number): void {
  f.place(x, y, 0, () => {
    f.limb(pale(earth), `0,0,1 ${long},0,1`).shape(red, '-2,3! 3,2.5! 5,0! 3,-2.5! -2,-3! 0,0!');
    f.place(long, 0, 0, () => f.shape(pale(cloud), '-3,4! 7,0! -3,-4! -1,0!'));
  });
}

function harpooner(f: Figure): void {
  const { sway, swing } = f.stand(12).pose;
  splash(f, 15, 16);
  f.joint(-11, 20, sway * 12, () => {
    f.shape(gold, '-9,23! -17,25 -25,24! -19,19! -20,10! -13,14 -9,18!').stroke(gold[1], '-21,23 -13,20 -18,14');
  });
  f.shape(gold, '-12,25! -20,32! -14,33! -16,40! -9,38! -8,44! -1,38!');
  f.head(0, 28, () => {
    f.shape(pale(teal), '-13,19! -10,31 -1,40 10,41 21,34! 16,25 6,18 -5,17').mark(
      pale(cloud),
      '-8,15! 2,24 12,29 22,31! 16,15!',
    );
    f.mark(BAND, '-14,26! -12,31! -5,24!').mark(BAND, '-10,34! -6,39! -1,28!').mark(BAND, '-3,41! 1,43! 3,32!');
    f.eyes('10,34', { style: 'bright', iris: gold }).mouth('16,29', 'fang');
    cap(f, 8, 41, 1.05);
  });
  f.place(3 + swing * 4, 20, -10 + swing * 10, () => arrow(f, -6, 0, 27));
  leaf(f, gold, 2, 28, 150 - swing * 25, 12, 3.2);
}

function sailfish(f: Figure): void {
  const { sway, swing, striking } = f.stand(11).pose;
  const drawn = striking ? -3 : Math.min(0, swing) * 4 - 14;
  splash(f, 16, 14);
  f.joint(-19, 18, sway * 10, () => {
    f.shape(gold, '-17,21! -23,26 -31,30! -27,21 -25,17! -26,12 -26,4! -20,11 -16,16!');
  });
  f.shape(dim(blue), '-13,26! -19,37! -14,38! -19,49! -13,48! -14,57! -8,55! -4,63! 5,57 9,46 6,32!');
  f.mark(plum, '-28,30! -14,43 -4,58! -4,66! -28,60!');
  f.stroke(cloud[4], `-4,62 ${drawn},48 -4,34`);
  f.limb(pale(gold), '-7,64,1 -3,62,1.3 4,59,1.8 8,54,2 8,48,1.8 8,42,2 4,37,1.8 -4,33,1.3').mark(red, '8,48,3');
  arrow(f, striking ? 0 : drawn, 48, 31);
  f.head(0, 25, () => {
    f.shape(pale(gold), '19,30! 35,29! 20,25!');
    f.shape(teal, '-21,16! -15,26 -4,33 9,35 19,32 23,27! 17,20 5,16 -8,17');
    f.mark(pale(cloud), '-20,15! -8,21 6,23 23,26! 20,12!');
    for (const x of [-13, -7, -1]) f.mark(BAND, `${x - 4},37! ${x},37! ${x + 2},${25 + x / 5}!`);
    f.eyes('13,28', { style: 'keen', iris: gold }).mouth('17,23', 'fang').stroke(teal[0], '7,30 6,25 8,20');
    cap(f, 16, 34, 0.65);
    leaf(f, gold, 4, 22, -115 + swing * 25 + sway * 6, 15, 3);
  });
}

export const flechote: Species = {
  id: 'flechote',
  stages: [fry, harpooner, sailfish],
  radiant: [
    [teal, RAMPS.amber],
    [night, red],
    [green, plum],
    [plum, rose],
  ],
  road: `
    ....RR............
    .....Rr.LL........
    ......rLLLll......
    ......kkklllllk...
    GG...T1TT1TTT8....
    YGg.TT1T81Tw#88...
    .GGg8818888##888..
    .Ggg8888888gG88im.
    Ggg.788GGg888i7mm.
    gh...7Ggwwwwww7...
    .......wwwwww.....
    ..wI...IBBb...Iw..
    ...IIBIBBBbbBII...
    .....BBbBbbbb.....
    ...wIBbbwIbbbIw...`,
};
