import { times } from '../../lib/pack';
import { dim, flame, matte, pale, leaf, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';

const { red, cream, night, plum, leaf: green, gold, amber } = RAMPS;
const FUR = matte(red);
const BIB = pale(cream);
const SOCK = pale(night);

function cub(f: Figure): void {
  const { sway, swing } = f.stand(2).pose;
  f.joint(-7, 6, sway * 12, () => {
    f.limb(FUR, '-7,6,3 -14,8,3.6 -17,14,3.4');
    flame(f, -17, 15, -5, 16);
  });
  f.limb(FUR, '-3,9,8 0,14,7').mark(BIB, '4,11,4.5', { squash: 1.4 });
  f.leg(FUR, '-6,6,5 -3,2,2.6').mark(SOCK, '-1,1,3.5');
  f.leg(dim(red), '7,11,2.4 8,2,2.6').mark(SOCK, '8,1,4.5');
  f.joint(1, 11, -Math.abs(swing) * 75, () => f.limb(FUR, '1,11,2.6 2,2.5,2.8').mark(SOCK, '2,1,4.5'));
  f.head(2, 16, () => {
    f.joint(10, 29, sway * 6, () => f.shape(FUR, '5,31! 9,38 15,42! 16,35 14,27!').mark(plum, '9,31! 14,39! 13,29!'));
    f.shape(FUR, '-6,27! -13,21! -9,20! -11,16! -2,15! 13,16! 18,20! 14,25!');
    f.limb(red, '3,24,12', { squash: 0.82 }).mark(BIB, '7,16,9', { squash: 0.55 });
    f.joint(-3, 29, sway * 8, () => {
      f.shape(FUR, '-8,27! -11,35 -10,43! -3,39 1,32!', { edge: false }).mark(plum, '-6,30! -8.5,40! -2,33!');
    });
    flame(f, 4, 32, 8, 8);
    f.limb(BIB, '8,19.5,4.5', { squash: 0.7, edge: false });
    f.eyes('1,24 11.5,24').stamp('### .#.', '8.5,21').mouth('8.5,18', 'cat');
  });
}

function stilt(f: Figure, ramp: Ramp, path: string, x: number, sock: number): void {
  f.leg(ramp, path).mark(
    ramp === FUR ? SOCK : night,
    `${x - 9},${sock - 1}! ${x + 9},${sock + 2}! ${x + 9},-2! ${x - 9},-2!`,
  );
}

function ear(f: Figure, x: number, y: number, degrees: number, size: number): void {
  f.place(x, y, degrees + f.pose.sway * 6, () => {
    f.shape(FUR, scaled('-4,0! -4,6 0,13! 4,6 4,0!', size)).mark(plum, scaled('-2,1! 0,10! 2,1!', size));
  });
}

function youth(f: Figure): void {
  const { sway, swing } = f.stand(13).pose;
  f.joint(-12, 22, sway * 12, () => {
    f.limb(FUR, '-12,22,2 -18,22,3 -22,26,3.2');
    flame(f, -22, 26, -12, 19);
  });
  stilt(f, dim(red), '-7,20,3.6 -7,11,2 -6,2,1.7 -4,1.6,1.7', -6, 8);
  stilt(f, dim(red), '8,20,3 11,11,1.9 12,2,1.7 14,1.6,1.7', 12, 9);
  flame(f, -3, 25, -50, 11);
  flame(f, 1, 29, -50, 14);
  f.limb(FUR, '-10,21,5 -3,21,4.6 5,22,6.8 8,31,5').mark(BIB, '12,28,4 10,21,3.6');
  stilt(f, FUR, '-10,20,4.6 -11,14,3 -15,9,1.9 -14,2,1.8 -12,1.6,1.8', -13, 8);
  f.joint(4, 21, -Math.abs(swing) * 55, () => f.limb(FUR, '4,19,3 4,10,2 4,2,1.8 6,1.7,1.8').mark(SOCK, '4,3,6.5'));
  [-140, 175, 130].forEach((angle, i) => leaf(f, green, 6 + i * 2, 29, angle, 8, 2.4));
  f.head(8, 30, () => {
    ear(f, 15, 39, 18, 1);
    ear(f, 5, 39, -18, 1.1);
    f.shape(FUR, '3,39! -3,33! 1,32! 0,28! 10,29!');
    f.limb(red, '10,36,8.6', { squash: 0.85, edge: false }).mark(BIB, '13,29,7', { squash: 0.55 });
    flame(f, 10, 42, 0, 7);
    f.shape(BIB, '12,34! 17,34.5 23,33! 21,29.5 13,28.5!', { edge: false }).stamp('2## .##', '22,33');
    f.eyes('9,36', { style: 'bright' }).mouth('16,30', 'fang');
  });
}

function sunWolf(f: Figure): void {
  const { sway, swing, tick, striking } = f.stand(18).pose;
  f.joint(-16, 28, sway * 8, () => {
    f.limb(FUR, '-16,29,2.4 -21,27,3.4 -25,30,3.8');
    flame(f, -25, 30, -4, 22);
  });
  stilt(f, dim(red), '-10,27,4.4 -9,18,2.4 -11,11,1.8 -9,2,1.8 -7,1.6,1.8', -9, 12);
  f.joint(10, 27, swing * -25, () =>
    f.limb(dim(red), '10,27,3.6 19,20,2.2 18,13,1.8 20,11,1.9').mark(night, '19,12,7'),
  );
  f.limb(FUR, '-13,28,5.6 -6,28,4.6 4,28,8.4 9,38,7')
    .mark(gold, '-12,34! -9,34! -10,28!')
    .mark(gold, '-7,34! -4,34! -5,28!');
  stilt(f, FUR, '-13,26,5.4 -14,19,3.4 -19,12,2 -18,2,1.9 -15,1.7,1.9', -17, 12);
  stilt(f, FUR, '3,25,4 4,14,2.2 5,2,1.9 8,1.7,1.9', 5, 13);
  f.head(9, 38, () => {
    const rays = (reach: number, hollow: number): string =>
      times(28, (i) => {
        const far = i % 2 ? hollow : reach - ((i / 2 + tick) % 2) * 3 + (striking ? 1 : 0);
        const angle = ((i + (i % 2) * 0.3) * Math.PI) / 14;
        return `${5 + Math.cos(angle) * far},${44 + Math.sin(angle) * far}!`;
      }).join(' ');
    f.shape([amber[1], amber[2], amber[3], amber[3], amber[3]], rays(22, 15));
    f.mark([gold[2], gold[3], gold[3], gold[4], gold[4]], rays(17, 12));
    ear(f, 13, 49, 16, 0.95);
    ear(f, 4, 49, -18, 1.05);
    f.shape(FUR, '3,49 -3,42! 1,41! -1,37! 8,36 20,36.5 26,39 27,43! 18,45 14,51 8,52');
    f.mark(pale(BIB), '2,38! 9,39.5 15,41.5 28,41.5! 28,33! 2,33!');
    f.stamp('2## .##', '25.5,42.5').stamp('.Y. YwG .G.', '12,50');
    f.eyes('10,44.5', { style: 'keen' }).mouth('18,38.5', 'fang');
  });
}

export const guarazim: Species = {
  id: 'guarazim',
  stages: [cub, youth, sunWolf],
  radiant: [
    [red, RAMPS.cloud],
    [night, RAMPS.blue],
  ],
  road: `
    ......R........R..
    ......RR...G..Rr..
    ......RpR.GG.Rpr..
    ..G...RppRjGRRpr..
    .jG...RRRRRRRRrr..
    .GYj.RRFRRRRrrrr..
    jGYG.RRRw#Rrrw#r..
    jYYGRRRR##rrr##rr.
    .GYj.rrrbBrWWbBr..
    .RRr..rrrWWW##WC..
    .Rrq...qqCWWWWC...
    ..rrqRRRrqCCC.....
    ...qRRRrrrWWr.....
    ....Rrrrrrrrq.....
    ....rrqqqrrqq.....
    ....11....11......
    ....111...111.....`,
};
