import { decode } from 'fast-png';
import { replay } from '../../../src/tools/replay/replay';
import { levelNamed } from '../../support/games';
import { expect, test } from '../player';
import { runThrough } from '../runner';
import type { DrivenPlayer } from './player';

/** Keeps a picture of the screen with the test's results, and fails if it stays blank. */
export async function expectPicture(player: DrivenPlayer, name: string) {
  let picture: Buffer;
  const shades = async () => {
    await player.frames(6, { draw: true });
    picture = await player.browser.screenshot();
    return new Set(decode(picture).data).size;
  };
  // The curtain may still be closed, and a busy browser shows a frame some time after it is drawn.
  await expect.poll(shades, `shades in the picture of the ${name}`).toBeGreaterThan(50);
  await test.info().attach(name, { body: picture, contentType: 'image/png' });
}

/**
 * Plays from the title to the king's verdict, through a battle and a keeper's match, and gives the final state. Node
 * must come to the same one from the recording. `look` is called in the three scenes that play most.
 */
export async function playFirstMorning(player: DrivenPlayer, look: (scene: string) => Promise<void>) {
  const level = await levelNamed('morning-01');
  const idOf = (kind) => level.placed.find((placed) => placed.kind === kind)!.id;
  const phase = async () => (await player.state()).campaign!.phase;
  const fight = async () => {
    while (!(await phase()).battle.result) await player.choose(await player.skipTo('attack'));
    await player.skipOut('battle');
    await player.reach('road');
  };
  await player.choose('start');
  await player.choose('barbaro');
  await player.skipTo('skip');
  await player.reach('road');
  await look('road');

  await runThrough(player, level, [idOf('Wild')]);
  await player.reach('battle');
  await look('battle');
  await fight();
  await runThrough(player, level, [idOf('Tavern')]);
  await player.reach('bew');
  await look('bew');
  for (const id of ['fight', 'leave']) await player.choose(await player.skipTo(id));
  await player.reach('road');
  for (;;) {
    await runThrough(player, level, [idOf('Bakery')]);
    if ((await phase()).name !== 'battle') break;
    await player.reach('battle');
    await fight();
  }
  await player.reach('bakery');
  for (const id of ['best', 'deliver']) await player.choose(await player.skipTo(id));
  await player.reach('verdict');

  const [state, recording] = await player.page.evaluate(() => [window.beggars.state, window.beggars.recording]);
  expect([recording.start.campaign, state.campaign.phase.name]).toEqual([null, 'verdict']);
  expect(await replay(recording)).toEqual(state);
  await expect.poll(async () => (await player.stored('slot-1')).current).toEqual(state.campaign);
  return state;
}
