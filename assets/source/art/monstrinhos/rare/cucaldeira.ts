import { times } from '../../lib/pack';
import { dim, flame, INK, matte, pale, RAMPS, type Figure, type Ramp } from '../rig';
import { bigEye, bright, flat, teeth } from './features';

const { cream, earth, gold, leaf: green, night, plum, red, rose, steel, teal } = RAMPS;
const SCALES = matte(green);
const IRON: Ramp = [INK, night[2], night[3], night[4], steel[3]];
const HAIR: Ramp = [gold[1], gold[2], gold[3], gold[3], gold[4]];
const BREW = pale(teal);

function cauldron(f: Figure): void {
  const { tick } = f.pose;
  f.leg(IRON, '14,14,5 20,7,3 21,3,3.4').leg(IRON, '-18,14,5 -24,7,3 -25,3,3.4');
  f.limb(IRON, '-8,22,22 4,22,22', { squash: 0.74 });
  f.limb(BREW, '-22,39,4 -10,40,3.6 4,40,3.6 18,39,4');
  f.limb(steel, '-28,36,3.2 -14,34,3.2 10,34,3.2 24,36,3.2');
  f.limb(BREW, `8,37,3.4 10,31,2.4 10,${27 - tick},2`).limb(BREW, '15,37,2.6 16,32,1.6', { edge: false });
  f.limb(gold, '-18,28,1.1 -22,23,1.2 -18,18,1.2 -14,23,1.2 -18,28,1.1').stamp('3. 21', '-25,36 -12,34 0,34');
  f.planted(() => [-11, 7, -2].forEach((x, i) => flame(f, x, 1, 0, i > 1 ? 15 : 11)));
}

function head(f: Figure): void {
  const { mouth, sway } = f.pose;
  f.joint(4, 58, 5 + mouth * 22, () => {
    f.limb(SCALES, '4,57,6.5 20,55,3.8 35,55,3')
      .mark(bright(cream), '4,50,4.5 35,52,2.4')
      .mark(rose, '10,61,3 35,58,1.8');
    teeth(f, [19, 57, 34, 57], 3, 4);
  });
  f.limb(SCALES, '3,65,10.5 17,63,5.5 33,63,4.2 38,64,4.8').mark(red, '12,58,1.4 24,58.5,1.4 41,60,1.8');
  teeth(f, [15, 58, 37, 59], 5, -4);
  f.stamp('KK K.', '39,66')
    .stamp('k.k.k', '25,65')
    .stroke(green[0], '4,62 6,59 12,58')
    .limb(flat(rose[3]), '2,62,2', { edge: false });
  f.limb(SCALES, '16,71,5.2');
  bigEye(f, 17, 71, { radius: 3.8, iris: gold, lid: plum[3], side: -1, droop: 0.3 });
  bigEye(f, 7, 70, { radius: 4.8, iris: gold, lid: plum[3], droop: 0.3 });
  f.stamp('#.. .## ##.', '1,73');
  f.shape(HAIR, `8,78! 0,75 -3,66 -2,57 -5,50 ${sway - 11},49! -9,54 -13,62 -12,73 -6,79`).stroke(
    gold[2],
    '-4,74 -8,66 -6,56',
  );
  f.limb(HAIR, '4,78,3.4 11,78,3 16,78,2');
  f.place(-1, 79, -14, () => {
    f.shape(plum, `-10,0! -8,8 -11,12 ${sway - 21},10! -15,17 -5,17 3,10 10,0!`).mark(rose, '-11,3.5,2 11,3.5,2');
    f.shape(plum, '-21,-2! -12,2 0,2 12,2 22,3! 12,-2 -4,-3').stamp('GGG G.G GGG', '2,4');
  });
}

export function cucaldeira(f: Figure): void {
  const { sway, swing, tick, striking } = f.stand(5).pose;
  f.joint(-22, 38, sway * 7, () => {
    ['-33,39', '-41,44', '-45,53'].forEach((at) => f.limb(dim(teal), `${at},3`));
    f.limb(SCALES, '-20,37,6 -33,43,5 -40,52,3.6 -39,61,2.4 -34,65,1').mark(
      bright(cream),
      '-24,44,2 -31,47,2 -36,54,1.4',
    );
  });
  [
    [-16, 68, 9],
    [-23, 58, 8],
    [-14, 52, 9],
    [-24, 47, 6],
  ].forEach(([x, y, radius], i) =>
    f.limb(HAIR, `${x! + sway * (i % 2)},${y},${radius}`).stamp('.gg. g..g g... .gg.', `${x! - 1},${y! - 1}`),
  );
  f.limb(matte(plum), '-1,38,13 0,49,9').mark(bright(cream), '7,50,4.5 8,42,3');
  times(5, (i) => f.limb(red, `${-3 + i * 3},${48 - Math.sin(i * 0.8) * 3},1.6`));
  f.limb(matte(plum), '9,47,4 20,43,4.4').limb(SCALES, '22,43,2.8 30,43,2.6');
  cauldron(f);
  f.limb(matte(plum), '-7,48,4.4 -13,41,4.6').limb(SCALES, '-12,39,3 -5,37,3.2').stamp('r.r.r r.r.r', '-4,33');
  f.place(32, 42, 62 + swing * 30, () => {
    f.limb(pale(earth), '0,-9,1.4 0,10,1.4')
      .limb(bright(steel), '0,13,5')
      .mark(BREW, '-3,13,3.8')
      .limb(SCALES, '0,0,3.2');
  });
  f.head(2, 54, () => head(f));
  f.planted(() =>
    [
      [-30, 0],
      [24, 2],
      [44, 1],
    ].forEach(([x, late]) => {
      const age = (tick + late!) % 4;
      f.limb(BREW, `${x! - (age % 2)},${(x! < 0 ? 70 : 74) + age * 4},${striking ? 3.6 : [1.4, 2.2, 2.8, 1.2][age]}`);
    }),
  );
}
