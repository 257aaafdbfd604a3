import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { leaning, shifted } from './figure';
import { BRACED, BREATH, WALK } from './gait';
import { acted, dizzy, fleeing, holding, posed, withFaces, type Held, type Person } from './person';
import { FLARE, GLINT, HELD_COIN, SHOUT } from './props';

const { earth, amber, night, cloud } = RAMPS;
/** Rust wool and a white beard, so that he stands out from the soil. */
const DYES = { J: amber[3], E: amber[2], e: amber[1], 4: cloud[3], 3: cloud[1] };

const HOODED = grid(
  `
  ....JJJJJE......
  ..JJJJJJEEEe....
  .JJ887JEddddd...
  JEE877Edzssssz..
  Ee.EEEdzSSSSSS..
  e.eEEEdsSSSSSS..
  ..eEEEdsSSSSSFRR
  ..eeEEd4sSSSzRRr
  ...eeEd4444444r.
  ...eeed344444w..
  ....eee.34444w..
  ..........343...`,
  DYES,
);
const BARE = grid(
  `
  ................
  ........SSSS....
  .......SwSSSSs..
  .....4sSSSSSSs..
  ....44sSSSSSSS..
  ....3szsSSSSSS..
  .....szsSSSSSFRR
  ......34sSSSzRRr
  ......34444444r.
  .......344444w..
  ........34444w..
  ..........343...`,
  DYES,
);
const BEAMING = '.##.## #..... i..... ...... #...#. .#G#..';
const HEADS = {
  ...withFaces(HOODED, [8, 4], {
    sly: '##..## w#..w# ...... ...... #..... .##G#.',
    blink: '...... ##..## ...... ...... #..... .##G#.',
    greedy: '###### #YG#YG ...... ...... #wGww# .####.',
    laughing: '.##.## #..... ...... #..... #wGw#. #QQQ#. .#rr#.',
    chuckling: '.##.## #..... ...... ...... #wGw#. .###..',
    dazed: '#.#.#. .#...# #.#... ...... ..##.. ..#m.. ...m..',
    scared: 'ww..ww #w..#w ww.... ...... ..##.. .#QQ#. ..##..',
    beaming: BEAMING,
  }),
  ...withFaces(BARE, [8, 4], { bare: BEAMING }),
};
const COAT = grid(
  `
  ..eEEEee...
  .eEJJEEee..
  22eEeEe111.
  2322222211.
  2mi2222211.
  2mmCcCcc11.
  23222c2Lk1.
  22.221.2k1.
  2...2...1..`,
  { ...DYES, 3: RAMPS.steel[3] },
);
const HOOD = grid('...JJJE. .JJ87EEe JEE77Eee E.Eddde. ..Edde..', DYES);
const CUP = grid('41112 4w432 4w432 .332.');

const BEGGAR: Person<keyof typeof HEADS> = {
  canvas: [56, 36],
  heads: HEADS,
  headAt: [-8, -21],
  torso: COAT,
  torsoAt: [-6, -11],
  shoulders: [
    [-4, -9],
    [2, -9],
  ],
  sleeve: [RAMPS.steel[3], night[4]],
  hand: grid('SS sz'),
  legwear: {
    near: [earth[2], earth[1]],
    far: [earth[1], earth[1]],
    nearShoe: grid('Ee.. eEES'),
    farShoe: grid('ed.. dees'),
  },
};

const cup = holding(CUP, 1, -2);
/** The stick stands on the ground `ahead` of the hand. */
const stick =
  (ahead: number): Held =>
  (figure, hand) =>
    figure.rod(shifted(hand, 0, -3), [hand[0] + ahead, 0], earth[4]).put(grid('JJ. e.J'), shifted(hand, -2, -4));
const RESTING = { near: [-9, -8], far: [7, -7], nearHolds: stick(0), farHolds: cup } as const;

function warn(): Animation {
  return loop(
    14,
    times(4, (i) => {
      const shake = i % 2;
      return posed(BEGGAR, {
        ...RESTING,
        face: 'greedy',
        feet: BRACED,
        body: [-2, 1],
        head: [-1, 0],
        far: [10 + shake, -17 + shake * 2],
      })
        .edged(HELD_COIN, [9 + shake, -24 - [0, 2, 3, 1][i]!])
        .glow(SHOUT[shake]!, [16, -21])
        .glow(i < 2 ? GLINT : FLARE, i < 2 ? [3, -20] : [1, -22])
        .drawn();
    }),
  );
}

export function beggar(): Record<string, Animation> {
  return {
    idle: loop(
      4,
      acted(BEGGAR, [...BREATH, ...BREATH], (sink, i) => ({
        ...RESTING,
        face: i === 6 ? 'blink' : 'sly',
        body: [0, sink],
        far: [7, -7 - (i === 2 ? 2 : sink)],
      })),
    ),
    walk: loop(
      7,
      acted(BEGGAR, WALK, ({ feet, bob, swing }) => ({
        ...RESTING,
        face: 'sly',
        feet,
        body: [0, bob],
        head: [1, bob],
        far: [8, -7],
        nearHolds: stick(Math.round(swing * 2)),
      })),
    ),
    warn: warn(),
    grab: once(
      14,
      acted(BEGGAR, [2, 5, 6, 4], (reach, i) => ({
        face: 'greedy',
        body: [reach, i === 1 ? -1 : 1],
        head: [3, 1],
        torso: leaning(COAT, 3),
        feet: [
          [reach - 10, i === 1 ? -2 : 0],
          [reach + 1, i === 1 ? -1 : 0],
        ],
        far: [8 + reach, -11],
        near: [5 + reach, -7],
        farHolds: holding(grid('.SSS S... SS.. .sss'), 1, -1),
        nearHolds: holding(grid('SSS ... .ss'), 1, -1),
      })),
    ),
    laugh: loop(
      10,
      times(4, (i) =>
        posed(BEGGAR, {
          face: i % 2 ? 'chuckling' : 'laughing',
          feet: [
            [-4, 0],
            [2, i < 2 ? -2 : 0],
          ],
          body: [0, (i % 2) - 1],
          head: [(i % 2) - 2, (i % 2) - 1],
          near: [-1, -6],
          far: [9, -10],
          farHolds: cup,
        })
          .glow(SHOUT[i % 2]!, [8, -24])
          .drawn(),
      ),
    ),
    dizzy: dizzy(BEGGAR),
    flee: fleeing(BEGGAR),
    thanks: loop(
      6,
      acted(BEGGAR, [0, 0, 1, 2, 2, 1], (bow) => ({
        face: 'bare',
        body: [0, bow >> 1],
        head: [bow, bow],
        torso: leaning(COAT, bow),
        near: [0, -7],
        far: [9 + bow, -18 + bow * 5],
        farHolds: holding(HOOD, 0, -4),
      })),
    ),
    point: loop(
      6,
      acted(BEGGAR, [0, 1, 1, 0], (jab) => ({
        ...RESTING,
        face: 'beaming',
        head: [-1, 0],
        far: [10 + jab, -15 - jab],
        farHolds: holding(grid('....S ...S. .SS.. SSs..'), 0, -3),
      })),
    ),
  };
}
