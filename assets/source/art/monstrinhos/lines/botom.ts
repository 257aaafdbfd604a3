import { dim, leaf, matte, pale, RAMPS, scaled, type Figure, type Species } from '../rig';
import { notes } from '../trappings';

const { rose, cloud, blue, night, red, gold, earth, leaf: green, plum } = RAMPS;
const SKIN = pale(rose);
const LINEN = pale(cloud);
const BOW_TIE = 'Bb...Bb BbbIbbv bv...vv';

function hat(f: Figure, x: number, y: number, size: number): void {
  const { swing } = f.pose;
  f.place(x, y - Math.min(0, swing) * 2, -12, () => {
    f.shape(LINEN, scaled('-6.5,0! -5.5,8! 0,7! 5.5,8.5! 6.5,0!', size)).mark(pale(night), '-9,2.4,1.3 9,2.4,1.3');
    f.shape(LINEN, scaled('-12,2! -6,1.2 6,1.2 13,0! 7,-2 -7,-1.6', size), { edge: false });
    f.stamp('Rr rq', `${-4 * size},3`);
  });
}

/** The bulging brow and the long thin beak of a river dolphin. */
function head(f: Figure, x: number, y: number, radius: number, beak: number, gape: number): void {
  f.place(x, y, 0, () => {
    f.limb(SKIN, `0,0,${radius}`, { squash: 0.92, edge: false }).mark(pale(SKIN), `3,${-radius},${radius * 0.6}`);
    f.place(radius - 4, -radius * 0.4, -6, () => {
      if (gape) f.shape(dim(red), `0,1! ${beak * 0.7},1! ${beak * 0.6},${-gape / 5}!`, { edge: false });
      f.joint(0, 0, gape + f.pose.mouth * 20, () =>
        f.limb(pale(SKIN), `0,-1.2,1.8 ${beak - 1.5},-1,1`, { edge: false }),
      );
      f.limb(SKIN, `1,1.4,2 ${beak},1,1.3`, { edge: false }).stroke(rose[0], `-3,1 -1,-0.5 ${beak - 1},-0.5`);
    });
  });
}

function flukes(f: Figure, x: number, y: number, degrees: number, size: number): void {
  f.place(x, y, degrees, () => f.shape(rose, scaled('0,-2! -6,1 -9,8! -4,6 0,4! 4,6 9,8! 6,1', size), { edge: false }));
}

function ripple(f: Figure, wide: number): void {
  const out = f.pose.tick % 2;
  f.planted(() => {
    f.limb(pale(blue), `${-wide},2,2 0,2.6,2.8 ${wide},2,2`).stamp('www', `${out - wide / 2},4 ${wide / 2 - out},3`);
    f.stamp('wI IB', `${-wide - 2 - out},${6 + out} ${wide + 2 + out},${7 - out}`);
  });
}

function calf(f: Figure): void {
  const { sway, swing, striking } = f.stand(3).pose;
  flukes(f, -18, 13, -10 + sway * 12, 0.8);
  f.limb(SKIN, '-18,13,1.8 -14,8,3.4 -4,9,6.5 1,16,8.5').mark(pale(SKIN), '-3,2,3 7,11,5');
  ripple(f, 11);
  f.head(1, 16, () => {
    head(f, 2, 23, 10.5, 11, 0);
    f.eyes('3,23.5').stamp('mm', '-2,19');
    hat(f, 0, 32, 0.95);
  });
  leaf(f, rose, -1, 14, 205 - swing * 60, 9, 3);
  f.stamp(BOW_TIE, '6,13');
  notes(f, striking ? '25,28 21,37' : '20,31');
}

function crooner(f: Figure): void {
  const { sway, swing, striking } = f.stand(6).pose;
  flukes(f, -15, 8, -50 + sway * 10, 0.95);
  f.leg(SKIN, '0,22,7 1,13,6 -4,6,4 -10,5,2.8 -15,8,1.8');
  ripple(f, 9);
  leaf(f, rose, -5, 27, -58 + swing * 25 + sway * 5, 18, 3.6);
  f.shape(LINEN, `-5,32! -8,23 -9,17 ${sway - 14},11! -3,13 4,17! 8,15! 9,23 7,31!`).mark(plum, '1,32! 8,32! 5,21!');
  f.stroke(cloud[1], '0,30 4,20 4,17').stamp('Rr rq', '-2,25').limb(LINEN, '-5,27,2.8 -10,30,2.6');
  f.joint(17, 2, swing * 10 - 2, () => {
    f.limb(green, '17,1,1 22,24,1').limb(earth, '22,24,2.2 23,28,2.4');
    leaf(f, green, 17, 2, 42, 13, 2);
  });
  f.limb(LINEN, '8,24,2.6 13,21,2.6');
  leaf(f, rose, 13, 21, 98, 11, 2.8);
  f.head(1, 31, () => {
    head(f, 1, 37, 9, 13, 8);
    f.eyes('2,37.5', { style: 'bright' });
    hat(f, -1, 44, 0.95);
  });
  f.stamp(BOW_TIE, '5,29');
  notes(f, striking ? '28,38 22,46' : '25,44');
}

function maestro(f: Figure): void {
  const { sway, swing, striking, tick, slump } = f.stand(6).pose;
  f.planted(() => {
    // Jets of water keep time round the lily pad.
    [-28, 28, -19, 20].forEach((x, i) => {
      const top = (Math.abs(x) * 1.2 - (x < 0 ? 2 : 12)) * (1 - slump * 0.6) + ((tick + i) % 2) * 2;
      f.limb(blue, `${x * 0.75},5,3.6 ${x * 0.94},${top / 2},2.8 ${x},${top},1`);
      f.stamp('.I. IwB IBb .b.', `${x},${top + 6}`);
    });
    f.shape(green, '-25,7! 0,6 25,7! 23,0! -23,0!').mark(red, '-25,1,2.2 25,1,2.2').stroke(green[4], '-23,7 23,7');
  });
  f.shape(plum, `-4,42! -10,32 ${sway - 13},13! -8,16! 2,22!`);
  f.planted(() => flukes(f, -3, 13, 180, 1.1));
  f.leg(SKIN, '2,34,8.5 5,25,7.5 2,17,4.6 -3,12,2.4').mark(pale(SKIN), '11,30,4 8,18,3');
  f.joint(8, 35, swing * 25, () => {
    f.limb(gold, '24,37,0.9 30,48,0.8');
    leaf(f, rose, 14, 32, 65, 14, 3.4);
    f.limb(LINEN, '8,34,3.4 15,32,3');
  });
  f.shape(LINEN, `-4,43! -8,34 -6,25 ${sway - 11},15! 0,21 7,26! 12,24! 12,34 8,42!`).mark(plum, '2,43! 11,43! 8,28!');
  f.stroke(gold[2], '1,40 7,27').stamp('YG Gg', '8,26');
  leaf(f, rose, -8, 39, -72 + swing * 15, 16, 3.6);
  f.limb(LINEN, '-3,36,3.6 -9,40,3').stamp('YYGG G.G.', '-2,39');
  f.head(2, 42, () => {
    f.joint(2, 47, -14, () => {
      head(f, 2, 48, 9.5, 14, 14);
      f.eyes('3,48.5', { style: 'calm' });
      leaf(f, matte(red), -5, 56, -45, 12, 2.6);
      hat(f, 1, 55, 1);
    });
  });
  f.stamp(BOW_TIE, '7,39');
  notes(f, striking ? '28,58 20,62 -26,55' : '28,58 -26,55');
}

export const botom: Species = {
  id: 'botom',
  stages: [calf, crooner, maestro],
  radiant: [
    [rose, RAMPS.teal],
    [blue, gold],
    [plum, red],
  ],
  road: `
    .......wwww4.........
    .......wwww4......YG.
    .......r1111......Y.g
    ....wwwwwww444...YG..
    ......AAAAiii....Gg..
    .....AAAAw#iii.......
    ...m.AAii##iiiiiiiii.
    ...mmiimiiinnnnnnnn..
    m...iiiiiiAAAAAAAA...
    mm.m.iiiBbIbv........
    .mmm.immiAAA.........
    ..iiiimmAAA..........
    ...miiiiAA...........
    ..wIIBIIwIBB.........
    ...BBbb.BBbbb........`,
};
