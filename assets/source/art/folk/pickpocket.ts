import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { Figure, leaning } from '../people/figure';
import { BRACED, REEL, RUN, WALK } from '../people/gait';
import { acted, dizzy, fleeing, holding, posed, withFaces, type Person } from '../people/person';
import { DROP, GLINT } from '../people/props';

const { leaf, earth, red } = RAMPS;

const HEADS = withFaces(
  grid(`
    .....MLLLl....
    ..MLMLLLLLll..
    .Ll.LLLLLLLll.
    Ll..LlRRFRRRl.
    G...l00000000.
    ..00l00000000.
    .0..lsSSSSSSSs
    ....lzSSSSSSs.
    .....lzsssss..`),
  [6, 4],
  {
    sly: '.ww.ww. .w#.w#. ....... .#..... ..###..',
    grinning: '.ww.ww. .w#.w#. ....... #wwww#. .####..',
    back: '.ww.ww. .#w.#w. ....... #wwww#. .####..',
    rude: '.44.ww. ....w#. ....... ..#mm#. ...iim. ....ii.',
    dazed: '.#w.ww. .ww.w#. ....... ...#... ...m...',
    scared: '.ww.ww. .ww.ww. ....... ..###.. ..#Q#..',
  },
);
const JERSEY = grid('.lLLLll. wwwwww4. rrrrrrqq wwwwww44 rrrrrrq. .ddGddd.');
const SWAG = grid('..J.J.. ...r... .JJEEe. JJEGGEe JEGgEEe JEEGGee .Eeeed.');

const THIEF: Person<keyof typeof HEADS> = {
  canvas: [48, 36],
  heads: HEADS,
  headAt: [-8, -18],
  torso: JERSEY,
  torsoAt: [-4, -9],
  shoulders: [
    [-2, -8],
    [1, -8],
  ],
  sleeve: [red[3], red[1]],
  hand: grid('SS sz'),
  legwear: {
    near: [leaf[2], leaf[1]],
    far: [leaf[1], leaf[0]],
    nearShoe: grid('...J eEEE'),
    farShoe: grid('...e deee'),
  },
};

const BARREL = grid(`
  ..JJEEEEEeeedd..
  .43333332222110.
  .JJeEEEeEEedeed.
  JJJeEEEeEEedeedd
  JJJeEEEeEEedeedd
  JJEeEEEeEEedeedd
  JJEeEEEeEEedeedd
  JJEeEEEeEEedeedd
  4433333322222110
  JEEeEEEeEeedeedd
  JEEeEEEeEeededdd
  .EEeEEeeeeededd.
  .33322222211100.
  ..eeeeeeeddddd..`);
const LID = grid('......EE...... JJJJJEEEEEEeee .eeeeeeeddddd.');
const EYES = { ahead: grid('w#..w# ww..ww'), behind: grid('#w..#w ww..ww'), shut: grid('...... 33..33') };

/** The lid rides on his head, and his eyes show under it. */
function hiding(lift: number, eyes: Sheet, lean = 0, hop = 0): Sheet {
  const figure = new Figure(48, 36);
  if (lift > 0) figure.put(grid('000000000000 '.repeat(lift)), [lean - 6, -13 - lift - hop]);
  if (lift > 1) figure.put(eyes, [lean - 2, -13 - lift - hop + (lift > 2 ? 1 : 0)]);
  return figure
    .put(leaning(BARREL, lean), [-8 - Math.abs(lean), -13 - hop])
    .put(LID, [lean * 2 - 7, -16 - lift - hop])
    .drawn();
}

export function pickpocket(): Record<string, Sheet | Animation> {
  const swag = holding(SWAG, -4, -6);
  const { ahead, behind, shut } = EYES;
  const peeks = [0, 0, 0, 0, 0, 0, 1, 3, 3, 3, 3, 3, 3, 1];
  return {
    barrel: new Figure(24, 18)
      .put(BARREL, [-8, -13])
      .put(grid(`.${'D'.repeat(10)}.`), [-6, -13])
      .rod([-5, -14], [4, -14], earth[4])
      .drawn(),
    hide: loop(
      6,
      peeks.map((lift, i) => hiding(lift, i === 11 ? shut : i === 9 || i === 10 ? behind : ahead)),
    ),
    rattle: loop(
      22,
      [-2, 0, 2, 0].map((lean, i) => hiding(3 + (i % 2) * 2, ahead, lean, i % 2)),
    ),
    spring: once(
      9,
      acted(THIEF, [0, 1, 2], (i) => ({
        face: 'grinning',
        body: [2, -1],
        head: [2, i],
        torso: leaning(JERSEY, 2),
        feet: [
          [-8, -2 - i],
          [-5, -1 - i * 2],
        ],
        near: [9, -8 + i],
        far: [11, -12 + i * 2],
      })),
    ),
    sprawl: loop(
      7,
      acted(THIEF, REEL, ([x, y]) => ({
        face: 'dazed',
        body: [0, 4],
        head: [6, 4],
        torso: leaning(JERSEY, 3),
        feet: [
          [-10, -3 - x],
          [-8, -5 + x + y],
        ],
        near: [11, -5],
      })),
    ),
    sneak: loop(
      13,
      acted(THIEF, WALK, ({ feet, bob }, i) => ({
        face: i < 3 ? 'sly' : 'back',
        feet,
        body: [0, bob],
        head: [2, 1],
        torso: leaning(JERSEY, 1),
        near: [4, -7],
        far: [7, -8],
      })),
    ),
    run: loop(
      22,
      RUN.map(({ feet, bob, swing }, i) => {
        const figure = posed(THIEF, {
          face: i < 4 ? 'grinning' : 'back',
          feet,
          body: [1, bob],
          head: [2, 0],
          torso: leaning(JERSEY, 2),
          near: [-9, -8 + (i % 2)],
          nearHolds: swag,
          far: [6 + Math.round(swing * 2), -8],
        });
        return (i % 4 === 0 ? figure.glow(GLINT, [-18, -14]) : figure).drawn();
      }),
    ),
    hop: once(
      6,
      acted(THIEF, [0, 1], (i) => ({
        face: 'grinning',
        feet: [
          [-8, -3 + i],
          [6, -4 + i * 2],
        ],
        near: [-10, -12 - i * 2],
        nearHolds: swag,
        far: [9, -14],
      })),
    ),
    taunt: loop(
      14,
      acted(THIEF, [0, -2, -1, 0], (hop, i) => ({
        face: 'rude',
        feet: i % 2 ? [[-5, -2], BRACED[1]] : BRACED,
        body: [0, hop],
        head: [1, 0],
        near: [-10, -15 - (i % 2) * 2],
        nearHolds: swag,
        far: [9 + (i % 2), -14],
      })),
    ),
    cower: loop(
      16,
      times(4, (i) =>
        posed(THIEF, {
          face: 'scared',
          body: [(i % 2) - 1, 2],
          head: [-1, 1],
          near: [4, -6],
          nearHolds: holding(SWAG, -1, -4),
        })
          .glow(DROP, [-10 - i, -18 + i])
          .drawn(),
      ),
    ),
    dizzy: dizzy(THIEF),
    flee: fleeing(THIEF),
  };
}
