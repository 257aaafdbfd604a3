import { dim, leaf, matte, pale, RAMPS, type Figure, type Species } from '../rig';

const { amber, night, cream, teal, gold, plum } = RAMPS;
const FUR = pale(amber);
const DARK = pale(night);
const BIB = pale(cream);
const EYES = { style: 'bright', iris: teal, lash: cream[4] } as const;

function ringedTail(f: Figure, path: string, rings: readonly string[]): void {
  f.limb(FUR, path);
  for (const ring of rings) f.mark(DARK, ring);
}

function kit(f: Figure): void {
  const { sway, swing } = f.stand(3).pose;
  f.joint(-5, 6, sway * 8, () => {
    ringedTail(f, '-5,6,2.5 -13,9,3.2 -17,17,3.8 -16,27,4 -17,35,3.6 -21,38,2.6', [
      '-17,9,1.5 -11,14,1.5',
      '-22,19,1.6 -12,20,1.6',
      '-21,27,1.6 -11,28,1.6',
      '-21,38,4.6',
    ]);
  });
  f.leg(DARK, '5,6,2.5 5,2,2 8,1.6,1.7');
  f.joint(6, 13, swing * 45, () => f.limb(DARK, '6,13,2 13,11,2').stamp('.YGg. YGhGg YGhGg GGhgh .ggh.', '15,10'));
  f.limb(FUR, '0,9,7 1,13,6').mark(BIB, '4,9,4');
  f.leg(FUR, '-3,6,3.4 -3,2,2 0,1.6,1.8').mark(DARK, '-2,0,4');
  f.joint(-2, 13, swing * -70, () => f.limb(DARK, '-2,12,2 1,9,2'));
  f.head(2, 16, () => {
    f.shape(teal, `-2,17! -7,${17 + sway} -11,${13 + sway}! -6,13!`).limb(teal, '-3,16,2 3,14.5,2.2 7,16,2');
    f.limb(FUR, '10,33,3.4').mark(DARK, '10,33,1.8').limb(FUR, '-4,33,4').mark(DARK, '-4,33,2.2');
    f.limb(FUR, '3,25,10.5', { squash: 0.85 }).mark(BIB, '5,17,8', { squash: 0.55 });
    f.mark(DARK, '-9,27! -1,30 6,28! 11,30 15,28! 14,22! 6,23! 0,21 -8,23!');
    f.shape(BIB, '6,23! 12,22.5 19,24! 19,21 13,18 6,18!', { edge: false }).stamp('.2# ### .#.', '19.5,23');
    f.eyes('1,25 10.5,26', EYES).mouth('9,19', 'fang');
  });
}

function dagger(f: Figure, x: number, y: number, degrees: number, long: number): void {
  f.place(x, y, degrees, () => {
    f.shape(pale(RAMPS.cloud), `-1.6,3! -1.8,${long * 0.6} -2.5,${long}! 2,${long * 0.65} 1.8,3!`);
    f.limb(gold, '-2.6,2.6,1 2.6,2.6,1').limb(DARK, '0,0,2.2');
  });
}

function longNose(f: Figure, x: number, y: number): void {
  f.place(x, y, 0, () => {
    f.shape(BIB, '-2,2! 5,2 13,3! 13,0.5 6,-2.5 -3,-3!', { edge: false })
      .stamp('.2# ### .#.', '13.5,2.5')
      .mouth('3,-1.5', 'fang');
  });
}

function pickpocket(f: Figure): void {
  const { sway, swing } = f.stand(10).pose;
  f.joint(-5, 15, sway * 7, () => {
    ringedTail(f, '-5,15,2.2 -14,14,3 -21,20,3.6 -22,30,4 -19,40,3.8 -20,47,3.2 -25,49,2.4', [
      '-15,10,1.5 -13,19,1.5',
      '-26,20,1.6 -17,23,1.6',
      '-27,31,1.6 -17,29,1.6',
      '-24,40,1.6 -14,38,1.6',
      '-24,49,5',
    ]);
  });
  f.limb(matte(cream), '-8,27,6.5').stamp('.YG. YGgg .gg.', '-10,26').stamp('YG. GgY', '-6,34');
  f.leg(DARK, '1,16,3 8,11,2.2 7,3,1.7 12,1.5,1.6');
  f.joint(6, 27, swing * 40, () => {
    f.limb(dim(FUR), '6,26,2.2 11,21,1.8 16,22,1.8');
    dagger(f, 17, 22, 50, 13);
  });
  f.limb(FUR, '-2,17,5 3,27,5').mark(BIB, '7,26,3 3,17,2.6').mark(plum, '-3,29,1.4 4,17,1.4');
  f.leg(FUR, '-2,15,3.8 -2,9,2.4 -8,6,1.7 -7,1.5,1.7 -3,1.5,1.6').mark(DARK, '-6,2,6');
  f.limb(FUR, '1,26,2.2 -3,21,1.8 -5,24,1.8').mark(DARK, '-5,24,3');
  f.head(4, 30, () => {
    f.shape(teal, `1,32! -6,${35 + sway} -13,${38 + sway * 2}! -9,33! -1,29!`).limb(teal, '1,30,2 8,29,2.2');
    f.limb(FUR, '11,44,2.8').limb(FUR, '5,37,8.2', { squash: 0.88 }).mark(BIB, '7,30,7', { squash: 0.5 });
    f.mark(DARK, '-4,39! 4,42 14,41! 14,35! 5,34 -4,35!').mark(plum, '-4,40! 14,43! 14,47! -4,47!');
    f.limb(FUR, '-1,44,3.4').mark(DARK, '-1,44,1.8');
    longNose(f, 10, 33.5);
    f.eyes('6,37.5', EYES);
  });
}

function shadow(f: Figure): void {
  const { sway, swing } = f.stand(11).pose;
  const cloak = matte(plum);
  f.joint(-6, 18, sway * 4, () => {
    ringedTail(f, '-6,18,3 -18,19,4 -26,28,4.6 -26,40,5 -20,50,5 -18,57,4 -22,61,2.6', [
      '-24,18,1.8 -18,26,1.8',
      '-32,31,1.9 -20,33,1.9',
      '-30,45,1.9 -19,40,1.9',
      '-24,53,1.9 -13,49,1.9',
      '-21,61,5',
    ]);
  });
  f.shape(
    dim(plum),
    `2,42! -10,37 -18,26 ${sway * 2 - 27},13! -18,16! ${sway * 2 - 18},7! -11,13! -6,7! -2,14! 6,12! 9,30`,
  );
  f.leg(DARK, '3,19,4 13,14,2.8 12,3,2 18,1.6,1.8').mark(BIB, '9,7,1 15,7,1');
  f.leg(DARK, '-2,19,4.4 -5,11,2.8 -13,7,2 -14,1.6,2 -9,1.6,1.8').mark(BIB, '-9,11,1 -8,6,1');
  f.joint(9, 33, swing * 38, () => {
    f.limb(DARK, '9,32,2.8 16,26,2.2 22,27,2');
    dagger(f, 23, 27, 32, 17);
  });
  f.limb(DARK, '0,21,5.5 4,32,7').mark(BIB, '9,31,3 5,23,2').mark(teal, '-6,21,1.6 7,19,1.6').stamp('YG Gg', '4,19');
  f.shape(cloak, `7,40! -4,41 -12,33 ${sway - 17},24! -9,27! -7,22! -3,28! 1,27! 4,33`).stroke(
    gold[2],
    '-9,28 -3,30 2,30',
  );
  f.joint(-1, 31, swing * -25, () => {
    f.limb(FUR, '-3,29,2.4 -7,24,2');
    dagger(f, -8, 23, -112, 16);
  });
  f.head(6, 38, () => {
    f.shape(teal, `2,40! -6,${45 + sway} -15,${43 + sway * 2}! -8,41! 0,36!`);
    leaf(f, dim(plum), 11, 50, 12, 11, 3.4);
    f.shape(cloak, '-3,42 -3,51 -4,61! 3,56! 11,55 20,48! 16,44 15,37 5,35');
    f.shape(night, '2,44 6,50 13,49.5 18,47! 16,40 7,38').limb(teal, '1,38,2.2 7,36,2.4 12,37,2');
    longNose(f, 12, 40.5);
    f.stroke(gold[2], '1,44 3,49 7,51 13,51 18,49').eyes('7.5,45 15,45.5', { ...EYES, style: 'keen' });
  });
}

export const quatino: Species = {
  id: 'quatino',
  stages: [kit, pickpocket, shadow],
  radiant: [
    [plum, RAMPS.red],
    [amber, RAMPS.cloud],
    [teal, gold],
  ],
  road: `
    11..................
    111...tj....jj......
    .tja..t1ttttj1......
    .tja..ttttttjjj.....
    .110.t11111j111.....
    .110.11ww#11w#1.....
    .tja.11w7#11w7WWW#..
    .tja..j111WWWWWWC#..
    .110...aWWWW#CC.....
    .110..8877776.......
    ..tja7.tjjWW.1YG....
    ...ja1tj11WW11Gg....
    ....11jjjjWC........
    ......ajjaaa........
    ......11..10........
    ......111.100.......`,
};
