import { gameInTheCourtyard, savedOf } from '../../support/games';
import { downloaded } from '../storage/helpers';
import type { Tour } from '../tour';

export const storage: Tour = async (player, look) => {
  const { page } = player;
  await player.open({ saved: savedOf(await gameInTheCourtyard()), stay: true });
  for (const id of ['settings', 'tab-saves']) await player.choose(id);
  await look('settings-saves');
  const { path } = await downloaded(page, () => player.choose('export'));
  await player.choose('import');
  await page.locator('[data-sheet=form]').waitFor();
  await look('import-pick');
  await page.locator('[data-id=progress]').setInputFiles(path);
  await page.getByRole('table').waitFor();
  await look('import-compare');
};
