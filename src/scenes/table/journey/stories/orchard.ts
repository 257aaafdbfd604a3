// Sharing. A bull has every mango in the orchard, and nobody to eat them with.
import { appearing, awarded, given, walkingIn, withEgg } from '../cues';
import type { Actor, Story } from '../story';

const BULL = { x: 446, y: 230, flipped: true };
const HORN_TIP = { x: BULL.x - 46, y: BULL.y - 73 };
const FULL_BASKET: Actor = { art: 'stop-orchard:basket/full', x: 372, y: 232 };

export const ORCHARD: Story = {
  arrival: [
    {
      painting: 'stop-orchard:room',
      actors: [
        { ...FULL_BASKET, x: 320 },
        ...withEgg(walkingIn([210, 224], 1800)),
        appearing('stop-orchard:hunger', [210, 184], 1900, 'gulp'),
      ],
      words: 'outward.orchard.arrival1',
    },
    {
      painting: 'stop-orchard:room',
      actors: [
        ...withEgg({ party: 'idle', x: 210, y: 224, moves: [{ ms: 1400 }, { look: 'sad', ms: 400 }] }),
        {
          foe: 'idle',
          ...BULL,
          x: 580,
          moves: [
            { x: 384, ms: 1000 },
            { x: BULL.x, ms: 800, sound: 'talk' },
          ],
        },
        { ...FULL_BASKET, x: 320, moves: [{ ms: 1000 }, { x: 372, ms: 800 }] },
        {
          art: 'stop-orchard:mango',
          x: 320,
          y: 210,
          moves: [{ ms: 1000 }, { x: 372, ms: 800 }, { ...HORN_TIP, arc: 54, ms: 800 }, { ms: 100, sound: 'mark' }],
        },
      ],
      words: 'outward.orchard.arrival2',
    },
    {
      painting: 'stop-orchard:room',
      actors: [
        ...withEgg({ party: 'sit', x: 200, y: 224, moves: [{ ms: 1800 }, { look: 'cheer', ms: 600 }] }),
        { foe: 'idle', ...BULL, moves: [{ ms: 2000 }, { look: 'hurt', ms: 600 }] },
        FULL_BASKET,
        {
          art: 'stop-orchard:mango',
          x: 170,
          y: 124,
          moves: [
            { x: 200, y: 186, ms: 600 },
            { arc: 12, ms: 400, sound: 'mark' },
            { alpha: 0, ms: 100 },
          ],
        },
        given('stop-orchard:half', [200, 186], [172, 186], 900, 'trade'),
        given('stop-orchard:half', [200, 186], [228, 186], 900, 'tick'),
        appearing('journey:bubble/share', [200, 176], 1800),
        appearing('journey:bubble/sad', [384, 144], 2200),
      ],
      words: 'outward.orchard.arrival3',
    },
  ],
  farewell: [
    {
      painting: 'stop-orchard:room',
      actors: [
        ...withEgg({ party: 'idle', x: 220, y: 224, moves: [{ ms: 2200 }, { look: 'cheer', ms: 600 }] }),
        {
          foe: 'idle',
          ...BULL,
          moves: [
            { x: 392, ms: 900 },
            { look: 'cheer', ms: 600 },
          ],
        },
        { ...FULL_BASKET, moves: [{ x: 314, ms: 900 }, { ms: 300 }, { look: 'stop-orchard:basket/low', ms: 100 }] },
        ...[170, 190, 210, 230, 250, 270].map((x, turn) =>
          given('stop-orchard:mango', [314, 206], [x, 186], 1000 + turn * 160, 'move'),
        ),
        appearing('journey:bubble/share', [330, 146], 800),
      ],
      words: 'outward.orchard.farewell1',
    },
    {
      painting: 'stop-orchard:later',
      actors: [
        { foe: 'cheer', ...BULL, x: 420, moves: [{ arc: 14, ms: 500 }] },
        ...withEgg({ party: 'sit', x: 284, y: 224, moves: [{ ms: 1700 }, { look: 'cheer', ms: 600 }] }),
        { art: 'stop-orchard:basket/low', x: 366, y: 238 },
        ...awarded('journey:prize/mango', 'stop-orchard:shine', [440, 104], [284, 178], 500),
        appearing('journey:bubble/heart', [358, 146], 1800),
      ],
      words: 'outward.orchard.farewell2',
    },
  ],
};
