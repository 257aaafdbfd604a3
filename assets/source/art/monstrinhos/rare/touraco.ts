import { noise } from '../../lib/noise';
import { times } from '../../lib/pack';
import { dim, INK, leaf, matte, pale, RAMPS, type Figure, type Ramp } from '../rig';
import { bigEye, bright, flat, SNOW } from './features';

const { amber, cream, earth, gold, red, rose, skin, steel } = RAMPS;
const HIDE: Ramp = [earth[0], earth[1], earth[2], earth[3], earth[3]];
const HOOF = dim(steel);

function bale(f: Figure): void {
  const { sway, tick } = f.pose;
  f.place(-15, 68, -30 + sway * 2, () => {
    f.limb(pale(earth), '0,0,1.4 0,15,1.4').limb(bright(steel), '-5,25,0.7 -5,17,1.1 0,15,1.3 5,17,1.1 5,25,0.7');
    f.limb(bright(steel), '0,15,1.1 0,26,0.7');
  });
  times(15, (i) => {
    const angle = ((i * 19 - 165) * Math.PI) / 180;
    leaf(
      f,
      gold,
      Math.sin(angle) * 21 - 1,
      52 + Math.cos(angle) * 20,
      i * 19 - 165 + noise(i) * 30 - 15 + sway * 5,
      12,
      2,
    );
  });
  f.shape(
    gold,
    '-24,67 -17,74 0,75 17,74 23,66 23,38 17,30 12,33! 8,26! 3,32! -2,26! -6,32! -12,27! -15,33! -22,31! -25,48',
  );
  times(30, (i) => {
    const [x, y] = [-22 + ((i * 13) % 36), 35 + i * 1.25];
    f.stroke(i % 3 ? gold[y > 55 ? 2 : 1] : gold[4], `${x},${y} ${x + 3 + noise(i) * 4},${y + (i % 2)}`);
  });
  for (const x of [-15, -3])
    f.limb(red, `${x + 1},74,1.2 ${x - 2},62,1.2 ${x - 2},44,1.2 ${x},32,1.2`, { edge: false });
  f.place(20, 80 + (tick % 2), 0, () => f.stamp('...BB.. ..BB#GG b.BBBB. bbbIIB. .bbII.. ..g.g..', '0,0'));
}

function bell(f: Figure): void {
  f.limb(red, '8,38,3 13,28,3 24,25,3');
  f.joint(19, 26, f.pose.sway * 14, () => {
    f.limb(HOOF, '19,8,2.4');
    f.shape(bright(amber), '19,25 14,22 12.5,14 9,9! 29,9! 25.5,14 24,22').mark(amber, '8,13! 30,13! 30,11! 8,11!');
    f.stroke(RAMPS.cloud[4], '16,21 15,16');
  });
}

function head(f: Figure): void {
  const { mouth, sway, eyes } = f.pose;
  f.limb(SNOW, '35,57,4.4 44,61,3.8 48,69,2.8 45,79,0.8').mark(steel, '46,79,5');
  f.joint(38, 52, sway * 6, () => leaf(f, dim(HIDE), 38, 52, 105, 13, 4));
  f.limb(HIDE, '27,49,14 32,37,11').mark(bright(cream), '25,63! 34,63! 32,50 37,38! 28,38! 29,50');
  f.joint(16, 50, -sway * 8, () =>
    f.shape(HIDE, '17,53! 10,54 2,48! 9,44 16,46!').mark(rose, '14,50! 6,48.5! 12,46.5!'),
  );
  f.limb(SNOW, '18,58,4.8 8,61,4.4 2,70,3.2 6,82,0.8').mark(steel, '5,82,6');
  f.shape(gold, '18,61! 17,67! 22,65! 25,72! 29,66! 35,69! 34,64! 38,60! 33,60! 31,56! 27,60! 23,56!');
  bigEye(f, 23, 49, { radius: 4.6, iris: red, lid: HIDE[2] });
  bigEye(f, 37, 50, { radius: 3.6, iris: red, lid: HIDE[2], side: -1 });
  f.limb(flat(INK), '17,56,1.2 28,53,1.5', { edge: false }).limb(flat(INK), '34,53.5,1.3 41,56,1', { edge: false });
  const jaw = 29 - mouth * 6;
  f.limb(skin, `29,${jaw},5 37,${jaw},5`).mark(dim(red), `27,${jaw + 3},4 38,${jaw + 3},4`);
  f.limb(bright(skin), '28,36,7.5 39,37,7.5');
  f.limb(flat(skin[0]), '30,39,1.4 31,37.5,1.9', { edge: false }).limb(flat(skin[0]), '42,39.5,1.3 41,38,1.7', {
    edge: false,
  });
  f.limb(gold, '33,35,1.1 32,30,1.2 36,27,1.3 40,30,1.2 39,35,1.1').stroke(skin[0], '22,35 24,31 29,29.5');
  if (eyes !== 'fierce') return;
  for (const puff of ['46,39,1.6', '48,42,2.4', `48,${46 + (f.pose.tick % 2)},3.2`])
    f.limb(SNOW, puff, { edge: false });
}

export function touraco(f: Figure): void {
  const { sway, swing } = f.stand(11).pose;
  f.joint(-39, 42, sway * 9, () => {
    f.limb(HIDE, '-38,42,2 -44,46,1.5 -45,55,1.3').shape(gold, '-45,53! -49,58 -48,66! -45,63! -42,67! -41,58');
  });
  f.leg(dim(HIDE), '-20,26,7 -21,12,4.4 -19,4,4.4').mark(HOOF, '-19,-1,6.5');
  f.leg(dim(HIDE), '12,28,9 16,14,6 17,4,5.6').mark(HOOF, '17,-2,8');
  f.limb(HIDE, '-27,34,15 -4,38,22')
    .mark(matte(bright(cream)), '-35,46,7 -29,42,5')
    .mark(bright(cream), '-19,20,5 -10,16,6');
  f.leg(HIDE, '-32,28,9 -37,14,5 -35,4,4.8', { edge: false }).mark(HOOF, '-35,-1,7');
  f.joint(-4, 30, Math.min(0, swing) * -22, () => {
    f.leg(HIDE, '-4,30,11 -5,15,7 -3,4,6.4').mark(bright(cream), '-4,6,7').mark(HOOF, '-3,-3,9');
  });
  bale(f);
  f.head(14, 42, () => {
    bell(f);
    head(f);
  });
}
