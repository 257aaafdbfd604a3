import { dim, flame, matte, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { bigEye, bright, sparkle, teeth } from './features';

const { amber, blue, gold, red, teal } = RAMPS;
const SKIN: Ramp = [red[0], red[1], red[2], red[3], red[3]];
const BODY_EYES = ['-20,9', '-9,8', '2,8', '13,9', '-12,20', '-1,19', '10,20', '0,31'];
const OPEN = '..QQQQQ.. .QTw5wTQ. QTww5wT8Q .Q8T5T8Q. ..QQQQQ..';
const SHUT = 'Q.....Q .QQQQQ.';

function serpent(f: Figure): void {
  const { sway, mouth, tick, eyes, striking } = f.stand(3).pose;
  const lit = eyes !== 'out';
  f.planted(() => {
    if (lit) flame(f, sway * 2 - 28, 32, -6, 17);
    f.limb(SKIN, `-20,8,6 -29,15,4.4 -30,24,3 ${sway * 2 - 28},32,1.6`);
  });
  if (lit)
    [
      [-4, 25, -70, 14],
      [-3, 33, -65, 17],
      [1, 42, -50, 20],
      [7, 48, -22, 18],
      [14, 50, 5, 12],
    ].forEach(([x, y, degrees, tall]) => flame(f, x!, y!, degrees! + sway * 4, tall!));
  f.limb(SKIN, '11,20,7 2,29,6.5 2,38,6 9,44,6').mark(bright(amber), '17,20,4 8,29,3.4 8,37,3.4');
  f.stroke(amber[2], '6,34 9,34').stroke(amber[2], '6,30 9,31').stroke(amber[2], '9,26 12,28');
  f.planted(() => {
    f.limb(SKIN, '-15,19,6 -2,17,6.8 12,18,6.5').mark(bright(amber), '-15,13,2 0,10.5,2.4 16,13,2.6');
    f.limb(SKIN, '-21,8,6.8 -4,7,7.2 14,8,7').mark(bright(amber), '-22,0,2.4 0,0,2.6 19,2,3.4');
    BODY_EYES.forEach((at, i) => f.stamp(lit && eyes !== 'hurt' && i !== tick * 2 ? OPEN : SHUT, at));
  });
  f.head(6, 42, () => {
    f.joint(10, 42, mouth * 30, () =>
      f.limb(bright(amber), '10,41,4 24,39.5,2.2').mark(dim(red), '13,44,2.6 24,42,1.6'),
    );
    f.limb(matte(teal), `24,41,0.7 29,${39 + sway},0.7 31,${41 + sway},0.6`, { edge: false });
    f.limb(SKIN, '11,47,8 19,45.5,5.4 26,45,3.6');
    teeth(f, [19, 41.5, 25, 42], 2, -4);
    f.shape(bright(gold), '9,52! 2,54 -4,61! -1,52 5,48!').stamp('Q', '27,46');
    bigEye(f, 14, 48, { radius: 4, iris: teal, lid: red[3] });
  });
  if (striking) f.limb(bright(blue), '24,30,2 30,27,4.5', { edge: false });
  sparkle(f, '29,19 -19,48 24,60');
}

export const boitata: Species = {
  id: 'boitata',
  look: serpent,
  road: `
    .........j..j.......
    .......j.jj.Gj......
    .......jjGGjGj......
    .....j.jGYRRRRR.....
    .....jjGYRRwT#RRR...
    ......jGRRrT8#rrrRr.
    .j...jjGRrrrrrrrrrq.
    .jj...jRRrqqqwqqwq..
    jGj..jGRrtjjjjj.....
    jYGj..jRTrtj........
    .GY....R8rrtj.......
    .Rr.....qrrrtj......
    .Rr..RRRRRRrrrj.....
    .RrqRRT8rrT8rrq.....
    .RrrqqqqqqqqqqRr....
    ..RRRRRRRRRRRRrrq...
    ..rrT8rrT8rrT8rrq...
    ...jjjjjjjjjjjjj....`,
};
