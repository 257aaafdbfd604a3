import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import type { Point, Sheet } from '../lib/sheet';
import { shifted } from '../people/figure';
import { BREATH } from '../people/gait';
import { acted, withFaces, type Person, type Pose } from '../people/person';

const { blue, cream, earth, leaf, plum, red, steel } = RAMPS;

type Face = 'calm' | 'blink' | 'open';
type Limbs = Omit<Pose<Face>, 'face'>;

const CANVAS = [40, 44] as const;
const HAND = grid('ss sz');
const shod = (light: string, dark: string, nearShoe: string, farShoe: string): Person<Face>['legwear'] => ({
  near: [light, dark],
  far: [dark, dark],
  nearShoe: grid(nearShoe),
  farShoe: grid(farShoe),
});

const MILLER: Person<Face> = {
  canvas: CANVAS,
  heads: withFaces(
    grid(`
      .....wwwWW.... ...wwwwwWWWC.. .wwWwwwWWWWCC. wWC.bBBBBbbbv. Wc.EEzssssss.. ...EEzssssss.. ...zyzsssssRR.
      ...yzzssssRRr. ....yzssssss.. ....yzssssss.. .....yzzzzy...`),
    [6, 5],
    {
      calm: '.#..#.. .#..#.. i...... .wwwwww wwC..Cw',
      blink: '....... ##..##. i...... .wwwwww wwC..Cw',
      open: '.#..#.. .#..#.. iwwww.. wwwwwww wCQQQCw ..Qr...',
    },
  ),
  headAt: [-8, -23],
  torso: grid(`
    ..BBbwbbwbv... .BBbbwwwwWWv.. BBbbwwwwwWWWC. Bbbwwwwwwwwwww bbbEEEEEEEEEee vbbwwwWCCWWWWC
    .vbwwwWCCWWWC. ..vwwWWWWWWCC. ...WWWWCCCCc..`),
  torsoAt: [-7, -12],
  shoulders: [
    [-5, -11],
    [3, -11],
  ],
  sleeve: [blue[3], blue[1]],
  hand: HAND,
  legwear: shod(earth[2], earth[1], 'JEEe', 'Eeed'),
};
const SACK = grid('..C.C... ...e.... ..WCCc.. .WWCCCc. WWCGCCcx WCGgGCcx WCCgCccx WCCgCccx .Ccccxx.');

const GUARD: Person<Face> = {
  canvas: CANVAS,
  heads: withFaces(
    grid(`
      .......43....... .....4w4332..... ....4w443322.... ....44433221.... .44444433322211. ..11110000000...
      ...21zssssss.... ...21zssssssS... ...21zssssssz... ....1yzsssss.... .....1yzzzy.....`),
    [6, 6],
    {
      calm: '.#..#. .#..#. ...... ddddd. d...d.',
      blink: '...... ##..## ...... ddddd. d...d.',
      open: '.#..#. .#..#. ddddd. dQQQd. .Qr...',
    },
  ),
  headAt: [-8, -23],
  torso: grid('.4RrrGGg2. 43RrrGGg21 .3RrrGGg1. .2YGGrrq1. .ddeYGddd. .GYGGrrqq. .GGGGrrqq. .Ggg..qqQ.'),
  torsoAt: [-5, -12],
  shoulders: [
    [-4, -11],
    [3, -11],
  ],
  sleeve: [steel[3], steel[1]],
  hand: HAND,
  legwear: shod(red[2], red[1], '4332', '3221'),
};
const HALBERD = grid(`..4... ..w... .443.. ..E.4. 3.E443 43E4w3 3.E443 ..E.3. ..r... .rq... ${'..E... '.repeat(24)}`);

const GRANNY: Person<Face> = {
  canvas: CANVAS,
  heads: withFaces(
    grid(`
      ..G.......... ..4w4........ .4ww43....... .44g4ww44.... ..34wwww443.. ..4ww44ww443. ..4w4zsssss3.
      ..44zsssssss. ..34zsssssssS ...3yzssssss. .....yzzzzy..`),
    [5, 6],
    {
      calm: '.gg.gg. gI#gI#g .gg.gg. i..QQ.i',
      blink: '.gg.gg. g##g##g .gg.gg. i..QQ.i',
      open: '.gg.gg. gI#gI#g .gg.gg. i.QQQ.i ...rr..',
    },
  ),
  headAt: [-6, -20],
  torso: grid(`
    ..AiiimmmG.. .AiAimimmmn. .iimimimmnn. ..mnmnmnnn.. ..PpnpWWWo.. .PPppWWWWCo. .PpppWWWCCo. PPppppWCCooo wCwCwCwCcCcc`),
  torsoAt: [-6, -10],
  shoulders: [
    [-3, -8],
    [3, -8],
  ],
  sleeve: [plum[3], plum[1]],
  hand: HAND,
  legwear: shod(cream[3], cream[2], 'eed', 'ddD'),
};
const KNITTING = grid('4.....4 .4...4. .rRrRr. .rrrrq. .wwwwC. .rrrrq. .r.r.q.');
const YARN = grid('.Rrr. RrRrq rRrqq rrqrq .qqq.');

const CHILD: Person<Face> = {
  canvas: CANVAS,
  heads: withFaces(
    grid(`
      ......w...... .....wwC..... ...wwwWCCc... .wwwwWWWCCcc. ..RRrRRrRRr.. .RRrzsssssr.. .Rrzsssssss..
      ..ryzssssss.. ...yzsssssz.. ....yzzzzy...`),
    [5, 5],
    {
      calm: '.#..#. .#..#. i....i ..QQ..',
      blink: '...... ##..## i....i ..QQ..',
      open: '.#..#. .#..#. iQwQ.i .QrQ..',
    },
  ),
  headAt: [-7, -17],
  torso: grid('.MLLLl. MLLLLlk wwwwWCc LLLLllk bBbbbbv'),
  torsoAt: [-4, -7],
  shoulders: [
    [-3, -7],
    [1, -7],
  ],
  sleeve: [leaf[3], leaf[2]],
  hand: HAND,
  legwear: shod(RAMPS.skin[3], RAMPS.skin[2], 'rrq', 'qqQ'),
};
const PINWHEEL: readonly Sheet[] = [
  grid('...rr.. ...rR.. BB.r... bBbwGGg ...L.GY ..ML... ..LL...'),
  grid('BB...rr .Bb.rRr ..b.r.. ...w... ..L.G.. LML.GG. LL...gY'),
];

const EIGHT = [...BREATH, ...BREATH];
const SYLLABLES = [1, 0, 1, 1, 0, 1, 0, 0] as const;

function talker(
  person: Person<Face>,
  idle: (sink: number, frame: number) => Limbs,
  talk: (open: number, frame: number) => Limbs,
): Record<string, Animation> {
  return {
    idle: loop(
      5,
      acted(person, EIGHT, (sink, frame) => ({ face: frame === 6 ? 'blink' : 'calm', ...idle(sink, frame) })),
    ),
    talk: loop(
      10,
      acted(person, SYLLABLES, (open, frame) => ({ face: open ? 'open' : 'calm', ...talk(open, frame) })),
    ),
  };
}

const waved = ([x, y]: Point, frame: number): Point => [x + [0, 1, 2, 1][frame % 4]!, y - [0, 2, 3, 1][frame % 4]!];

export function talkers(): Record<string, Record<string, Animation>> {
  const sack: Limbs['nearHolds'] = (figure) => figure.edged(SACK, [-15, -8]);
  const halberd: Limbs['farHolds'] = (figure, [x]) => figure.edged(HALBERD, [x - 2, -33]);
  const knitting =
    (frame: number): Limbs['farHolds'] =>
    (figure, hand) =>
      figure
        .rod(shifted(hand, 2, 3), [13, -1], red[3])
        .put(YARN, [12, -4])
        .edged(KNITTING, shifted(hand, -3, -2 - (frame % 2)));
  const pinwheel =
    (frame: number): Limbs['farHolds'] =>
    (figure, hand) =>
      figure.rod(hand, shifted(hand, 2, -8), WHITE).put(PINWHEEL[frame % 2]!, shifted(hand, -1, -12));
  return {
    miller: talker(
      MILLER,
      (sink, frame) => ({
        head: [0, sink],
        near: [-10, -9],
        nearHolds: sack,
        far: [7, -8 + (frame % 2)],
        // He pats the flour from his apron.
        farHolds: (figure, hand) =>
          figure.glow(grid(frame % 2 ? 'w. .w' : '.w ..'), shifted(hand, 3 + (frame % 4), -(frame % 4) * 2)),
      }),
      (open, frame) => ({ head: [0, -open], near: [-10, -9], nearHolds: sack, far: waved([9, -11], frame) }),
    ),
    guard: talker(
      GUARD,
      (sink, frame) => ({ head: frame > 4 ? [1, 2] : [0, sink], near: [-6, -6], far: [9, -10], farHolds: halberd }),
      (open, frame) => ({ head: [0, -open], near: waved([-11, -11], frame), far: [9, -10], farHolds: halberd }),
    ),
    granny: talker(
      GRANNY,
      (sink, frame) => ({ head: [0, sink], near: [2, -6 - (frame % 2)], far: [7, -6], farHolds: knitting(frame) }),
      (open, frame) => ({ head: [open, 0], near: waved([-9, -9], frame), far: [7, -6], farHolds: knitting(0) }),
    ),
    child: talker(
      CHILD,
      (sink, frame) => ({ head: [0, sink], near: [-6, -4], far: [7, -6], farHolds: pinwheel(frame) }),
      (_, frame) => {
        const hop = [0, -2, -3, -1][frame % 4]!;
        const feet = [
          [-4, hop],
          [1, hop],
        ] as const;
        return { body: [0, hop], feet, near: [-9, -8 + hop], far: [7, -7], farHolds: pinwheel(frame) };
      },
    ),
  };
}
