import { dim, leaf, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';
import { drifting, GLINT } from '../trappings';

const { teal, gold, rose, plum, night, cloud, amber, blue, earth, red } = RAMPS;
const MASK = pale(night);
const COIN = '.YYG. YYhGg YGhGg GGhgh .ggh.';
const CARDS = ['wwwww wwrww wrrrw wwrww wwww4 wwww4', 'wwwww ww#ww w###w w###w ww#w4 wwww4'];

/** A coil about a point that starts at its top right and changes colour as it winds in. */
function coil(f: Figure, ramps: readonly Ramp[], x: number, y: number, radius: number): void {
  const steps = 24;
  const beads = Array.from({ length: steps + 1 }, (_, i) => {
    const left = 1 - (i / steps) * 0.82;
    const angle = 0.9 + (i / steps) * (9.4 + f.pose.sway * 0.5);
    return `${x + Math.cos(angle) * radius * left},${y + Math.sin(angle) * radius * left},${0.7 + radius * left * 0.24}`;
  });
  const each = steps / ramps.length;
  ramps.forEach((ramp, i) => f.limb(ramp, beads.slice(i * each, (i + 1) * each + 1).join(' '), { edge: false }));
}

/** A helmeted head with a masked turret eye. */
function head(f: Figure, x: number, y: number, size: number, style: 'huge' | 'keen'): void {
  f.place(x, y, 0, () => {
    const at = (path: string): string => scaled(path, size);
    f.shape(MASK, at(`-7,2! -13,${5 + f.pose.sway} -17,3! -13,1! -15,-3! -7,-1!`));
    f.shape(pale(teal), at('-9,-3 -10,5 -7,12 0,11 8,7 13,0 10,-6 0,-8')).mark(
      pale(pale(gold)),
      at('-6,-10! -2,-5 13,-2.5! 13,-10!'),
    );
    f.mark(pale(RAMPS.leaf), at('-12,8! -3,8 8,8! -8,17!')).mark(MASK, at('-11,4! 9,5! 12,1! -11,-1!'));
    f.stroke(teal[0], at('-2,-3 1,-5 7,-4.5 12,-2.5')).limb(MASK, '1,2,5.6', { edge: false });
    f.eyes('1.5,2', { style, iris: gold, lash: cloud[4] });
  });
}

function tongue(f: Figure, path: string, tip: string): void {
  f.limb(pale(rose), path).limb(pale(rose), `${tip},2.2`);
}

function nipper(f: Figure): void {
  const { striking, sway } = f.stand(4).pose;
  f.leg(dim(teal), '5,8,2 8,1.6,1.6 11,1.4,1.4');
  coil(f, [teal, pale(RAMPS.leaf), gold], -15, 11, 8.5);
  f.limb(teal, '-5,12,6.5 1,13,6.5').mark(pale(gold), '-5,5,3 5,7,3').mark(pale(amber), '-9,18! -6,20! -6,11!');
  f.leg(teal, '-6,8,2.6 -7,1.6,1.6 -4,1.4,1.4').leg(teal, '0,9,2.2 1,1.6,1.6 4,1.4,1.4');
  f.head(4, 16, () => {
    head(f, 5, 25, 1.05, 'huge');
    if (striking) tongue(f, '17,22,1 30,26,1', '31,26');
    else tongue(f.stamp(COIN, `${22 + sway},13`), `17,22,1 21,21,1 ${22 + sway},18,1`, `${22 + sway},17`);
  });
}

function cutpurse(f: Figure): void {
  const { striking, sway, swing } = f.stand(10).pose;
  coil(f, [teal, pale(blue), plum, rose], -17, 12, 10);
  f.leg(dim(teal), '0,16,2.6 9,15,2 10,8,1.5 15,6,1.4').limb(dim(teal), '5,27,1.8 12,22,1.5 15,26,1.6');
  f.limb(teal, '-10,19,3 -3,17,4').leg(teal, '-2,16,3 2,9,2 -3,4,1.5 1,1.4,1.5');
  f.limb(pale(cloud), '-2,19,5.5 2,28,6');
  for (const y of [17, 21.5, 26, 30.5]) f.mark(MASK, `-9,${y + 2},1.1 9,${y - 1},1.1`);
  f.joint(-1, 28, swing * 25, () =>
    f
      .limb(teal, '-1,28,2 -9,26,1.6 -14,31,1.8')
      .stamp('T.T .8.', '-14,33')
      .stamp(COIN, `-15,${39 + sway * 2}`),
  );
  f.head(3, 31, () => {
    head(f, 5, 38, 0.98, 'keen');
    if (striking) return tongue(f, '16,36,1 30,40,1', '31,40');
    f.limb(pale(earth), `25,${29 + sway},2`)
      .limb(pale(earth), `25,${23 + sway},5`)
      .stamp(COIN, `25,${23 + sway}`);
    tongue(f, `16,36,1 20,40,1 24,39,1 25,${33 + sway},1`, `25,${32 + sway}`);
  });
}

function mirage(f: Figure): void {
  const { striking, sway, swing, tick } = f.stand(9).pose;
  const hues = [rose, pale(amber), gold, pale(RAMPS.leaf), pale(blue), plum];
  const shifted = hues.map((_, i) => hues[(i + tick) % hues.length]!);
  // The cape comes apart into ribbons, whose colours chase one another.
  shifted.forEach((hue, i) => leaf(f, hue, 0, 34, -48 - i * 12 + sway * 3, 31 - i * 0.5, 4));
  f.shape(dim(plum), '3,39! -8,43 -15,44! -13,38! -17,34! -12,31! -13,26! 2,24!');
  coil(f, [teal, ...shifted.slice(1)], -19, 13, 13);
  f.leg(dim(teal), '3,19,3.6 13,14,2.6 11,2,1.8 17,1.6,1.6').limb(teal, '-11,23,4 0,20,5');
  f.leg(teal, '-1,18,4 3,10,2.6 -2,2,1.8 4,1.6,1.6');
  f.joint(8, 31, swing * 22, () => {
    f.limb(dim(plum), '7,31,3 15,24,2.4 21,26,2.2');
    [-22, 12, 46].forEach((angle) => {
      f.place(23, 27, angle, () => f.shape(pale(cloud), '-2,0! -3,11! 3,11! 2,0!').stamp('.r. rrr .r.', '0,8'));
    });
    f.limb(pale(cloud), '23,26,2.4');
  });
  f.limb(plum, '1,22,6 3,32,7').mark(pale(gold), '7,33,3 5,20,2.4').stamp('.r. rRr .r.', '7,29 6,23');
  f.limb(plum, '-1,31,3 -6,25,2.4').limb(pale(cloud), '-2,23,2.4');
  f.head(4, 37, () => {
    head(f, 7, 43, 1.15, 'keen');
    f.place(4, 51, -14 + swing * 6, () => {
      f.shape(plum, '-6,0! -7.5,12! 7.5,12! 6,0!')
        .mark(gold, '-8,3,1.5 8,3,1.5')
        .limb(plum, '-11,1,1.2 0,0,1.5 12,1,1.2');
    });
    if (striking) tongue(f, '20,41,1 28,43,1', '29,43');
  });
  drifting(f, [...CARDS, GLINT], '26,57 27,12 -17,61');
}

export const camalero: Species = {
  id: 'camalero',
  stages: [nipper, cutpurse, mirage],
  radiant: [
    [teal, red],
    [plum, blue],
  ],
  road: `
    ..........MML.........
    .........MMLLL........
    .........TTTTT8.......
    ......1..TT111T8......
    .......1111GGG118.....
    ......1..11Gw#1888....
    .........T1G##18888...
    ..8887...88111887#ii..
    .87..8888j8###YYG...i.
    L7.GG.888j877GG.....i.
    L.G..G8888877......YGg
    Ll..Gg.7YYGG7......Ggh
    .lLLg..8...7..........
    .......8...7..........
    .......88..77.........`,
};
