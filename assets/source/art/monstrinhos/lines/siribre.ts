import { matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';
import { crown, sided } from '../trappings';

const { blue, red, cream, gold, cloud, plum, rose, amber } = RAMPS;
const BELLY = pale(cream);

/** A pincer that points up from its wrist. */
function claw(f: Figure, x: number, y: number, degrees: number, size: number): void {
  f.place(x, y, degrees, () => {
    f.joint(0, size * 3, f.pose.mouth * 18, () => f.shape(red, scaled('1,2! 5.5,5 6,10 3,14! 2.6,9 0,6!', size)));
    f.shape(red, scaled('0,-1 -5,2 -6.5,8 -4,14 0,17! -1.6,11 -0.5,7! 4,5 3.5,1', size));
    f.mark(blue, `0,0,${size * 4}`);
  });
}

function legs(f: Figure, paths: readonly string[]): void {
  for (const side of [-1, 1]) {
    for (const path of paths) f.leg(blue, sided(path, side)).planted(() => f.mark(red, '-36,0,3.4 36,0,3.4'));
  }
}

function carapace(f: Figure, x: number, y: number, wide: number, tall: number): void {
  f.place(x, y, 0, () => {
    const outline = '-13.5,3! -9,4 -9,7.5! -6,7.5 0,9.5 6,7.5 9,7.5! 9,4 13.5,3! 9,-2 5,-8 0,-9 -5,-8 -9,-2';
    f.shape(pale(blue), scaled(outline, wide / 10, tall / 10)).mark(pale(BELLY), `1,${-tall},${wide * 0.7}`, {
      squash: 0.4,
    });
  });
}

function rapier(f: Figure, x: number, y: number, degrees: number, long: number): void {
  f.place(x, y, degrees, () => {
    f.shape(pale(cloud), `-1.5,2! -1.2,${long - 4}! 0,${long}! 1.2,${long - 4}! 1.5,2!`);
    f.limb(red, '0,-1,3.4').shape(gold, '-5,1! -3,4.5 3,4.5 5,1!');
  });
}

function plumedHat(f: Figure, x: number, y: number, size: number): void {
  f.place(x, y, -8, () => {
    f.shape(pale(cloud), scaled(`-1,3! -3,11 -10,13 ${f.pose.sway - 18},7! -11,8 -6,5`, size));
    f.shape(matte(red), scaled('-6,1! -4,7 2,8 6,6 7,1!', size));
    f.shape(matte(red), scaled('-13,0! -5,2.6 6,2.6 14,5! 10,-0.5 0,-2', size)).stamp(
      'YG Gg',
      `${-3 * size},${4 * size}`,
    );
  });
}

function page(f: Figure): void {
  const { swing } = f.stand(4).pose;
  legs(f, ['8,10,1.8 15,8,1.7 17,1,1.1', '5,8,1.8 10,5,1.7 10,1,1.1']);
  f.limb(blue, '-9,13,2 -17,15,1.8').limb(blue, '9,12,2 17,13,1.8');
  claw(f, -18, 17, -12 + swing * 15, 0.75);
  f.head(0, 10, () => {
    carapace(f, 0, 16, 12, 11);
    f.eyes('-3,18 6,18', { iris: amber }).mouth('2,12').stamp('ii', '-7,13 10,13');
    plumedHat(f, 0, 27, 0.9);
  });
  rapier(f, 19, 14, 14 + swing * (swing > 0 ? 55 : 20), 21);
}

function lancer(f: Figure): void {
  const { swing } = f.stand(10).pose;
  legs(f, ['7,19,2.2 18,17,2 24,1,1.1', '5,17,2.2 13,11,2.2 15,1,1.1', '2,16,2 6,9,2 5,1,1.1']);
  f.head(0, 20, () => {
    f.limb(blue, '-3,28,1.8 -4,35,1.6').limb(blue, '5,28,1.8 6,35,1.6');
    carapace(f, 0, 23, 12.5, 9);
    f.mouth('2,25', 'cat').stamp('ii', '-5,26 8,26');
    plumedHat(f, 0, 42, 0.9);
    f.limb(pale(blue), '-4,36,4.8', { edge: false })
      .limb(pale(blue), '6,36,4.8', { edge: false })
      .eyes('-4,36 6,36', { style: 'bright', iris: amber });
  });
  f.limb(blue, '10,20,2.2 16,21,2.2').place(17, 22, 22 + swing * (swing > 0 ? 35 : 15), () => {
    f.shape(BELLY, '-4.5,2! 0,30! 4.5,2!');
    for (const y of [7, 14, 21]) f.mark(red, `-5,${y - 2},1.5 5,${y + 2},1.5`);
    f.limb(red, '0,-1,3.4').limb(gold, '-5,2,1.4 5,2,1.4');
  });
  f.place(-17, 17, -12, () => {
    f.shape(pale(rose), '-3,0! -8,7 -8,12 -4,16 4,16 8,12 8,7 3,0!').limb(gold, '-3,0,1.4 3,0,1.4');
    for (const x of [-6, -2, 2, 6]) f.stroke(rose[2], `${x / 4},3 ${x},${15 - Math.abs(x) / 2}`);
  });
}

function emperor(f: Figure): void {
  const { swing, sway } = f.stand(9).pose;
  f.shape(matte(plum), `-12,42! -19,24 ${sway - 22},7! -10,9 0,7 10,9 ${sway + 21},7! 17,24 12,42!`);
  legs(f, ['8,19,3 22,17,2.6 29,1,1.2', '6,17,3 16,11,2.6 19,1,1.2', '3,16,2.8 8,9,2.6 8,1,1.2']);
  f.shape(gold, '-13,35! 13,35! 10,20 0,12! -10,20')
    .stroke(gold[1], '-8,20 0,18 8,20')
    .stroke(gold[1], '-10,25 0,23 10,25');
  f.mark(red, '-11,33,2 9,17,2').stamp('..Y.. YYwGG .GGg. .G.g.', '2,23');
  f.joint(12, 32, swing * 14, () => {
    f.limb(blue, '12,32,3.4 19,25,3 25,29,2.6');
    rapier(f, 25, 30, 3, 33);
  });
  f.limb(blue, '-12,32,3.6 -21,25,3.4 -24,30,3');
  for (const x of [-11, -6, 0, 6, 11]) f.limb(pale(cloud), `${x},${30 + Math.abs(x) / 4},3.6`, { edge: false });
  f.stamp('# #', '-9,30 -3,29 3,29 9,30');
  f.head(0, 33, () => {
    crown(f, 0, 49, 0, 21);
    carapace(f, 0, 42, 13, 10);
    f.eyes('-3,44 6,44', { style: 'keen', iris: amber }).mouth('2,36');
    f.stamp('w.................w ww...wwww.wwww...ww .wwwwww4v.v4wwwwww. ..4444v.....v4444..', '2,38.5');
  });
  claw(f, -24, 31, -2 + swing * 10, 1.35);
}

export const siribre: Species = {
  id: 'siribre',
  stages: [page, lancer, emperor],
  radiant: [
    [blue, amber],
    [red, RAMPS.teal],
    [plum, red],
  ],
  road: `
    ....www............w.
    ...w44ww.RRr.......w.
    ...4...wRRrrr..r...w.
    ......RRGrrrrrq....w.
    R..R...qqqqqq......4.
    R..r..IIIIIIBB.....4.
    Rrrr.IIw#IIw#BB...YGg
    .rq.III##II##BBBb..r.
    ..bBBBiBBBBBBibb.bRq.
    .....BBWW##WWbbbb....
    ...bb.bWWWWCCb.bb....
    ..b...b......b...b...
    ..r...r......r...r...`,
};
