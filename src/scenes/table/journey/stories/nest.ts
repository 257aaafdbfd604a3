// Waiting. The tale begins, and a little eagle wants to be first at everything.
import { appearing, walkingIn } from '../cues';
import type { Actor, Story } from '../story';

const RAIN_TILE = { w: 160, h: 120 };
const RAIN = [0.5, 1.5, 2.5, 3.5].flatMap((column) =>
  [1, 2, 3].map((row): Actor => ({ art: 'stop-nest:rain', x: column * RAIN_TILE.w, y: row * RAIN_TILE.h })),
);
const HAY: Actor = { art: 'stop-nest:hay', x: 384, y: 232 };
const SHEEP: Actor = { art: 'stop-nest:sheep', x: 322, y: 204 };
/** The eagle keeps to perches, so that her toy arrow points over everyone's head. */
const ON_THE_EGG = { x: 384, y: 208 };
const ON_THE_HAYSTACK = { x: 422, y: 174 };
const FAR_MOTHER: Actor = { art: 'species-uirapuru:uirapuru/small/idle', x: 456, y: 96, flipped: true };

export const NEST: Story = {
  arrival: [
    {
      painting: 'stop-nest:storm',
      actors: [
        { art: 'species-uirapuru:uirapuru/0/idle', x: 394, y: 170, flipped: true },
        { art: 'stop-nest:wind', x: 520, y: 140, hovers: true, moves: [{ x: 474, ms: 600 }] },
        {
          art: 'journey:egg/wobble',
          x: 358,
          y: 167,
          hovers: true,
          moves: [{ ms: 900 }, { x: 290, y: 140, arc: 24, ms: 900, sound: 'undo' }, { x: 214, y: 176, ms: 1200 }],
        },
        {
          art: 'stop-nest:leaf',
          x: 358,
          y: 174,
          hovers: true,
          moves: [{ ms: 900 }, { x: 290, y: 147, arc: 24, ms: 900 }, { x: 214, y: 183, ms: 1200 }],
        },
        { art: 'stop-nest:nest', x: 380, y: 182 },
        {
          art: 'stop-nest:gust',
          x: 420,
          y: 140,
          alpha: 0,
          hovers: true,
          moves: [{ ms: 600 }, { x: 370, alpha: 1, ms: 500 }, { x: 274, y: 160, ms: 1900 }],
        },
        ...RAIN,
      ],
      words: 'outward.nest.arrival1',
    },
    {
      painting: 'stop-nest:room',
      actors: [
        FAR_MOTHER,
        appearing('journey:bubble/sad', [426, 94], 2400),
        { ...SHEEP, moves: [{ ms: 1300 }, { arc: 12, ms: 350 }] },
        walkingIn([230, 224], 2200),
        {
          art: 'stop-nest:leaf',
          x: 380,
          y: 87,
          moves: [
            { x: 330, y: 137, ms: 900 },
            { x: 250, y: 110, alpha: 0, ms: 1200 },
          ],
        },
        {
          art: 'journey:egg/whole',
          x: 380,
          y: 80,
          moves: [
            { x: 330, y: 130, ms: 900 },
            { x: 322, y: 188, ms: 400 },
            { x: 384, y: 224, arc: 50, ms: 900, sound: 'mark' },
            { look: 'journey:egg/wobble', ms: 400 },
          ],
        },
        HAY,
      ],
      words: 'outward.nest.arrival2',
    },
    {
      painting: 'stop-nest:room',
      actors: [
        FAR_MOTHER,
        { ...SHEEP, moves: [{ ms: 1200 }, { x: 480, y: 210, arc: 14, ms: 900 }] },
        {
          party: 'walk',
          x: 230,
          y: 224,
          moves: [
            { x: 280, ms: 1000 },
            { x: 236, look: 'sad', arc: 6, ms: 500 },
          ],
        },
        {
          foe: 'attack',
          x: 90,
          y: 180,
          moves: [
            { ...ON_THE_EGG, arc: 60, ms: 1200 },
            { look: 'cheer', arc: 14, ms: 400, sound: 'talk' },
            { arc: 14, ms: 400, sound: 'talk' },
            { arc: 14, ms: 400 },
          ],
        },
        { art: 'journey:egg/whole', x: 384, y: 224, moves: [{ ms: 1200 }, { look: 'journey:egg/wobble', ms: 400 }] },
        HAY,
        appearing('stop-nest:first', [386, 160], 1400),
      ],
      words: 'outward.nest.arrival3',
    },
    {
      painting: 'stop-nest:room',
      actors: [
        FAR_MOTHER,
        {
          party: 'idle',
          x: 236,
          y: 224,
          moves: [
            { look: 'sit', ms: 1600 },
            { look: 'cheer', ms: 600 },
          ],
        },
        {
          foe: 'idle',
          ...ON_THE_EGG,
          flipped: true,
          moves: [
            { ...ON_THE_HAYSTACK, arc: 24, ms: 800 },
            { arc: 5, ms: 250 },
            { arc: 5, ms: 250 },
          ],
        },
        { art: 'journey:egg/whole', x: 384, y: 224 },
        HAY,
        appearing('journey:bubble/wait', [236, 184], 500, 'yourTurn'),
      ],
      words: 'outward.nest.arrival4',
    },
  ],
  farewell: [
    {
      painting: 'stop-nest:room',
      actors: [
        FAR_MOTHER,
        {
          party: 'sit',
          x: 300,
          y: 224,
          moves: [
            { ms: 1200 },
            { look: 'walk', flipped: true, x: 256, ms: 700 },
            { look: 'cheer', flipped: false, ms: 600 },
          ],
        },
        {
          foe: 'idle',
          ...ON_THE_HAYSTACK,
          flipped: true,
          moves: [{ ms: 1900 }, { ...ON_THE_EGG, arc: 20, ms: 600 }, { look: 'cheer', flipped: false, ms: 400 }],
        },
        { art: 'journey:egg/wobble', x: 384, y: 224 },
        HAY,
        { art: 'journey:bubble/wait', x: 424, y: 130, moves: [{ ms: 1700 }, { alpha: 0, ms: 200 }] },
        appearing('journey:bubble/heart', [386, 160], 2500, 'heal'),
      ],
      words: 'outward.nest.farewell1',
    },
    {
      painting: 'stop-nest:room',
      actors: [
        { ...FAR_MOTHER, moves: [{ ms: 2200 }, { arc: 6, ms: 400 }] },
        appearing('journey:bubble/heart', [426, 94], 2200),
        { ...SHEEP, x: 480, y: 210 },
        { party: 'idle', x: 240, y: 224, moves: [{ ms: 2000 }, { look: 'cheer', ms: 600 }] },
        { foe: 'cheer', ...ON_THE_HAYSTACK, flipped: true },
        appearing('stop-nest:shine', [326, 243], 1000),
        {
          art: 'journey:egg/whole',
          x: 384,
          y: 224,
          moves: [
            { ms: 1300 },
            { x: 326, y: 232, arc: 36, ms: 700 },
            { look: 'journey:egg/basket', y: 234, ms: 100, sound: 'mark' },
          ],
        },
        HAY,
        {
          art: 'journey:prize/basket',
          x: 404,
          y: 176,
          moves: [{ x: 326, y: 234, arc: 50, ms: 1100, sound: 'keepsake' }, { ms: 900 }, { alpha: 0, ms: 100 }],
        },
      ],
      words: 'outward.nest.farewell2',
    },
  ],
};
