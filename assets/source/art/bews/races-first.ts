import { INK, RAMPS, WHITE } from '../lib/palette';
import { darker, paler } from './carver';
import { blob, box, cog, dots, heart, oval, paired, poly, ring, rod, spikes, without } from './shapes';
import type { Design } from './toy';

const { amber, blue, cloud, cream, earth, gold, leaf, night, plum, red, rose, steel, teal } = RAMPS;

/** Races 1 to 12. */
export const FIRST_RACES: Record<string, Design> = {
  psytal(t, sway) {
    t.piece(red, blob(`-12,30! -20,16 ${-23 - sway},3! -6,4!`)).inlay(paler(cloud), box(-26, 0, 22, 7));
    t.feet(gold, 6);
    t.piece(paler(cream), poly('-14,32 -10,36 15,36 15,9 12,6')).line(cream[2], '-9,33 13,33 13,10');
    t.piece(plum, box(-15, 5, 28, 27, 2)).inlay(darker(plum), box(-15, 5, 6, 27));
    t.inlay(gold, box(-15, 10, 6, 2), box(-15, 25, 6, 2), poly('13,32 7,32 13,26'), poly('13,5 7,5 13,11'));
    t.face(1, 19, cream[4], gold[2], 4);
    t.piece(red, poly('-3,9 1,9 1,1 -1,3 -3,1'));
    t.piece(gold, poly('-8,33 -11,44 -4,39 0,46 4,39 11,44 8,33'))
      .flat(red[2], oval(0, 37, 2))
      .line(teal[3], '-6,36', '5,36');
    t.arm(gold, 13, 14, () => t.piece(earth, rod('0,-8 1,12', 1.2)).piece(paler(teal), oval(1.5, 14, 3.8)));
  },
  rulio(t, sway) {
    const claws = (): unknown =>
      t.piece(paler(steel), blob('0,2! 5,9 3,16! 8,9 3,0!')).piece(paler(steel), blob('0,1! 7,4 9,11! 10,2 1,-2!'));
    t.at([-11, 11], sway * 8, () =>
      t
        .piece(blue, blob('0,-3! -13,-2 -15,8 -10,19! -8,8 0,4!'))
        .inlay(paler(steel), poly('-20,6 -12,10 -5,8 -5,22 -20,22')),
    );
    t.feet(blue, 7).line(WHITE, '-3,0 -3,1', '-6,0 -6,1', '11,0 11,1');
    t.piece(blue, oval(-1, 11, 10, 8)).inlay(paler(cloud), oval(2, 10, 5));
    t.piece(blue, poly('-14,28 -15,44 -4,35 5,35 13,44 14,28 18,21 14,20 16,15 8,12 -8,12 -18,15 -15,20 -19,23'));
    t.inlay(rose[2], poly('-12,32 -13,40 -7,34'), poly('8,34 12,40 12,32'));
    t.face(1, 23, cloud[3], blue[1]);
    t.piece(paler(steel), blob('-3,31! -3,38 -5,45! 3,39 4,31!'));
    t.rearArm(blue, -8, 12, () => t.at([0, 0], 150, () => t.piece(paler(steel), poly('-3,0 -3,8 0,3 2,8 3,0'))));
    t.arm(blue, 11, 11, claws);
  },
  brasito(t, sway) {
    t.feet(paler(night), 6);
    t.piece(
      red,
      blob(`-14,6 -18,20 ${-15 + sway},35! -9,29 -8,38 ${-2 - sway * 3},46! 1,38 6,33 ${10 + sway},39! 16,22 13,6`),
    );
    t.inlay(amber[2], blob(`-12,8 -14,20 -12,28! -6,26 ${-3 - sway},39! 3,29 9,32! 13,20 11,8`));
    t.inlay(gold[3], poly(`-6,25 ${-2 - sway},34 1,28 7,29 6,22`));
    t.piece(paler(night), poly('-15,13 -10,10 -5,11 0,9 6,11 10,10 14,13 12,6 6,4 -7,4 -13,6')).line(
      amber[3],
      '-8,8 -6,6',
      '3,7 5,6 7,7',
    );
    t.face(0, 20, gold[4], gold[3], 7);
    t.flat(gold[3], oval(-13 + sway, 40 + sway * 2, 1.3));
    t.arms(red, 13, 16, () =>
      t
        .piece(paler(steel), poly('-2,4 -2,20 0.5,24 3,20 3,4'))
        .line(WHITE, '-1,6 -1,19')
        .piece(gold, box(-5, 3, 11, 3, 1), oval(0.5, -4, 2)),
    );
  },
  tuim(t, sway) {
    t.piece(gold, poly('-8,31 -23,31 -23,24 -8,21'))
      .inlay(INK, poly('-18,32 -13,32 -13,27'))
      .inlay(paler(steel), box(-24, 20, 3, 12));
    t.piece(paler(blue), oval(-18, 36 + sway, 2.4, 2), box(-17, 36 + sway, 1.6, 7), box(-17, 41 + sway, 4, 2));
    t.piece(blue, poly('-8,18 -22,15 -19,12 -21,9 -6,10'));
    t.at([3, 33], sway * 8, () =>
      t.piece(red, blob('2,0! 2,9 -3,12! -2,0!')).piece(gold, blob('0,0! -3,8 -10,8! -4,0!')),
    );
    t.piece(paler(leaf), oval(1, 22, 14, 13.5)).inlay(leaf, oval(-9, 16, 9, 12));
    t.face(3, 23, gold[4], leaf[4], 7);
    t.piece(darker(amber), blob('13,21! 18,21! 17,17 13,17!')).piece(amber, blob('13,28! 21,28 20,18! 17,22 13,22!'));
    t.piece(paler(cloud), dots('-11,5 13,6', 5), dots('-4,6 5,6', 6), oval(-17, 3, 3));
    t.piece(amber, dots('0,11 7,11', 2.2));
    t.at([-7, 18], sway * -16, () => t.piece(paler(blue), blob('3,3 -4,4 -9,-5! -5,-4! -4,-8! 3,-4')));
  },
  latao(t, sway) {
    t.piece(
      gold,
      box(-20, 23, 8, 3),
      without(oval(-21, 28, 3.5 - Math.abs(sway), 4), oval(-21, 28, 1.3)),
      without(oval(-21, 21, 3.5 - Math.abs(sway), 4), oval(-21, 21, 1.3)),
    );
    t.feet(amber, 7);
    t.piece(paler(steel), box(-14, 6, 28, 29), oval(0, 7, 14, 3))
      .inlay(red, box(-14, 12, 28, 19))
      .inlay(gold, box(-14, 12, 28, 2));
    t.inlay(amber[1], dots('9,7 11,9 -12,31', 2)).line(steel[2], '-12,9 6,9');
    t.piece(paler(steel), oval(0, 35, 14.5, 3.5)).inlay(steel[0], oval(0, 35, 12, 2));
    t.piece(gold, cog(6, 38, 6, 5.5, 3.8, sway * 2)).inlay(gold[0], oval(6, 38, 1.4));
    t.at([-12, 36], 32 + sway * 5, () => t.piece(paler(steel), oval(9, 1, 11, 2.6)).line(steel[2], '3,0 15,0'));
    t.face(1, 22, cream[3], red[0], 2);
    t.arm(steel, 14, 16, () => t.piece(gold, without(ring(2, 3, 5.5, 2.5), poly('2,3 4,10 10,6')))).rearArm(
      steel,
      -13,
      14,
    );
  },
  ourico(t, sway) {
    t.piece(leaf, spikes(-1, 22, 11, 21, 15, 0.295 + sway * 0.004));
    t.feet(amber, 6);
    t.piece([leaf[1], leaf[2], leaf[3], leaf[4], leaf[4]], spikes(-1, 23, 11, 22, 13.5, 0.25 - sway * 0.004));
    t.piece(darker(amber), blob('1,36! -4,31 -13,26 -12,8 14,8 15,26 6,31'));
    t.face(1, 19, amber[4], amber[2], 7).line(amber[3], '-4,29 -1,32');
    t.piece(paler(rose), dots('-13,35 -9,38 -7,34 -11,31', 2.6)).flat(gold[3], oval(-10, 34.5, 1.6));
    t.arm(amber, 13, 12, () => t.piece(paler(cream), poly('-2,1 7,15 3,-1')));
  },
  sapeca(t, sway) {
    t.piece(
      red,
      rod(`-7,8 -15,7 -20,11 ${-20 + sway},18`, 1.5),
      poly(`${-25 + sway},17 ${-20 + sway},25 ${-15 + sway},17`),
    );
    t.feet(plum, 5);
    t.piece(red, oval(0, 11, 8, 7)).inlay(plum, box(-9, 3, 18, 6));
    t.piece(paler(cream), paired(blob('5,34! 10,38 9,45! 16,38 12,30!')));
    t.piece(red, oval(0, 24, 15, 12), paired(poly('12,28 21,32 18,24 13,20')), poly('-4,34 1,41 1,37 4,39 4,34')).inlay(
      red[0],
      paired(poly('15,27 19,29 16,24')),
    );
    t.face(1, 23, red[4], red[1], 7);
    t.piece(gold, paired(poly('0,13 7,13 5,8')));
    t.arms(red, 10, 13, () =>
      t.at([0, 0], -25, () =>
        t.piece(gold, box(-1, -6, 2, 14), box(-4, 7, 8, 2), box(-5, 8, 2, 5), box(3, 8, 2, 5), box(-1, 8, 2, 7)),
      ),
    );
  },
  cururu(t, sway) {
    t.piece(paler(leaf), paired(oval(16, 9, 6, 8)), paired(box(13, 0, 11, 3.5, 1.5))).inlay(
      leaf[1],
      paired(dots('18,12 20,8', 1.3)),
    );
    t.piece(paler(teal), oval(0, 17, 16, 14), box(-4, 26, 8, 12));
    t.inlay(plum, poly(`-18,${15 + sway} 18,${15 - sway} 18,0 -18,0`))
      .inlay(plum[4], dots('-12,11 -2,6 2,8 13,12', 1.2))
      .line(WHITE, '-2,31 -2,35');
    t.piece(paler(earth), box(-3, 38, 6, 6 + sway, 1)).piece(paler(teal), box(-6, 36, 12, 3.5, 1.5));
    t.piece(paler(leaf), paired(oval(10, 29, 5.4)), blob('-16,20! -14,30 14,30 16,20! 0,23')).inlay(
      leaf[1],
      paired(dots('11,31 14,24', 1.2)),
    );
    t.face(1, 20, teal[4], teal[2], 7);
    t.piece(paler(leaf), paired(rod('9,9 7,2', 2.2)), paired(dots('4,1.5 7,1.5 10,1.5', 1.7)));
    t.piece(paler(plum), oval(12, 39 + sway, 2.4), oval(17, 43 + sway, 1.6));
  },
  breu(t, sway) {
    const pitch = [INK, night[1], night[2], night[3], plum[3]] as const;
    t.piece(gold, paired(blob('3,32! 16,33 14,46! 11,39 3,38!')));
    t.piece(pitch, box(-15, 0, 30, 6, 1), blob('-10,5! -14,22 -13,39 0,41 13,39 14,22 10,5!'));
    t.line(sway > 0 ? teal[4] : teal[3], '-12,2 -8,2 -8,4 -4,4 -4,2 3,2 3,4 7,4 7,2 11,2', '-8,34 -5,34', '5,34 8,34');
    t.face(1, 23, plum[4], plum[2], 3);
    t.piece(paler(teal), poly('0,41 3.5,36.5 0,32 -3.5,36.5')).piece(gold, paired(ring(15, 19, 4, 1.5)));
    t.piece(pitch, paired(rod('10,12 4,10', 2.4)));
    t.piece(paler(plum), blob(`21,${37 + sway * 2}! 17,${28 + sway} 21,${25 + sway} 24,${28 + sway}`));
  },
  dengo(t, sway) {
    t.feet(leaf, 4);
    t.piece(paler(leaf), poly('-3,17 3,17 11,5 5,7 0,3 -5,7 -11,5'));
    t.at([-3, 14], sway * 12, () => t.piece(leaf, blob('0,0! -8,4 -16,-3! -7,-5')).line(leaf[4], '-3,-1 -11,-2'));
    t.piece(darker(rose), dots('-12,22 12,22 -11,33 11,33', 7), oval(0, 19, 9, 6));
    t.piece(rose, box(-9, 32, 18, 12, 5)).line(rose[0], '-6,40 -3,42 4,41 5,39 0,38 -2,40 1,40');
    t.piece(rose, blob('14,39! 2,36 -8,24 0,15 16,19')).piece(rose, blob('-14,39! -2,37 9,26 2,14 -16,18'));
    t.face(1, 24, rose[4], rose[1], 7);
    t.arm(leaf, 8, 12, () => t.piece(gold, oval(4, 3, 3, 2.4), box(5, 3, 2, 11), poly('5,14 11,11 10,8 6,11')));
    t.piece(red, heart(-20, 40 + sway, -3.2));
  },
  gosma(t, sway) {
    t.at([-5, 24], 22 + sway * 4, () =>
      t.piece(paler(steel), rod('0,0 0,13', 1.3), oval(0, 16, 3.5, 4.8)).inlay(steel[2], oval(0.5, 16, 1.8, 3)),
    );
    t.piece(paler(leaf), blob(`-23,0! -23,6 -16,7 -16,24 -4,31 ${4 + sway * 2},38! 7,31 17,24 17,8 23,5 23,0!`));
    t.inlay(leaf[2], blob('-22,0! -14,7 -9,3 -3,8 4,3 11,7 22,0!')).inlay(
      leaf[4],
      ring(-12, 11 + sway, 2.4, 1.2),
      oval(14, 9 - sway, 1.4),
    );
    t.inlay(WHITE, rod('-12,22 -9,26', 1.2), oval(-5, 28, 1));
    t.face(2, 17, leaf[4], leaf[4], 7);
    t.arm(paler(leaf), 15, 15).piece(paler(leaf), oval(15, 34 + sway, 2.2));
    t.piece(red, oval(-17, 4, 2.6));
  },
  bigorna(t, sway) {
    t.piece(steel, poly('-16,0 -16,5 -9,9 -9,18 9,18 9,9 16,5 16,0 6,0 3,3 -3,3 -6,0'));
    t.piece(gold, cog(0, 8, 6, 4.6, 3.2, sway)).inlay(red[2], oval(0, 8, 1.4));
    t.piece(steel, blob('-24,32! -13,33! -13,35! 17,35! 17,26! 13,22 12,13! -10,13! -12,21 -21,24')).inlay(
      paler(steel),
      box(-27, 31, 45, 5),
    );
    t.face(1, 22, amber[4], amber[2], 3);
    t.piece(red, blob(`-5,35! -7,39 ${-2 + sway * 2},46! 1,41 ${5 - sway},43! 7,38 5,35!`)).inlay(
      gold[3],
      blob('-3,35! -1,42! 4,35!'),
    );
    t.arm(steel, 11, 12, () =>
      t.at([0, 0], -8, () => t.piece(paler(earth), box(-1, -5, 3, 15)).piece(red, box(-4, 8, 10, 7, 1))),
    );
  },
};
