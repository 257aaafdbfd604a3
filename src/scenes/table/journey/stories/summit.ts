// Losing and trying again. The Uirapuru has lost her song. Then the egg hatches, and the group says goodbye.
import { at } from '../../../../rules/common/lists';
import type { Art } from '../../../../ui/art-name';
import { appearing, awarded, dawning, hops, passing, walkingIn } from '../cues';
import type { Actor, Story } from '../story';

type Standing = readonly [art: Art, x: number, y: number];

const PERCH = { x: 454, y: 168, flipped: true };
const IN_NEST = { x: 394, y: 167 };
const NEST_RIM: Actor = { art: 'stop-summit:nest', x: 394, y: 176 };
const EGG: Actor = { art: 'journey:egg/peeking', ...IN_NEST };
const DUCK: Actor = { art: 'stop-summit:duck', x: 340, y: 222 };
const NOTES = ['stop-summit:note/gold', 'stop-summit:note/rose', 'stop-summit:note/teal'] as const;

/** Each friend of the journey, and where it stands for the hatching: the back row first. */
const FRIENDS: readonly Standing[] = [
  ['species-mapingua:mapingua/0/cheer', 164, 210],
  ['species-boitata:boitata/0/cheer', 230, 206],
  ['species-regiana:regiana/0/cheer', 332, 210],
  ['smalls:harpim/small/idle', 196, 124],
  ['smalls:touraco/small/idle', 384, 232],
  ['smalls:ratazao/small/idle', 434, 236],
  ['smalls:cucaldeira/small/idle', 484, 238],
  ['smalls:camalero/small/idle', 150, 238],
  ['smalls:siribre/small/idle', 340, 240],
];

/** The same friends under the tree, to see the children off. */
const SEEING_OFF: readonly Standing[] = [
  ['smalls:touraco/small/idle', 396, 224],
  ['smalls:ratazao/small/idle', 442, 224],
  ['smalls:cucaldeira/small/idle', 486, 226],
  ['smalls:harpim/small/idle', 372, 240],
  ['smalls:siribre/small/idle', 397, 240],
  ['smalls:camalero/small/idle', 422, 240],
  ['smalls:regiana/small/idle', 447, 240],
  ['smalls:boitata/small/idle', 472, 240],
  ['smalls:mapingua/small/idle', 497, 240],
];

/** Each prize hangs over the place where it was given. */
const PRIZES: readonly Standing[] = [
  ['journey:prize/basket', 148, 106],
  ['journey:prize/oar', 190, 112],
  ['journey:prize/mango', 226, 108],
  ['journey:prize/compass', 268, 104],
  ['journey:prize/bell', 304, 102],
  ['journey:prize/lily', 352, 138],
  ['journey:prize/lantern', 394, 150],
  ['journey:prize/ladle', 432, 132],
  ['journey:prize/crystal', 486, 138],
];

/** Notes that leave her beak one by one, and stay in the air as a tune. */
function song(afterMs: number): Actor[] {
  return Array.from({ length: 8 }, (_, note) => ({
    art: at(NOTES, note % NOTES.length),
    x: 420,
    y: 120,
    alpha: 0,
    hovers: true,
    moves: [
      { ms: afterMs + note * 130 },
      { alpha: 1, ms: 100 },
      { x: 160 + note * 32, y: Math.round(104 + Math.sin(note * 1.3) * 12), arc: 14, ms: 1000 },
    ],
  }));
}

const PETALS = Array.from({ length: 14 }, (_, petal): Actor => {
  const [x, y] = [250 + ((petal * 67) % 270), 70 + ((petal * 29) % 70)];
  return { art: 'stop-summit:petal', x, y, hovers: true, moves: [{ x: x - 100, y: y + 60, ms: 3000 }] };
});

export const SUMMIT: Story = {
  arrival: [
    {
      painting: 'stop-summit:room',
      actors: [
        {
          foe: 'idle',
          ...PERCH,
          flipped: false,
          moves: [{ ms: 2300 }, { flipped: true, arc: 8, ms: 300, sound: 'mark' }],
        },
        passing('journey:bubble/sad', [496, 116], 100, 1900),
        walkingIn([230, 230], 2100),
        {
          art: 'journey:egg/peeking',
          x: 136,
          y: 234,
          moves: [178, 220, 262, 304].map((x) => ({ x, arc: 8, ms: 525 })),
        },
        appearing('journey:bubble/heart', [304, 210], 2100),
      ],
      words: 'upward.summit.arrival1',
    },
    {
      painting: 'stop-summit:room',
      actors: [
        {
          foe: 'cheer',
          ...PERCH,
          moves: [
            { x: 340, y: 232, arc: 24, ms: 900 },
            { ms: 600, sound: 'trade' },
            { x: PERCH.x, y: PERCH.y, arc: 30, ms: 1100 },
          ],
        },
        { party: 'idle', x: 230, y: 230, moves: [{ ms: 2400 }, { look: 'cheer', ms: 400 }] },
        {
          ...EGG,
          x: 304,
          y: 234,
          moves: [{ ms: 1000 }, { x: 326, y: 208, arc: 10, ms: 500 }, { ...IN_NEST, arc: 30, ms: 1100 }],
        },
        NEST_RIM,
        appearing('journey:bubble/heart', [394, 140], 2600),
      ],
      words: 'upward.summit.arrival2',
    },
    {
      painting: 'stop-summit:room',
      actors: [
        {
          foe: 'idle',
          ...PERCH,
          moves: [{ ms: 400 }, { look: 'cheer', ms: 600 }, { look: 'hurt', ms: 400, sound: 'caw' }],
        },
        EGG,
        NEST_RIM,
        {
          art: 'stop-summit:note/crumpled',
          x: 420,
          y: 124,
          alpha: 0,
          moves: [
            { ms: 1000 },
            { alpha: 1, ms: 100 },
            { x: 366, y: 224, arc: 30, ms: 800 },
            { x: 362, arc: 6, ms: 250 },
          ],
        },
        {
          ...DUCK,
          x: 310,
          y: 204,
          alpha: 0,
          moves: [{ ms: 1900 }, { alpha: 1, ms: 100 }, { x: DUCK.x, y: DUCK.y, arc: 22, ms: 500 }],
        },
        appearing('journey:bubble/heart', [340, 202], 2600),
        { party: 'sit', x: 230, y: 230 },
      ],
      words: 'upward.summit.arrival3',
    },
    {
      painting: 'stop-summit:room',
      actors: [
        { foe: 'hurt', ...PERCH, moves: [{ ms: 400 }, { flipped: false, ms: 1900 }, { look: 'idle', ms: 300 }] },
        appearing('journey:bubble/sad', [496, 116], 400),
        EGG,
        NEST_RIM,
        DUCK,
        {
          party: 'sit',
          x: 230,
          y: 230,
          moves: [{ ms: 700 }, { look: 'walk', x: 260, ms: 700 }, { look: 'cheer', ms: 200 }, ...hops(2)],
        },
        appearing('journey:bubble/again', [260, 188], 1500, 'yourTurn'),
      ],
      words: 'upward.summit.arrival4',
    },
  ],
  farewell: [
    {
      painting: 'stop-summit:room',
      actors: [
        dawning('stop-summit:later', 900, 1600),
        { foe: 'idle', ...PERCH, moves: [{ ms: 700 }, { look: 'cheer', sound: 'summary', ms: 400 }] },
        passing('journey:bubble/again', [426, 104], 100, 500),
        {
          ...EGG,
          moves: [
            { ms: 1700 },
            ...hops(2, 4),
            { look: 'journey:chick/cheer', y: 164, arc: 24, ms: 600, sound: 'medalGold' },
          ],
        },
        NEST_RIM,
        ...[-1, 1].map((side): Actor => ({
          art: 'stop-summit:shell',
          x: 394,
          y: 156,
          alpha: 0,
          moves: [{ ms: 2250 }, { alpha: 1, ms: 50 }, { x: 394 + side * 22, y: 222, arc: 40, ms: 700 }],
        })),
        passing('effects:fx/sparkle', [394, 156], 2300, 300),
        ...song(700),
        DUCK,
        { party: 'sit', x: 250, y: 230, moves: [{ ms: 2400 }, { look: 'cheer', ms: 400 }] },
      ],
      words: 'upward.summit.farewell1',
    },
    {
      painting: 'stop-summit:later',
      actors: [
        { foe: 'cheer', ...PERCH },
        { art: 'journey:chick/cheer', ...IN_NEST, y: 164, flipped: true },
        NEST_RIM,
        ...FRIENDS.map(([art, x, y], turn): Actor => {
          const isOnTheRight = x > 300;
          const moves = [{ ms: 100 + turn * 250 }, { x, alpha: 1, arc: 20, ms: 600 }];
          return { art, x: x + (isOnTheRight ? 50 : -50), y, flipped: isOnTheRight, alpha: 0, moves };
        }),
        { party: 'idle', x: 250, y: 240, moves: [{ ms: 900 }, { look: 'cheer', sound: 'trade', ms: 400 }] },
        ...PETALS,
      ],
      words: 'upward.summit.farewell2',
    },
    {
      painting: 'stop-summit:wholeWay',
      actors: [
        ...PRIZES.flatMap(([art, x, y], stop) => [
          appearing('stop-summit:medallion', [x, y + 4], 100 + stop * 190),
          appearing(art, [x, y], 100 + stop * 190),
        ]),
        { foe: 'idle', x: 396, y: 240, flipped: true, moves: [{ ms: 1800 }, { look: 'cheer', ms: 400 }] },
        { party: 'sit', x: 250, y: 238, moves: [{ ms: 2600 }, { look: 'cheer', ms: 400 }] },
        { art: 'journey:chick/idle', x: 334, y: 238, flipped: true },
        ...awarded('journey:prize/feather', 'stop-summit:shine', [396, 200], [250, 186], 1800),
      ],
      words: 'upward.summit.farewell3',
    },
    {
      painting: 'stop-summit:later',
      actors: [
        { foe: 'idle', ...PERCH, moves: [{ ms: 1500 }, { look: 'cheer', sound: 'summary', ms: 400 }] },
        NEST_RIM,
        ...song(900),
        ...SEEING_OFF.map(([art, x, y], turn): Actor => ({
          art,
          x,
          y,
          flipped: true,
          moves: [{ ms: 1400 + turn * 80 }, ...hops(3, 5)],
        })),
        {
          party: 'cheer',
          x: 276,
          y: 232,
          moves: [
            { ms: 1200 },
            { look: 'walk', flipped: true, x: 210, ms: 1200 },
            { look: 'cheer', flipped: false, ms: 400 },
          ],
        },
        // Its first flight fails, and its second does not.
        {
          art: 'journey:chick/idle',
          ...IN_NEST,
          y: 164,
          flipped: true,
          hovers: true,
          moves: [
            { ms: 200 },
            { look: 'journey:chick/cheer', x: 350, y: 226, arc: 24, ms: 700 },
            { look: 'journey:chick/idle', ms: 500 },
            { look: 'journey:chick/cheer', x: 286, y: 160, arc: 30, ms: 1200 },
          ],
        },
        appearing('journey:bubble/heart', [210, 192], 2700),
        ...PETALS,
      ],
      words: 'upward.summit.farewell4',
    },
  ],
};
