import { dim, leaf, pale, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { drifting, GLINT, HEART } from '../trappings';

const { teal, gold, amber, rose, plum, cream, night, leaf: green } = RAMPS;
const HONEY = '..Y.. .YwG. YwYGg YGGgg .ggh.';
const FLAP = [0, 14, 26, 12];

/** A fan of feathers, one for each ramp, that beats on every frame. */
function wing(f: Figure, ramps: readonly Ramp[], x: number, y: number, degrees: number, long: number): void {
  const { tick, swing, slump } = f.pose;
  const beat = degrees - (FLAP[tick]! * 14) / long + swing * 8 - slump * 20;
  for (let i = ramps.length - 1; i >= 0; i--) {
    f.place(x, y, beat - i * 17, () => {
      const reach = long * (1 - i * 0.08);
      leaf(f, ramps[i]!, 0, 0, 0, reach, 1.6 + long / 11);
      if (long > 20) f.mark(pale(gold), `0,0,${reach * 0.42}`);
    });
  }
}

function bill(f: Figure, x: number, y: number, long: number): void {
  const gape = f.pose.mouth * 4;
  if (gape) f.limb(pale(night), `${x},${y - 1},1.1 ${x + long - 2},${y - 1.5 - gape},0.7`);
  f.limb(pale(night), `${x},${y},1.4 ${x + long / 2},${y},0.8 ${x + long},${y - 1.5},0.7`);
}

function fledgling(f: Figure): void {
  const { sway, striking } = f.stand(12).pose;
  wing(f, [pale(gold), pale(rose), rose], -7, 23, -42, 17);
  [-115, -140].forEach((angle) => leaf(f, dim(teal), -5, 18, angle + sway * 8, 14, 2.6));
  f.planted(() => {
    f.limb(amber, '1,6,7.5', { squash: 0.85 }).mark(pale(gold), '-7,13! 9,13! 8,7 5,8 3,4 1,8 -3,8 -5,5');
    f.limb(pale(gold), '-4,12,1.6 6,12,1.6');
  });
  f.limb(teal, '0,21,8').mark(pale(cream), '4,17,5.5').stamp('#..# #..#', '1,13');
  f.head(1, 22, () => {
    [-45, -12].forEach((angle) => leaf(f, pale(rose), 1, 35, angle + sway * 8, 9, 2.4));
    f.limb(pale(teal), '2,29,9', { squash: 0.9, edge: false }).mark(rose, '7,21,4.6');
    bill(f, 10, 28, 14);
    f.eyes('4,29.5', { iris: amber }).stamp('ii', '0,25');
  });
  drifting(f, [striking ? HEART : HONEY], '23,19');
}

function lampBearer(f: Figure): void {
  const { sway, swing, striking } = f.stand(12).pose;
  wing(f, [dim(rose), dim(plum)], 0, 30, -8, 22);
  f.limb(teal, `-6,19,2 -13,11,1.2 -22,${9 + sway},1`).limb(teal, `-5,18,2 -7,9,1.2 ${sway - 13},4,1`);
  f.limb(rose, `-23,${9 + sway},3`).limb(rose, `${sway - 14},4,3`);
  f.shape(teal, '7,36! -2,33 -7,24 -9,15! 1,17 9,23 11,30')
    .mark(pale(cream), '11,28,4 2,16,4')
    .stamp('#.# #.#', '3,16');
  wing(f, [pale(gold), pale(amber), pale(rose), rose], -2, 29, -36, 27);
  f.head(5, 32, () => {
    [-70, -42, -15].forEach((angle) => leaf(f, pale(gold), 5, 42, angle + sway * 6, 11, 2));
    f.limb(pale(teal), '7,38,7').mark(rose, '10,31,4.6').eyes('8,39', { style: 'calm', iris: amber });
    bill(f, 13, 38, 15);
    f.place(24, 36, swing * -18 + sway * 5, () => {
      f.stroke(green[3], '0,0 0,-6').limb(pale(gold), `0,-16,${striking ? 5.5 : 4}`);
      f.shape(pale(rose), '0,-5 -4,-8 -7,-15! -2.5,-12.5! 0,-15! 2.5,-12.5! 7,-15! 4,-8').stamp('LLl', '0,-5');
    });
  });
  drifting(f, [striking ? HEART : GLINT], '17,11 29,11');
}

function dawn(f: Figure): void {
  const { sway, swing, slump, tick, striking } = f.stand(12).pose;
  for (let ray = -2; ray <= 2; ray++) leaf(f, pale(amber), 1, 47, ray * 30 - 10, 18, 4);
  f.limb(pale(pale(gold)), '1,48,10.5');
  const sky = [pale(amber), pale(rose), rose, pale(plum), pale(RAMPS.blue)];
  for (const side of [-1, 1]) {
    f.joint(side * 3, 31, side * (FLAP[tick]! / 4 + swing * 6 + slump * 10), () => {
      sky.forEach((ramp, i) => {
        f.place(side * 3, 31, side < 0 ? i * 18 - 98 : 142 - i * 14, () => {
          leaf(f, ramp, 0, 0, 0, side < 0 ? 24 + i * 3.4 : 16 + i * 3, 4.4);
          f.mark(pale(gold), `0,0,${9 + i * 1.5}`);
        });
      });
    });
  }
  [-112, 150, -135, 178, -158].forEach((angle, i) => {
    f.place(-2, 23, angle + sway * 5 + slump * 25, () => {
      const long = 27 - (i % 2) * 6 - i;
      leaf(f, i % 2 ? plum : rose, 0, 0, 0, long, 3);
      f.mark(gold, `0,${long},7`);
    });
  });
  f.shape(teal, '6,43! -3,41 -7,31 -4,17! 4,21 9,30 9,37').mark(pale(cream), '7,33,4.6 2,20,3').stamp(HEART, '4,30');
  f.head(2, 39, () => {
    [-60, -35, -8].forEach((angle) => leaf(f, rose, 1, 50, angle + sway * 5, 10, 2));
    f.limb(pale(teal), '3,46,7').mark(rose, '6,38,5').eyes('4,47', { style: 'calm', iris: amber });
    bill(f, 9, 47, 21);
  });
  drifting(f, striking ? [HEART] : [HONEY, GLINT], '26,12 22,58');
}

export const beijamel: Species = {
  id: 'beijamel',
  stages: [fledgling, lampBearer, dawn],
  radiant: [
    [teal, RAMPS.cloud],
    [rose, RAMPS.blue],
    [amber, teal],
  ],
  road: `
    .......i.A...........
    YY......iA...........
    GYY....TTTT8.........
    iGYY..TTTTT88........
    AiGGG.TTTw#88........
    .AiiGG8TT##881111111.
    ..mmii88i8887........
    ....m8888mmm.......Y.
    ...778888WWm......YGg
    .777.778WWC........g.
    77.....#.#...........
    .....YYYYGGG.........
    .....jYjGaGf.........
    .....jjaaaff.........
    ......aaaff..........`,
};
