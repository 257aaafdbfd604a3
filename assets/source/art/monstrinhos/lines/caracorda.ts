import { dim, leaf, matte, pale, RAMPS, type Figure, type Species } from '../rig';
import { notes } from '../trappings';

const { teal, amber, gold, earth, cream, red, rose, plum } = RAMPS;
const SKIN = pale(teal);

function foot(f: Figure, tail: number, x: number, neck: number, thick: number): void {
  const { sway } = f.pose;
  f.planted(() => f.limb(pale(cream), `${tail},1.4,1.4 ${tail / 2},2,2.2 ${x + thick - 2},2,2.2`));
  f.leg(SKIN, `${x + 1},${neck},${thick - 1} ${x + 1},${neck / 2 + 2},${thick} ${x - 1},${thick + 1},${thick}`);
  f.planted(() => f.limb(SKIN, `${tail - 1},${4 + sway},1.2 ${tail / 2},5,3 ${x - 2},6,4`, { edge: false }));
}

function feelers(f: Figure, x: number, y: number, long: number): void {
  for (const side of [-1, 1]) {
    f.place(x + side * 3, y, side * 16 + f.pose.sway * 8, () =>
      f.limb(SKIN, `0,0,1.3 0,${long},1`).limb(rose, `0,${long},2.3`),
    );
  }
}

function lute(f: Figure): void {
  const { swing, striking } = f.stand(2).pose;
  foot(f, -20, 9, 14, 5);
  f.joint(-6, 10, swing * 14 - 22, () => {
    f.limb(earth, '-7,24,2 -7,37,1.8')
      .stamp('Y......Y ........ Y......Y', '-7,38')
      .limb(pale(earth), '-7,36,2.6 -7,40,2.4');
    f.shape(amber, '-7,30! 1,22 4,13 0,6 -7,4 -14,6 -18,13 -15,22').mark(pale(gold), '-7,13,7.5 -7,22,3.5');
    f.limb(dim(earth), '-7,17,3.4').limb(earth, '-10,9,1 -4,9,1');
    f.stroke(cream[4], '-8,10 -8,35').stroke(cream[4], '-6,10 -6,35');
  });
  f.head(9, 12, () => {
    feelers(f, 11, 24, 7);
    f.limb(SKIN, '11,18,9', { squash: 0.9 }).eyes('8,19 16.5,19', { iris: plum }).mouth('13,13').stamp('ii', '5,14');
  });
  notes(f, striking ? '25,22 26,32' : '-1,37');
}

function harp(f: Figure): void {
  const { swing, sway, striking } = f.stand(3).pose;
  foot(f, -25, 12, 27, 5);
  f.joint(-6, 10, swing * 7, () => {
    [-17, -13, -9, -5].forEach((x, i) => f.stroke(cream[4], `${x},12 ${x + (striking ? i % 2 : 0)},${45 - i * 2}`));
    f.limb(amber, '-8,12,3.5 -1,24,2.6 2,39,2').limb(gold, '-19,10,2.2 -22,28,1.8 -22,45,2');
    f.limb(gold, '2,40,2.2 -4,38,2 -10,41,2 -15,47,2.2 -21,48,2.8').limb(gold, '-22,48,4').stamp('Rr rq', '-22,48');
    f.limb(amber, '-11,13,9', { squash: 0.85 }).stroke(
      amber[0],
      '-18,11 -16,16 -11,18 -6,15 -6,11 -10,9 -13,11 -12,14 -10,13',
    );
  });
  f.limb(SKIN, `10,20,2 4,21,1.6 ${sway * 2 - 1},26,2`);
  f.head(13, 25, () => {
    feelers(f, 15, 38, 8);
    f.limb(SKIN, '14,31,8.5', { squash: 0.88 })
      .eyes('11,31.5 19.5,31.5', { style: 'calm', iris: plum })
      .mouth('16,26.5');
    leaf(f, pale(cream), 8, 38, -35, 11, 2.2);
    f.limb(matte(red), '8,37,3 13,39,3 19,38,2', { squash: 0.8 });
  });
  f.stamp('Rr...Rr RrrGrrq rq...qq', '14,21');
  notes(f, striking ? '27,34 28,22' : '27,42');
}

function tuba(f: Figure): void {
  const { swing, striking, tick } = f.stand(3).pose;
  foot(f, -31, 18, 24, 7);
  f.joint(-10, 20, swing * 7, () => {
    f.limb(gold, '-22,24,6 -21,36,5.5 -15,45,5.5');
    f.place(-14, 45, 42, () => {
      f.shape(gold, '-5,-1! -7,7 -15,13! 15,13! 7,7 5,-1!');
      f.shape(pale(gold), '-16,13 -9,17.5 0,18.5 9,17.5 16,13 9,9 0,8 -9,9');
      f.mark(dim(dim(amber)), '-12,13 0,16.5 12,13 0,10.5');
    });
    f.limb(dim(amber), '-10,20,13');
    f.limb(gold, '-22,28,5 -24,19,5 -19,11,4.8 -10,8.5,4.4 -1,12,4 2,20,3.6 -2,28,3.2 -9,30,2.8');
    f.limb(gold, '-9,30,2.8 -15,26,2.6 -16,20,2.4 -11,16,2.2 -6,18,2 -6,23,1.8 -10,23,2');
    [-4, 0, 4].forEach((x, i) => f.stamp(i === tick ? '... www .3. .3.' : 'www .4. .3. .3.', `${x},${35 - i * 2}`));
  });
  f.shape(matte(red), '11,23! 25,23! 26,14 24,7! 17,9! 9,6! 10,15').stamp('YG .. .. YG .. .. YG', '21,15');
  f.limb(gold, '8,21,1.6 13,22,2').stamp('G.G.G', '10,18.5');
  f.head(18, 24, () => {
    feelers(f, 20, 35, 9);
    f.limb(SKIN, '20,30,9', { squash: 0.88 }).eyes('17,32 25.5,32', { style: 'keen', iris: plum }).mouth('22,24.5');
    f.stamp('w.....w.w.....w ww..wwwwwww..ww .wwww43.34wwww.', '22,27');
    f.shape(matte(red), '16,37! 15,45! 24,45! 24,37!').mark(gold, '14,38,1.4 26,38,1.4');
    leaf(f, pale(cream), 20, 44, 0, 8, 2.2);
  });
  notes(f, striking ? '13,58 23,57 30,50' : '12,58 27,57');
}

export const caracorda: Species = {
  id: 'caracorda',
  stages: [lute, harp, tuba],
  radiant: [
    [gold, RAMPS.cloud],
    [teal, rose],
    [red, RAMPS.blue],
    [amber, plum],
  ],
  road: `
    .EE.................
    YEEe................
    ..EeY.......im...im.
    ...Ee.......mn...mn.
    ...eWe.......T...T..
    ...jWja......T...8..
    ..jYYWGa....TTTTT8..
    .jYYDDGGa..TTw#Tw#8.
    .jYGDDGGaf.TT##T##8.
    .jGGGGWGaf.TiTTTT88.
    .aGGGeeeaf..88##87..
    ..aaaaaff..TT887....
    T..affff.TTT8887....
    .TT8888888888877....
    ..WWWCCWWWCCWWWC....`,
};
