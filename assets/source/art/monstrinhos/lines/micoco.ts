import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';
import { crown } from '../trappings';

const { amber, gold, earth, skin, leaf: green, cream, red } = RAMPS;
const FUR = amber;
const FACE = pale(earth);

function mane(f: Figure, x: number, y: number, radius: number, ramp: Ramp = gold): void {
  const tufts = Array.from({ length: 24 }, (_, i) => {
    const angle = ((i + f.pose.sway * 0.2) * Math.PI) / 12;
    const out = i % 2 ? 0.8 : 1.05;
    return `${Math.sin(angle) * out},${Math.cos(angle) * out * 0.95}!`;
  });
  f.place(x, y, 0, () => f.shape(ramp, scaled(tufts.join(' '), radius)));
}

function face(f: Figure, x: number, y: number, style: 'round' | 'bright' | 'keen'): void {
  f.place(x, y, 0, () => {
    for (const ear of [-11.5, 10]) f.limb(matte(earth), `${ear},1,3.6`).mark(pale(RAMPS.rose), `${ear},1,2`);
    f.shape(matte(skin), '0,4! -4,6.5 -8,3 -7.5,-2 -4,-5 5,-5 8,-1 8,3 4,6.5');
    f.limb(pale(cream), '1.5,-5,6.4', { squash: 0.62, edge: false });
    f.eyes('-3.5,1 4.5,1', { style, iris: green }).stamp('y.y', '1.5,-3').mouth('1.5,-6', 'cat');
  });
}

function coconut(f: Figure, x: number, y: number, radius: number): void {
  f.limb(earth, `${x},${y},${radius}`, { rough: 0.2 }).stamp('D.D ... .D.', `${x + 1},${y + 1}`);
}

function infant(f: Figure): void {
  const { sway, swing } = f.stand(2).pose;
  f.joint(-8, 9, sway * 8, () => f.limb(FUR, '-8,9,2 -16,10,2 -21,16,2 -21,23,2 -17,25,2 -15,21,1.8'));
  f.leg(FACE, '-4,4,2 -4,1.5,1.6 -1,1.4,1.5').leg(FACE, '5,4,2 6,1.5,1.6 9,1.4,1.5');
  f.limb(FUR, '1,13,6').joint(6, 16, swing * 60, () => f.limb(FUR, '6,15,2 14,17,1.8').limb(FACE, '15,19,2.2'));
  f.shape(earth, '-10,13! 11,13! 9,6 0,3 -8,6').mark(
    pale(pale(cream)),
    '-11,14! 12,14! 12,11! 7,10! 4,12! 0,9.5! -4,12! -7,10! -11,11!',
  );
  f.stamp('D.D ... .D.', '3,7').limb(FACE, '-5,13,2');
  f.head(1, 16, () => {
    leaf(f, green, 0, 35, -40 + sway * 8, 10, 2.8);
    leaf(f, green, 1, 35, 30 + sway * 8, 8, 2.4);
    mane(f, 1, 26, 13);
    face(f, 2, 25, 'round');
  });
}

function thrower(f: Figure): void {
  const { sway, swing, striking } = f.stand(9).pose;
  f.joint(-5, 15, sway * 7, () => {
    f.limb(FUR, '-5,15,2 -14,11,2 -22,14,2 -26,22,2 -24,29,2 -19,28,1.8').limb(gold, '-19,27,3');
  });
  f.leg(dim(FUR), '2,15,3 10,11,2.4 8,2,1.8 13,1.5,1.6').mark(FACE, '11,0,4');
  f.joint(-3, 26, swing * 22, () => {
    if (!striking) coconut(f, -15, 45, 6.5);
    f.limb(FUR, '-3,25,2.4 -13,29,2 -15,38,2').limb(FACE, '-15,39,2.3');
  });
  f.limb(FUR, '6,25,2.2 14,21,2 20,24,1.8').limb(FACE, '21,25,2.3');
  f.limb(FUR, '-1,16,5 2,25,5').mark(pale(gold), '4,21,3.4');
  f.leg(FUR, '-2,14,3.4 -4,8,2.4 -9,2,1.8 -4,1.5,1.6').mark(FACE, '-6,0,4');
  [235, 140, 190].forEach((angle) => leaf(f, green, 2, 27, angle + sway * 5, 11, 3));
  f.head(3, 28, () => {
    mane(f, 4, 37, 14);
    face(f, 6, 36, 'bright');
    f.shape(earth, '-2,45! 0,50 5,52 10,50 12,45!').stroke(cream[4], '-1,45 11,45');
  });
  if (striking) coconut(f, 33 - swing * 8, 44, 6.5);
}

function king(f: Figure): void {
  const { sway, swing } = f.stand(9).pose;
  f.joint(-10, 14, sway * 4, () => {
    f.limb(FUR, '-10,14,2.6 -22,14,2.5 -29,23,2.4 -28,34,2.2 -25,41,2');
    leaf(f, gold, -26, 38, 10, 13, 4.4);
  });
  [235, 215, 195].forEach((angle) => leaf(f, dim(green), -4, 35, angle + sway * 3, 31, 6));
  f.leg(dim(FUR), '4,17,5 10,10,3.8 9,2.4,2.6 15,2,2').mark(FACE, '13,0,5');
  f.leg(FUR, '-4,17,5 -7,9,3.8 -11,2.4,2.6 -5,2,2').mark(FACE, '-7,0,5');
  f.joint(12, 28, swing * 20, () => {
    f.limb(pale(earth), '24,2,1.3 25,30,1.4 24,51,1.4');
    [-100, 100, -50, 50, 0].forEach((angle) => leaf(f, green, 24, 52, angle + sway * 5, 10, 2.6));
    coconut(f, 24, 47, 4.4);
    f.limb(FUR, '9,30,3.8 17,23,3.2 23,25,2.8').limb(FACE, '24,26,3');
  });
  f.limb(FUR, '0,19,7 0,29,9').mark(pale(gold), '2,21,4.5');
  f.limb(FUR, '-8,31,4 -16,24,3.4 -10,19,2.8').limb(FACE, '-8,19,2.8');
  f.head(1, 32, () => {
    mane(f, 0, 41, 18, red);
    mane(f, 1, 41, 14.5);
    face(f, 3, 41, 'keen');
    crown(f, 2, 50, -4, 19, pale(cream));
  });
}

export const micoco: Species = {
  id: 'micoco',
  stages: [infant, thrower, king],
  radiant: [
    [amber, RAMPS.cloud],
    [red, RAMPS.plum],
    [green, RAMPS.teal],
  ],
  road: `
    .........Ll.L......
    ........G.LlG.G....
    .......GYYGGGGg....
    .....GGYYGGGGGggg..
    ......EGSSSGSSSgE..
    .jj..GEeSw#Sw#Sge..
    j..a..GGS##S##Sg...
    j....GGggSSySSggg..
    j......ggS##Sgh....
    ja.....g.gjaah..S..
    .ja...WSWWCWWCCja..
    ..jaaaEEEeeeeed....
    .......EeeDeDd.....
    ........eeddd......
    ........s...s......
    ........Ss..Ss.....`,
};
