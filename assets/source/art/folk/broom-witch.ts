import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure, leaning, shifted } from '../people/figure';
import { BRACED } from '../people/gait';
import { acted, dizzy, posed, withFaces, type Held, type Person, type Pose } from '../people/person';
import { SHOUT } from '../people/props';

const { rose, amber, leaf, plum } = RAMPS;

const HEADS = withFaces(
  grid(
    `
    Gimm.............
    ...iimm..........
    ....iimmn........
    .....iimmn.......
    .....iimmmn......
    ....dGIIGdIIG....
    ..iiiGBBGmBBGnn..
    ...nnnnnnnnnnn...
    ...auaaLLLLLL....
    ..aauaLMLLLLL....
    ..auuLLLLLLLMML..
    ...uulLLLLLlLLLL.
    ....ulLLLLLL.....
    ......llLLLl.....`,
    { a: amber[3], u: amber[2] },
  ),
  [6, 8],
  {
    merry: '....... .w#..w# ....... #...... .#ww#..',
    blink: '....... .##..## ....... #...... .#ww#..',
    scheming: '.##..## .Y#..Y# ....... #wwww.. .####..',
    cackling: '.##..## #...... ....... #ww##.. #QQr#.. .###...',
    cross: '.###.## ..w#.w# ....... .####.. #www#..',
    dazed: '.#w..ww .ww..w# ....... ..##... ...m...',
  },
);
type Face = keyof typeof HEADS;
const FROCK = grid('..niimnn.. .iimmGmnn. .immmmmmn. iimmmmmnnn imnmmmnmnn Ai.Aii.im.');
const STICK = grid('..................JE JJJJJJJJJJEEEEEEEEe. eeeeeeeeeeeedddd....');
const BRISTLES = [
  grid('GYG....... .GYGGG.... YGGGGGGGr. GgGGgGggrr .ggGgggqq. ghgghh.... h.h.......'),
  grid('.YG....... YGYGGG.... .GGGGGGGr. YgGGgGggrr gggGgggqq. .hgghh.... .hh.......'),
] as const;
const PLAIT = [-1, 0, 1, 0].map((wave) =>
  times(4, (i) => i).reduce(
    (sheet, i) =>
      sheet.stamp(
        grid(i ? 'aa uu' : '8. 77', { a: amber[3], u: amber[2] }),
        i * 2,
        2 + Math.round((wave * (3 - i)) / 2),
      ),
    new Sheet(8, 6),
  ),
);

const WITCH: Person<Face> = {
  canvas: [60, 44],
  heads: HEADS,
  headAt: [-8, -22],
  torso: FROCK,
  torsoAt: [-5, -9],
  shoulders: [
    [-2, -8],
    [2, -8],
  ],
  sleeve: [rose[3], rose[1]],
  hand: grid('ML Ll'),
  legwear: { near: [WHITE, plum[2]], far: [plum[3], plum[1]], nearShoe: grid('...8 6777'), farShoe: grid('...7 5666') },
};

const withBroom = (figure: Figure, [x, y]: Point, i: number): Figure =>
  figure.put(BRISTLES[i % 2]!, [x - 18, y - 3]).put(STICK, [x - 8, y - 1]);

/** Astride it, with her boots dangling. */
function riding(pose: Pose<Face>, i: number): Figure {
  const bob = [0, -1, -1, 0][i % 4]!;
  const seated: Pose<Face> = {
    torso: leaning(FROCK, 2),
    head: [2, 0],
    far: [7, -6],
    feet: [
      [-3 - (i % 2), 0],
      [1 + (i % 2), bob],
    ],
    ...pose,
    body: [0, bob],
  };
  const behind = withBroom(new Figure(...WITCH.canvas), [2, bob - 4], i).put(PLAIT[i % 4]!, [-12, bob - 15]);
  return new Figure(...WITCH.canvas).glow(behind.drawn(), [-30, -42]).glow(posed(WITCH, seated).drawn(), [-30, -42]);
}

function orb(radius: number, turn: number): Sheet {
  const middle = 9;
  const sheet = Sheet.of(18, 18, (x, y) => {
    const far = Math.hypot(x + 0.5 - middle, y + 0.5 - middle) / radius;
    return far > 1 ? null : far > 0.78 ? plum[3] : far > 0.42 ? leaf[4] : WHITE;
  });
  for (const angle of [0, 2.1, 4.2].map((start) => start + turn * 0.52))
    sheet.fill(
      Math.round(8 + Math.cos(angle) * (radius + 2.5)),
      Math.round(8 + Math.sin(angle) * (radius + 2.5)),
      2,
      2,
      plum[4],
    );
  return sheet;
}

export function broomWitch(): Record<string, Animation> {
  const stirring =
    (radius: number, turn: number): Held =>
    (figure, hand) =>
      figure.glow(orb(radius, turn), shifted(hand, -7, -13));
  return {
    fly: loop(
      10,
      times(8, (i) => riding({ face: i === 6 ? 'blink' : 'merry', near: [5, -5] }, i).drawn()),
    ),
    stir: once(
      12,
      times(8, (i) =>
        riding(
          {
            face: 'scheming',
            head: [1, 0],
            near: [4, -5],
            far: [12 + (i % 2), -13 - ((i >> 1) % 2)],
            farHolds: stirring(1.5 + i * 0.5, i),
          },
          i,
        ).drawn(),
      ),
    ),
    cast: loop(
      12,
      times(4, (i) =>
        riding({ face: i % 2 ? 'blink' : 'cackling', head: [1, -(i % 2)], near: [4, -5], far: [11, -3] }, i)
          .glow(SHOUT[i % 2]!, [13, -17])
          .drawn(),
      ),
    ),
    dizzy: dizzy(WITCH),
    sulk: loop(
      11,
      acted(WITCH, [0, -2, -3, 0], (hop, i) => ({
        face: 'cross',
        feet:
          hop < 0
            ? [
                [-5, hop + 1],
                [2, hop],
              ]
            : BRACED,
        body: [0, hop],
        near: [-8, -6],
        far: [10 + (i % 2), -16 - (i % 2) * 2],
      })),
    ),
    broom: loop(
      12,
      times(2, (i) => withBroom(new Figure(40, 10), [3, -4], i).drawn()),
    ),
    ward: once(
      12,
      [2, 4, 6, 7, 7].map((size, i) =>
        Sheet.of(16, 16, (x, y) => {
          const inside = size - Math.abs(x - 7) - Math.abs(y - 7);
          if (i === 4 && (x + y) % 2 === x % 2) return null;
          return inside === 0 ? plum[3] : inside === 1 && i < 3 ? plum[4] : null;
        }),
      ),
    ),
    spell: loop(
      14,
      times(4, (i) => orb(4.4 + (i % 2) * 0.6, i).outline(plum[0])),
    ),
  };
}
