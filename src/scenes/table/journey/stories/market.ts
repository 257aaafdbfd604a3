// Choosing together. The rat king gives all the orders, and cannot make up his own mind.
import { appearing, awarded, passing, withEgg } from '../cues';
import type { Story } from '../story';

const KING = { x: 330, y: 236 };
const TO_THE_ROOFS = [200, 120] as const;
const TO_THE_CANAL = [440, 120] as const;

export const MARKET: Story = {
  arrival: [
    {
      painting: 'stop-market:room',
      actors: [
        ...withEgg({
          party: 'walk',
          x: 100,
          y: 224,
          moves: [
            { x: 320, ms: 1800 },
            { look: 'idle', flipped: true, ms: 600 },
            { flipped: false, ms: 500 },
          ],
        }),
        appearing('stop-market:arrow/red', TO_THE_ROOFS, 1800, 'move'),
        appearing('stop-market:arrow/blue', TO_THE_CANAL, 2400, 'move'),
      ],
      words: 'outward.market.arrival1',
    },
    {
      painting: 'stop-market:room',
      actors: [
        ...withEgg({ party: 'idle', x: 196, y: 224 }),
        {
          foe: 'idle',
          ...KING,
          moves: [
            ...[700, 600, 400, 250, 150, 150].map((ms, turn) => ({
              ms,
              arc: 6,
              flipped: turn % 2 === 0,
              sound: 'talk' as const,
            })),
            { look: 'hurt', ms: 600 },
          ],
        },
        passing('stop-market:arrow/red', [264, 160], 1, 450),
        passing('stop-market:arrow/blue', [398, 160], 700, 350),
        appearing('stop-market:arrow/red', [264, 160], 1300),
        appearing('stop-market:arrow/blue', [398, 160], 1700),
        appearing('stop-market:dizzy', [338, 142], 2300),
      ],
      words: 'outward.market.arrival2',
    },
    {
      painting: 'stop-market:room',
      actors: [
        {
          foe: 'idle',
          ...KING,
          moves: [
            { x: 520, arc: 10, ms: 1000 },
            { flipped: true, ms: 200 },
          ],
        },
        ...withEgg({
          party: 'walk',
          x: 196,
          y: 224,
          moves: [
            { x: 320, ms: 1400 },
            { look: 'idle', ms: 200 },
          ],
        }),
        appearing('stop-market:arrow/red', [284, 180], 1500),
        appearing('stop-market:arrow/blue', [356, 180], 1500),
        appearing('journey:bubble/choose', [320, 184], 1900, 'yourTurn'),
      ],
      words: 'outward.market.arrival3',
    },
  ],
  ways: [
    {
      painting: 'stop-market:roofs',
      actors: [
        { art: 'stop-market:cat', x: 470, y: 215, moves: [{ ms: 1800 }, { x: 492, arc: 14, ms: 500 }] },
        { foe: 'cheer', x: 50, y: 216, moves: [{ ms: 1200 }, { x: 190, arc: 8, ms: 1400 }] },
        ...withEgg({
          party: 'walk',
          x: 170,
          y: 215,
          moves: [
            { x: 390, ms: 2600 },
            { look: 'cheer', ms: 300 },
          ],
        }),
      ],
      words: 'outward.market.way1',
    },
    {
      painting: 'stop-market:canal',
      actors: [
        { foe: 'cheer', x: 60, y: 230, moves: [{ x: 196, ms: 2800 }] },
        { art: 'stop-market:tub', x: 62, y: 238, moves: [{ x: 198, ms: 2800 }] },
        { party: 'cheer', x: 210, y: 228, moves: [{ x: 380, ms: 2800 }] },
        { art: 'journey:egg/basket', x: 274, y: 224, moves: [{ x: 444, ms: 2800 }] },
        { art: 'stop-market:barge', x: 214, y: 238, moves: [{ x: 384, ms: 2800 }] },
      ],
      words: 'outward.market.way2',
    },
  ],
  farewell: [
    {
      painting: 'stop-market:later',
      actors: [
        ...withEgg({ party: 'idle', x: 220, y: 224, moves: [{ ms: 2200 }, { look: 'cheer', ms: 600 }] }),
        { foe: 'idle', x: 428, y: 234, flipped: true, moves: [{ ms: 2200 }, { look: 'cheer', ms: 600 }] },
        {
          art: 'stop-market:bread',
          x: 224,
          y: 184,
          moves: [{ ms: 1300 }, { x: 330, y: 208, arc: 24, ms: 800 }, { alpha: 0, ms: 100 }],
        },
        {
          art: 'stop-market:cheese',
          x: 368,
          y: 184,
          moves: [{ ms: 1300 }, { x: 330, y: 206, arc: 24, ms: 800 }, { alpha: 0, ms: 100 }],
        },
        {
          art: 'stop-market:sandwich',
          x: 330,
          y: 210,
          alpha: 0,
          moves: [{ ms: 2050 }, { alpha: 1, arc: 8, ms: 300, sound: 'trade' }],
        },
        appearing('journey:bubble/choose', [376, 146], 300, 'yourTurn'),
      ],
      words: 'outward.market.farewell1',
    },
    {
      painting: 'stop-market:later',
      actors: [
        ...withEgg({ party: 'idle', x: 220, y: 224, moves: [{ ms: 1500 }, { look: 'cheer', arc: 6, ms: 400 }] }),
        { foe: 'cheer', x: 428, y: 234, flipped: true, moves: [{ x: 410, arc: 10, ms: 500 }] },
        ...awarded('journey:prize/compass', 'stop-market:shine', [380, 190], [220, 178], 500),
        appearing('journey:bubble/heart', [460, 146], 1700),
      ],
      words: 'outward.market.farewell2',
    },
  ],
};
