// Choosing together. Mapinguá cannot make up his mind alone. The chick peeks out, with one stop to go.
import { appearing, awarded, hops } from '../cues';
import type { Actor, Story } from '../story';

const RAILS = 238;
const BRIDGE = 148;
const CART: Actor = { art: 'stop-cave:cart/still', x: 450, y: RAILS };
const PEEKING: Actor = { art: 'journey:egg/peeking', x: 266, y: 234 };

/** Mapinguá thinks of the bridge, and then of the cart: the pictures that the children will choose between. */
function thoughts(afterMs: number): Actor[] {
  return [
    appearing('stop-cave:thought', [266, 136], afterMs),
    appearing('journey:way/bridge', [266, 128], afterMs, 'tick'),
    appearing('stop-cave:thought', [430, 210], afterMs + 600),
    appearing('journey:way/cart', [430, 202], afterMs + 600, 'tick'),
  ];
}

export const CAVE: Story = {
  arrival: [
    {
      painting: 'stop-cave:room',
      actors: [
        CART,
        { art: 'stop-cave:sleeper', x: 326, y: 234 },
        appearing('journey:bubble/sleep', [296, 176], 100),
        {
          party: 'walk',
          x: 120,
          y: 230,
          moves: [
            { x: 214, ms: 1500 },
            { look: 'sit', x: 190, arc: 16, ms: 600, sound: 'undo' },
          ],
        },
        {
          art: 'journey:egg/basketCracked',
          x: 190,
          y: 240,
          moves: [
            { x: 284, ms: 1500 },
            { x: 258, arc: 24, ms: 700 },
          ],
        },
        {
          art: 'stop-cave:snore',
          x: 276,
          y: 226,
          alpha: 0,
          moves: [{ ms: 1400 }, { alpha: 1, ms: 100 }, { x: 170, y: 206, ms: 700 }, { x: 140, alpha: 0, ms: 300 }],
        },
      ],
      words: 'upward.cave.arrival1',
    },
    {
      painting: 'stop-cave:room',
      actors: [
        CART,
        {
          foe: 'cheer',
          x: 336,
          y: 232,
          flipped: true,
          moves: [
            { arc: 10, ms: 500 },
            { look: 'idle', x: 318, ms: 500 },
            { x: 350, flipped: false, ms: 600 },
            { x: 326, flipped: true, ms: 450 },
            { x: 340, flipped: false, ms: 350 },
            { look: 'hurt', ms: 300 },
          ],
        },
        ...thoughts(500),
        appearing('effects:fx/stars', [346, 168], 2400),
        { party: 'idle', x: 192, y: 230 },
        { art: 'journey:egg/basketCracked', x: 266, y: 238 },
      ],
      words: 'upward.cave.arrival2',
    },
    {
      painting: 'stop-cave:room',
      actors: [
        CART,
        {
          foe: 'idle',
          x: 350,
          y: 232,
          moves: [{ ms: 1300 }, { flipped: true, x: 328, ms: 600 }, { look: 'cheer', ms: 400 }],
        },
        { party: 'sit', x: 192, y: 230, moves: [{ ms: 1500 }, { look: 'cheer', ms: 400 }] },
        appearing('stop-cave:light', [274, 252], 1100),
        {
          art: 'journey:egg/cracked',
          x: 274,
          y: 234,
          moves: [{ ms: 300 }, ...hops(3, 5), { look: 'journey:egg/peeking', sound: 'orbShake', arc: 16, ms: 500 }],
        },
        appearing('journey:bubble/heart', [274, 208], 2100, 'mark'),
      ],
      words: 'upward.cave.arrival3',
    },
    {
      painting: 'stop-cave:room',
      actors: [
        CART,
        {
          foe: 'idle',
          x: 336,
          y: 232,
          flipped: true,
          moves: [{ ms: 600 }, { flipped: false, ms: 700 }, { flipped: true, ms: 400 }],
        },
        ...thoughts(100),
        { party: 'idle', x: 192, y: 230, moves: [{ ms: 1300 }, ...hops(2)] },
        PEEKING,
        appearing('journey:bubble/choose', [192, 190], 1500, 'yourTurn'),
      ],
      words: 'upward.cave.arrival4',
    },
  ],
  ways: [
    {
      painting: 'stop-cave:room',
      actors: [
        CART,
        {
          foe: 'idle',
          x: 170,
          y: BRIDGE,
          moves: [...[200, 230, 260, 290].map((x) => ({ x, arc: 6, ms: 600 })), { look: 'cheer', ms: 400 }],
        },
        {
          party: 'walk',
          x: 270,
          y: BRIDGE,
          moves: [
            { x: 396, y: BRIDGE + 3, ms: 2400 },
            { look: 'cheer', ms: 400 },
          ],
        },
        { ...PEEKING, x: 342, y: BRIDGE + 2, moves: [374, 406, 438, 468].map((x) => ({ x, arc: 8, ms: 600 })) },
      ],
      words: 'upward.cave.way1',
    },
    {
      painting: 'stop-cave:room',
      actors: [
        { foe: 'idle', x: 126, y: RAILS - 2, moves: [{ ms: 300 }, { x: 318, ms: 2100 }, { look: 'cheer', ms: 400 }] },
        { party: 'cheer', x: 218, y: RAILS - 17, moves: [{ ms: 300 }, { x: 410, ms: 2100 }] },
        { ...PEEKING, x: 286, y: RAILS - 22, moves: [{ ms: 300 }, { x: 478, ms: 2100 }, ...hops(1)] },
        {
          ...CART,
          x: 226,
          moves: [
            { ms: 300 },
            { look: 'stop-cave:cart/rolling', sound: 'undo', x: 418, ms: 2100 },
            { look: 'stop-cave:cart/still', ms: 100 },
          ],
        },
      ],
      words: 'upward.cave.way2',
    },
  ],
  farewell: [
    {
      painting: 'stop-cave:later',
      actors: [
        {
          foe: 'idle',
          x: 300,
          y: 232,
          moves: [
            { x: 360, arc: 6, ms: 800 },
            { x: 420, arc: 6, ms: 800 },
            { look: 'cheer', flipped: true, ms: 400, sound: 'trade' },
          ],
        },
        {
          party: 'walk',
          x: 130,
          y: 232,
          moves: [
            { x: 250, ms: 1600 },
            { look: 'cheer', ms: 400 },
          ],
        },
        { ...PEEKING, x: 210, moves: [250, 290, 330].map((x) => ({ x, arc: 10, ms: 530 })) },
        appearing('journey:bubble/choose', [250, 192], 1700),
        appearing('journey:bubble/heart', [416, 162], 2200),
      ],
      words: 'upward.cave.farewell1',
    },
    {
      painting: 'stop-cave:later',
      actors: [
        appearing('stop-cave:light', [330, 124], 1700, 'mark'),
        {
          foe: 'idle',
          x: 430,
          y: 232,
          flipped: true,
          moves: [{ x: 396, ms: 500 }, { ms: 1000 }, { look: 'cheer', ms: 600 }],
        },
        { party: 'idle', x: 250, y: 232, moves: [{ ms: 1600 }, { look: 'sit', ms: 400 }] },
        { ...PEEKING, x: 330, moves: [{ ms: 2000 }, ...hops(2)] },
        ...awarded('journey:prize/crystal', 'stop-cave:shine', [372, 208], [250, 184], 400),
      ],
      words: 'upward.cave.farewell2',
    },
  ],
};
