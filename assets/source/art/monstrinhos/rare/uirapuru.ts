import { dim, leaf, pale, RAMPS, type Figure, type Ramp, type Species } from '../rig';
import { bright, SNOW, sparkle } from './features';

const { amber, blue, gold, night, red, rose, teal } = RAMPS;
const PLUMAGE: Ramp = [red[0], red[1], red[2], red[3], red[3]];
const NOTE = '..Tw. ..T.T ..T.. TTT.. 88...';

function lyre(f: Figure): void {
  const { tick } = f.pose;
  f.shape(dim(blue), '0,3 -10,14 -7,35! 7,35! 10,14');
  [-4.5, -1.5, 1.5, 4.5].forEach((x, i) => f.stroke(i === tick ? RAMPS.cloud[4] : teal[4], `${x * 0.8},6 ${x},35`));
  f.limb(amber, '-8,35,1.3 8,35,1.3');
  for (const side of [-1, 1]) {
    const beads = [
      [1, 0, 2.6],
      [9, 7, 3.4],
      [12.5, 16, 3.2],
      [9, 27, 2.2],
      [7.5, 35, 1.8],
      [10, 41, 1.8],
      [14, 40, 1.6],
    ];
    f.limb(gold, beads.map(([x, y, radius]) => `${x! * side},${y},${radius}`).join(' '));
    f.limb(teal, `${side * 14},38,2.3`).stamp('r', `${side * 12},16 ${side * 9},8`);
  }
}

function songbird(f: Figure): void {
  const { sway, swing, mouth, tick, eyes, slump } = f.stand(8).pose;
  f.place(-9, 19, -14 + sway * 3 - slump * 6, () => lyre(f));
  [-125, -104].forEach((degrees) => leaf(f, rose, -2, 20, degrees + sway * 5, 25, 3.4));
  f.leg(dim(gold), '12,14,1.6 12,7,1 13,1,1').leg(gold, '5,14,1.8 3,7,1.1 5,1,1');
  f.planted(() => f.limb(gold, '1,1,1 7,1,1').limb(dim(gold), '12,1,1 18,1,1'));
  f.limb(PLUMAGE, '-3,20,4 8,22,10.5 14,33,6.5')
    .mark(bright(amber), '15,18,7 19,30,5')
    .stamp('j.j .j.', '15,22 13,16 18,26');
  f.joint(9, 28, -swing * (swing < 0 ? 65 : 25), () => {
    [-140, -124, -108].forEach((degrees, i) => leaf(f, i % 2 ? teal : blue, 7, 25, degrees, 17 + i * 2, 3.4));
    f.shape(gold, '12,29 5,30 -3,25! 1,24! 0,20! 4,21! 5,17! 11,22');
  });
  f.limb(pale(night), '9,33,2.6 15,31,2.4').stamp('w.w.w .w.w.', '12,32');
  f.head(15, 35, () => {
    [-48, -20, 8].forEach((degrees, i) =>
      leaf(f, i === 1 ? SNOW : bright(gold), 15, 46, degrees + sway * 6, i === 1 ? 17 : 13, 2.5),
    );
    f.joint(23, 40, mouth * 35 + 8, () => f.shape(amber, '22,41! 30,40! 22,37!'));
    f.limb(PLUMAGE, '17,41,8').mark(bright(amber), '22,35,4.5').mark(bright(gold), '10,46,1 17,47,1.2 23,45,1');
    f.shape(bright(gold), '23,44! 28,43.5 33,40.5! 23,39.5!').eyes('18,42', { style: 'calm', iris: teal });
  });
  if (eyes !== 'out') f.planted(() => f.stamp(NOTE, `${30 + (tick % 2)},${50 + tick * 3}`));
  sparkle(f, '28,22 -29,8 4,64');
}

export const uirapuru: Species = {
  id: 'uirapuru',
  look: songbird,
  road: `
    8GG....GG8............
    ..Gg..Gg.....Y.w......
    ..GjjjjG.....YYw.Y....
    ..GT.T.Gg.....YGY.....
    .YGT.T..Gg...RRRRR....
    YG.T.T..Gg..RRRw#Rr...
    YG.T.T..Gg..RRr##rYYG.
    YG.T.T.Gg...Rrrrrtja..
    .GGT.TGg....1w1wttj...
    ..GGgGg..RRRRrrttj....
    ...Ggg.RRYYGGrrttj....
    ....RRRBBBYGgrttjj....
    ..imrrb888Bgrrtjj.....
    imm..bbbbbqrrtjj......
    ........qqqqjja.......
    .........G...g........
    .........G...g........
    ........GGG..ggg......`,
};
