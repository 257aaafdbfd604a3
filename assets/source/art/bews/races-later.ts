import { RAMPS, WHITE } from '../lib/palette';
import { darker, paler } from './carver';
import { blob, box, cog, dots, heart, oval, paired, poly, ring, rod, spikes, without } from './shapes';
import type { Design } from './toy';

const { amber, blue, cloud, cream, earth, gold, leaf, night, plum, red, rose, steel, teal } = RAMPS;

/** Races 13 to 24. */
export const LATER_RACES: Record<string, Design> = {
  pisca(t, sway) {
    t.piece(teal, rod(`-4,8 -13,5 -17,8 -18,${12 + sway}`, 1.2)).piece(paler(teal), box(-21, 11 + sway, 6, 4, 1));
    t.flat(gold[3], box(-21, 15 + sway, 2, 3), box(-17, 15 + sway, 2, 3));
    t.feet(teal, 4);
    t.piece(paler(steel), box(-6, 5, 12, 12, 2)).line(steel[1], '-6,8 5,9', '-6,11 5,12');
    t.piece(
      paler(gold),
      blob('0,47! 7,36! 21,35! 12,24! 15,11! 0,16! -15,11! -12,24! -21,35! -7,36!'),
      oval(0, 27, 13, 12),
    );
    t.line(amber[2], '-3,36 -2,39 -1,37 0,39 2,36').line(WHITE, '-15,33 -10,34');
    t.face(1, 26, sway > 0 ? WHITE : gold[4], gold[4], 7);
    t.piece(paler(teal), spikes(15, 43, 4, 3.5 + sway, 1.4), spikes(-14, 42, 4, 3.5 - sway, 1.4));
  },
  neblina(t, sway) {
    t.piece(
      cloud,
      rod(`-22,${23 + sway} -12,${23 + sway}`, 2),
      rod(`-19,${16 - sway} -8,${16 - sway}`, 2),
      rod(`6,3 ${14 + sway},3`, 1.8),
    );
    t.piece(
      paler(cloud),
      blob(`15,20 11,8 0,1 -12,1 ${-20 - sway},8! -9,7 -8,14 -14,22 0,30`),
      dots('-8,28 9,27', 8),
      oval(0, 33, 9),
      rod(`0,39 -4,43 -9,${43 + sway} -11,40`, 3, 1.4),
    );
    t.inlay(paler(plum), blob('-25,12! -6,10 2,13 8,10 18,15! 18,0! -25,0!')).line(cloud[1], '-3,7 1,6 5,8');
    t.face(2, 25, cloud[4], cloud[3], 7);
    t.arm(paler(cloud), 13, 20, () =>
      t
        .piece(paler(night), poly('0,-2 3,-2 6,-6 6,-15 -3,-15 -3,-6'))
        .inlay(teal[3], box(-1, -13, 5, 7))
        .inlay(WHITE, oval(1.5, -10, 1.3, 2)),
    );
  },
  trova(t, sway) {
    t.feet(red, 6);
    t.piece(paler(cream), box(-12, 7, 24, 27)).line(cream[1], '-9,14 -5,14', '-3,14 1,14', '-9,12 -3,12');
    t.piece(earth, paired(oval(17, 33, 2.6)), paired(oval(16, 7, 2.6)));
    t.piece(paler(cream), box(-15, 30, 30, 6, 2)).piece(paler(cream), box(-14, 4, 28, 6, 2));
    t.at([-4, 39], sway * 7, () => t.piece(red, blob('0,0! -3,8 -15,7! -9,1')).line(red[4], '-2,1 -7,5'));
    t.piece(teal, blob('-10,35! -8,42 5,43 14,35!')).inlay(gold, box(-11, 35, 26, 2));
    t.face(0, 23, cream[4], cream[3], 3);
    t.at([9, 9], 42 + sway * 4, () => {
      t.piece(earth, box(4, -1.5, 14, 3), box(16, -3, 4, 5)).piece(amber, blob('10,0! 0,8 -8,5 -8,-5 0,-8'));
      t.inlay(earth[0], oval(1, 0, 2.2)).line(cream[4], '-4,-0.5 15,-0.5');
    });
    t.piece(red, oval(1, 10 + sway, 2.6))
      .rearArm(red, -12, 21)
      .piece(red, oval(17, 16, 2.4));
  },
  vovo(t, sway) {
    t.piece(earth, rod('-10,28 -16,32 -17,38', 2.6, 1.6)).piece(
      paler(leaf),
      blob(`-17,37! -22,41 ${-18 + sway},47! -13,42`),
    );
    t.piece(earth, blob('-13,36! -12,10 -21,0! -10,0! -7,3 -4,0! 18,0! 12,10 13,36!')).line(
      earth[1],
      '-11,31 -11,25',
      '-11,15 -12,8 -15,3',
    );
    t.piece(paler(earth), oval(0, 36, 13.5, 4.5)).inlay(
      earth[2],
      without(oval(0, 36, 9, 2.8), oval(0, 36, 7, 1.6)),
      oval(0, 36, 3, 0.8),
    );
    t.piece(paler(cream), box(5, 37, 3, 5))
      .piece(red, blob('0,41! 3,46 10,46 13,41!'))
      .line(WHITE, '4,43', '8,42 9,42');
    t.piece(
      paler(cloud),
      blob(`-11,24! -14,14 -9,8! -7,10! -4,4! -2,6! ${2 + sway},0! 6,6! 8,4! 10,10! 15,14 13,24!`),
    ).line(cloud[1], '-6,14 -5,10', '1,13 1,7', '8,14 7,10');
    t.face(1, 24, cream[3], earth[3], 5);
    t.piece(paler(cloud), paired(blob('3,31! 6,35 14,30! 8,31'), 1));
    t.arm(earth, 12, 16, () => t.piece(paler(earth), rod('0,-15 0,7 2,10 5,9 5,6', 1.5)));
  },
  pipoco(t, sway) {
    t.feet(gold, 6);
    t.piece(paler(cream), rod('-10,26 -17,30 -18,36', 1.2))
      .piece(amber, spikes(-18, 38, 6, 5 + sway, 2.4, sway / 12))
      .inlay(gold[4], oval(-18, 38, 2));
    t.piece(darker(steel), oval(0, 17, 15, 14)).inlay(steel[4], rod('-11,22 -9,25', 1));
    const kernel = (x: number, y: number): unknown =>
      t
        .piece(
          [gold[2], cream[3], cream[4], WHITE, WHITE],
          dots(`${x - 2},${y - 1} ${x + 2},${y - 0.5} ${x - 0.5},${y + 2}`, 2.5),
        )
        .inlay(gold[3], oval(x, y - 1, 1.2));
    kernel(1, 42);
    for (const x of [-6, 7, 0]) kernel(x, 38);
    kernel(17, 38 + sway * 2);
    t.piece(red, poly('-8,28 -10,35 11,35 9,28')).inlay(
      paler(cloud),
      box(-7, 27, 3, 9),
      box(-1, 27, 3, 9),
      box(5, 27, 3, 9),
    );
    t.face(1, 17, cream[4], steel[0], 7).arms(gold, 14, 16);
  },
  tostao(t, sway) {
    t.feet(darker(amber), 6);
    t.piece(darker(gold), oval(-3, 22, 16, 17)).line(
      gold[0],
      '-18,17 -15,17',
      '-19,21 -15,21',
      '-18,25 -15,25',
      '-17,29 -14,29',
      '-17,13 -13,13',
    );
    t.piece(gold, oval(2, 22, 16, 17)).inlay(gold[1], ring(2, 22, 13.6, 12.6));
    t.face(2, 21, gold[4], gold[3], 7).flat(gold[4], spikes(2, 33, 5, 3.8, 1.7));
    t.at([-7, 36], 24, () =>
      t.piece(leaf, box(-5, 0, 10, 8, 1), box(-8, -1, 16, 3, 1)).inlay(gold[3], box(-5, 2, 10, 2)),
    );
    t.arms(paler(cloud), 16, 15).flat(WHITE, spikes(17, 37, 4, 5 + sway * 2, 1.5));
  },
  bento(t, sway) {
    t.feet(gold, 5);
    for (const side of [-1, 1]) {
      t.at([side * 11, 20], side * sway * 12, () =>
        t.piece(
          paler(cloud),
          blob(
            `0,0! ${side * 4},9 ${side * 14},13! ${side * 11},6! ${side * 13},4! ${side * 9},1! ${side * 9},-2! ${side},-5!`,
          ),
        ),
      );
    }
    t.piece(paler(blue), blob('0,41! -5,31 -16,21 -13,4 13,4 16,21 5,31')).inlay(WHITE, rod('-6,27 -2,33', 1));
    t.face(1, 18, blue[4], blue[4], 7);
    t.flat(gold[3], without(oval(0, 43 + sway, 9, 3.2), oval(0, 43.4 + sway, 6, 1.3)));
    t.piece(gold, box(0, 2, 2, 8), box(-2, 6, 6, 2)).piece(paler(blue), dots('-7,9 9,9', 2.6));
  },
  chip(t, sway) {
    t.feet(gold, 6);
    for (const y of [11, 17, 23, 29]) t.piece(gold, box(-20, y, 40, 3));
    t.piece(steel, rod(`5,34 5,38 ${8 + sway},42`, 1)).piece(sway > 0 ? paler(red) : red, oval(8 + sway, 43, 3));
    t.piece(blue, box(-10, 34, 6, 7, 1)).inlay(paler(steel), box(-10, 39, 6, 2));
    t.piece(darker(teal), poly('-15,6 -15,31 -11,35 15,35 15,6'));
    t.line(teal[3], '-11,9 -6,9 -4,11 -4,13', '2,13 2,9 6,9', '-8,32 0,32', '-13,14 -13,27').line(
      gold[3],
      '7,9 8,9',
      '1,32 2,32',
    );
    t.face(1, 22, teal[4], night[0], 1);
    t.piece(paler(steel), cog(13, 9, 6, 6, 4.2, sway * 2)).inlay(steel[0], oval(13, 9, 1.6));
  },
  marola(t, sway) {
    t.piece(blue, blob('-23,0! -15,8 -15,30 -3,43 13,43 22,35 17,29! 13,35 6,33 14,25 14,7 22,0!')).inlay(
      blue[3],
      rod('-16,5 -11,14 -11,25 -4,34', 1.3),
    );
    t.piece(
      paler(cloud),
      rod(`-11,33 -5,40 4,43 13,42 19,38 21,33 ${19 + sway / 2},29`, 1.2, 3),
      dots('-2,39 5,40 12,39', 2.7),
    );
    t.face(2, 19, blue[4], blue[3], 7);
    t.piece(paler(cloud), dots(`${-20 + sway},3 -14,3.5 ${18 - sway},3 12,3`, 3.4), box(-14, 0, 26, 3));
    t.at([-15, 32 + sway], 42, () =>
      t.piece(paler(cream), poly('-4,4 1,14 5,4')).piece(red, poly('-7,4 7,4 4,0 -4,0')),
    );
    t.arm(blue, 14, 13).piece(paler(blue), oval(22, 22 - sway, 1.8));
  },
  duque(t, sway) {
    t.piece(plum, blob(`-6,22! -16,15 ${-21 - sway},3! 0,4!`)).inlay(gold, box(-24, 2, 24, 3));
    t.piece(paler(cream), blob('-5,20! -5,9 -12,4! 12,4! 5,9 5,20!')).inlay(red, poly('-7,16 -4,18 9,7 6,5'));
    t.piece(paler(cream), box(-14, 0, 28, 5, 2)).inlay(gold, box(-14, 0, 28, 2));
    t.piece(paler(cream), poly('-10,19 -13,23 -13,35 13,35 13,23 10,19'));
    t.piece(paler(night), poly('-15,35 -15,44 -9,44 -9,40 -3,40 -3,44 3,44 3,40 9,40 9,44 15,44 15,35')).inlay(
      gold,
      box(-15, 35, 30, 2),
    );
    t.piece(paler(cloud), dots('-10,17 -5,16.5 0,16 5,16.5 10,17', 2.7));
    t.face(1, 27, cream[4], cream[3], 4).monocle(gold[2]).line(gold[2], '10,27 14,23 14,19');
    t.arm(paler(cloud), 11, 12, () => t.piece(paler(night), box(0, -12, 2, 18)).piece(gold, oval(1, 7, 3)));
  },
  traca(t, sway) {
    for (const side of [-1, 1]) {
      const wing = (path: string): string => path.replace(/(\d+),/g, (_, x: string) => `${side * Number(x)},`);
      t.at([side * 5, 18], side * sway * 7, () => {
        t.piece(plum, blob(wing('0,0! 16,2 16,-14! 3,-10'))).inlay(gold[3], oval(side * 11, -7, 2));
        t.piece(paler(cream), poly(wing('0,0 2,14 17,22 18,10 16,8 18,5 15,0'))).line(
          cream[1],
          wing('8,14 14,17'),
          wing('9,11 15,13'),
          wing('10,8 14,9'),
          wing('10,4 14,5'),
        );
      });
    }
    t.piece(darker(cream), blob('-8,16! -7,5 0,0! 7,5 8,16!')).line(cream[3], '-4,6 3,6', '-2,3 1,3');
    t.piece(gold, paired(rod('3,30 4,36', 1)), paired(blob(`4,35! 3,42 ${11 + sway},46! 10,38`)));
    t.piece(paler(cloud), dots('-8,14 -3,12 3,12 8,14', 3.8));
    t.piece(plum, oval(0, 23, 13, 10.5)).face(0, 22, plum[4], plum[3], 7);
  },
  mimo(t, sway) {
    t.feet(gold, 7);
    t.piece(rose, box(-15, 5, 29, 23, 1))
      .inlay(darker(rose), box(-15, 5, 5, 23))
      .inlay(gold, box(-1, 5, 6, 23));
    t.line(rose[4], '-7,7', '9,7', '-13,12', '-13,20');
    t.face(2, 18, rose[4], rose[1], 4);
    t.at([-16, 27], 5 + sway * 4, () => {
      t.piece(paler(teal), box(-1, 0, 33, 7, 1)).inlay(gold, box(14, 0, 6, 7));
      t.piece(gold, paired(blob('17,8! 23,18 31,15 28,7'), 17))
        .inlay(gold[0], paired(rod('21,10 25,12', 1.2), 17))
        .piece(gold, oval(17, 9, 3));
    });
    t.arms(rose, 14, 15, () => t.piece(red, heart(2, 7, -4.4)));
  },
};
