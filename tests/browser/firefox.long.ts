import { decode } from 'fast-png';
import { replay } from '../../src/tools/replay/replay';
import { levelNamed } from '../support/games';
import { expect, test } from './player';
import { FirefoxPlayer } from './firefox/player';
import { openFirefox } from './firefox/webdriver';
import { runThrough } from './runner';

test('the first morning plays in Firefox, and its recording gives the same final state in Node', async ({
  baseURL,
}) => {
  const level = await levelNamed('morning-01');
  const idOf = (kind) => level.placed.find((placed) => placed.kind === kind)!.id;
  const firefox = await openFirefox();
  const player = new FirefoxPlayer(firefox);
  const phase = async () => (await player.state()).campaign!.phase;
  const fight = async () => {
    await player.reach('battle');
    while (!(await phase()).battle.result) await player.choose(await player.skipTo('attack'));
    await player.skipOut('battle');
    await player.reach('road');
  };
  try {
    console.log(firefox.version);
    await player.visit(baseURL!);
    await player.choose('start');
    await player.choose('barbaro');
    await player.skipTo('skip');
    await player.reach('road');
    await player.frames(1, { draw: true });
    const picture = await firefox.screenshot();
    await test.info().attach('road', { body: picture, contentType: 'image/png' });
    expect(new Set(decode(picture).data).size, 'shades in the picture').toBeGreaterThan(50);

    await runThrough(player, level, [idOf('Wild')]);
    await fight();
    await runThrough(player, level, [idOf('Tavern')]);
    await player.reach('bew');
    for (const id of ['fight', 'leave']) await player.choose(await player.skipTo(id));
    await player.reach('road');
    for (;;) {
      await runThrough(player, level, [idOf('Bakery')]);
      if ((await phase()).name !== 'battle') break;
      await fight();
    }
    await player.reach('bakery');
    for (const id of ['best', 'deliver']) await player.choose(await player.skipTo(id));
    await player.reach('verdict');

    // As text, since WebDriver's own copy would turn a missing value into null.
    const [state, recording] = JSON.parse(
      await firefox.run('return JSON.stringify([beggars.state, beggars.recording])'),
    );
    expect([recording.start.campaign, state.campaign.phase.name]).toEqual([null, 'verdict']);
    expect(await replay(recording)).toEqual(state);
    await player.visit(baseURL!);
    expect((await player.state()).campaign).toEqual(state.campaign);
  } finally {
    await firefox.close();
  }
});
