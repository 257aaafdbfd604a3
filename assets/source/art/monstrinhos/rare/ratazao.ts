import { dim, INK, matte, RAMPS, type Figure, type Ramp } from '../rig';
import { bigEye, bright, SNOW } from './features';

const { amber, blue, cream, gold, plum, red, rose, steel } = RAMPS;
const FUR = matte(steel);
const PINK: Ramp = [rose[0], rose[2], rose[3], rose[3], rose[4]];
const CRUST: Ramp = [amber[0], amber[1], amber[2], amber[3], amber[3]];

function baguette(f: Figure, x: number, y: number, degrees: number, long: number): void {
  f.place(x, y, degrees, () => {
    f.limb(CRUST, `0,-4,2.6 0,4,4 0,${long - 6},4 0,${long},2.8`);
    for (let up = 6; up < long - 2; up += 7) f.mark(bright(cream), `-2.5,${up},0.9 2,${up + 3},1`);
  });
}

function sack(f: Figure): void {
  baguette(f, -31, 58, -20, 21);
  baguette(f, -23, 60, 6, 22);
  f.limb(matte(cream), '-28,44,17 -20,54,12 -7,56,4');
  f.mark(matte(blue), '-39,46! -29,48! -27,38! -37,36!').stamp('W.W.W.W', '-34,46 -32,38');
  f.stroke(cream[1], '-12,58 -24,59').stroke(cream[1], '-13,54 -23,50');
  f.limb(gold, `-43,${[27, 22, 15, 7][f.pose.tick]},2.6`);
}

function head(f: Figure): void {
  const { mouth, sway } = f.pose;
  f.limb(dim(steel), '24,76,8').mark(rose, '25,76,5');
  f.joint(14, 56, mouth * 24, () => f.limb(FUR, '12,55,6 30,53,2.6').mark(dim(red), '16,59,4 30,56,2.6'));
  f.shape(FUR, '2,68! -7,61! -3,60! -6,54! 0,54! 0,49! 12,52!');
  f.limb(steel, '10,64,12.5 24,61,7.5 38,61,3.4').mark(SNOW, '11,53,6 24,55,4.5 36,58,2.4');
  f.shape(bright(cream), '28,57! 35,58! 34,49! 29,49!').stroke(cream[1], '31.5,56 31.5,50');
  f.stroke(INK, '10,59 12,56 18,55 27,56').limb(rose, '41,63,3.4');
  f.stroke(steel[4], '30,62 23,59 17,60').stroke(steel[4], '38,57 45,54').stroke(steel[4], '36,66 41,71');
  bigEye(f, 24, 69, { radius: 3.6, iris: red, lid: steel[2], side: -1, droop: 0.32 });
  bigEye(f, 13, 67, { radius: 5, iris: red, lid: steel[2], droop: 0.32 });
  f.joint(-1, 70, sway * 6, () => f.limb(FUR, '-6,75,9').mark(PINK, '-5,74,6').mark(rose, '-3,72,3'));
  f.place(11, 75, -8 + sway * 3, () => {
    f.limb(matte(red), '0,7,8', { squash: 0.8 });
    f.shape(gold, '-10,0! -13,14! -6,7! 0,16! 6,7! 13,14! 10,0! 0,-1').mark(bright(gold), '-12,1,1.6 12,1,1.6');
    f.limb(SNOW, '-13,14,1.7').limb(SNOW, '0,16,1.9').limb(SNOW, '13,14,1.7').limb(blue, '0,5.5,2.4');
  });
}

export function ratazao(f: Figure): void {
  const { sway, swing } = f.stand(7).pose;
  f.planted(() =>
    f.limb(PINK, `-12,10,3.6 -27,4,3 -40,4,2.4 -47,10,1.9 ${sway * 2 - 46},18,1.4 ${sway * 3 - 39},19,0.8`),
  );
  f.shape(matte(plum), `-8,54! -20,36 ${sway * 2 - 31},10! -20,7 -8,9! 10,30!`).mark(
    SNOW,
    '-31,10,3.5 -20,7,3.5 -8,8,3.5',
  );
  sack(f);
  f.leg(dim(steel), '12,18,8 14,6,3.4 16,2.5,2.6').mark(PINK, '16,0,7');
  f.leg(FUR, '-7,18,9 -9,7,4 -7,2.5,3').mark(PINK, '-7,0,7');
  f.limb(dim(steel), '16,44,5 26,36,4 32,38,3');
  f.limb(FUR, '3,28,20 5,44,13').mark(SNOW, '11,24,13 11,38,8').stamp('2.2 .2.', '14,20');
  f.mark(red, '-14,22,3 4,31,3 19,46,3').limb(gold, '6,32,3.4').stamp('w', '5,33');
  f.limb(SNOW, '-9,50,5.5 3,46,5.5 16,48,4.5', { rough: 0.3 }).stamp('# #', '-10,50 -4,46 3,45 10,45 16,47');
  f.limb(FUR, '-8,41,5 -16,38,4.4 -15,48,3.2').limb(PINK, '-14,51,3.6').stamp('m.m m.m', '-14,52');
  f.head(8, 52, () => head(f));
  f.place(33, 34, swing > 0.5 ? 20 + swing * 14 : 24 + swing * 22, () => {
    baguette(f, 0, -4, 0, 27);
    f.limb(PINK, '-1,1,3.8').limb(gold, '1,2,1.4');
  });
}
