import { expect, test } from './player';
import { allTours } from './tour';

const tours = await allTours();

// On the smallest view. One language goes by keys and the other by touch, so both must reach every screen.
for (const [lang, hasTouch] of [
  ['en', false],
  ['pt', true],
] as const) {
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
