import { expect, test } from './player';
import { allTours } from './tour';

const tours = await allTours();

// On the smallest view. One language goes by keys and the other by touch, so both must reach every screen.
const WAYS = [
  ['pt', true],
  ['en', false],
] as const;

// The short run takes Portuguese, whose texts are the longer.
for (const [lang, hasTouch] of WAYS.slice(0, process.env.LONG ? 2 : 1)) {
  test.describe(`no text is missing, cut off or overlapping in ${lang}`, () => {
    test.use({ hasTouch });
    for (const [title, tour] of tours) {
      test(title, async ({ player }) => {
        player.lang = lang;
        await tour(player, async (screen) => expect.soft((await player.text()).faults, screen).toEqual([]));
      });
    }
  });
}
