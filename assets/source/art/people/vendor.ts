import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import type { Point } from '../lib/sheet';
import { leaning, shifted, type Feet, type Figure } from './figure';
import { BRACED, BREATH, RUN, STANDING, WALK } from './gait';
import { dizzy, fleeing, holding, posed, withFaces, type Person, type Pose } from './person';
import { CHIPA, GLINT, SHOUT } from './props';

const { red, cream, earth } = RAMPS;

const HEADS = withFaces(
  grid(`
    .....YYGGg......
    ....YYGGGGg.....
    Y...rrwwbbv...g.
    GYYYGGGGGGGgggh.
    .hhhdzzzzzzhhh..
    ...ddsSSSSSS....
    ...szsSSSSSSS...
    ...szsSSSSsSS...
    ....zsSSSSSSS...
    ....zsSSSSSSs...
    .....zsSSSs.....`),
  [5, 5],
  {
    smiling: '..#..#. ..#..#. d......d .dddddd. ..QwwQ. ...QQ..',
    blink: '....... .##..## d......d .dddddd. ..QwwQ. ...QQ..',
    calling: '.##..## D......D .DDDDDDD ..#ww#. ..#QQ#. ..#rr#. ...ss..',
    dazed: '.#w.ww. .ww.w#. ....... .DDDDDD D..m...D ...m...',
    scared: '.ww.ww. .w#.w#. ....... DDDDDDDD ...##.. ...QQ..',
  },
);
const PONCHO = grid(`
  ...RRrrrq...
  .RRrrrrrrqq.
  RrrGrrGrrGqq
  Rrrrrrrrrrqq
  wwwwwwwwwCCc
  BbbbbbbbbbvV
  .G.G.G.g.g..`);
const CART = grid(`
  ..........r.......
  ....YGg..rRr..8...
  ...Yg.Gh.wwC..7...
  ...GGGgh.rrq.8T7..
  .YGgYGGg.bbv.887.ee
  Yg.Yg..Gh.e..876.Ee
  GGgGGGggh.e..776EEe
  JJJJJJJJJJJJJJJJJJE
  eErrwwrrwwrrwwrrEed
  .EEqECCEqECCEqEEed.
  .eeeeeeeeeeeeeeedd.`);
const WHEELS = [
  '..RRrr.. .R#JJ#r. R##JJ##q RJJGGEEq rJJGgEEq r##EE##q .r#EE#q. ..qqqq..',
  '..RRrr.. .RJ##Jr. RJJ##JEq R##GG##q r##Gg##q rJE##EEq .rE##Eq. ..qqqq..',
].map((text) => grid(text));

type Face = keyof typeof HEADS;
const VENDOR: Person<Face> = {
  canvas: [56, 36],
  heads: HEADS,
  headAt: [-8, -20],
  torso: PONCHO,
  torsoAt: [-6, -9],
  shoulders: [
    [-3, -8],
    [2, -8],
  ],
  sleeve: [red[3], red[1]],
  hand: grid('SS sz'),
  legwear: { near: [cream[4], cream[3]], far: [cream[2], cream[1]], nearShoe: grid('eEEs'), farShoe: grid('deez') },
};

/** He stands this far behind the middle, so that he and his cart are centred together. */
const BEHIND = -9;

function withCart(pose: Pose<Face>, [x, y]: Point = [0, 0], spin = 0, tip = 0): Figure {
  const [near, far] = pose.feet ?? STANDING;
  const feet: Feet = [shifted(near, BEHIND, 0), shifted(far, BEHIND, 0)];
  return posed(VENDOR, { ...pose, feet, body: shifted(pose.body ?? [0, 0], BEHIND, 0) })
    .rod([x - 4, y - 7], [x, y - 6], earth[4])
    .edged(leaning(CART, tip), [x - 1 - tip, y - 14])
    .edged(WHEELS[spin % 2]!, [x + 5, -7]);
}

export function vendor(): Record<string, Animation> {
  const chipa = holding(CHIPA, -2, -4);
  return {
    idle: loop(
      5,
      [...BREATH, ...BREATH].map((sink, i) =>
        withCart({ face: i === 5 ? 'blink' : 'smiling', body: [0, sink], near: [3, -7 - sink] }).drawn(),
      ),
    ),
    walk: loop(
      9,
      WALK.map(({ feet, bob }, i) =>
        withCart({ face: 'smiling', feet, body: [0, bob], near: [3, -7 - bob] }, [0, 0], Math.floor(i / 3)).drawn(),
      ),
    ),
    call: loop(
      10,
      times(4, (i) =>
        withCart({
          face: 'calling',
          body: [0, -2 + (i % 2)],
          feet: [
            [-4, (i % 2) - 1],
            [1, (i % 2) - 1],
          ],
          far: [6, -12],
          near: [-11 + [0, 1, 2, 1][i]!, -14 - [0, 3, 5, 3][i]!],
          nearHolds: chipa,
        })
          .glow(SHOUT[1], [1 + (i % 2), -25])
          .glow(SHOUT[i % 2]!, [9 + (i % 2), -26])
          .drawn(),
      ),
    ),
    run: loop(
      20,
      RUN.map(({ feet, bob }, i) =>
        withCart(
          {
            face: 'smiling',
            feet,
            body: [1, Math.max(-1, bob)],
            head: [1, 0],
            torso: leaning(PONCHO, 2),
            near: [3, -7],
          },
          [0, i % 4 === 2 ? -1 : 0],
          i,
        ).drawn(),
      ),
    ),
    skid: loop(
      14,
      times(2, (i) =>
        withCart(
          {
            face: 'scared',
            feet: [
              [1, 0],
              [5, -i],
            ],
            body: [-2, 1],
            head: [-2, -i],
            torso: leaning(PONCHO, -2),
            near: [8, -9],
          },
          [2, -1 - i],
          i,
          2,
        )
          .edged(CHIPA, [14 + i * 2, -22 - i])
          .drawn(),
      ),
    ),
    sell: once(
      10,
      [0, 1, 2, 2].map((reach, i) => {
        const figure = withCart({
          face: reach ? 'smiling' : 'blink',
          body: [reach, reach ? -1 : 1],
          far: [7 + reach * 2, -11 - reach * 3],
          farHolds: chipa,
        });
        return (i === 2 ? figure.glow(GLINT, [6, -23]) : figure).drawn();
      }),
    ),
    dance: loop(
      9,
      times(6, (i) => {
        const [side, hop] = [i < 3 ? 1 : -1, [1, -2, -1][i % 3]!];
        const feet: Feet =
          hop > 0
            ? BRACED
            : side > 0
              ? [
                  [-3, 0],
                  [4, -3],
                ]
              : [
                  [-8, -3],
                  [0, 0],
                ];
        return withCart(
          {
            face: i % 3 ? 'calling' : 'blink',
            feet,
            body: [-2, hop],
            head: [side, 0],
            torso: leaning(PONCHO, side),
            near: [-9, -11 - side * 3],
            far: [8, -11 + side * 3],
            nearHolds: holding(grid('www .wC ..C'), -2, -3),
          },
          [1, i % 3 === 1 ? -1 : 0],
        ).drawn();
      }),
    ),
    dizzy: dizzy(VENDOR),
    flee: fleeing(VENDOR),
  };
}
