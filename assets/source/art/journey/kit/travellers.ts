import { CHILD_COLOURS, PORTRAITS } from '../../../../../src/rules/table';
import { grid, type Key } from '../../lib/grid';
import { loop, type Animation } from '../../lib/pack';
import { RAMPS, type Ramp } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { LOOKS, SHIRTS } from '../../table/children';
import { CROWN, HAIRSTYLES } from './hairstyles';

type Portrait = (typeof PORTRAITS)[number];

// S, s and z are the child's skin and i the cheek; T, 8 and 7 are the shirt, light to dark.
const SKULL = `
  ...SSSSSSSS... .SSSSSSSSSSSS. SSSSSSSSSSSSSS SSSSSSSSSSSSSS SSSSSSSSSSSSSS SSSSSSSSSSSSSS SSSSSSSSSSSSSS
  SzSSSSSSSSSSSS ssSSSSSSSSSSSS .ssSSSSSSSSSSs ..ssSSSSSSSSs. ....sssssss...`;
const FACES = {
  calm: '. ..w#...w#. ..w#...w#. ii.......i ....Q..Q.. .....QQ...',
  glad: '. ..#.....#. .#.#...#.# ii.......i ....QwwQ.. .....QQ...',
  sad: '. . ..##...##. ..I....... ..B..QQ... ....Q..Q..',
};
const GLASSES = '.ooo..ooo. o...oo...o o...oo...o .ooo..ooo.';
const TORSO = '.78ss87. 78888887 7888w887 78wwwww7 788www87 788w8w87 77777777';

/** Each is 20 wide and starts five rows above the shoulders. */
const ARMS = {
  down: '. . . . . . .....T8.......7..... ....T87.......77.... ....887.......77.... ....Ss........ss.... ....SS........ss.... ....Ss........ss....',
  apart:
    '. . . . . . .....T8.......7..... ....T87.......77.... ...S87........7ss... ..SSs..........sss.. ..SS............ss..',
  across:
    '. . . . . . .....T8............. .....T87............ .....887............ ......7SSS.......... .......sSS..........',
  up: `SS................SS SSz..............zSS SSz..............zSS .SSz............zSs. .S88z..........z88s. ..T88..........887..
    ...888........887... ....778.......77....`,
  wide: `. . . SS................SS SSs..............sSS .SS8............8Ss. ..sT888.......8887.. ....877.......77....`,
  limp: '. . . . . . . .....T8.......7..... .....88.......7..... .....87.......7..... .....Ss.......s..... .....SS.......s..... .....Ss.......s.....',
  lap: '. . . . . . .....T8............. .....T87......7..... .....887......7s.... ......sSSS....ss.... .......sSS..........',
};

/** Each is 14 wide and hangs from the shirt. */
const LEGS = {
  stand:
    '...bbbbbbbv... ...bbbvvbbv... ...bbv..bvv... ....Ss..Ss.... ....Ss..Ss.... ....ww..ww.... ...rRRR.rRRR.. ...4444.4444..',
  stride:
    '...bbbbbbbv... ...bbvvbbbbv.. ..bbv...bbbv.. ..ss......Ss.. .4ss......SS.R 4r4........wRR 4rr.......rRR4 .4rr......444.',
  nearUp:
    '...bbbbbbbv... ...bbbbvbvv... ....bbbvvv.... ...wSSSss..... ..rRwS.ss..... ..4RR..44..... ...4R..rrrr... ......44444...',
  swap: '...bbbbbbbv... ...bbbbvvvvv.. ..bbbv..vvvv.. ..SS......ss.. .wSs......ss.r 4Rw........4rr 4RR.......rrr4 .4RR......444.',
  farUp:
    '...bbbbbbbv... ...vbbbvvvv... ....bbbvvv.... ...4sSSss..... ..rr4SS....... ..4r.ww....... ....rRRRR..... ....44444.....',
  sit: '..bbbbbbbbv...RR4 ..bbbbbbbbSSSwRR4 ..vvvvvvvvsss4rr4',
};

interface Frame {
  face: keyof typeof FACES;
  arms: keyof typeof ARMS;
  legs: keyof typeof LEGS;
  /** Off the ground. */
  hop?: number;
  /** How far the head and shoulders sink. */
  slump?: number;
}

const POSES: Record<string, { fps: number; frames: readonly Frame[] }> = {
  idle: {
    fps: 2,
    frames: [
      { face: 'calm', arms: 'down', legs: 'stand' },
      { face: 'calm', arms: 'down', legs: 'stand', slump: 1 },
    ],
  },
  walk: {
    fps: 8,
    frames: [
      { face: 'calm', arms: 'apart', legs: 'stride', slump: 1 },
      { face: 'calm', arms: 'down', legs: 'farUp' },
      { face: 'calm', arms: 'across', legs: 'swap', slump: 1 },
      { face: 'calm', arms: 'down', legs: 'nearUp' },
    ],
  },
  cheer: {
    fps: 4,
    frames: [
      { face: 'glad', arms: 'wide', legs: 'stand', slump: 1 },
      { face: 'glad', arms: 'up', legs: 'stand', hop: 2 },
    ],
  },
  sad: { fps: 1, frames: [{ face: 'sad', arms: 'limp', legs: 'stand', slump: 1 }] },
  sit: { fps: 1, frames: [{ face: 'calm', arms: 'lap', legs: 'sit' }] },
};

function skinOf(portrait: Portrait): Key {
  const [line, shade, body, cheek] = LOOKS[portrait].skin;
  return { z: line, s: shade, S: body, i: cheek };
}

function head(portrait: Portrait, face: Frame['face']): Sheet {
  const { hair, extra } = LOOKS[portrait];
  const [skin, locks] = [skinOf(portrait), { 1: hair[1]!, 2: hair[3]!, 3: hair[4]! }];
  const sheet = new Sheet(20, 22)
    .stamp(grid(SKULL, skin), 3, 5)
    .stamp(grid(FACES[face], extra === 'freckles' ? { ...skin, i: skin.z! } : skin), 6, 10)
    .stamp(grid(CROWN, locks), 0, 0)
    .stamp(grid(HAIRSTYLES[portrait], locks), 0, 0);
  if (extra !== 'glasses') return sheet;
  return sheet.stamp(grid(GLASSES, { o: portrait === 'afro' ? RAMPS.gold[2] : RAMPS.blue[2] }), 6, 10);
}

/** A whole child facing right, 22 × 36. */
function traveller(portrait: Portrait, shirt: Ramp, { face, arms, legs, hop = 0, slump = 0 }: Frame): Sheet {
  const key = { ...skinOf(portrait), T: shirt[4], 8: shirt[3], 7: shirt[2], b: RAMPS.blue[1], v: RAMPS.blue[0] };
  const lower = grid(LEGS[legs], key);
  const hips = 34 - hop - lower.h;
  const shoulders = hips - 7 + slump;
  return new Sheet(20, 34)
    .stamp(lower, 3, hips)
    .stamp(grid(TORSO, shirt === RAMPS.cream ? { ...key, w: shirt[1] } : key), 6, shoulders)
    .stamp(head(portrait, face), 0, shoulders - 17)
    .stamp(grid(ARMS[arms], key), 0, shoulders - 5)
    .outline();
}

/** Every child, in every shirt and pose. */
export function travellers(): Record<string, Sheet | Animation> {
  const sprites: Record<string, Sheet | Animation> = {};
  for (const portrait of PORTRAITS)
    for (const colour of CHILD_COLOURS)
      for (const [pose, { fps, frames }] of Object.entries(POSES)) {
        const drawn = frames.map((frame) => traveller(portrait, SHIRTS[colour], frame));
        sprites[`${portrait}/${colour}/${pose}`] = drawn.length > 1 ? loop(fps, drawn) : drawn[0]!;
      }
  return sprites;
}
