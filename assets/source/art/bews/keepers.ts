import { grid } from '../lib/grid';
import { loop, type Pack } from '../lib/pack';
import { INK, RAMPS, WHITE, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { darker, inked, paler } from './carver';
import { blob, box, dots, oval, paired, poly, ring, rod, spikes, without, type Shape } from './shapes';
import { COMPLEXIONS, Sitter, type Mood } from './sitter';

const { amber, blue, cloud, cream, earth, gold, leaf, night, plum, red, rose, steel, teal } = RAMPS;
const { fair, rosy, olive, tan, brown, dark } = COMPLEXIONS;
const [BLACK, SILVER] = [night, paler(cloud)];

type Portrait = (s: Sitter) => unknown;

const both = (shape: Shape, axis = 20): Shape => paired(shape, axis);
const shoulders = (half: number, top = 30): Shape => box(20 - half, top, half * 2, 24, 8);

const VISOR_EYES: Record<Mood, string> = {
  calm: 'www...www www...www www...www III...III',
  glad: '.w.....w. www...www I.I...I.I',
  glum: '..w...w.. .ww...ww. www...www BBB...BBB',
};

function helm(plume: Ramp, tabard: Ramp): Portrait {
  return (s) => {
    s.piece(tabard, shoulders(13, 31))
      .inlay(gold[3], box(20, 35, 2, 5), box(18, 37, 6, 2))
      .piece(paler(steel), both(oval(7, 37, 5.5, 5)));
    s.head(() => {
      s.piece(
        plume,
        blob(`21,10! 20,1 9,${2 - s.perk / 2} 3,${8 - s.perk} 2,${18 - s.perk * 2}! 8,${12 - s.perk} 14,9`),
      );
      s.piece(paler(steel), blob('9,30! 8,7 33,7 32,30! 21,35'))
        .inlay(WHITE, rod('13,14 16,11', 1.1))
        .piece(gold, box(17, 7, 5, 3));
      s.flat(INK, box(15, 17, 17, 9, 2))
        .line(steel[1], '20,28 20,30', '23,28 23,30', '26,28 26,30', '29,28 29,29')
        .piece(gold, oval(12, 21, 2.2));
      s.stamp(grid(VISOR_EYES[s.mood]), 20, 19);
      if (s.mood === 'glad') s.line(rose[2], '17,24 18,24', '29,24 30,24');
    });
  };
}

const PORTRAITS: Record<string, Portrait> = {
  bartolo(s) {
    s.piece(teal, shoulders(18, 28)).inlay(paler(cream), box(11, 35, 19, 6), both(box(11, 28, 3, 8)));
    s.head(() => {
      s.piece(earth, both(oval(9, 14, 3, 4)))
        .skull(fair, blob('11,4 29,4 32,20 32,33 8,33 8,20'), [8, 19])
        .line(WHITE, '14,8 16,7 18,7');
      s.flat(rose[3], both(oval(13, 21, 2.2, 1.5), 21))
        .eyes('round', 16, earth[1])
        .mouth('grin', 26);
      s.piece(
        earth,
        both(blob(`21,21! 14,21 10,${24 - s.perk / 2} 6,${19 - s.perk * 2}! 7,${27 - s.perk} 17,27 21,24!`), 21),
      ).piece(paler(red), oval(21.5, 20.5, 2.8, 2.4));
    });
    s.piece(paler(earth), box(30, 31, 8, 9))
      .inlay(steel[3], box(30, 35, 8, 1))
      .piece(SILVER, dots('31,30 34,29 37,30', 2.1));
  },
  filomena(s) {
    s.piece(brown, box(18, 25, 5, 9))
      .piece(gold, shoulders(10, 32))
      .piece(SILVER, both(poly('20,35 15,30 13,35')));
    s.head(() => {
      s.piece(red, rod('11,7 28,2', 1))
        .piece(BLACK, oval(19, 5.5, 5, 4.5))
        .piece(BLACK, oval(20, 16, 10, 8.5));
      s.skull(brown, blob('12,10 29,10 29,23 21,32 12,24'), [11, 20]).piece(
        BLACK,
        blob('11,18! 10,8 30,8 30,16! 26,14 22,11! 16,15'),
      );
      s.eyes('keen', 19, INK, 1)
        .nose(brown, 23)
        .mouth('smirk', 25)
        .flat(gold[3], both(ring(10.5, 25, 2.2, 1)));
    });
    s.piece(paler(steel), box(28, 34, 11, 2))
      .piece(SILVER, box(31, 29, 5, 5, 1))
      .line(WHITE, '33,26 34,24 33,22');
  },
  anselmo(s) {
    s.piece(earth, shoulders(15))
      .piece(paler(earth), oval(20, 30, 13, 5))
      .flat(gold[3], box(20, 35, 2, 5), box(18, 36, 6, 2));
    s.head(() => {
      s.piece(earth, oval(20, 13, 12, 7))
        .skull(rosy, blob('11,4 29,4 31,22 27,32 14,32 9,22'), [9, 20])
        .line(WHITE, '16,7 18,6');
      s.inlay(earth[2], without(oval(20, 9, 13, 5.5), oval(20, 7, 8, 4))).line(
        earth[1],
        '14,12 14,13',
        '18,12 18,13',
        '22,12 22,13',
        '26,12 26,13',
      );
      s.flat(rose[3], both(oval(14, 23, 1.6, 1), 21))
        .eyes('sleepy', 18, earth[1])
        .nose(rosy, 23)
        .mouth('smile', 26);
    });
    s.piece(red, box(3, 30, 9, 11, 1))
      .inlay(gold[3], box(6, 33, 4, 2))
      .piece(rosy, oval(12, 38, 2.4));
  },
  zuleica(s) {
    s.piece(amber, shoulders(13, 31)).inlay(blue, box(13, 36, 15, 5), both(box(13, 30, 3, 8)));
    s.head(() => {
      s.piece(darker(plum), dots('9,12 15,7 25,7 31,12 7,19 33,19', 5.8), oval(20, 16, 12));
      s.skull(dark, oval(20.5, 21, 9.5, 10.5), [10, 22]).piece(earth, box(8, 10, 25, 3));
      s.piece(gold, both(oval(15.5, 11, 4.6), 20.5))
        .inlay(blue[3], both(oval(15.5, 11, 2.8), 20.5))
        .line(WHITE, '14,10 15,9', '24,10 25,9');
      s.eyes('lashes', 20, INK).nose(dark, 24).mouth('grin', 26).line(earth[0], '13,25 15,24');
    });
    s.piece(paler(steel), box(33, 30, 3, 10), without(oval(34.5, 29, 4), box(33, 24, 3, 5)));
  },
  baltazar(s) {
    s.piece(darker(plum), shoulders(13), both(poly('14,34 7,24 16,28')));
    s.head(() => {
      s.skull(olive, blob('11,8 30,8 29,24 21,34 12,24'), [10, 19])
        .piece(plum, blob('10,12! 10,2 30,2 31,12!'))
        .inlay(gold, box(8, 9, 24, 3));
      s.piece(BLACK, blob('17,29! 21,39! 25,29!')).eyes('keen', 17, INK).nose(olive, 22, 2.2).mouth('smirk', 25);
      s.line(INK, `19,24 15,25 14,${27 - s.perk}`, `23,24 27,25 28,${27 - s.perk}`);
    });
    s.piece(paler(teal), oval(33, 35, 5), box(31, 26, 4, 6))
      .inlay(paler(leaf), box(27, 34, 12, 7))
      .flat(leaf[4], oval(34, 22, 1.5), oval(36, 17, 1));
  },
  odete(s) {
    s.piece(tan, box(17, 26, 7, 8), shoulders(12, 32)).piece(red, dots('9,38 14,39 20,40 26,39 31,38', 3.8));
    s.head(() => {
      s.piece(darker(red), oval(20, 15, 12, 11), dots('8,24 32,23 9,29', 4)).skull(
        tan,
        blob('11,9 30,9 30,24 21,32 11,25'),
        [11, 21],
      );
      s.piece(darker(red), blob('9,21! 8,5 31,5 31,17! 27,14 24,10! 18,14 12,14'))
        .eyes('lashes', 19, INK)
        .nose(tan, 23)
        .mouth('lips', 26)
        .line(INK, '26,25');
      s.piece(paler(rose), dots('7,8 12,6 13,11 8,13', 3)).flat(gold[3], oval(10, 9.5, 1.8), oval(11, 25, 1.4, 2));
    });
    s.piece(gold, without(oval(32, 36, 7.5), poly('32,39 22,32 22,46 42,46 42,34'))).line(
      red[1],
      '32,37 28,31',
      '32,37 33,30',
      '32,37 37,32',
    );
  },
  gaspar(s) {
    s.piece(leaf, shoulders(14));
    s.head(() => {
      s.piece(SILVER, both(spikes(9, 18, 6, 6, 3.5))).skull(rosy, oval(20, 19, 10, 11), [10, 20]);
      s.piece(SILVER, blob('10,22! 11,33 20,39! 30,33 31,22! 26,25 16,25'))
        .eyes('round', 18, WHITE)
        .mouth('flat', 27)
        .nose(rosy, 22, 2.6);
      s.piece(darker(teal), blob('10,13! 3,9 12,2 28,2 35,8 30,13!'))
        .inlay(red, box(0, 10, 40, 3))
        .piece(gold, oval(24, 8, 4.4))
        .inlay(WHITE, oval(24, 8, 2.8))
        .line(red[2], '24,7 25,6')
        .line(INK, '22,9 23,8');
    });
    s.at([32, 34], 10, () =>
      s
        .piece(paler(cream), box(-6, -5, 12, 12))
        .inlay(teal[3], dots('-3,2 -1,4', 2.2))
        .line(red[2], '0,-3 3,0', '3,-3 0,0'),
    );
  },
  leonor(s) {
    s.piece(blue, shoulders(13, 31)).piece(SILVER, poly('15,30 26,30 23,39 18,39'));
    s.head(() => {
      s.piece(amber, oval(20, 18, 11, 9), rod('10,20 7,27 9,35', 3.2, 2)).skull(
        fair,
        blob('11,10 30,10 29,25 21,33 12,25'),
        [11, 21],
      );
      s.eyes('keen', 20, amber[1]).nose(fair, 24).mouth('smirk', 26).line(rose[2], '27,23 26,25');
      s.piece(darker(blue), blob('12,12! 12,3 27,3 29,12!'), rod('4,15 18,13 34,10', 2))
        .piece(SILVER, blob(`24,10! 19,1 8,1 2,${8 - s.perk}! 12,7`))
        .piece(gold, oval(24, 10, 2));
    });
    s.flat(steel[4], box(36, 13, 1, 20))
      .piece(gold, oval(35.5, 34, 3.5, 2.5))
      .piece(SILVER, oval(35.5, 38, 2.6));
  },
  tiburcio(s) {
    s.piece(dark, box(1, 21, 38, 30, 9))
      .inlay(paler(cream), box(5, 20, 30, 22))
      .inlay(amber, box(9, 34, 22, 8), both(box(7, 20, 3, 16)));
    s.head(() => {
      s.skull(dark, blob('12,2 28,2 31,16 32,30 8,30 9,16'), [9, 16])
        .inlay(teal, box(0, 2, 40, 7))
        .piece(teal, poly('11,7 4,4 6,8 4,12'));
      s.piece(steel, blob('9,18! 8,32 21,36 33,32 31,18! 27,23 21,20 14,23')).line(
        steel[3],
        '14,28 15,30',
        '27,28 26,30',
        '21,31 21,32',
      );
      s.eyes('round', 15, INK).nose(dark, 19, 2.2).mouth('grin', 24);
      if (s.mood === 'glum') s.line(blue[3], '15,17 15,21', '26,17 26,21');
    });
    s.piece(paler(earth), box(33, 30, 3, 10)).piece(paler(steel), box(30, 26, 9, 6, 1));
  },
  iracema(s) {
    s.head(() => s.piece(BLACK, box(8, 10, 25, 24, 4)));
    s.piece(tan, box(17, 27, 7, 6))
      .piece(SILVER, shoulders(13, 32))
      .inlay(teal, box(0, 34, 40, 2), box(0, 38, 40, 2));
    s.head(() => {
      s.skull(tan, oval(20.5, 20, 9.5, 10.5), [11, 21])
        .piece(BLACK, box(10, 10, 21, 6), rod('10,24 10,37', 2.4))
        .line(red[2], '8,34 11,34');
      s.eyes('lashes', 20, INK).nose(tan, 24).mouth('smile', 26);
      s.piece(gold, blob('11,10! 12,2 28,2 29,10!'))
        .inlay(teal, box(0, 7, 40, 3))
        .piece(gold, oval(20, 11.5, 18.5, 2.6));
    });
    s.line(WHITE, '35,14 35,24')
      .piece(paler(blue), oval(35, 29, 3, 5), poly('35,32 39,38 31,38'))
      .line(INK, '35,27');
  },
  casimiro(s) {
    s.piece(red, shoulders(14, 31))
      .piece(gold, both(oval(8, 34, 4, 2.2)))
      .piece(SILVER, dots('18,33 23,33 20.5,37', 2.8));
    s.head(() => {
      s.piece(SILVER, blob('9,14 10,1 31,1 31,14')).skull(rosy, blob('12,8 29,8 29,24 21,34 12,24'), [12, 20]);
      for (const y of [22, 17, 12]) s.piece(SILVER, both(box(6, y, 7, 5, 2), 20.5));
      s.eyes('sleepy', 17, earth[1], 1)
        .nose(rosy, 22, 1.8)
        .mouth('smirk', 26)
        .line(INK, `20,24 17,24 15,${22 - s.perk}`, `22,24 25,24 27,${22 - s.perk}`, '15,20');
    });
    s.at([32, 39], -14, () => s.piece(paler(cream), box(-4, -9, 7, 10))).at([34, 39], 12, () =>
      s.piece(SILVER, box(-3, -9, 6, 10)).inlay(red[2], spikes(0, -5, 4, 3, 1.8)),
    );
  },
  vovoNena(s) {
    s.piece(plum, shoulders(11, 33)).line(plum[4], '12,37', '15,38', '25,38', '28,37');
    s.head(() => {
      s.piece(gold, rod('11,5 27,13', 0.9), rod('29,5 13,13', 0.9))
        .piece(cloud, oval(20, 11, 5, 4.4))
        .piece(cloud, oval(20, 21, 12, 8.5));
      s.skull(brown, oval(20.5, 26, 10, 9), [10, 27]).piece(cloud, blob('9,24! 9,14 32,14 32,24! 26,20 21,17! 15,20'));
      s.flat(gold[3], both(oval(16, 25, 4.4), 21))
        .flat(blue[4], both(oval(16, 25, 3.4), 21))
        .eyes('keen', 24, steel[1])
        .mouth('flat', 30)
        .line(brown[1], '16,31', '26,31');
    });
    s.at([34, 40], 4 + s.perk * 2, () =>
      s
        .piece(rose, box(-2.5, -15, 6, 14, 3))
        .inlay(paler(blue), poly('-3,-8 0,-12 4,-8 4,-6 0,-10 -3,-6'))
        .piece(brown, oval(0, -2, 3)),
    );
  },
  knight: helm(red, blue),
  guest: helm(blue, red),
};

function sitting(portrait: Portrait, mood: Mood, nod: number): Sheet {
  const sitter = new Sitter(mood, nod);
  portrait(sitter);
  return inked(sitter.sheet);
}

export function keepers(): Pack {
  const sprites: NonNullable<Pack['sprites']> = {};
  const moods = new Sheet(40 * 9, 40 * 5).fill(0, 0, 360, 200, night[3]);
  Object.entries(PORTRAITS).forEach(([id, portrait], i) => {
    const [still, glad, glum] = [
      sitting(portrait, 'calm', 0),
      sitting(portrait, 'glad', 0),
      sitting(portrait, 'glum', 2),
    ];
    sprites[`${id}/idle`] = loop(2, [still, sitting(portrait, 'calm', 1)]);
    sprites[`${id}/glad`] = glad;
    sprites[`${id}/glum`] = glum;
    [still, glad, glum].forEach((sheet, n) => moods.stamp(sheet, ((i % 3) * 3 + n) * 40, Math.floor(i / 3) * 40));
  });
  return { sprites, previews: { moods } };
}
