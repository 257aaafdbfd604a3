import { dim, flame, matte, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';
import { drifting } from '../trappings';

const { steel, amber, leaf: moss, cream, earth, red, gold } = RAMPS;
const ROCK: Ramp = [steel[0], steel[2], steel[3], steel[4], steel[4]];
const BASALT = matte(steel);
const LAVA = amber;
const FACETS = '-10,3! -6,9! 3,10! 9,6! 10,-3! 5,-9! -4,-10! -9,-6!';

function boulder(f: Figure, ramp: Ramp, x: number, y: number, radius: number): void {
  f.place(x, y, 0, () => f.shape(ramp, scaled(FACETS, radius / 10)));
}

function fist(f: Figure, ramp: Ramp, x: number, y: number, radius: number): void {
  boulder(f, ramp, x, y, radius);
  for (const knuckle of [x - radius / 5, x + radius / 3]) {
    f.stroke(steel[0], `${knuckle},${y - radius * 0.2} ${knuckle},${y - radius * 0.8}`);
  }
}

function horns(f: Figure, x: number, y: number, apart: number, size: number): void {
  for (const side of [-1, 1]) {
    f.place(x + side * apart, y, 0, () =>
      f.shape(pale(cream), scaled('0,-2! 6,0 8,5 6,11! 4,5 -1,3!', side * size, size)),
    );
  }
}

function pebble(f: Figure): void {
  const { swing, sway } = f.stand(3).pose;
  f.planted(() => [-6, 7].forEach((x) => boulder(f, BASALT, x, 3.5, 4.5)));
  f.joint(9, 15, swing * 50, () => fist(f, ROCK, 18, 19, 5.5));
  f.head(0, 8, () => {
    flame(f, 0, 29, sway * 8, 10);
    horns(f, 0, 26, 8, 0.9);
    boulder(f, ROCK, 0, 17, 13.5);
    f.mark(moss, '-14,24! -9,22! -6,26! -2,24! 2,27! 7,25! 13,27! 5,33! -9,32!');
    f.stroke(amber[2], '-10,17 -8,14 -9,11 -6,8').eyes('-1,18 8,18', { iris: amber }).mouth('4,11', 'fang');
  });
  f.joint(-10, 17, swing * -40, () => fist(f, ROCK, -16, 11, 5.5));
}

function brute(f: Figure): void {
  const { swing } = f.stand(7).pose;
  f.leg(BASALT, '5,13,4 8,4,3.5').leg(BASALT, '-5,13,4 -8,4,3.5');
  f.planted(() => [-8, 9].forEach((x) => boulder(f, ROCK, x, 3.5, 5.5)));
  f.joint(11, 30, swing * 45, () => {
    f.limb(BASALT, '11,30,4 20,29,3.5 22,36,3.5');
    fist(f, ROCK, 22, 41, 7.5);
  });
  f.shape(ROCK, '-14,33! -7,39! 9,38! 15,31! 8,14! -7,14!').stroke(amber[2], '1,28 3,24 0,21 2,17');
  f.stroke(amber[3], '3,24 8,23').shape(matte(amber), '-9,17! 10,17! 11,9! 6,11! 2,6! -2,11! -9,8!');
  f.stamp('uu u.', '-4,14 5,14 1,11');
  f.joint(-13, 31, swing * -30, () => {
    f.limb(BASALT, '-14,30,4 -19,21,3.5');
    fist(f, ROCK, -19, 15, 7.5);
    f.shape(red, '-20,34! -23,44! -14,38!').shape(amber, '-17,36! -16,47! -10,37!');
    boulder(f, ROCK, -14, 32, 7);
    f.mark(moss, '-22,33! -17,32! -14,35! -7,34! -8,41! -21,41!');
  });
  f.head(2, 32, () => {
    flame(f, 2, 44, 0, 9);
    horns(f, 2, 42, 5, 0.8);
    boulder(f, ROCK, 2, 37, 8.5);
    f.eyes('-1,38.5 7,38.5', { style: 'keen', iris: amber }).mouth('4,33', 'fang');
  });
}

function volcano(f: Figure): void {
  const { swing, striking, slump } = f.stand(6).pose;
  const blast = (striking ? 15 : 14) - slump * 8;
  for (const angle of [-42, 42, 0]) flame(f, angle / 14 - 2, 52, angle, angle ? blast - 2 : blast);
  f.leg(dim(BASALT), '7,14,5 9,4,5.5').leg(BASALT, '-9,14,5 -10,4,5.5');
  f.joint(15, 33, swing * -22, () => {
    f.limb(LAVA, '19,28,4 24,20,4');
    boulder(f, BASALT, 21, 28, 7);
    fist(f, BASALT, 24, 12, 9.5);
    f.stroke(amber[3], '21,19 23,15 28,15 30,12');
  });
  f.shape(matte(earth), '-24,24! -19,37 -12,46 -9,54! -4,52! 1,53! 6,54! 9,46 16,37 21,24! 11,10! -13,10!');
  f.mark(red, '-12,56! 9,56! 10,44 7,41 5,47 2,47 0,42 -3,48 -5,46 -8,33 -11,36');
  f.stroke(gold[4], '-7,52 -3,50 4,51').mark(LAVA, '-10,21,1 -6,16,1.4 0,18,1 5,13,1.4 10,16,1');
  f.head(3, 24, () => {
    horns(f, 3, 34, 7, 1);
    boulder(f, ROCK, 3, 29, 10);
    f.eyes('-1,31.5 8,31.5', { style: 'keen', iris: red });
    f.stamp(
      f.pose.mouth > 0.3
        ? '########## #w#aaaa#w# #ajYYYYja# .#wjjjjw#. ..######..'
        : '########## #wjYjjYjw# .########.',
      '4,25',
    );
  });
  f.joint(-18, 33, swing * -30, () => {
    f.limb(LAVA, '-22,28,4 -25,20,4');
    boulder(f, BASALT, -22, 29, 7);
    f.mark(moss, '-30,30! -25,29! -21,33! -13,32! -14,39! -30,39!');
    fist(f, BASALT, -24, 12, 9.5);
    f.stroke(amber[3], '-30,14 -27,16 -22,15 -20,19');
  });
  drifting(f, ['.tj. tYja jjaf .af.', 'tj ja'], '-21,53 -16,60 19,54 14,61');
}

export const pedrusco: Species = {
  id: 'pedrusco',
  stages: [pebble, brute, volcano],
  radiant: [
    [earth, RAMPS.blue],
    [amber, RAMPS.teal],
    [red, RAMPS.teal],
    [steel, RAMPS.cloud],
    [moss, RAMPS.plum],
  ],
  road: `
    ..........j.........
    ...W.....jYj....W...
    ...W....jYYj....W...
    ...WC..MLLLLl..WC...
    ....WCLLLlLlllWC....
    .....LL44l443l...443
    ....44444444333.4433
    ....444w#44w#32.3132
    ....4a4##43##321222.
    .4431a333333322.....
    443313a3####222.....
    3132133333w222......
    .222.22222221.......
    ......221..221......
    .....2211..2211.....`,
};
