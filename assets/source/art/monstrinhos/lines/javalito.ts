import { dim, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';

const { earth, amber, cream, rose, red, steel, leaf: green, cloud } = RAMPS;
const HIDE = matte(amber);
const BONE = pale(cream);
const HOOF = dim(earth);

function snout(f: Figure, x: number, y: number, size: number): void {
  f.limb(pale(rose), `${x},${y},${size}`, { squash: 0.9 }).stamp('N.N N.N', `${x + 0.5},${y}`);
}

function piglet(f: Figure): void {
  const { sway, swing } = f.stand(3).pose;
  f.joint(-16, 15, sway * 20, () => f.limb(HIDE, '-16,15,1.2 -21,16,1 -22,19,1').limb(red, '-22,20,2 -23,24,0.6'));
  f.leg(dim(amber), '-6,7,3 -5,2,2').mark(HOOF, '-5,0,3').leg(dim(amber), '8,7,3 9,2,2').mark(HOOF, '9,0,3');
  f.limb(HIDE, '-9,13,8.5 0,13,9');
  ['-16,17,1 -11,19,1.1 -3,20,1', '-17,13,1 -11,14.5,1.1 -3,15.5,1', '-15,9,1 -10,10,1.1 -3,11,1'].forEach((stripe) =>
    f.mark(BONE, stripe),
  );
  f.leg(HIDE, '-11,6,3.2 -12,2,2.2', { edge: false }).mark(HOOF, '-12,0,3');
  f.joint(1, 8, swing * 45, () => f.limb(HIDE, '1,7,3 1,2,2.3').mark(HOOF, '1,0,3'));
  f.head(3, 14, () => {
    f.shape(dim(amber), '11,27! 16,31 22,31! 19,26 15,24!');
    f.shape(red, `-4,24! -9,31! -4,30! ${sway - 5},37! 0,34! ${sway + 2},41! 6,35! 10,37! 11,27!`);
    f.limb(amber, '6,19,11.5', { squash: 0.92 }).mark(red, '6,29,2.5 8,25,0.8');
    f.joint(-2, 24, sway * 10, () =>
      f.shape(HIDE, '1,26! -4,29 -10,28! -8,22 -3,20!').mark(rose, '-2,24! -8,26.5! -5,22!'),
    );
    f.eyes('4,21 13,22', { iris: green }).stamp('rrr ... rrr', '-1,15').stamp('uu.. ..uu', '4,26.5');
    f.limb(HIDE, '12,14,3.6 18,15,3.6', { edge: false }).mouth('14,11', 'flat');
    snout(f, 19, 15.5, 4.2);
    f.shape(pale(BONE), '13,9.5! 9,10 8,16! 10.5,13.5 13,12.5!');
  });
}

function brawler(f: Figure): void {
  const { sway, swing, slump, striking } = f.stand(6).pose;
  f.joint(-9, 14, sway * 20, () => f.limb(HIDE, '-8,13,1.2 -14,12,1').limb(red, '-15,12,2 -20,14,0.6'));
  f.leg(dim(amber), '5,11,4 8,6,3.2 8,2,3').mark(HOOF, '8,0,4');
  f.limb(dim(amber), '8,27,4 16,20,3.2').limb(HOOF, '18,20,3.4');
  f.leg(HIDE, '-4,11,4.4 -7,6,3.4 -8,2,3.2').mark(HOOF, '-8,0,4.2');
  f.limb(HIDE, '0,17,8.5 -1,27,10.5').mark(BONE, '5,18,5');
  f.shape(matte(earth), '-9,15! 0,13 9,15! 10,8! 6,10! 3,6! 0,9! -4,6! -6,9! -10,8!').stamp('WWW #W# .W.', '3,12');
  f.head(4, 28, () => {
    f.shape(red, `-6,32! -13,38! -6,38! ${sway - 9},46! -2,43! ${sway - 1},52! 4,46! 9,50! 9,44! 13,44! 11,36!`);
    f.shape(BONE, '17,28! 23,31 23,38! 20,33 16,32!');
    f.limb(amber, '6,34,9 12,31,5.5').mark(red, '6,43,2.5 10,38,0.8');
    f.shape(HIDE, '2,38! -2,42 -7,42! -5,36 -1,34!').mark(rose, '-1,37! -5,40! -3,36!');
    f.eyes('7,35', { style: 'keen', iris: green }).stamp('www ... www', '3,30').mouth('12,26', 'flat');
    snout(f, 17, 31, 3.8);
    f.shape(pale(BONE), '12,25! 8,27 8,33! 10,29.5 13,28!');
  });
  const [x, y, degrees] = striking
    ? [8, 19, 80 + swing * 15]
    : [-18, 26 - swing * 6, -8 - slump * 65 + Math.min(0, swing) * 25];
  f.limb(HIDE, `-7,27,4.6 ${(x - 7) / 2},${y - 3},3.6 ${x},${y},3`).mark(BONE, '-12,28,1 -7,23,1');
  f.place(x, y, degrees, () => {
    f.limb(pale(earth), '0,-7,1.3 0,21,1.3').limb(HOOF, '0,0,3.2');
    f.shape(pale(steel), scaled('4,19! -2,19! -8,24! -11,17! -8,9! -2,13! 4,14!', striking ? -1 : 1, 1));
    f.stamp('r.r .r. r.r', '0,16');
  });
}

function peak(f: Figure, x: number, y: number, wide: number, tall: number): void {
  f.place(x, y, 0, () => {
    f.shape(
      steel,
      scaled('-1,0! -0.6,0.5! -0.4,0.55! 0,1! 0.35,0.65! 0.5,0.6! 1,0! 0.4,-0.14! 0,-0.02! -0.5,-0.16!', wide, tall),
    );
    f.mark(dim(steel), scaled('0,1! 0.1,0.5! -0.1,0.3! 0.3,-0.2! 1.1,-0.2! 1,1!', wide, tall));
    f.mark(pale(cloud), scaled('-0.7,0.5! -0.3,0.62! -0.1,0.48! 0.1,0.66! 0.3,0.55! 0.7,0.7! 0,1.2!', wide, tall));
  });
}

function mountain(f: Figure): void {
  const { sway, swing, striking } = f.stand(6).pose;
  f.joint(-27, 22, sway * 14, () => f.limb(HIDE, '-26,22,1.4 -30,19,1').limb(red, '-30,18,2 -31,12,0.6'));
  f.leg(earth, '-13,13,5 -12,2,3.4').mark(HOOF, '-12,0,4.6').leg(earth, '11,13,5.5 13,2,4').mark(HOOF, '13,0,5');
  f.limb(dim(amber), '-17,21,11.5 -1,27,18');
  for (const x of [-24, -18, -12])
    f.mark(BONE, `${x},30! ${x + 3},30! ${x + 1},24! ${x + 3},24! ${x - 1},16! ${x},22! ${x - 2},22!`);
  f.leg(dim(amber), '-20,14,6 -23,7,3.8 -22,2,3.6', { edge: false }).mark(HOOF, '-22,0,4.8');
  f.joint(-2, 20, Math.min(0, swing) * 30, () => {
    f.leg(dim(amber), '-2,18,7 -3,8,4.8 -2,2,4.6').mark(HOOF, '-2,-1,6').mark(BONE, '-9,10,1.2 4,10,1.2');
  });
  peak(f, 7, 39, 10, 16);
  peak(f, -6, 37, 14, 27);
  peak(f, -19, 31, 10, 19);
  f.head(10, 24, () => {
    f.shape(pale(steel), '23,16! 30,19! 34,28! 31,40! 28,29! 22,24!');
    f.shape(
      red,
      `14,38! 13,45! 9,40! ${sway + 3},43! 3,37! ${sway - 4},35! 0,30! -5,25! 1,23! -1,16! 5,17! 6,9! 12,15! 20,34! 19,41!`,
    );
    f.limb(amber, '13,26,11 21,20,7').mark(BONE, '15,38! 19,36! 24,25! 22,25!');
    f.shape(HIDE, '9,31! 6,36 0,38! 1,31 5,27!').mark(rose, '6,30! 2,35! 3,30!');
    f.eyes('12,28', { style: 'keen', iris: green }).stamp('rrrr .... .rrr', '9,22').mouth('24,15', 'flat');
    snout(f, 26, 21, 4.8);
    f.shape(pale(steel), '22,15! 21,10! 16,10! 13,15! 15,22! 21,29! 19,21! 19,16!');
    f.stroke(steel[1], '16,11 17,14').stroke(steel[1], '15,19 17,18').stroke(cloud[4], '19,26 16,22');
  });
  if (striking) f.planted(() => f.stamp('.43. 4332 .21.', '24,3 31,6'));
}

export const javalito: Species = {
  id: 'javalito',
  stages: [piglet, brawler, mountain],
  radiant: [
    [amber, RAMPS.sky],
    [steel, RAMPS.plum],
    [red, RAMPS.gold],
    [earth, RAMPS.far],
  ],
  road: `
    ..........R..R.....
    ........R.RrRr.....
    ........RRrrrr..f..
    ......jj.jjrqj.ff..
    ......jmjjjjrjaaf..
    R..jjjjfjjjjjaaaa..
    r.jWWWWfjjw#aaaw#..
    fjjjjjafjj##aaa##..
    .jWWWWCfjalLaaAAAi.
    .jaaaaafawaaaiNiNi.
    .aCCCCCfawWaaiNiNm.
    .aaaaaaafaWCffmmm..
    ..aafffffaffff.....
    ..af.f...af.f......
    ..dd.d...dd.d......`,
};
