// Sharing. Cucaldeira fears that her soup will not go round. The window shows how little of the journey is left.
import { appearing, awarded, hops, passing, walkingIn } from '../cues';
import type { Actor, Story } from '../story';

const CURTAINS = { art: 'stop-kitchen:curtains/shut', x: 310, y: 178 } as const;
const EGG: Actor = { art: 'journey:egg/basketCracked', x: 268, y: 240 };
const POT = { art: 'stop-kitchen:pot/thin', x: 376, y: 238 } as const;
const TABLE_TOP = 194;
const BOWL_XS = [264, 304];
const FROGS = [249, 289, 329].map((x): Actor => ({ art: 'stop-kitchen:frog', x, y: TABLE_TOP }));
const BOWLS = BOWL_XS.map((x): Actor => ({ art: 'stop-kitchen:bowl/empty', x, y: TABLE_TOP }));
const VEGETABLES = [
  { art: 'stop-kitchen:carrot', x: 166 },
  { art: 'stop-kitchen:corn', x: 194 },
  { art: 'stop-kitchen:tomato', x: 222 },
] as const;

export const KITCHEN: Story = {
  arrival: [
    {
      painting: 'stop-kitchen:room',
      actors: [
        CURTAINS,
        ...BOWLS.map((bowl): Actor => ({ ...bowl, moves: [{ ms: 1500 }, ...hops(3, 5)] })),
        ...FROGS.map((frog, turn): Actor => ({ ...frog, moves: [{ ms: 1200 + turn * 150 }, ...hops(3)] })),
        { foe: 'idle', x: 456, y: 234, moves: [{ ms: 2200 }, { flipped: true, ms: 300 }] },
        { ...POT, x: 350 },
        walkingIn([194, 234], 1800),
        { ...EGG, x: 134, moves: [{ x: 268, ms: 1800 }] },
      ],
      words: 'upward.kitchen.arrival1',
    },
    {
      painting: 'stop-kitchen:room',
      actors: [
        CURTAINS,
        ...BOWLS,
        ...FROGS,
        {
          foe: 'idle',
          x: 456,
          y: 234,
          flipped: true,
          moves: [
            { x: 424, ms: 400 },
            { x: 456, look: 'hurt', ms: 600 },
            { look: 'idle', ms: 200 },
          ],
        },
        { ...POT, x: 344, moves: [{ ms: 400 }, { x: 376, ms: 600, sound: 'undo' }] },
        {
          art: 'stop-kitchen:pea',
          x: 376,
          y: 210,
          alpha: 0,
          hovers: true,
          moves: [
            { ms: 1300 },
            { alpha: 1, ms: 100 },
            { x: 368, arc: 40, ms: 700, sound: 'unmark' },
            { x: 376, arc: 14, ms: 400 },
          ],
        },
        appearing('journey:bubble/sad', [410, 140], 2200),
        { party: 'idle', x: 194, y: 234, moves: [{ ms: 1000 }, { look: 'sad', ms: 300 }] },
        EGG,
      ],
      words: 'upward.kitchen.arrival2',
    },
    {
      painting: 'stop-kitchen:room',
      actors: [
        CURTAINS,
        ...BOWLS,
        ...FROGS,
        { foe: 'idle', x: 456, y: 234, flipped: true },
        POT,
        { art: 'stop-kitchen:pea', x: 376, y: 210, moves: [{ ms: 1900 }, ...hops(2)] },
        { party: 'idle', x: 194, y: 234, moves: [{ ms: 400 }, { look: 'cheer', ms: 400 }] },
        EGG,
        ...VEGETABLES.map(({ x }, turn) => appearing('stop-kitchen:light', [x, 200], 700 + turn * 400)),
        ...VEGETABLES.map(({ art, x }, turn): Actor => ({
          art,
          x: 194,
          y: 226,
          alpha: 0,
          hovers: true,
          moves: [{ ms: 400 + turn * 400 }, { x, y: 192, alpha: 1, arc: 12, ms: 400, sound: 'mark' }],
        })),
        appearing('journey:bubble/share', [194, 166], 1900, 'yourTurn'),
      ],
      words: 'upward.kitchen.arrival3',
    },
  ],
  farewell: [
    {
      painting: 'stop-kitchen:room',
      actors: [
        CURTAINS,
        ...BOWL_XS.map((x): Actor => ({
          art: 'stop-kitchen:bowl/empty',
          x,
          y: TABLE_TOP,
          moves: [{ ms: 2000 }, { look: 'stop-kitchen:bowl/full', arc: 8, ms: 300 }],
        })),
        ...FROGS.map((frog): Actor => ({ ...frog, moves: [{ ms: 2200 }, ...hops(2)] })),
        { foe: 'idle', x: 456, y: 234, flipped: true, moves: [{ ms: 1600 }, { look: 'cheer', ms: 400 }] },
        {
          ...POT,
          moves: [
            { x: 350, ms: 500 },
            { ms: 1000 },
            { look: 'stop-kitchen:pot/full', arc: 8, ms: 300, sound: 'trade' },
          ],
        },
        { party: 'idle', x: 194, y: 234, moves: [{ ms: 2300 }, { look: 'cheer', ms: 400, sound: 'yum' }] },
        EGG,
        {
          art: 'stop-kitchen:pea',
          x: 376,
          y: 210,
          moves: [{ x: 350, ms: 500 }, { ms: 400 }, { arc: 30, ms: 500 }, { alpha: 0, ms: 100 }],
        },
        ...VEGETABLES.flatMap(({ art, x }, turn): Actor[] => [
          {
            art,
            x,
            y: 192,
            moves: [{ ms: 100 + turn * 250 }, { x: 350, y: 208, arc: 60, ms: 800 }, { alpha: 0, ms: 100 }],
          },
          {
            art: 'stop-kitchen:bowl/full',
            x: 350,
            y: 208,
            alpha: 0,
            hovers: true,
            moves: [{ ms: 1700 + turn * 150 }, { alpha: 1, ms: 100 }, { x, y: 192, arc: 30, ms: 700 }],
          },
        ]),
        passing('journey:bubble/share', [410, 140], 1500, 900),
      ],
      words: 'upward.kitchen.farewell1',
    },
    {
      painting: 'stop-kitchen:room',
      actors: [
        { ...CURTAINS, moves: [{ ms: 1200 }, { look: 'stop-kitchen:curtains/opening', ms: 600 }] },
        appearing('stop-kitchen:beacon', [304, 152], 2000, 'mark'),
        appearing('stop-kitchen:beacon', [314, 116], 2600, 'mark'),
        ...FROGS,
        { foe: 'cheer', x: 456, y: 234, flipped: true },
        { ...POT, art: 'stop-kitchen:pot/full' },
        { party: 'sit', x: 214, y: 236 },
        { ...EGG, x: 304, moves: [{ ms: 2300 }, ...hops(2)] },
        ...awarded('journey:prize/ladle', 'stop-kitchen:shine', [410, 186], [214, 190], 100),
      ],
      words: 'upward.kitchen.farewell2',
    },
  ],
};
