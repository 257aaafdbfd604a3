import { INK, RAMPS, WHITE, type Ramp } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { Carver, darker, inked, paler } from './carver';
import { all, blob, box, cog, dots, heart, oval, paired, poly, rod, spikes, without } from './shapes';

const { amber, blue, cloud, cream, earth, gold, leaf, night, plum, red, rose, sky, steel, teal } = RAMPS;
const SIZE = 32;

type Drawing = (c: Carver) => unknown;

/** Items lie in a pool of light, maps stand under a sky, and responses burst out of rays. */
const pool =
  (ramp: Ramp): Drawing =>
  (c) =>
    c
      .flat(ramp[1], () => true)
      .flat(ramp[2], oval(16, 16, 14.5))
      .line(ramp[3], '3,2 3,4', '2,3 4,3', '28,27 28,29', '27,28 29,28');
const land =
  (air: Ramp, ground: Ramp): Drawing =>
  (c) =>
    c
      .flat(air[1], () => true)
      .flat(air[2], box(0, 8, 32, 24))
      .flat(air[3], box(0, 16, 32, 16))
      .flat(ground[1], dots('2,26 31,25', 8))
      .flat(ground[2], box(0, 25, 32, 7));
const rays =
  (ramp: Ramp): Drawing =>
  (c) =>
    c.flat(ramp[1], () => true).flat(ramp[2], cog(16, 16, 9, 30, 7));

const CARDS: Record<string, [ground: Drawing, subject: Drawing]> = {
  dagger: [
    pool(red),
    (c) =>
      c.at([16, 16], 45, () =>
        c
          .piece(paler(steel), poly('0,-18 4,-10 4,4 -4,4 -4,-10'))
          .inlay(WHITE, poly('0,-18 0,4 -3,4 -3,-10'))
          .piece(earth, box(-2, 5, 4, 8))
          .piece(gold, box(-8, 3, 16, 3.5, 1), oval(0, 14, 3)),
      ),
  ],
  bone: [
    pool(teal),
    (c) =>
      c
        .at([16, 16], -45, () => c.piece(paler(cream), box(-10, -3, 20, 6), dots('-11,-3 -11,3 11,-3 11,3', 4.2)))
        .line(cream[1], '15,16 17,17'),
  ],
  cape: [
    pool(blue),
    (c) =>
      c
        .piece(red, blob('15,6! 9,16 2,21! 8,24 10,29! 16,26 22,30! 29,26! 28,14 25,6!'))
        .line(red[1], '17,12 11,25', '22,13 22,26')
        .piece(paler(cloud), rod('14,5 20,8 26,5', 2.6))
        .piece(gold, oval(20, 9, 2.6)),
  ],
  chalice: [
    pool(plum),
    (c) =>
      c
        .piece(gold, blob('6,5! 7,17 14,19! 14,25! 8,27! 8,30! 24,30! 24,27! 18,25! 18,19! 25,17 26,5!'))
        .piece(paler(gold), oval(16, 5.5, 10.5, 3.4))
        .inlay(red[1], oval(16, 5.5, 8, 1.8))
        .piece(teal, oval(16, 14, 2.8))
        .line(red[2], '10,12', '21,12'),
  ],
  lens: [
    pool(amber),
    (c) =>
      c
        .piece(earth, rod('19,19 27,27', 2.6))
        .piece(gold, oval(13, 13, 11))
        .piece(paler(blue), oval(13, 13, 7.6))
        .inlay(WHITE, rod('9,13 13,9', 1.2), oval(16, 16, 1)),
  ],
  potLid: [
    pool(leaf),
    (c) =>
      c
        .piece(paler(steel), oval(16, 20, 14, 8))
        .piece(paler(steel), blob('5,20! 7,9 25,9 27,20! 16,26'))
        .line(WHITE, '9,17 11,14')
        .line(steel[1], '20,19 22,18 23,19')
        .piece(red, box(14, 8, 4, 6), oval(16, 7, 5, 3)),
  ],
  mallet: [
    pool(teal),
    (c) =>
      c.at([17, 15], 35, () =>
        c
          .piece(paler(earth), box(-2, -13, 4, 29, 1))
          .inlay(red, box(-2, 8, 4, 6))
          .piece(amber, box(-10, -11, 20, 12, 2))
          .inlay(paler(steel), paired(box(5, -11, 3, 12))),
      ),
  ],
  staleLoaf: [
    pool(steel),
    (c) =>
      c
        .at([16, 17], -20, () =>
          c
            .piece(amber, blob('-15,8 -15,-8 0,-10 15,-8 15,8'))
            .inlay(cream[3], rod('-8,-5 -6,-1', 1.2), rod('-1,-7 1,-2', 1.2), rod('6,-6 8,-2', 1.2))
            .inlay(teal[2], dots('-7,4 -4,5', 1.8))
            .line(INK, '5,7 3,4 6,2 4,0'),
        )
        .line(WHITE, '6,5 8,7', '13,2 13,4'),
  ],
  hospital: [
    land(sky, leaf),
    (c) =>
      c
        .piece(paler(cloud), box(5, 11, 22, 18))
        .inlay(leaf[2], box(14, 13, 4, 10), box(11, 16, 10, 4))
        .inlay(blue[1], box(14, 25, 4, 4), paired(box(7, 22, 3, 4), 16))
        .piece(red, poly('2,12 9,3 23,3 30,12')),
  ],
  gym: [
    land(amber, earth),
    (c) =>
      c
        .piece(paler(steel), box(2, 17, 28, 4))
        .piece(steel, paired(box(4, 12, 4, 14, 1), 16))
        .piece(red, paired(box(7, 8, 5, 21, 2), 16)),
  ],
  track: [
    (c) => {
      land(sky, leaf)(c);
      c.flat(red[3], poly('15,19 26,19 38,32 2,32')).line(WHITE, '19,20 13,31', '23,20 25,31');
    },
    (c) =>
      c
        .piece(paler(earth), box(4, 2, 3, 28))
        .piece(paler(cloud), poly('7,4 18,3 28,5 28,19 18,17 7,18'))
        .inlay(night[1], (x, y) => (Math.floor(x / 4) + Math.floor(y / 4)) % 2 === 0),
  ],
  casino: [
    land(plum, leaf),
    (c) =>
      c
        .at([21, 12], 20, () => c.piece(red, box(-7, -7, 14, 14, 2)).inlay(WHITE, dots('-3,-3 3,-3 3,3', 1.7)))
        .piece(paler(cloud), box(2, 13, 16, 16, 3))
        .inlay(INK, dots('6,17 14,17 10,21 6,25 14,25', 1.6))
        .piece(gold, oval(25, 27, 5, 2.8)),
  ],
  mire: [
    land(teal, darker(leaf)),
    (c) =>
      c
        .piece(leaf, rod('6,24 5,8', 1), rod('9,24 10,12', 1))
        .piece(amber, rod('5,4 5,10', 2))
        .piece(earth, oval(16, 25, 14, 5))
        .piece(paler(steel), poly('14,25 16,6 28,7 29,12 22,14 22,25'))
        .inlay(earth, box(10, 21, 20, 5))
        .line(steel[1], '16,15 21,15')
        .piece(paler(earth), dots('9,25 25,24', 2.2)),
  ],
  nursery: [
    land(rose, cream),
    (c) =>
      c
        .piece(earth, rod('4,25 10,28 22,28 28,25', 1.6), paired(box(9, 22, 3, 6), 16))
        .piece(paler(cloud), oval(19, 13, 5, 6))
        .inlay(teal[3], dots('20,10 17,12', 1.4))
        .piece(paler(blue), blob('3,16! 3,3 16,3! 12,16!'))
        .piece(paler(earth), blob('3,15! 5,25 27,25 29,15!'))
        .inlay(paler(rose), box(0, 15, 32, 3)),
  ],
  factory: [
    land(amber, steel),
    (c) =>
      c
        .piece(paler(cloud), dots('22,5 17,4', 2.8))
        .piece(steel, box(22, 8, 6, 14))
        .piece(red, poly('3,29 3,17 11,11 11,17 20,11 20,18 29,18 29,29'))
        .inlay(gold[3], box(6, 21, 4, 4), box(14, 21, 4, 4), box(22, 21, 4, 4)),
  ],
  sky: [
    land(sky, paler(cloud)),
    (c) =>
      c
        .piece(gold, spikes(20, 12, 8, 11, 7))
        .piece(paler(gold), oval(20, 12, 6))
        .piece(paler(cloud), dots('7,22 22,23', 4.8), oval(14, 19, 6.6), box(6, 22, 16, 5.6)),
  ],
  slingshot: [
    rays(leaf),
    (c) =>
      c
        .piece(paler(earth), rod('17,28 17,18 9,12 8,4', 2.3), rod('17,18 25,12 26,4', 2.3))
        .inlay(red, box(12, 22, 10, 4))
        .flat(red[2], rod('8,6 16,11 26,6', 1))
        .piece(paler(steel), oval(17, 9, 3.4)),
  ],
  mirror: [
    rays(plum),
    (c) =>
      c
        .piece(rose, blob('6,27! 6,4 16,2 26,4 26,27!'), box(3, 26, 26, 4, 1))
        .piece(paler(blue), blob('10,24! 10,7 16,6 22,7 22,24!'))
        .inlay(WHITE, rod('10,17 19,7', 1.5), rod('13,22 22,12', 0.7))
        .piece(gold, oval(16, 4, 2.4)),
  ],
  taming: [
    rays(teal),
    (c) =>
      c
        .piece(paler(earth), rod('11,17 9,8 15,3 25,4 28,11 22,15 19,21 26,25', 1.7, 1))
        .piece(red, rod('5,27 11,17', 2.6))
        .inlay(gold, dots('4,28 11,17', 2.6))
        .piece(gold, spikes(25, 25, 6, 6, 2.6)),
  ],
  exorcism: [
    rays(darker(plum)),
    (c) =>
      c
        .at([16, 17], 18, () =>
          c
            .piece(earth, rod('0,-12 0,-6', 2.2))
            .piece(amber, oval(0, 10, 3))
            .piece(gold, blob('-11,9! -7,3 -7,-7 7,-7 7,3 11,9!'))
            .inlay(red[1], box(-1, -3, 2, 9), box(-3.5, -0.5, 7, 2)),
        )
        .line(WHITE, '4,9 6,6', '2,14 4,13', '28,12 29,15'),
  ],
  coronation: [
    rays(blue),
    (c) =>
      c
        .piece(red, box(3, 21, 26, 8, 3))
        .piece(gold, poly('7,23 4,8 11,14 16,5 21,14 28,8 25,23'), dots('4.5,8 16,5 27.5,8', 2.2))
        .inlay(red[2], oval(16, 17, 2.2))
        .inlay(teal[2], dots('10,19 22,19', 1.4)),
  ],
  soup: [
    rays(red),
    (c) =>
      c
        .piece(paler(cloud), rod('10,11 8,7 11,3', 1.2), rod('17,10 15,6 18,3', 1.2))
        .piece(paler(blue), blob('2,16! 4,27 11,27! 11,30! 21,30! 21,27! 28,27 30,16!'))
        .inlay(blue[1], box(0, 22, 32, 2))
        .piece(paler(cloud), oval(16, 16, 14, 4))
        .inlay(amber[2], oval(16, 16, 11.5, 2.6))
        .line(leaf[3], '10,15 11,15', '16,16 17,16')
        .piece(paler(earth), rod('22,15 28,6', 1.4)),
  ],
  pesticide: [
    rays(amber),
    (c) =>
      c
        .piece(paler(leaf), dots('24,7 27,11 27,4 20,6', 3))
        .piece(steel, box(8, 4, 8, 4), box(8, 7, 5, 5))
        .piece(plum, box(3, 11, 16, 19, 3))
        .inlay(WHITE, without(all(oval(11, 19, 4.6, 4), box(8, 21, 6, 4)), dots('9,19.5 13,19.5', 1.3))),
  ],
  boo: [
    rays(paler(night)),
    (c) =>
      c
        .piece(paler(cloud), blob('7,30! 6,2 26,2 25,30! 21,26! 16,30! 11,26!'), paired(rod('8,18 4,12', 2.4), 16))
        .inlay(INK, paired(oval(12, 12, 2, 2.6), 16), oval(16, 19, 2.6, 3.2))
        .inlay(rose[2], heart(16, 21, 1.6)),
  ],
};

function picture(ground: Drawing, subject: Drawing): Sheet {
  const [behind, before] = [new Carver(SIZE, SIZE), new Carver(SIZE, SIZE)];
  ground(behind);
  subject(before);
  return behind.sheet.stamp(inked(before.sheet), 0, 0);
}

function icon(subject: Drawing): Sheet {
  const small = new Carver(14, 14, [0.5, 0, 0, 0.5, -1, -1], true);
  subject(small);
  return small.sheet.outline();
}

export function cards(): Record<string, Sheet> {
  const sprites: Record<string, Sheet> = {};
  for (const [id, [ground, subject]] of Object.entries(CARDS)) {
    sprites[`card/${id}`] = picture(ground, subject);
    sprites[`card/${id}/small`] = icon(subject);
  }
  return sprites;
}
