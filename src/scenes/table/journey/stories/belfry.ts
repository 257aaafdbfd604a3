// Losing and trying again. A chameleon misses the bell once, and hides.
import { appearing, awarded, passing, walkingIn, withEgg } from '../cues';
import type { Actor, Story } from '../story';

/** The dark loft has the silent bell painted in. The lit one leaves its place for this. */
const RINGING_BELL: Actor = { art: 'stop-belfry:bell', x: 320, y: 143 };
const PIGEON: Actor = { art: 'stop-belfry:pigeon', x: 440, y: 122 };
const PIGEONS_NEST: Actor = { art: 'stop-belfry:nest', x: 440, y: 128 };
const HIDDEN = 0.3;

export const BELFRY: Story = {
  arrival: [
    {
      painting: 'stop-belfry:street',
      actors: [...withEgg(walkingIn([280, 224], 2200)), appearing('stop-belfry:hush', [414, 110], 2200, 'unmark')],
      words: 'outward.belfry.arrival1',
    },
    {
      painting: 'stop-belfry:room',
      actors: [
        ...withEgg({ party: 'idle', x: 190, y: 224 }),
        { foe: 'idle', x: 290, y: 232, moves: [{ ms: 400 }, { look: 'attack', ms: 1300 }, { look: 'hurt', ms: 600 }] },
        {
          art: 'stop-belfry:ball',
          x: 312,
          y: 212,
          moves: [{ ms: 500 }, { x: 440, y: 123, arc: 26, ms: 1100, sound: 'miss' }],
        },
        {
          ...PIGEON,
          moves: [{ ms: 1200 }, { y: 92, ms: 300 }, { ms: 400 }, { y: 114, ms: 500 }, { ms: 100, sound: 'mark' }],
        },
        PIGEONS_NEST,
        appearing('journey:bubble/heart', [470, 106], 2500),
      ],
      words: 'outward.belfry.arrival2',
    },
    {
      painting: 'stop-belfry:room',
      actors: [
        { art: 'stop-belfry:ball', x: 440, y: 123 },
        { ...PIGEON, y: 114 },
        PIGEONS_NEST,
        ...withEgg({
          party: 'idle',
          x: 190,
          y: 224,
          moves: [{ ms: 1200 }, { look: 'walk', x: 230, ms: 900 }, { look: 'idle', ms: 200 }],
        }),
        {
          foe: 'hurt',
          x: 290,
          y: 232,
          moves: [
            { look: 'idle', x: 440, ms: 1200 },
            { alpha: HIDDEN, ms: 1200, sound: 'undo' },
          ],
        },
        appearing('journey:bubble/sad', [446, 174], 1800),
      ],
      words: 'outward.belfry.arrival3',
    },
    {
      painting: 'stop-belfry:room',
      actors: [
        PIGEON,
        PIGEONS_NEST,
        { foe: 'idle', x: 440, y: 232, alpha: HIDDEN, moves: [{ ms: 2000 }, { flipped: true, alpha: 0.7, ms: 800 }] },
        ...withEgg({
          party: 'cheer',
          x: 230,
          y: 224,
          moves: [{ ms: 1100 }, { look: 'sad', ms: 900 }, { look: 'cheer', arc: 6, ms: 400 }],
        }),
        {
          art: 'stop-belfry:ball',
          x: 240,
          y: 196,
          moves: [
            { x: 330, y: 232, arc: 56, ms: 1100, sound: 'miss' },
            { x: 350, arc: 14, ms: 400 },
            { x: 360, arc: 5, ms: 300 },
          ],
        },
        appearing('journey:bubble/again', [230, 184], 2000, 'yourTurn'),
      ],
      words: 'outward.belfry.arrival4',
    },
  ],
  farewell: [
    {
      painting: 'stop-belfry:room',
      actors: [
        { art: 'stop-belfry:later', x: 320, y: 360, alpha: 0, moves: [{ ms: 2200 }, { alpha: 1, ms: 500 }] },
        { ...RINGING_BELL, alpha: 0, moves: [{ ms: 2200 }, { alpha: 1, ms: 100, sound: 'medalSilver' }] },
        { ...PIGEON, moves: [{ ms: 2200 }, { arc: 18, ms: 500 }] },
        PIGEONS_NEST,
        ...withEgg({ party: 'idle', x: 210, y: 224, moves: [{ ms: 2200 }, { look: 'cheer', ms: 600 }] }),
        {
          foe: 'attack',
          x: 410,
          y: 232,
          flipped: true,
          moves: [{ ms: 800 }, { look: 'idle', ms: 800 }, { look: 'attack', ms: 600 }, { look: 'cheer', ms: 600 }],
        },
        {
          art: 'stop-belfry:ball',
          x: 388,
          y: 210,
          moves: [
            { x: 366, y: 232, arc: 50, ms: 800 },
            { x: 388, y: 210, arc: 10, ms: 800 },
            { x: 340, y: 132, ms: 600 },
            { x: 330, y: 232, arc: 16, ms: 700 },
          ],
        },
        passing('journey:bubble/again', [420, 174], 800, 900),
      ],
      words: 'outward.belfry.farewell1',
    },
    {
      painting: 'stop-belfry:later',
      actors: [
        RINGING_BELL,
        PIGEON,
        PIGEONS_NEST,
        { party: 'idle', x: 230, y: 224, moves: [{ ms: 2200 }, { look: 'cheer', ms: 600 }] },
        { foe: 'cheer', x: 400, y: 232, flipped: true },
        {
          art: 'journey:egg/basket',
          x: 320,
          y: 234,
          moves: [{ ms: 1700 }, { arc: 8, ms: 300, sound: 'xp' }, { arc: 8, ms: 300, sound: 'xp' }],
        },
        ...awarded('journey:prize/bell', 'stop-belfry:shine', [384, 204], [230, 178], 200),
        appearing('stop-belfry:peep', [322, 206], 1700),
      ],
      words: 'outward.belfry.farewell2',
    },
  ],
};
