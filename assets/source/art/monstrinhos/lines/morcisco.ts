import { dim, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';
import { crescent, drifting, GLINT } from '../trappings';

const { night, red, rose, gold, cloud, far, cream, teal, steel } = RAMPS;
const FUR = far;
const CAPE = pale(night);
const EYES = { style: 'bright', iris: gold, lash: cloud[4] } as const;
const RUBY = '.TT8. TwT87 .887. ..7..';
const COIN = '.YG. YGhg YGhg .gg.';

function face(f: Figure, x: number, y: number, size: number, ears: number, baby = false): void {
  f.place(x, y, 0, () => {
    for (const side of [1, -1]) {
      f.place(side * size * 0.5, size * 0.4, side * 20 + f.pose.sway * 4, () => {
        f.shape(FUR, scaled('-4,0! -5,6 0,15! 5,6 4,0!', ears)).mark(
          rose,
          scaled('-2,1! -2.4,6 0,11! 2.4,6 2,1!', ears),
        );
      });
    }
    f.shape(FUR, scaled('-12,-3! -9,0! -8,5 0,8 8,5 10,0! 12,-3! 7,-6.5 0,-8 -7,-6.5', size / 10));
    f.mark(pale(cloud), `2,${-size * 0.75},${size * 0.7}`, { squash: 0.6 });
    f.mark(baby ? steel : CAPE, scaled('-11,2! -3,5 2,3! 7,5 11,2! 9,-3! 2,-1.5! -4,-3.5 -10,-2!', size / 10));
    f.eyes(`${2 - size * 0.45},0.5 ${2 + size * 0.42},0.5`, baby ? { ...EYES, style: 'round' } : EYES).stamp(
      'im',
      '2.5,-2.5',
    );
    f.stamp(f.pose.mouth > 0.3 ? '##### w#Q#w .#m#.' : '#.....# .#####. .w...w.', `2.5,${-size * 0.55}`);
  });
}

/** A wing with a red lining and ribs, spread from a shoulder. */
function wing(f: Figure, x: number, y: number, degrees: number, wide: number, tall: number): void {
  const at = (path: string): string => scaled(path, wide / 20, tall / 20);
  f.place(x, y, degrees * Math.sign(wide), () => {
    f.shape(matte(red), at('0,2! 9,11! 17,7 21,-4! 17,-2 15,-4 15,-11! 11,-7 8,-8 6,-14! 3,-10 0,-11!'));
    f.stroke(red[0], at('9,9 13,0 15,-10')).stroke(red[0], at('9,9 7,-2 6,-12'));
    f.shape(CAPE, at('-1,3! 8,11! 8,15! 11,12! 18,8 21.5,-4! 16,5 9,7.5! 0,-1!'), { edge: false });
  });
}

function pup(f: Figure): void {
  const { swing, sway, slump } = f.stand(4).pose;
  for (const side of [-1, 1]) wing(f, side * 5, 14, swing * 25 + sway * 14 + slump * 10, side * 17, 13);
  f.leg(CAPE, '-3,6,1.6 -3,1.4,1.4 -1,1.2,1.2').leg(CAPE, '3,6,1.6 4,1.4,1.4 6,1.2,1.2');
  f.limb(FUR, '0,10,6.5').mark(pale(cloud), '1,10,4').stamp(COIN, '1,8').stamp('11 10', '-2,8 4,8');
  f.head(0, 14, () => face(f, 0, 22, 11, 1, true));
}

function prowler(f: Figure): void {
  const { swing, sway } = f.stand(8).pose;
  f.limb(pale(RAMPS.earth), '-12,31,7').stamp(COIN, '-14,31').stamp(RUBY, '-14,39');
  f.shape(matte(red), `0,30! -12,24 ${sway * 2 - 26},14! -19,13 -18,6! -12,9 -8,4! -3,9 4,8!`);
  f.mark(CAPE, `2,33! -14,29 -30,14! -21,15 -10,20 2,22!`);
  f.leg(CAPE, '3,13,2.4 10,8,1.8 10,1.5,1.4 15,1.2,1.2').leg(CAPE, '-2,13,2.6 -3,7,1.8 -8,2,1.4 -4,1.2,1.2');
  f.limb(FUR, '0,15,5 4,25,5.5');
  f.joint(3, 27, swing * 26, () => {
    f.place(21, 29, 40, () => f.shape(pale(cloud), '-1.6,0! -2,6 0,13! 2,6 1.6,0!').limb(gold, '-2.5,0,1 2.5,0,1'));
    f.shape(CAPE, '-3,28! 8,26 20,29! 20,20 22,12! 16,14 12,8! 8,13 2,10! 0,18');
    f.mark(red, '24,16! 16,17 12,12! 8,16 0,13! 0,5! 24,5!').stroke(night[1], '19,27 14,20 12,13');
  });
  f.head(4, 28, () => face(f, 4, 35, 9.5, 1));
}

function nightfall(f: Figure): void {
  const { swing, sway, slump } = f.stand(11).pose;
  crescent(f, pale(gold), 21, 58, -40, 6);
  for (const side of [-1, 1]) wing(f, side * 5, 32, swing * 10 + sway * 3 + slump * 12, side * 26, 31);
  f.stamp(GLINT, '-19,27 20,28');
  f.leg(CAPE, '3,20,3.4 7,11,2.4 5,2,1.8 11,1.5,1.5').mark(cloud, '3,7,1.2 9,7,1.2');
  f.leg(CAPE, '-3,20,3.4 -5,11,2.4 -7,2,1.8 -2,1.5,1.5').mark(cloud, '-9,7,1.2 -3,7,1.2');
  f.limb(CAPE, '0,21,4.6 0,32,7').mark(gold, '-6,20,1.2 6,20,1.2').stamp(COIN, '-5,17');
  f.shape(dim(red), '-4,35! -13,42 -15,51! -6,46! 7,46! 16,51! 14,42 5,35!');
  f.shape(pale(cream), '-7,37! -6,30! -3,31! 1,23! 4,31! 7,30! 8,37!').stamp(RUBY, '1,32');
  f.head(1, 37, () => face(f, 0, 44, 9.5, 1.15));
  drifting(f, ['1.....1 11.1.11 .11111. ..1.1..'], '-24,59 -27,5 27,6');
}

export const morcisco: Species = {
  id: 'morcisco',
  stages: [pup, prowler, nightfall],
  radiant: [
    [red, teal],
    [far, RAMPS.sky],
    [night, RAMPS.plum],
    [rose, gold],
  ],
  road: `
    .....3.........3.....
    .....33.......33.....
    .....3m3.....3m3.....
    .....3mi3...3im2.....
    ......333333332......
    ..1...111131111...1..
    .111..1wG111wG1..111.
    11r11.1w#131w#1.11r11
    1rrr1133344i44211rrq1
    1rqrrr1344###41rrqrq1
    rrqrrq.224w4w2.qrqrrq
    r.q.rq.334YG32.qr.q.q
    .....q.234Gg22.q.....
    ........1...1........
    ........11..11.......`,
};
