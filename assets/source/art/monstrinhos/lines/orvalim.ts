import { dim, leaf, pale, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { drifting, GLINT, HEART, sided } from '../trappings';

const { blue, rose, leaf: green, gold, cloud, teal } = RAMPS;
const DEW = pale(blue);
const DROP = '..I.. .IwB. IwIBb IIBBb .Bbb.';
const CROSS = '..ii.. ..im.. iiimmm immmmn ..mm.. ..mn..';

/** Hangs from a point and ripples. It splays out on the ground as the body sinks. */
function tentacle(f: Figure, ramp: Ramp, x: number, top: number, spread: number, thick: number): void {
  const { tick, swing } = f.pose;
  const beads = [0, 0.2, 0.4, 0.6, 0.8, 1].map((down) => {
    const ripple = Math.sin(down * 7 - (tick * Math.PI) / 2 + x / 5) * 2 * Math.min(1, down * 2);
    return `${x + (spread + swing * 6) * down * down + ripple},${top - (top - 2) * down},${thick - (thick - 1.2) * down}`;
  });
  f.leg(ramp, beads.join(' '));
}

function frill(f: Figure, ramp: Ramp, y: number, half: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const across = (2 * i) / (count - 1) - 1;
    f.limb(ramp, `${across * half},${y + across * across * 2},${half / count + 1}`);
  }
}

function droplet(f: Figure): void {
  const { sway, striking } = f.stand(8).pose;
  [-7, -2, 3, 8].forEach((x, i) => tentacle(f, i % 2 ? pale(teal) : DEW, x, 12, x / 2, 2));
  f.head(0, 13, () => {
    frill(f, pale(rose), 12, 10, 5);
    leaf(f, green, -1, 35, -65 + sway * 10, 12, 3.6);
    leaf(f, pale(green), -1, 35, 50 + sway * 10, 8, 2.6);
    f.shape(DEW, `${sway - 1},39! 4,33 11,27 13,19 9,14 0,13 -9,14 -13,19 -11,27 -4,33`);
    f.mark(pale(cloud), '-9,23,1.2 -7,27,1.4 -4,30,1');
    f.eyes('-1,22 8,22', { iris: teal }).mouth('4,16.5').stamp('ii', '-5,17 11,17');
  });
  drifting(f, [striking ? HEART : DROP], striking ? '20,20 24,29' : '18,30');
}

function nurse(f: Figure): void {
  const { swing, sway } = f.stand(14).pose;
  [-8, 6].forEach((x) => tentacle(f, DEW, x, 27, x - 3, 1.8));
  [-4, 2].forEach((x) => tentacle(f, pale(rose), x, 27, x - 2, 3.4));
  f.limb(DEW, `-10,28,1.6 -17,22,1.5 -22,${24 + sway},1.4 -21,${29 + sway},1.8`);
  f.joint(9, 27, swing * 35, () => {
    f.limb(DEW, '9,27,1.6 14,19,1.5 21,19,1.5');
    f.limb(green, '21,12,1 22,28,1').shape(green, '15,32! 22,30 30,33! 26,27 19,27');
    f.shape(pale(teal), '22,42! 26,35 22,31 18,35').stamp('w w', '21,35');
  });
  f.head(0, 27, () => {
    frill(f, pale(cloud), 26, 12, 6);
    f.shape(DEW, '-15,28! -13,38 -6,44 2,45 10,41 14,34 15,28! 0,27').mark(pale(cloud), '-11,34,1 -8,39,1.3');
    f.eyes('0,35 9,35', { style: 'calm', iris: teal }).mouth('5,30').stamp('ii', '-4,30.5');
    f.shape(pale(cloud), '-7,43! -10,51! -1,53 8,51! 6,43! 0,42.5').stamp(CROSS, '-1,47.5');
  });
}

function spirit(f: Figure): void {
  const { swing, sway, striking } = f.stand(17).pose;
  for (const side of [-1, 1]) {
    f.joint(side * 12, 36, side * (sway * 3 - Math.abs(swing) * 12), () => {
      f.shape(pale(teal), sided('12,37! 22,33 26,24 24,16 29,9! 22,11 18,19 18,27 9,32!', side));
      f.stamp(DROP, sided('28,5', side));
    });
    tentacle(f, dim(DEW), side * 11, 34, side * 5, 1.8);
  }
  [-6, 6, 0].forEach((x) => tentacle(f, x ? rose : pale(rose), x, 33, x / 2, 4.4));
  f.head(0, 35, () => {
    frill(f, pale(cloud), 33, 20, 8);
    [-70, 70, -38, 38].forEach((angle) => leaf(f, pale(rose), 0, 50, angle, Math.abs(angle) > 50 ? 17 : 15, 4));
    f.shape(pale(gold), '0,66! 4.5,58 0,52 -4.5,58');
    f.shape(DEW, '-25,36! -19,40 -15,48 -7,53 7,53 15,48 19,40 25,36! 12,35 0,34 -12,35');
    f.mark(pale(cloud), '-15,42,1 -12,47,1.4 -8,50,1').mark(pale(teal), '-25,36,2 0,33,2 25,36,2');
    f.eyes('-3,43 8,43', { style: 'calm', iris: teal }).mouth('3,38').stamp('ii', '-8,39 13,39').stamp(CROSS, '2,50');
  });
  drifting(f, striking ? [HEART] : [DROP, GLINT], '-26,50 -20,59 27,49 21,58');
}

export const orvalim: Species = {
  id: 'orvalim',
  stages: [droplet, nurse, spirit],
  radiant: [
    [blue, gold],
    [teal, RAMPS.amber],
    [rose, RAMPS.plum],
  ],
  road: `
    ..LLl...M.....
    ...lLlIML.....
    ......II......
    .....IIIB.....
    ...IIwIIIBB...
    ..IwwIIIIIBB..
    .IwIIw#IIw#Bb.
    .IIII##II##Bb.
    .BIIiIIIIIIib.
    .BBBBBB##BBbb.
    AAiAAiAAiAAiim
    .im.im.im.im..
    ..I..T..I..T..
    .I..T....I..T.
    .B..8....B..8.
    ..B..8..B..8..`,
};
