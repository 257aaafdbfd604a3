import { expect, test } from './player';
import { openFirefox } from './webdriver/firefox';
import { expectPicture, playFirstMorning } from './webdriver/first-morning';
import { DrivenPlayer } from './webdriver/player';

test('the first morning plays in Firefox, and its recording gives the same final state in Node', async ({
  baseURL,
}) => {
  const firefox = await openFirefox();
  const player = new DrivenPlayer(firefox);
  try {
    console.log(firefox.version);
    await player.visit(baseURL!);
    const { campaign } = await playFirstMorning(player, (scene) => expectPicture(player, scene));
    await player.visit(baseURL!);
    expect((await player.state()).campaign).toEqual(campaign);
  } finally {
    await firefox.close();
  }
});
