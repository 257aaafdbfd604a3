import { dim, leaf, pale, RAMPS, scaled, type Figure, type Ramp, type Species } from '../rig';
import { crescent, drifting, GLINT } from '../trappings';

const { cloud, plum, gold, blue, night, rose, amber, red } = RAMPS;
const MOON = pale(gold);
const STAR = '..Y.. ..Y.. YYwGG .GGg. .G.g.';
const BROW_MOON = '.GG. Gg.. Gg.. .gg.';

function gills(f: Figure, ramp: Ramp, x: number, y: number, apart: number, long: number): void {
  const frond = '-1,0! -3,4! -1.6,4.4! -3.2,7! -1.4,7.2! 0,11! 1.4,7.2! 3.2,7! 1.6,4.4! 3,4! 1,0!';
  for (const side of [-1, 1]) {
    [105, 68, 32].forEach((angle, i) => {
      f.place(x + side * (apart - i), y + i * 2, side * (angle + f.pose.sway * 7), () => {
        f.shape(ramp, scaled(frond, 1, long / 11)).stroke(ramp[4], `0,2 0,${long - 4}`);
      });
    });
  }
}

function face(f: Figure, x: number, y: number, wide: number, style: 'round' | 'calm' | 'keen'): void {
  f.limb(cloud, `${x},${y},${wide}`, { squash: 0.74 });
  f.eyes(`${x + 1 - wide / 2},${y} ${x + 1 + wide / 2},${y}`, { style, iris: plum }).mouth(`${x + 1.5},${y - 4}`);
  f.stamp('ii', `${x - wide * 0.6},${y - 5} ${x + wide * 0.65},${y - 5}`).stamp(
    BROW_MOON,
    `${x + 1},${y + wide / 2.4}`,
  );
}

function tadpole(f: Figure): void {
  const { sway, swing, striking } = f.stand(2).pose;
  f.joint(-6, 7, sway * 8, () => {
    f.shape(pale(plum), '-4,12! -13,13 -20,20 -24,23! -25,12 -19,3 -6,2!').limb(cloud, '-4,7,4 -15,8,3 -21,15,1');
  });
  f.leg(dim(cloud), '8,7,2 10,1.6,1.8 12,1.4,1.4').limb(cloud, '-4,7,4.6 4,9,6');
  f.leg(cloud, '-6,5,2.4 -8,1.6,1.8 -5,1.4,1.4').leg(cloud, '2,6,2.2 2,1.6,1.8 5,1.4,1.4');
  f.head(4, 12, () => {
    gills(f, rose, 4, 18, 9, 11);
    face(f, 4, 19, 12, 'round');
    crescent(f, MOON, 4 + Math.max(0, swing) * 14, 36 + sway, 35 + swing * 50, striking ? 7 : 5.5);
  });
}

function moonWalker(f: Figure): void {
  const { sway, swing, striking } = f.stand(7).pose;
  f.joint(-2, 12, sway * 8, () => {
    f.shape(pale(plum), '0,15! -11,13 -20,16 -27,24! -26,12 -18,4 -2,6!').limb(
      cloud,
      '0,12,4 -13,9,2.8 -20,12,2 -23,17,1',
    );
  });
  f.leg(dim(cloud), '6,12,2.6 9,6,2 8,1.6,1.6 12,1.4,1.4');
  f.joint(8, 22, swing * 16, () => {
    f.limb(plum, '24,3,1 26,39,1');
    crescent(f, gold, 26, 45, 15, 7);
    if (striking) f.stamp(STAR, '27,49');
    f.limb(cloud, '8,23,2 16,19,1.8 25,20,2');
  });
  f.limb(cloud, '3,14,5.5 3,24,4.5').leg(cloud, '1,11,3 0,6,2 -2,1.6,1.6 2,1.4,1.4');
  f.shape(blue, `9,28! -2,28! -7,22 ${sway - 10},17! -1,18 4,24! 8,21!`).stamp('Y', '-3,22 0,25 -6,19');
  f.head(2, 28, () => {
    gills(f, rose, 2, 33, 8, 12);
    face(f, 2, 34, 10.5, 'calm');
    f.shape(blue, `-4,40! -2,47 ${sway - 7},52! 2,52 6,45 8,40! 2,41`).stamp(GLINT, '2,45');
  });
}

function eclipse(f: Figure): void {
  const { sway, swing, tick, striking } = f.stand(3).pose;
  for (let ray = 0; ray < 12; ray++)
    leaf(f, (ray + tick) % 2 ? MOON : pale(amber), -2, 41, ray * 30, (ray + tick) % 2 ? 25 : 23, 9);
  f.limb(MOON, '-2,41,19', { edge: false })
    .limb(night, '-2,41,17.4', { edge: false })
    .stamp('w', '-14,48 -8,55 6,53 -16,36');
  f.joint(-14, 8, sway * 5, () => {
    f.shape(pale(plum), '-8,12! -19,15 -23,24 -28,32! -33,20 -30,7 -20,1 -8,1!').stamp(GLINT, '-29,18');
    f.limb(cloud, '-8,7,5.5 -19,8,4 -25,15,2.6 -27,24,1').mark(blue, '-8,12,4 -18,12,4 -23,19,3');
  });
  f.leg(dim(cloud), '10,9,3 16,6,2.4 17,1.6,1.8 20,1.4,1.4');
  f.limb(cloud, '-10,7,5.5 0,8,6.5 7,15,6.8 5,24,6 3,32,5.5').mark(blue, '-14,12,4 -3,13,5 1,19,5 -1,31,5');
  f.stamp(GLINT, '-7,11 2,17').stamp('Y', '-14,9 -1,11 2,23').leg(cloud, '-1,7,3.4 -3,2,2 1,1.6,1.6');
  f.joint(3, 26, swing * 25, () => {
    f.limb(cloud, '7,25,2.6 14,20,2.2 21,20,2').stamp('w.w.w .444.', '23,21');
    f.limb(MOON, `26,28,${striking ? 6 : 4.6}`).mark(pale(night), `${striking ? 33 : 28},29,3.8`);
  });
  f.head(3, 33, () => {
    gills(f, rose, 3, 38, 8, 16);
    crescent(f, MOON, 3, 53, 0, 7.5);
    face(f, 3, 39, 11, 'keen');
  });
  drifting(f, [STAR, GLINT], '28,52 -29,54');
}

export const axolua: Species = {
  id: 'axolua',
  stages: [tadpole, moonWalker, eclipse],
  radiant: [
    [cloud, pale(gold)],
    [blue, red],
    [rose, RAMPS.teal],
    [plum, amber],
    [gold, pale(blue)],
    [amber, blue],
  ],
  road: `
    ...........YG.........
    ..........YG..........
    ..........YG..G.......
    ...........GGg........
    .....im...........im..
    ......im.........im...
    .......mwwwwwww4m.....
    ...iiimwwwwwGww44mmmn.
    .......ww#wwww#w4.....
    U....imww##www##4mn...
    UP..im.wi444444i3.mn..
    UPP.....44#44#33......
    UP4P..www333##3.......
    .P44ww44444443........
    ...P.43.....43........
    .....443....443.......`,
};
