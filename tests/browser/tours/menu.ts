import { CLASSES } from '../../../src/rules/road/classes';
import { fullChronicle } from '../../support/chronicles';
import { gameInTheCourtyard, savedOf } from '../../support/games';
import type { Tour } from '../tour';

export const menu: Tour = async (player, look) => {
  const visit = async (id, screen) => {
    await player.choose(id);
    await player.until(() => window.beggars.scene !== 'loading');
    await player.frames(screen === 'goodbye' ? 30 : 4);
    await look(screen);
  };
  await player.open({ saved: { ...savedOf(await gameInTheCourtyard()), chronicle: fullChronicle() }, stay: true });
  await player.frames(60);
  await look('title-saved');
  await visit('start', 'slots');
  await player.choose('back');
  await visit('tutorial', 'book');
  const seen = new Set<string>();
  const unseen = async () =>
    (await player.choices()).filter(
      (id) => !seen.has(id) && (id in CLASSES || ['thrust', 'kick', 'slide'].includes(id)),
    );
  for (let cards = await unseen(); cards.length > 0; cards = await unseen()) {
    for (const who of cards) {
      await player.focus(who);
      await look(`book-${who}`);
      seen.add(who);
    }
    if ((await player.choices()).includes('people-after')) await player.choose('people-after');
  }
  await player.choose('back');
  await visit('ranking', 'ranking');
  await visit('tab-games', 'ranking-empty');
  await visit('tab-mornings', 'ranking-mornings');
  await player.choose('back');
  await visit('settings', 'settings');
  for (const tab of ['picture', 'assists', 'controls']) await visit(`tab-${tab}`, `settings-${tab}`);
  await visit('keys-jump', 'settings-key');
  await player.choose('cancel');
  await visit('touchLayout', 'settings-touch');
  await player.choose('done');
  await player.choose('back');
  await player.page.evaluate(() => (window.close = () => undefined));
  await visit('quit', 'goodbye');
};
