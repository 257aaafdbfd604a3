// Waiting. The lilies open only for the moon, and Regiana cannot bear it. The egg gets its first crack.
import { appearing, awarded, dawning, hops, passing, walkingIn } from '../cues';
import type { Actor, Story } from '../story';

const LILY_XS = [294, 352, 410, 468];
const WATER = 240;
const BUDS = LILY_XS.map((x): Actor => ({ art: 'stop-lilies:lily/shut', x, y: WATER }));
const CLOUD: Actor = { art: 'stop-lilies:cloud', x: 340, y: 140 };
const EGG: Actor = { art: 'journey:egg/basket', x: 254, y: 240 };

export const LILIES: Story = {
  arrival: [
    {
      painting: 'stop-lilies:room',
      actors: [
        { ...CLOUD, x: 470, moves: [{ x: 340, ms: 2400 }] },
        appearing('journey:bubble/sleep', [384, 100], 2400),
        ...BUDS,
        walkingIn([190, 228], 2000),
        { ...EGG, x: 124, moves: [{ x: EGG.x, ms: 2000 }] },
      ],
      words: 'upward.lilies.arrival1',
    },
    {
      painting: 'stop-lilies:room',
      actors: [
        CLOUD,
        {
          foe: 'idle',
          x: 470,
          y: 220,
          flipped: true,
          moves: [
            { x: 392, ms: 700 },
            { look: 'attack', sound: 'tick', ms: 450 },
            { look: 'idle', ms: 100 },
            { look: 'attack', sound: 'tick', ms: 450 },
            { look: 'idle', ms: 650 },
            { look: 'hurt', ms: 300 },
          ],
        },
        ...BUDS.filter(({ x }) => x !== 352),
        {
          art: 'stop-lilies:frog',
          x: 352,
          y: 222,
          alpha: 0,
          moves: [{ ms: 1650 }, { alpha: 1, ms: 50 }, { x: 392, y: 158, arc: 36, ms: 650, sound: 'unmark' }],
        },
        {
          art: 'stop-lilies:lily/shut',
          x: 352,
          y: WATER,
          moves: [{ ms: 1300 }, { look: 'stop-lilies:lily/shaking', ms: 500 }],
        },
        { party: 'idle', x: 190, y: 228 },
        EGG,
      ],
      words: 'upward.lilies.arrival2',
    },
    {
      painting: 'stop-lilies:room',
      actors: [
        { ...CLOUD, moves: [{ ms: 1200 }, { x: 366, ms: 1600 }] },
        { foe: 'hurt', x: 392, y: 220, flipped: true, moves: [{ ms: 900 }, { look: 'idle', x: 322, ms: 1200 }] },
        passing('journey:bubble/sad', [392, 152], 100, 600),
        ...BUDS,
        { party: 'idle', x: 190, y: 228, moves: [{ ms: 500 }, { look: 'sit', ms: 300 }] },
        EGG,
        appearing('journey:bubble/wait', [190, 192], 800, 'yourTurn'),
      ],
      words: 'upward.lilies.arrival3',
    },
  ],
  farewell: [
    {
      painting: 'stop-lilies:room',
      actors: [
        dawning('stop-lilies:later', 400, 1200),
        {
          ...CLOUD,
          x: 366,
          moves: [
            { x: 500, ms: 1100 },
            { x: 560, alpha: 0, ms: 500 },
          ],
        },
        { foe: 'idle', x: 400, y: 208, flipped: true, moves: [{ ms: 2500 }, { look: 'cheer', ms: 400 }] },
        passing('journey:bubble/wait', [400, 140], 100, 1400),
        ...LILY_XS.map((x, turn): Actor => ({
          art: 'stop-lilies:lily/shut',
          x,
          y: WATER,
          moves: [
            { ms: 1200 + turn * 350 },
            { look: 'stop-lilies:lily/opening', sound: 'mark', ms: 600 },
            { look: 'stop-lilies:lily/open', ms: 100 },
          ],
        })),
        { party: 'sit', x: 190, y: 228, moves: [{ ms: 2300 }, { look: 'cheer', ms: 400 }] },
        EGG,
      ],
      words: 'upward.lilies.farewell1',
    },
    {
      painting: 'stop-lilies:later',
      actors: [
        { art: 'stop-lilies:leaf', x: 294, y: WATER },
        ...LILY_XS.slice(1).map((x): Actor => ({ art: 'stop-lilies:lily/open', x, y: WATER })),
        { foe: 'cheer', x: 452, y: 204, flipped: true },
        {
          party: 'cheer',
          x: 190,
          y: 228,
          moves: [{ ms: 1300 }, { look: 'idle', ms: 900 }, { look: 'cheer', ms: 400 }],
        },
        ...awarded('journey:prize/lily', 'stop-lilies:shine', [424, 180], [190, 178], 100),
        {
          art: 'journey:egg/wobble',
          x: 294,
          y: 232,
          moves: [{ ms: 1400 }, ...hops(2), { look: 'journey:egg/cracked', sound: 'orbShake', arc: 18, ms: 500 }],
        },
        passing('effects:fx/sparkle', [294, 214], 2000, 300),
        appearing('journey:bubble/heart', [294, 206], 2600),
      ],
      words: 'upward.lilies.farewell2',
    },
  ],
};
