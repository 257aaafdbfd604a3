import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';

const { leaf: green, cream, earth, red, gold, steel, amber, rose } = RAMPS;
const BONE = pale(cream);
const BELLY = pale(gold);

/** Spikes as `x,y,degrees`. */
function spikes(f: Figure, ramp: Ramp, row: string, long: number): void {
  for (const spike of row.split(' ')) {
    const [x = 0, y = 0, degrees = 0] = spike.split(',').map(Number);
    f.place(x, y, degrees, () => f.shape(ramp, scaled('-0.45,-0.2! 0,1! 0.45,-0.2!', long)));
  }
}

/** Two long jaws hinged at a point. `gape` is how far they stand open at rest. */
function jaws(f: Figure, skin: Ramp, x: number, y: number, long: number, gape: number): void {
  const open = gape + f.pose.mouth * 14;
  f.place(x, y, 0, () => {
    if (open > 5) f.shape(dim(rose), `-2,0! ${long * 0.6},3! ${long * 0.5},${-open / 5}!`);
    f.joint(0, 0, open, () => {
      f.shape(dim(skin), `-6,0! ${long - 1},0! ${long - 2},-3.5 4,-5 -4,-4`);
      if (open > 5) f.stamp('w w', `${long - 3},1 ${long - 7},1`);
    });
    f.shape(skin, `-5,0! -4,7 3,6.5 ${long - 7},5 ${long - 3},7.5 ${long + 1},5 ${long},0!`, { edge: false });
    f.stroke(green[0], `-4,2 -2,-0.5 ${long - 1},-0.5`).stamp('KK', `${long - 2},5`);
    for (let tooth = 2; tooth < long - 1; tooth += 4) f.stamp('ww w.', `${tooth},-2`);
  });
}

function club(f: Figure, x: number, y: number, degrees: number, long: number, thick: number): void {
  f.place(x, y, degrees, () => {
    const studs = [-1, 1].flatMap((side) => [
      `${side * thick},${long},${side * 70}`,
      `${side * thick * 0.75},${long * 0.7},${side * 90}`,
    ]);
    spikes(f, BONE, `${studs.join(' ')} 0,${long + thick},0`, thick * 0.8);
    f.limb(pale(earth), `0,-4,1.6 0,${long * 0.3},${thick * 0.45} 0,${long},${thick}`);
    f.mark(steel, `-8,${long * 0.8},1.2 8,${long * 0.8},1.2`);
  });
}

/** The arm and the club as the blow lands, in front of the body. */
function smash(f: Figure, skin: Ramp, x: number, y: number, long: number, thick: number): void {
  f.place(x, y, (f.pose.swing - 1) * 50, () => {
    club(f, 9, -7, 88, long, thick);
    f.limb(skin, `-2,0,${thick * 0.7} 3,-6,${thick * 0.6} 9,-7,${thick * 0.65}`);
  });
}

function hatchling(f: Figure): void {
  const { swing, sway, striking } = f.stand(3).pose;
  const skin = pale(green);
  f.joint(-6, 7, sway * 8, () => {
    spikes(f, red, '-12,8,0 -17,9,20', 4);
    f.limb(skin, '-6,6,3.4 -15,6,2.6 -22,10,1');
  });
  f.joint(-5, 16, swing * 25, () => {
    if (striking) return;
    club(f, -12, 19, -14, 14, 3.8);
    f.limb(skin, '-4,15,2.2 -12,18,2.4');
  });
  f.leg(green, '5,5,2.4 5,1.8,2 8,1.6,1.7').leg(skin, '-3,5,2.4 -3,1.8,2 0,1.6,1.7');
  f.limb(skin, '6,15,2 12,13,2').limb(skin, '0,13,7').mark(BELLY, '3,13,4.5');
  f.shape(pale(BONE), '-8,12! -5,9! -2,12! 1,9! 4,12! 6,9! 9,12! 7,5 0,3 -6,5').stamp('cc c.', '-3,7 4,6');
  f.head(1, 18, () => {
    spikes(f, red, '-6,28,-70 -3,33,-35 1,35,-8', 6);
    f.limb(skin, '8,29,5').limb(skin, '0,26,8.5');
    jaws(f, skin, 4, 21, 17, 0);
    f.eyes('0.5,29 9,30', { iris: amber }).stamp('ii', '-4,23');
  });
  if (striking) smash(f, skin, -1, 16, 14, 3.8);
}

function brawler(f: Figure): void {
  const { swing, sway, striking } = f.stand(8).pose;
  f.joint(-5, 14, sway * 6, () => {
    spikes(f, red, '-12,13,-25 -18,10,-10 -24,10,15', 5);
    f.limb(green, '-4,15,5 -15,8,3.6 -23,8,2.2 -28,12,1');
  });
  f.joint(-5, 28, swing * (swing > 0 ? 25 : 12), () => {
    if (striking) return;
    club(f, -15, 30, -8, 16, 4.6);
    f.limb(green, '-4,28,3.4 -11,23,3 -15,29,3');
  });
  f.leg(dim(green), '4,14,4 9,8,3 8,2,2.4 13,1.8,2').limb(dim(green), '7,27,3 13,21,2.8 19,23,3.4');
  f.limb(green, '0,17,7 1,27,8')
    .mark(BELLY, '5,28,4.4 4,16,4.4')
    .stroke(gold[1], '2,24 8,24')
    .stroke(gold[1], '1,20 7,20');
  f.leg(green, '-3,13,4 -4,7,3 -7,2,2.4 -2,1.8,2').stamp('W.W', '-1,1 14,1');
  f.shape(earth, '-8,17! 8,17! 9,9! 5,11! 2,7! -2,11! -8,9!').stamp('WWW #W# .C.', '3,15');
  f.head(2, 31, () => {
    spikes(f, red, '-4,37,-75 -2,42,-40 3,44,-10', 8);
    f.limb(green, '3,38,7');
    jaws(f, green, 6, 35, 20, 0);
    f.limb(green, '5,41.5,4.4', { edge: false })
      .eyes('5.5,41', { style: 'keen', iris: gold })
      .stamp('R.R R.R', '11,39');
  });
  if (striking) smash(f, green, 0, 26, 16, 4.6);
}

function wrecker(f: Figure): void {
  const { swing, sway, striking } = f.stand(8).pose;
  f.joint(-10, 14, sway * 4, () => {
    spikes(f, red, '-20,13,-15 -26,13,10 -30,18,50', 6);
    f.limb(green, '-8,15,7 -21,8,5 -29,11,3.4 -32,20,1.2');
  });
  f.joint(-6, 32, swing * (swing > 0 ? 15 : 6), () => {
    if (striking) return;
    club(f, -23, 38, 20, 17, 6.5);
    f.limb(green, '-9,33,5.5 -19,27,4.6 -23,36,4').mark(steel, '-27,31,1.6 -16,34,1.6');
  });
  f.leg(dim(green), '6,16,6 13,10,4.6 12,3,3.4 19,2.4,2.6');
  f.limb(dim(green), '10,31,5 18,22,4.4 24,20,4').limb(green, '26,20,5.2').stamp('W . W . W', '30,20');
  f.limb(green, '-1,19,10.5 1,32,12').mark(BELLY, '7,31,7 5,18,6.5');
  for (const y of [21, 25, 29]) f.stroke(gold[1], `1,${y} 11,${y}`);
  f.leg(green, '-7,15,6 -8,8,4.6 -11,3,3.4 -4,2.4,2.6').stamp('W.W.W', '-4,1 19,1');
  f.shape(matte(earth), '-12,19! 11,18! 12,9! 7,11! 3,5! -2,11! -12,10!').stamp('.WWW. W#W#C WWWCC .C.C.', '3,16');
  spikes(f, BONE, '-11,37,-45 -7,40,-15', 8);
  f.limb(steel, '-7,34,6.5').stamp('4', '-10,32 -6,31');
  f.head(5, 39, () => {
    [-55, -28, 0].forEach((angle) => leaf(f, red, 5, 49, angle + sway * 4, 15, 3.6));
    f.limb(green, '6,45,8');
    jaws(f, green, 9, 43, 23, 20);
    f.limb(green, '8,49.5,4.8', { edge: false })
      .eyes('8.5,49', { style: 'keen', iris: gold })
      .stamp('R.R R.R R.R', '15,47');
  });
  if (striking) smash(f, green, -5, 28, 17, 6.5);
}

export const jacarrudo: Species = {
  id: 'jacarrudo',
  stages: [hatchling, brawler, wrecker],
  radiant: [
    [green, RAMPS.cloud],
    [red, RAMPS.plum],
    [steel, gold],
    [gold, rose],
  ],
  road: `
    ..W...................
    .JEE....R.R...........
    WJEEW..RrMML.ML.......
    .EEe..RMMw#LLw#.......
    WEeeW.rMM##LL##...ML..
    ..Ee..LMLLLLLLLLLLLKL.
    ...e..LiLLLLLLLLLLLll.
    ...ML..lKKwKKwKKwKKw..
    ...eLL..YYYGGGGGGgg...
    ......LLLYYGL.........
    L..r..WLWYWGWLl.......
    LLrLL.WWWWWWC.........
    .llllllWWcWC..........
    .......L...l..........
    .......LLW.llW........`,
};
