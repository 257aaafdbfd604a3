import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';

const { earth, rose, gold, leaf: green, cream, amber } = RAMPS;
const FUR: Ramp = [earth[1], earth[2], earth[3], earth[4], earth[4]];
const MUZZLE = matte(earth);
const PETAL = pale(rose);

function flower(f: Figure, ramp: Ramp, x: number, y: number, size: number): void {
  const reach = size * (f.pose.striking ? 0.8 : 0.62);
  for (let petal = 0; petal < 5; petal++) {
    f.place(x, y, petal * 72 + f.pose.sway * 10, () => f.limb(ramp, `0,${reach},${size * 0.45}`));
  }
  f.limb(pale(gold), `${x},${y},${size * 0.36}`);
}

function pup(f: Figure): void {
  const { sway, swing } = f.stand(3).pose;
  f.leg(dim(FUR), '-5,7,3 -5,2,2.3').leg(dim(FUR), '8,7,3 9,2,2.3');
  f.limb(FUR, '-10,11,8.5 1,11,8').mark(pale(cream), '7,8,5').stamp('e.. .ee', '-12,15 -8,11 -14,10');
  f.leg(FUR, '-11,7,3.6 -11,2,2.6', { edge: false }).mark(MUZZLE, '-11,0,3.5');
  f.joint(2, 8, -Math.abs(swing) * 60, () => f.limb(FUR, '2,7,2.8 2,2.4,2.6').mark(MUZZLE, '2,0,3.5'));
  f.head(3, 13, () => {
    [-110, -150, 170].forEach((angle) => leaf(f, green, 2, 14, angle, 9, 3));
    f.shape(FUR, '-5,19 -3,25 5,27 14,25.5 20,23 21,16 18,11.5 6,10.5 -2,12');
    f.mark(MUZZLE, '19,19,5', { squash: 1.6 });
    f.limb(MUZZLE, '-4,26,3.2').stamp('m n', '-4,26');
    f.eyes('6,20', { iris: green }).stamp('iii', '3,14.5').stamp('#..# #..#', '18,21').mouth('16,14');
    f.joint(5, 26, sway * 8 + swing * 18, () => {
      f.limb(green, '5,27,1 6,33,1');
      leaf(f, green, 6, 28, 78, 10, 2);
      flower(f, PETAL, 4, 37.5, 6);
    });
  });
}

const ROSE = '..iiim.. .iAAimm. iAnnnimm iinAnmin mimiinmn .mmnnmn. ..nnnn..';
const BIRD = '...BBb.. ...B#bGg B..BBb.. bBBbIW.. .vvbWC.. ...g....';
const DAISY = '.w. wGw .w.';

/** The long, square head of a grown capybara, about its cheek. */
function longHead(f: Figure, x: number, y: number, size: number): void {
  const at = (path: string): string => scaled(path, size);
  f.place(x, y, 0, () => {
    f.limb(MUZZLE, `${at('3,8')},2.4`);
    f.shape(FUR, at('-8,0 -6,6 1,8 10,6.5 15,4 16,-2 13,-6.5 3,-7.5 -5,-6')).mark(
      MUZZLE,
      at('11,9! 9.5,0 11,-9! 19,-9! 19,9!'),
    );
    f.limb(MUZZLE, `${at('-5,7')},3`).stamp('m n', at('-5,7'));
    f.eyes(at('3,2'), { style: 'calm', iris: green })
      .stamp('iii', at('0,-2.5'))
      .stamp('## .#', at('13,2.5'))
      .mouth(at('11,-3.5'));
  });
}

function gardener(f: Figure): void {
  const { sway, swing } = f.stand(4).pose;
  f.joint(12, 20, swing * 22, () => {
    f.limb(green, '19,1,1.1 22,18,1.1 23,34,1.1');
    leaf(f, green, 21, 12, 55, 9);
    flower(f, pale(RAMPS.blue), 24, 39, 5);
    f.limb(dim(FUR), '6,23,3.4 14,19,2.6 21,20,2.4');
  });
  f.leg(MUZZLE, '5,7,4 7,2,2.6 11,2,2');
  f.limb(FUR, '-4,14,12 -1,26,8').mark(pale(cream), '4,12,6 4,21,4').stamp('e.. .ee', '-11,15 -8,10');
  f.leg(FUR, '-7,7,5 -6,2,2.8 -1,2,2.2').mark(MUZZLE, '0,1,4');
  f.joint(-4, 23, swing * -40, () => f.limb(FUR, '-5,21,3.2 -2,16,2.6 2,16,2.2').mark(MUZZLE, '3,16,2.6'));
  [-125, -105, -150, 175, 140].forEach((angle, i) =>
    leaf(f, green, i * 2 - 6, 29, angle + sway * 5, 17 - i * 2.2, 3.4),
  );
  f.head(0, 28, () => {
    longHead(f, 1, 35, 1);
    leaf(f, green, 0, 43, -72 + sway * 6, 13, 3);
    leaf(f, green, 0, 43, 70, 11, 3);
    f.shape(rose, '0,41 -6,45 -7,51! -3,50! 1,53! 4,50! 8,51! 7,45').stamp(ROSE, '0.5,48');
  });
}

function garden(f: Figure): void {
  const { sway, swing, tick } = f.stand(6).pose;
  f.leg(MUZZLE, '-13,12,5 -12,2,3.4').leg(MUZZLE, '12,12,5 14,2,3.4');
  f.joint(-10, 30, sway * 3 + swing * 6, () => {
    f.limb(MUZZLE, '-10,30,3.4 -12,40,2.2 -17,48,1.5').limb(MUZZLE, '-11,40,1.6 -4,48,1.2', { edge: false });
    for (const bough of ['-22,49,6.5', '-2,51,6.5', '-17,56,7', '-7,57,6.5', '-12,50,6'])
      f.limb(PETAL, bough, { squash: 0.8, rough: 0.45 });
    f.stamp(DAISY, '-20,54 -8,58 -3,50 -14,49');
  });
  f.stamp('AA. Aim', `${10 + tick},${58 - tick * 3}`);
  f.limb(FUR, '-16,19,13.5 5,20,13.5').mark(pale(cream), '17,13,7').stamp('e.. .ee', '-22,14 -8,13 -4,17');
  f.leg(FUR, '-19,12,6 -21,2,3.8', { edge: false })
    .mark(MUZZLE, '-21,-1,5.5')
    .leg(FUR, '3,12,5 4,2,3.8', { edge: false })
    .mark(MUZZLE, '4,-1,5.5');
  [-40, -12].forEach((angle) => leaf(f, green, -24, 29, angle + sway * 6, 12, 2));
  f.limb(green, '2,33,1 3,41,1');
  flower(f, pale(RAMPS.blue), 3, 41, 3.6);
  f.shape(
    green,
    '-31,20! -27,31 -14,36 3,35 10,30 6,23! 3,26! -1,21! -5,25! -9,22! -12,15! -14,23! -19,20! -22,24! -26,16! -28,22!',
  );
  f.stamp(ROSE, '-20,31').stamp(DAISY, '-26,25 -12,27 2,30 -12,17').stamp('.RRr. RwRwr rrrrq ..W.. ..C..', '-4,36');
  flower(f, pale(amber), -5, 29, 3.2);
  f.head(10, 22, () => {
    longHead(f, 14, 27, 1.1);
    leaf(f, green, 16, 36, 75, 9);
    flower(f, PETAL, 15, 39, 5);
    f.stamp(BIRD, `27,${tick === 2 ? 40 : 38}`);
  });
}

export const capiflor: Species = {
  id: 'capiflor',
  stages: [pup, gardener, garden],
  radiant: [
    [earth, RAMPS.far],
    [green, RAMPS.rose],
    [rose, RAMPS.gold],
  ],
  road: `
    ..........AA.......
    ........AAiiAi.....
    ........AiYGii.....
    ......ML.iGgm.Ll...
    .......LlimmiLl....
    .......eeJJJJJJ....
    .......emJJJJJJEee.
    ........JJw#JJEe#ed
    ...JJJJeJJ##EEEeeed
    .JJJJJJLEEiEEEEeeed
    JJJJEEELlEEEEE##dd.
    JJEeEEEElLeeeeee...
    JEEEEeEEElCWC......
    EEEEEEEEEECCe......
    .eEEeeeeEEeee......
    ..Ee.d...Ee.d......
    ..dd.d...dd.d......`,
};
