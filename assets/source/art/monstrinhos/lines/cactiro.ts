import { dim, leaf, matte, pale, RAMPS, type Figure, type Species } from '../rig';
import { bow } from '../trappings';

const { leaf: green, amber, rose, gold, earth, red, cream } = RAMPS;
const WOOD = pale(earth);
const SPINES = 'W.W .C.';

function bloom(f: Figure, x: number, y: number, size: number): void {
  for (const angle of [-75, 75, -35, 35, 0])
    leaf(f, angle ? rose : pale(rose), x, y, angle + f.pose.sway * 6, size, size / 3.4);
  f.stamp('YGG Ggg', `${x},${y + 1}`);
}

function quiver(f: Figure, x: number, y: number): void {
  f.place(x, y, -28, () => {
    for (const angle of [-14, 14])
      f.joint(0, 0, angle, () => leaf(f.stroke(cream[4], '0,0 0,12'), red, 0, 10, 0, 7, 2));
    f.limb(WOOD, '0,-6,2.6 0,5,3.2').mark(gold, '-4,5,1 4,5,1');
  });
}

function seedling(f: Figure): void {
  f.stand(2);
  f.leg(dim(amber), '-4,4,2 -4,1.6,2').leg(dim(amber), '4,4,2 5,1.6,2');
  f.limb(pale(green), '-9,17,2.6 -15,18,2.8 -16,25,2.8').stamp('W', '-16,29 -20,24 -19,17');
  f.head(0, 12, () => {
    f.limb(pale(green), '0,21,11.5')
      .stroke(green[2], '-4,30 -7,24 -7,16')
      .stamp('WW', '-11,28 11,28')
      .stamp(SPINES, '-7,26 5,29');
    f.eyes('-1,21 7.5,21', { iris: amber }).mouth('4,15.5').stamp('ii', '-5,16');
    bloom(f, -1, 31, 9);
  });
  f.shape(amber, '-9,11! 9,11! 7,3! -7,3!')
    .stroke(cream[4], '-6,6 -4,8 -2,5 0,8 2,5 4,8 6,6')
    .limb(amber, '-9,11,1.8 9,11,1.8');
  f.limb(pale(green), '10,14,2 20,12,2');
  bow(f, 21, 12, 9);
}

function archer(f: Figure): void {
  const { swing } = f.stand(8).pose;
  quiver(f, -10, 27);
  f.leg(dim(green), '3,15,3.2 8,9,3 8,2.4,2.8 11,2,2.2').mark(amber, '9,1,5.5');
  f.leg(green, '-3,15,3.2 -7,8,3 -9,2.4,2.8 -6,2,2.2').mark(amber, '-8,1,5.5');
  f.limb(green, '5,25,3 20,25,2.6').stamp('W', '12,29 15,21');
  f.limb(green, '0,17,6.5 0,27,6.5')
    .stroke(green[1], '2,12 2,26')
    .stamp(SPINES, '-2,15 3,21')
    .mark(earth, '-6,27,1.3 6,15,1.3');
  f.head(0, 28, () => {
    f.limb(pale(green), '1,33,8 1,37,8')
      .stamp('WW', '-8,33 -8,37 10,32')
      .eyes('-1,35 6.5,35', { style: 'bright', iris: amber })
      .mouth('4,30.5');
    // The half-moon leather hat of the backlands.
    f.shape(WOOD, '-16,40! -11,48 0,52 11,49 17,41! 8,41.5 0,42 -8,41').mark(red, '-16,40,1.3 0,41.5,1.3 17,41,1.3');
    f.stamp('..Y.. YYwGG .GGg. .G.g.', '0,47').stamp('Y', '-8,45 8,45');
    bloom(f, -12, 45, 5);
  });
  f.shape(matte(red), '-7,29! 8,28! 1,22!');
  bow(f, 21, 25, 15);
  f.joint(-5, 19, swing * 15, () =>
    f.limb(green, '-5,19,3 -17,19,3.2 -20,23,3.2 -20,31,3').stamp('WW', '-24,30 -24,23').stamp(SPINES, '-20,28 -13,19'),
  );
}

function watchtower(f: Figure): void {
  const { sway } = f.stand(5).pose;
  f.leg(dim(green), '3,11,5 8,3,4.5 13,2,2.5').leg(green, '-9,11,5 -13,3,4.5 -18,2,2.5');
  f.joint(-10, 22, sway * 3, () => {
    f.limb(green, '-10,21,4.5 -22,22,4.6 -26,27,4.6 -26,40,4.4').stroke(green[1], '-25,41 -25,27 -21,22');
    f.stamp(SPINES, '-27,35 -26,27').stamp('WW', '-31,39 -31,30');
    bloom(f, -26, 43, 8);
  });
  f.limb(green, '5,23,4.4 17,23,4 24,28,3.6').stamp(SPINES, '14,24');
  f.limb(green, '-3,14,10.5 -3,40,10')
    .stroke(green[2], '-9,42 -9,8')
    .stroke(green[1], '-3,22 -3,5')
    .stroke(green[1], '3,22 3,7');
  f.stamp(SPINES, '-6,11 0,9 -10,34').stamp('WW', '-14,36 -14,12 8,12');
  f.shape(matte(red), `-14,27! -3,25 8,27! 6,21 -1,14! -10,21`).stroke(gold[3], '-11,24 -8,21 -5,23 -2,20 1,23 4,21');
  f.head(-3, 34, () => {
    f.eyes('-4,35 4,35', { style: 'keen', iris: amber }).mouth('1,29.5', 'fang');
    f.limb(WOOD, '-13,46,1.1 -13,56,1.1').limb(WOOD, '7,46,1.1 7,56,1.1');
    f.limb(green, '-3,49,5').stamp('w#.w# ##.##', '-2,51');
    f.shape(WOOD, '-17,48! 11,48! 9,41! -15,41!');
    for (const x of [-11, -6, -1, 4]) f.stroke(earth[1], `${x},47 ${x},42`);
    f.shape(gold, '-21,54! -11,58 -3,64! 5,58 15,54!').stroke(gold[1], '-9,55 -6,59').stroke(gold[1], '3,55 0,59');
    bloom(f, 5, 58, 6);
  });
  bow(f, 23, 28, 19, gold);
}

export const cactiro: Species = {
  id: 'cactiro',
  stages: [seedling, archer, watchtower],
  radiant: [
    [green, RAMPS.plum],
    [red, RAMPS.teal],
    [rose, gold],
  ],
  road: `
    .......i.A.i..........
    .......miAim..........
    ........mGm...........
    ML.....MMLLll.....E...
    Ll....MMLLLLll.....E..
    LlW...Lw#LLw#l......E.
    Ll....L##LL##l......E.
    LllLLLiLLLLLllLLrWWWE4
    .lllkkLLL##llk......E.
    ......LLLLlllk......E.
    ......lllllkk......E..
    .....tjjjjjaaf....E...
    ......jWaWaWf.........
    .......aaaff..........
    .......a...f..........
    ......aa...ff.........`,
};
