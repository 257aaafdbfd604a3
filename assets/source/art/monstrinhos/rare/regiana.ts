import { dim, leaf, matte, pale, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { bright, SNOW, sparkle } from './features';

const { blue, gold, leaf: green, red, rose, skin, teal } = RAMPS;
const PETAL: Ramp = [rose[1], rose[3], rose[4], RAMPS.cloud[4], RAMPS.cloud[4]];
const BLUSH: Ramp = [rose[1], rose[2], rose[3], rose[4], rose[4]];
const FACE: Ramp = [skin[1], skin[2], skin[3], skin[3], skin[3]];
const HAIR = matte(teal);

function spirit(f: Figure): void {
  const { sway, swing, tick, striking } = f.stand(6).pose;
  f.planted(() => {
    f.limb(pale(blue), `${-29 - (tick % 2)},2,2 0,2,2.4 ${29 + (tick % 2)},2,2`);
    f.shape(matte(green), '-30,10 -18,14 0,15 18,14 30,10 18,5 0,4 -18,5');
  });
  f.shape(dim(teal), `0,54 -10,49 -15,39 ${sway * 2 - 22},33 ${sway * 2 - 27},36! -25,27 -16,25 -4,30 10,34 12,46`);
  f.stroke(teal[3], '-11,44 -14,35 -20,30');
  [-78, 78, -52, 52].forEach((degrees) => leaf(f, rose, degrees / 14, 11, degrees + sway * 2, 23, 5.5));
  f.limb(SNOW, '1,16,8 2,26,4.2 2,31,4.6').mark(gold, '-4,25,1.1 8,25,1.1');
  [-62, 62, -30, 30].forEach((degrees) => leaf(f, BLUSH, degrees / 20, 8, degrees, 18, 5));
  leaf(f, PETAL, 1, 7, 0, 15, 5);
  f.planted(() => {
    f.shape(red, '-31,11! -18,7.5 0,6.5 18,7.5 31,11! 29,5 17,2 0,1 -17,2 -29,5').mark(
      pale(green),
      '-31,11,1.4 -18,7,1.4 0,6,1.4 18,7,1.4 31,11,1.4',
    );
    f.stamp('Q Q', '-24,5 -17,4 -10,3 -3,3 4,3 11,3 18,4 25,5');
  });
  f.place(19, 30, 6 + swing * 15, () => {
    f.limb(green, '0,-11,0.9 0,8,1 2,16,0.9');
    f.shape(bright(gold), '3,29! -3,26 -4,20 1,15 7,16 10,21! 5,19.5 1,21 0.5,25');
    f.limb(pale(blue), `6,${24 + (tick % 2)},${striking ? 4 : 1.8}`, { edge: false });
  });
  f.limb(FACE, '6,31,1.8 12,28,1.6 19,30,1.9').limb(FACE, '-2,31,1.9 -6,27,1.6 -1,26,1.7');
  f.head(2, 34, () => {
    f.limb(FACE, '3,42,9.6', { squash: 0.92 });
    f.eyes('1,42 9,42', { style: 'calm', iris: teal })
      .stamp('ii', '-3,38')
      .stamp(f.pose.mouth > 0.3 ? 'nn mm' : 'n..n .nn.', '5,36.5');
    f.shape(HAIR, '-6,33! -9,42 -6,50 3,53 11,50 14,43! 9,46.5 5,49! 0,46.5 -4,44');
    [-80, 65, -48, 34, -8].forEach((degrees, i) => leaf(f, i < 2 ? BLUSH : PETAL, 0, 51, degrees, 13, 3.6));
    f.limb(gold, '0,52,2.6');
  });
  sparkle(f, '-24,50 31,36 -16,60');
}

export const regiana: Species = {
  id: 'regiana',
  look: spirit,
  road: `
    .......w..w..w........
    .......AwAwAwA....YG..
    ......iiAAGAAii..YG...
    .......8888887...YG..G
    ......88877S887...GGg.
    .....887SSSSSS7...L...
    .....87SS#SS#Ss...l...
    .....87SS6SS6Ss...l...
    ....8877iSSnSs....l...
    ..8.8776.ssss.....l...
    ..77776..wwwwsSSSSs...
    ...66..s.wGG4.....l...
    ....iA..Aww44A..Ai....
    ....miAAiAwAiAAAim....
    .MLLLmiiimAmiiimmLLLM.
    .rMLLLLmmmimmmLLLLLMq.
    ..rrMMMMMMMMMMMMMMrq..
    ...rqrrqrrqrrqrrqrq...
    .IIBBBBBIIBBBBBBIIBB..`,
};
