import { expect, test } from './player';
import { allTours } from './tour';

const tours = await allTours();

// On the smallest view. Some go by keys and some by touch, so both must reach every screen.
const WAYS = [
  ['pt', true],
  ['es', false],
  ['en', false],
] as const;
const { LONG, TOUR_LANGUAGE } = process.env;

// The short run takes Portuguese, whose texts are long. A translator names their own.
for (const [lang, hasTouch] of TOUR_LANGUAGE ? [[TOUR_LANGUAGE, true] as const] : WAYS.slice(0, LONG ? undefined : 1)) {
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
