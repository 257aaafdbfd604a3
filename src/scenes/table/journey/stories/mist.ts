// Asking. Boitatá is as lost as the children, and too shy to ask the fireflies the way.
import { appearing, awarded, dawning, hops, passing } from '../cues';
import type { Actor, Story } from '../story';

const SIGNPOST: Actor = { art: 'stop-mist:signpost', x: 296, y: 222 };
const EGG: Actor = { art: 'journey:egg/basketCracked', x: 264, y: 240 };
const LIGHT_BELOW_FEET = 22;
const FOG_BANKS = [
  [190, 150],
  [470, 190],
  [250, 262],
  [520, 256],
] as const;
/** Where each firefly dozes, and where it shines to show the way to the hut. */
const FIREFLIES = [
  { perch: { x: 448, y: 176 }, post: { x: 280, y: 150 } },
  { perch: { x: 482, y: 160 }, post: { x: 336, y: 136 } },
  { perch: { x: 486, y: 198 }, post: { x: 390, y: 150 } },
];

function fog(driftBy: number, alpha = 1): Actor[] {
  return FOG_BANKS.map(([x, y], bank) => ({
    art: 'stop-mist:fog',
    x,
    y,
    moves: [{ x: x + (bank % 2 ? -driftBy : driftBy), alpha, ms: 2800 }],
  }));
}

/** Boitatá's light goes where he goes. */
function glowing(snake: Extract<Actor, { foe: unknown }>): Actor[] {
  const moves = (snake.moves ?? []).map(({ x, ms }) => ({ ms, ...(x !== undefined && { x }) }));
  return [{ art: 'stop-mist:firelight', x: snake.x, y: snake.y + LIGHT_BELOW_FEET, moves }, snake];
}

export const MIST: Story = {
  arrival: [
    {
      painting: 'stop-mist:room',
      actors: [
        SIGNPOST,
        {
          party: 'walk',
          x: 200,
          y: 232,
          moves: [
            { x: 380, ms: 1400 },
            { x: 230, flipped: true, ms: 1100 },
            { look: 'idle', flipped: false, ms: 200 },
          ],
        },
        {
          ...EGG,
          x: 274,
          moves: [
            { x: 454, ms: 1400 },
            { x: 304, ms: 1100 },
          ],
        },
        ...fog(40),
        appearing('journey:bubble/sad', [230, 194], 2500),
      ],
      words: 'upward.mist.arrival1',
    },
    {
      painting: 'stop-mist:room',
      actors: [
        SIGNPOST,
        ...fog(-30),
        ...glowing({
          foe: 'idle',
          x: 500,
          y: 234,
          flipped: true,
          moves: [
            { x: 370, ms: 800 },
            { x: 440, flipped: false, ms: 500 },
            { x: 380, flipped: true, ms: 450 },
            { x: 420, flipped: false, ms: 350 },
            { x: 396, flipped: true, ms: 300 },
            { look: 'hurt', ms: 300 },
          ],
        }),
        appearing('effects:fx/stars', [390, 168], 2400, 'unmark'),
        { party: 'idle', x: 194, y: 232 },
        EGG,
      ],
      words: 'upward.mist.arrival2',
    },
    {
      painting: 'stop-mist:room',
      actors: [
        SIGNPOST,
        ...fog(24),
        ...FIREFLIES.map(({ perch }): Actor => ({
          art: 'stop-mist:firefly/dim',
          ...perch,
          flipped: true,
          hovers: true,
        })),
        ...glowing({
          foe: 'idle',
          x: 370,
          y: 234,
          moves: [
            { x: 420, ms: 900 },
            { ms: 500 },
            { x: 352, look: 'hurt', flipped: true, ms: 500 },
            { look: 'idle', ms: 200 },
          ],
        }),
        appearing('journey:bubble/sad', [346, 164], 1800),
        { party: 'idle', x: 194, y: 232, moves: [{ ms: 2200 }, ...hops(1)] },
        EGG,
        appearing('journey:bubble/ask', [194, 194], 2300, 'yourTurn'),
      ],
      words: 'upward.mist.arrival3',
    },
  ],
  farewell: [
    {
      painting: 'stop-mist:room',
      actors: [
        dawning('stop-mist:later', 1400, 1400),
        SIGNPOST,
        ...fog(140, 0),
        { foe: 'idle', x: 352, y: 234, moves: [{ x: 380, ms: 600 }, { ms: 1700 }, { look: 'cheer', ms: 400 }] },
        passing('journey:bubble/ask', [384, 164], 400, 900),
        ...FIREFLIES.map(({ perch, post }, turn): Actor => ({
          art: 'stop-mist:firefly/dim',
          ...perch,
          flipped: true,
          hovers: true,
          moves: [
            { ms: 1200 + turn * 300 },
            { look: 'stop-mist:firefly/lit', sound: 'mark', ms: 300 },
            { ...post, flipped: false, arc: 16, ms: 700 },
          ],
        })),
        { party: 'idle', x: 194, y: 232, moves: [{ ms: 2300 }, { look: 'cheer', ms: 400 }] },
        EGG,
      ],
      words: 'upward.mist.farewell1',
    },
    {
      painting: 'stop-mist:later',
      actors: [
        ...FIREFLIES.map(({ post }): Actor => ({
          art: 'stop-mist:firefly/lit',
          ...post,
          hovers: true,
          moves: [{ x: post.x + 20, y: post.y - 10, ms: 2600 }],
        })),
        ...glowing({ foe: 'idle', x: 390, y: 234, flipped: true, moves: [{ ms: 1300 }, { look: 'cheer', ms: 400 }] }),
        {
          party: 'walk',
          x: 190,
          y: 232,
          moves: [
            { x: 240, ms: 1000 },
            { look: 'idle', ms: 600 },
            { look: 'cheer', ms: 400 },
          ],
        },
        { ...EGG, moves: [{ x: 316, ms: 1000 }, { ms: 900 }, ...hops(2)] },
        ...awarded('journey:prize/lantern', 'stop-mist:shine', [370, 196], [240, 180], 500),
        appearing('journey:bubble/heart', [316, 212], 2500),
      ],
      words: 'upward.mist.farewell2',
    },
  ],
};
