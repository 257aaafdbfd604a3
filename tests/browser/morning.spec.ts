import { levelNamed } from '../support/games';
import { expect, test } from './player';
import { runThrough } from './runner';

const WAYS = [
  ['keys', 'en'],
  ['touch', 'pt'],
  ['pad', 'pt'],
] as const;

for (const [device, lang] of WAYS.slice(0, process.env.LONG ? 3 : 2)) {
  test.describe(`by ${device}, in ${lang}`, { tag: device === 'keys' ? '@journey' : [] }, () => {
    test.use({ device, hasTouch: device === 'touch' });

    test("the first morning is played from the title to the king's verdict, through both battles", async ({
      player,
    }) => {
      const level = await levelNamed('morning-01');
      const first = (kind) => level.placed.find((placed) => placed.kind === kind)!;
      const [wild, tavern, bakery] = ['Wild', 'Tavern', 'Bakery'].map(first);
      const coinsBefore = ({ x }) =>
        level.placed.filter((coin) => coin.kind === 'Coin' && coin.x < x).map(({ id }) => id);
      const campaign = async () => (await player.state()).campaign!;
      const fight = async () => {
        while (!(await campaign()).phase.battle.result) await player.choose(await player.skipTo('attack'));
        await player.skipOut('battle');
        await player.reach('road');
      };
      player.lang = lang;
      await player.open();
      await player.choose('start');
      await player.choose('barbaro');
      await player.skipTo('skip');
      await player.reach('road');

      await runThrough(player, level, [...coinsBefore(wild), wild.id]);
      await player.reach('battle');
      const before = await campaign();
      await fight();
      const after = await campaign();
      expect(after.player.team[0].xp).toBeGreaterThan(before.player.team[0].xp);
      expect(after.road!.knight.body.x).toBe(before.road!.knight.body.x);

      await runThrough(player, level, [tavern.id]);
      await player.reach('bew');
      const door = (await campaign()).road!.knight;
      for (const id of ['fight', 'leave']) await player.choose(await player.skipTo(id));
      await player.reach('road');
      expect((await player.state()).tavern.beaten).toEqual(['bartolo']);
      expect((await campaign()).road!.knight).toMatchObject({ purse: door.purse + 10, body: { x: door.body.x } });

      await runThrough(player, level, [bakery.id]);
      while ((await campaign()).phase.name === 'battle') {
        await fight();
        await runThrough(player, level, [bakery.id]);
      }
      await player.reach('bakery');
      for (const id of ['best', 'deliver']) await player.choose(await player.skipTo(id));
      await player.reach('verdict');
      const { phase, records } = await campaign();
      expect(phase.stars).toBeGreaterThanOrEqual(4);
      expect(records['morning-01'].stars).toBe(phase.stars);
      await player.choose(await player.skipTo('goOn'));
      await player.reach('courtyard');
    });
  });
}
