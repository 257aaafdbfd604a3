import { fileURLToPath } from 'node:url';
import { DESKTOP, expect, TABLET, test } from './player';
import { allTours } from './tour';

const tours = await allTours();
const SETUPS = [
  { name: 'desktop', lang: 'en', options: DESKTOP },
  { name: 'tablet', lang: 'pt', options: TABLET },
];

for (const { name, lang, options } of SETUPS) {
  test.describe(name, () => {
    test.use(options);
    for (const [title, tour] of tours) {
      test(title, async ({ player, page }) => {
        player.lang = lang;
        await tour(player, async (screen) => {
          await player.frames(1, { draw: true });
          await page.screenshot({
            path: fileURLToPath(new URL(`../../screens/${name}/${screen}.png`, import.meta.url)),
          });
          expect.soft((await player.text()).faults, screen).toEqual([]);
        });
      });
    }
  });
}
