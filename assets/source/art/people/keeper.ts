import { grid } from '../lib/grid';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { leaning } from './figure';
import { BRACED, BREATH, RUN, WALK } from './gait';
import { acted, holding, posed, withFaces, type Person } from './person';
import { DROP, GLINT } from './props';

const { teal, earth } = RAMPS;

const HEADS = withFaces(
  grid(`
    ....sSSSs....
    ..sSwwSSSSs..
    .esSSSSSSSSs.
    eEsSSSSSSSSS.
    eEsSSSSSSSSS.
    szsSiSSSFRSi.
    .zsSSSSSRrSS.
    .zsSSSSSSSSs.
    ..zsSSSSSSSs.
    ...zssssssz..`),
  [3, 2],
  {
    jolly: '.......... ...#...#.. ...#...#.. d.........d deeed..deed .dddd.dddd. .....w.....',
    blink: '.......... .......... ..##..##.. d.........d deeed..deed .dddd.dddd. .....w.....',
    hailing: '..dd..dd.. .......... d.##..##..d de.......ed .deed..ded. ...d#ww#d.. ....#rr#...',
    sulking: '.......... ..dd....d. ...#d.d#.. .......... ..eed..de.. .ddddddddd. .d...zz..d. .d.......d.',
  },
);
const TANKARD = grid('.wwww. wwwwWw JwEEe. 333321 JEEEe. JEEEe. 33321.');

const KEEPER: Person<keyof typeof HEADS> = {
  canvas: [40, 34],
  heads: HEADS,
  headAt: [-6, -23],
  torso: grid(`
    ...887W77W76....
    .88877W777W766..
    887777WWWWWC766.
    87777WWWWWWWC66.
    7777WWWWWWWWCC6.
    6cccCCCCCCCCccx.
    677WWWWWWWWWWCc.
    .66WWWWcccWWCCc.
    .ddCWWWCCCWWCCc.
    ..dCWWWWWWWCCc..
    ...cCCCCCCCcc...`),
  torsoAt: [-8, -13],
  shoulders: [
    [-7, -11],
    [5, -11],
  ],
  sleeve: [teal[3], teal[1]],
  hand: grid('SSs Ssz'),
  legwear: {
    near: [earth[2], earth[1]],
    far: [earth[1], earth[1]],
    nearShoe: grid('ee.. deee'),
    farShoe: grid('dd.. dddd'),
  },
};

export function keeper(): Record<string, Animation> {
  const tankard = holding(TANKARD, 2, -4);
  return {
    idle: loop(
      4,
      acted(KEEPER, [...BREATH, ...BREATH], (sink, i) => ({
        face: i === 5 ? 'blink' : 'jolly',
        head: [0, sink],
        near: [-9, -7],
        far: [8, -10 + sink],
        farHolds: tankard,
      })),
    ),
    wave: loop(
      8,
      acted(KEEPER, [0, 1, 2, 1], (sway) => ({
        face: 'hailing',
        body: [0, sway === 1 ? -1 : 0],
        near: [-13 + sway, -15 - sway * 2],
        far: [9, -17 + sway],
        farHolds: tankard,
      })),
    ),
    sulk: loop(
      4,
      acted(KEEPER, BREATH, (sink, i) => ({
        face: 'sulking',
        body: [0, 1],
        head: [-1, 1 + sink],
        feet: [
          [-4, 0],
          [3, -(i % 2)],
        ],
        near: [2, -9],
        far: [8, -6],
        farHolds: holding(TANKARD.crop(0, 2, 6, 5), 2, 0),
      })),
    ),
  };
}

/** What only a keeper who pushes drinks does. */
export function pushyKeeper(): Record<string, Animation> {
  const tankard = holding(TANKARD, 2, -4);
  const froth = grid('ww. wwW .W.');
  return {
    push: loop(
      18,
      RUN.map(({ feet, bob, swing }, i) =>
        posed(KEEPER, {
          face: 'hailing',
          feet,
          body: [0, Math.max(-1, bob)],
          head: [2, 0],
          torso: leaning(KEEPER.torso, 2),
          near: [-7 - Math.round(swing * 3), -8],
          far: [10, -13 + (i % 2)],
          farHolds: tankard,
        })
          .glow(froth, [11 - (i % 4) * 3, -22 - [0, 3, 5, 5][i % 4]!])
          .drawn(),
      ),
    ),
    puff: loop(
      8,
      BREATH.map((sink, i) =>
        posed(KEEPER, {
          face: sink ? 'blink' : 'hailing',
          feet: BRACED,
          body: [0, 1 + sink],
          head: [3, 2],
          torso: leaning(KEEPER.torso, 2),
          near: [-3, -6],
          far: [9, -6],
          farHolds: tankard,
        })
          .glow(DROP, [-7 - i, -24 + i])
          .drawn(),
      ),
    ),
    sell: once(
      10,
      [0, 1, 2, 2, 1].map((reach, i) => {
        const figure = posed(KEEPER, {
          face: i < 4 ? 'hailing' : 'jolly',
          body: [0, reach === 2 ? -2 : 0],
          near: [-10, -8 - reach * 3],
          far: [9, -11 - reach * 4],
          farHolds: holding(TANKARD.crop(0, 2, 6, 5), 2, -3),
        });
        return (i === 3 ? figure.glow(GLINT, [13, -29]) : figure).drawn();
      }),
    ),
    return: loop(
      11,
      acted(KEEPER, WALK, ({ feet, bob }) => ({
        face: 'jolly',
        feet,
        body: [0, bob],
        near: [-9, -7],
        far: [8, -10],
        farHolds: tankard,
      })),
    ),
  };
}
