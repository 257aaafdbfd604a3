// Asking. A proud crab tries to move a stone that is too heavy for one.
import { appearing, awarded, passing, walkingIn, withEgg } from '../cues';
import type { Actor, Story } from '../story';

const WATERFALL: Actor = { art: 'stop-ford:waterfall', x: 372, y: 192 };
const BOULDER: Actor = { art: 'stop-ford:boulder', x: 300, y: 230 };
const STEP: Actor = { art: 'stop-ford:step', x: 342, y: 237 };

export const FORD: Story = {
  arrival: [
    {
      painting: 'stop-ford:room',
      actors: [
        WATERFALL,
        { art: 'stop-ford:duck', x: 376, y: 198, flipped: true, moves: [{ x: 346, y: 214, ms: 2400 }] },
        BOULDER,
        appearing('stop-ford:gap', [342, 237], 1800, 'unmark'),
        ...withEgg(walkingIn([204, 224], 1700)),
      ],
      words: 'outward.ford.arrival1',
    },
    {
      painting: 'stop-ford:room',
      actors: [
        WATERFALL,
        ...withEgg({ party: 'idle', x: 186, y: 224 }),
        { ...BOULDER, moves: [{ ms: 400 }, { x: 302, ms: 150 }, { x: 300, ms: 150 }] },
        {
          foe: 'attack',
          x: 268,
          y: 232,
          moves: [
            { x: 278, ms: 400 },
            { x: 268, ms: 400, sound: 'tick' },
            { look: 'attack', x: 280, ms: 300 },
            { look: 'hurt', x: 346, y: 232, arc: 60, ms: 800 },
            { look: 'idle', flipped: true, ms: 600, sound: 'gulp' },
          ],
        },
        { art: 'stop-ford:ripples', x: 346, y: 240, alpha: 0, moves: [{ ms: 1850 }, { alpha: 1, ms: 100 }] },
        {
          art: 'stop-ford:duck',
          x: 352,
          y: 214,
          flipped: true,
          moves: [{ ms: 1900 }, { x: 346, y: 200, arc: 44, ms: 800 }],
        },
      ],
      words: 'outward.ford.arrival2',
    },
    {
      painting: 'stop-ford:room',
      actors: [
        WATERFALL,
        { art: 'stop-ford:duck', x: 352, y: 212, moves: [{ x: 396, y: 204, ms: 2400 }] },
        ...withEgg({ party: 'idle', x: 186, y: 224, moves: [{ ms: 1700 }, { look: 'cheer', arc: 6, ms: 400 }] }),
        BOULDER,
        {
          foe: 'idle',
          x: 346,
          y: 232,
          flipped: true,
          moves: [
            { x: 272, y: 234, arc: 44, ms: 800 },
            { look: 'hurt', flipped: false, ms: 600 },
          ],
        },
        appearing('journey:bubble/sad', [272, 190], 1000),
        appearing('journey:bubble/ask', [186, 184], 1700, 'yourTurn'),
      ],
      words: 'outward.ford.arrival3',
    },
  ],
  farewell: [
    {
      painting: 'stop-ford:room',
      actors: [
        WATERFALL,
        { art: 'stop-ford:duck', x: 400, y: 204, flipped: true },
        { art: 'journey:egg/basket', x: 160, y: 238 },
        {
          party: 'idle',
          x: 186,
          y: 224,
          moves: [{ ms: 1000 }, { look: 'walk', x: 196, ms: 500 }, { x: 218, ms: 700 }, { look: 'cheer', ms: 600 }],
        },
        { ...BOULDER, moves: [{ ms: 1500 }, { x: 322, ms: 700 }, { x: 342, y: 240, ms: 250 }, { alpha: 0, ms: 100 }] },
        { ...STEP, alpha: 0, moves: [{ ms: 2400 }, { alpha: 1, ms: 100, sound: 'gulp' }] },
        {
          foe: 'idle',
          x: 268,
          y: 234,
          flipped: true,
          moves: [{ ms: 1200 }, { flipped: false, ms: 300 }, { x: 292, ms: 700 }, { look: 'cheer', ms: 600 }],
        },
        passing('stop-ford:ripples', [342, 240], 2350, 300),
        appearing('journey:bubble/ask', [280, 188], 200, 'yourTurn'),
      ],
      words: 'outward.ford.farewell1',
    },
    {
      painting: 'stop-ford:room',
      actors: [
        WATERFALL,
        { art: 'stop-ford:duck', x: 346, y: 208, moves: [{ x: 380, y: 200, ms: 2400 }] },
        STEP,
        {
          foe: 'cheer',
          x: 156,
          y: 226,
          moves: [
            { x: 280, ms: 1400 },
            { x: 340, y: 225, arc: 14, ms: 400 },
          ],
        },
        ...withEgg({
          party: 'walk',
          x: 240,
          y: 224,
          moves: [
            ...[295, 345, 395, 445].map((x) => ({ x, arc: 14, ms: 450 })),
            { look: 'cheer', flipped: true, ms: 300 },
          ],
        }),
        ...awarded('journey:prize/oar', 'stop-ford:shine', [344, 200], [445, 178], 1900),
      ],
      words: 'outward.ford.farewell2',
    },
  ],
};
