import { dim, matte, pale, RAMPS, type Figure, type Species } from '../rig';

const { leaf: green, steel, amber, cream, red, gold, earth, cloud } = RAMPS;
const STONE = pale(steel);
const EYES = { iris: amber } as const;
const BRICK = '..2. 2222';
const TOES = 'W.W.W';

function pennant(f: Figure, x: number, y: number, tall: number): void {
  const { sway } = f.pose;
  f.place(x, y + tall, 0, () => {
    f.shape(red, `0,0! -5,${sway} -12,${-2 - sway}! -6,${sway - 5} 0,-6!`);
    f.stroke(gold[2], `0.5,0 0.5,${-tall}`);
  });
}

function battlement(f: Figure, x: number, y: number, merlons: number): void {
  const left = x - (merlons * 6 - 2) / 2;
  const teeth = Array.from({ length: merlons }, (_, i) => {
    const from = left + i * 6;
    return `${from},${y + 4}! ${from},${y + 7}! ${from + 4},${y + 7}! ${from + 4},${y + 4}!`;
  });
  f.shape(STONE, `${left + 2},${y}! ${teeth.join(' ')} ${2 * x - left - 2},${y}!`);
}

function helmet(f: Figure, x: number, y: number, wide: number): void {
  f.place(x, y, -8, () => {
    f.shape(cloud, `${-wide},0! ${-wide * 0.7},5 0,7.5 ${wide * 0.7},5 ${wide},0!`);
    f.limb(gold, `${-wide - 1},0,1.2 ${wide + 2},0,1.2`).shape(gold, '-2,7! 0,12! 2,7!');
  });
}

function hatchling(f: Figure): void {
  const { swing } = f.stand(3).pose;
  f.leg(dim(green), '-7,7,3 -7,2.5,3').leg(dim(green), '9,7,3 11,2.5,3').shape(green, '-16,10! -23,10! -16,5!');
  pennant(f, -7, 28, 12);
  f.shape(STONE, '-13,17! -13,25! -1,25! -1,17!');
  battlement(f, -7, 24, 3);
  f.shape(dim(amber), '-19,8! -16,17 -7,21 3,18 7,8!').mark(pale(gold), '-14,13,2.4').mark(pale(gold), '-7,16,2.8');
  f.mark(pale(gold), '-1,13,2.4').limb(pale(cream), '-18,8,1.8 -6,6.5,1.8 6,8,1.8');
  f.leg(green, '-13,4,3 -14,2.6,3.2').leg(green, '2,4,3 3,2.6,3.2').stamp(TOES, '-13,1 4,1');
  f.place(swing * 3, 0, 0, () =>
    f.head(6, 11, () => {
      f.limb(pale(green), '11,17,9.5', { squash: 0.9 }).mark(pale(cream), '13,8,7', { squash: 0.6 });
      f.eyes('8,17 17,17', EYES).mouth('13,11.5').stamp('ii', '4.5,12.5');
      helmet(f, 10, 23.5, 7.5);
    }),
  );
}

function guard(f: Figure): void {
  const { swing } = f.stand(7).pose;
  pennant(f, -13, 40, 11);
  f.shape(STONE, '-21,20! -21,36! -4,36! -4,20!').stamp(BRICK, '-18,32 -9,33').stamp('.1. 1G1 1g1', '-14,30');
  battlement(f, -12, 35, 4);
  f.leg(dim(green), '5,12,4 9,7,3.5 10,3,3.6');
  f.limb(dim(amber), '-8,17,12').mark(pale(gold), '-15,22,2.8').mark(pale(gold), '-16,14,2.6');
  f.joint(8, 24, swing * 35, () => {
    f.limb(pale(earth), '19,5,1.1 20,38,1.1').shape(cloud, '20,50! 17,40! 20,36! 23,40!');
    f.shape(red, '21,36! 28,35! 25,33! 28,30! 21,31!').limb(green, '8,24,3 14,20,2.6 19,21,3');
  });
  f.limb(pale(cream), '2,15,8 3,23,7').stroke(cream[2], '1,22 9,22').stroke(cream[2], '1,17 9,17');
  f.mark(red, '-7,12,1.5 11,12,1.5').stamp('YG Gg', '5,12');
  f.leg(green, '-4,10,4 -6,3,3.8').stamp(TOES, '-5,1 11,1');
  f.limb(gold, '-5,20,7').mark(red, '-5,20,5.3').stamp('W.W.W WWWWW .WWC. .WWC. WWWCC', '-5,20');
  f.head(4, 28, () => {
    f.limb(pale(green), '5,34,7.5 11,33,5').mark(pale(cream), '4,27,3 15,28,3');
    f.eyes('7,34.5', { ...EYES, style: 'bright' }).mouth('13,30.5');
    helmet(f, 5, 39.5, 7);
  });
}

function keep(f: Figure): void {
  const { swing, striking } = f.stand(6).pose;
  f.leg(dim(green), '-11,13,5 -11,4,4.6').leg(dim(green), '14,13,5 17,4,4.6').shape(green, '-26,15! -34,11! -25,8!');
  f.shape(STONE, '-27,20! -27,40! -17,40! -17,20!').stamp('.1. 1G1 1g1', '-23,35');
  f.shape(red, '-30,39! -25,45 -22,54! -19,45 -14,39!');
  pennant(f, -4, 52, 13);
  f.limb(dim(RAMPS.night), `4,40,2.8 ${15 - swing * 2},44,2.6`).mark(
    gold,
    `${14 - swing * 2},47,1 ${16 - swing * 2},40,1`,
  );
  f.shape(STONE, '-17,22! -15,48! 7,48! 9,22!').stamp(BRICK, '-12,44 3,43 -12,37 4,34 -11,31');
  f.shape(matte(red), '-8,47! 0,47! 0,36! -4,32! -8,36!').stamp('.YG. YGGg .Gg.', '-4,40');
  battlement(f, -4, 46, 5);
  f.shape(dim(amber), '-30,13! -26,24 -16,28 -4,29 10,26 16,14!');
  for (const plate of ['-23,20,3.2', '-15,22,3.2', '8,21,3.2']) f.mark(pale(gold), plate);
  f.shape(STONE, '-10,13! -10,23 -4,28 2,23 2,13!').stamp(
    '..DDD.. .DGDGD. DDDDDDD DGDGDGD DgDgDgD DDDDDDD DgDgDgD DhDhDhD DhDhDhD',
    '-4,19.5',
  );
  f.limb(pale(cream), '-29,13,2.4 -7,11.5,2.4 15,13,2.4');
  for (const x of [-21, 6]) {
    f.leg(green, `${x},8,5 ${x},4,5.4`)
      .mark(cloud, `${x - 5},10,2.4 ${x + 5},10,2.4`)
      .stamp('W..W..W', `${x + 1},1`);
  }
  f.head(13, 18, () => {
    f.limb(green, '14,17,5 20,24,5').mark(pale(green), '18,14,3 24,20,3');
    f.shape(pale(green), '14,27 19,34 27,33 33,28 32,22! 29,22.5! 24,19 17,21');
    f.eyes('24,28', { ...EYES, style: 'keen' }).mouth('27,22.5', 'flat');
    helmet(f, 22, 32.5, 7.5);
  });
  if (striking) f.limb(pale(gold), '18,45,4').limb(steel, '26,48,3.4');
}

export const jabutim: Species = {
  id: 'jabutim',
  stages: [hatchling, guard, keep],
  radiant: [
    [green, RAMPS.teal],
    [steel, gold],
    [amber, RAMPS.plum],
    [red, RAMPS.blue],
  ],
  road: `
    ...RRrG.............
    .RRrrrG.............
    ......G.............
    ..44.44.33..........
    ..44444333.....G....
    ...433322....44433..
    ...43#322...4443332.
    ...433322..GGGGGGggg
    ..jjaaaaff..MLLLLL..
    .jGGaaGGaaf.Lw#Lw#L.
    jaGgaaGgafflL##L##L.
    aaaaaaaaffflLLLLLLl.
    WWWWWCCCCCc.lLM##l..
    .LLl....LLl..llll...
    .LLl.....LLl........
    .lWW.....lWW........`,
};
