import { grid } from '../lib/grid';
import { loop, once, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { leaning, shifted } from './figure';
import { BRACED } from './gait';
import { acted, holding, withFaces, type Person } from './person';
import { GLINT } from './props';

const { cream, earth } = RAMPS;

const HEADS = withFaces(
  grid(
    `
    ..ww............
    ...wwiimmm......
    ....iwiimmmn....
    ....immmmmmnn...
    ..dGnnnnnnniimm.
    .dddddddzdzzd...
    dedddyzssssss...
    ddDdzyzssssss...
    dD.Ddyzssssss...
    .D..Dyzsssssz...
    ......yyzzzy....`,
    { d: earth[2], D: earth[1] },
  ),
  [7, 6],
  {
    bright: '.#..#. .#..#. i....i ..Qr..',
    blink: '...... ##..## i....i ..Qr..',
    daring: '##..## w#..w# ...... ..QQ.. ..zz..',
  },
);
const TUNIC = grid('.WWGGGh. gGYGGGgh gGGmGGgh .ddeGdd. gGGGGggh GGg.Gggh');
const ORB = grid('.BIb. BwBbv GGYgh wwwCc .CCc.');

const TRAINER: Person<keyof typeof HEADS> = {
  canvas: [40, 32],
  heads: HEADS,
  headAt: [-9, -19],
  torso: TUNIC,
  torsoAt: [-4, -8],
  shoulders: [
    [-4, -8],
    [2, -8],
  ],
  sleeve: [cream[4], cream[2]],
  hand: grid('ss sz'),
  legwear: {
    near: [RAMPS.rose[2], RAMPS.rose[1]],
    far: [RAMPS.rose[1], earth[1]],
    nearShoe: grid('EEe'),
    farShoe: grid('eed'),
  },
};

export function trainer(): Record<string, Animation> {
  return {
    idle: loop(
      9,
      acted(TRAINER, [0, 0, 4, 7, 8, 7, 4, 0], (toss, i) => ({
        face: i === 7 ? 'blink' : 'bright',
        body: [0, i === 1 || i === 7 ? 1 : 0],
        near: [-6, -5],
        far: [7, i === 2 ? -8 : -6],
        farHolds: holding(ORB, 0, -5 - toss),
      })),
    ),
    challenge: loop(
      8,
      acted(TRAINER, [0, 1, 1, 0], (thrust, i) => ({
        face: 'daring',
        feet: BRACED,
        body: [thrust, 0],
        head: [1, 0],
        near: [-8, -7],
        far: [8 + thrust, -10],
        farHolds: (figure, hand) =>
          figure.edged(ORB, shifted(hand, 1, -4)).glow(GLINT, shifted(hand, 3 + (i % 2), -9 + (i >> 1))),
      })),
    ),
    bow: once(
      7,
      acted(TRAINER, [0, 2, 3, 3, 2, 0], (bow) => ({
        face: bow ? 'blink' : 'bright',
        body: [0, bow >> 1],
        head: [bow, bow],
        torso: leaning(TUNIC, bow),
        near: [bow, -5],
        far: [-7, -6 - bow],
      })),
    ),
  };
}
