import { expect, test, type Player } from './player';
import { enter } from './road/proving-ground';
import { runTo } from './road/run-to';
import { ERRAND, TALE } from './road/works';

const roadOf = async (player: Player) => (await player.state()).campaign!.road!;
const texts = async (player: Player) => (await player.text()).texts;
const [FIRST_PAGE, SECOND_PAGE] = TALE.en.split('\n');

async function reload(player: Player) {
  await player.page.reload();
  await player.open();
  await player.choose('continue');
  await player.until(() => window.beggars.scene === 'road');
}

test('a reload in mid-talk, in a glance and half way through a door goes on from there', async ({ player }) => {
  await enter(player, ERRAND);
  await runTo(player, 9);
  await player.press('use');
  await player.press('use');
  await reload(player);
  expect(await texts(player)).toContain(SECOND_PAGE);

  await runTo(player, 14);
  await player.press('attack');
  await player.frames(45);
  const watching = await roadOf(player);
  expect(watching.pause?.for).toBe('glance');
  await reload(player);
  expect(await roadOf(player)).toEqual(watching);

  await runTo(player, 18.8);
  await player.press('use');
  await player.frames(14);
  await reload(player);
  await player.takeUpRoad();
  await player.until(() => !window.beggars.state.campaign.road.pause);
  const { knight, tick, worked } = await roadOf(player);
  expect([knight.body.x / 240 / 16, knight.keys]).toEqual([46.5, 1]);
  // The key, and the seconds left on the gate's clock.
  expect(await texts(player)).toEqual(expect.arrayContaining(['1', String(Math.ceil((worked[5].until - tick) / 60))]));
});

for (const device of ['pad', 'touch'] as const) {
  test.describe(device, () => {
    test.use({ device, hasTouch: device === 'touch' });

    test('Use talks, pays, unlocks and goes in', async ({ player }) => {
      await enter(player, {
        things: [
          ['Start', 4],
          ['Talker', 5, 0, 1, 1, TALE],
          ['Key', 8],
          ['Switch', 11, 0, 1, 1, { by: 'pay', coins: 7, target: 5 }],
          ['Gate', 13, 0, 1, 8],
          ['Switch', 16, 0, 1, 1, { by: 'key', target: 7 }],
          ['Gate', 18, 0, 1, 8],
          ['Door', 21, 0, 1, 1, { to: 9 }],
          ['Door', 50],
        ],
      });
      await player.press('use');
      expect(await texts(player)).toContain(FIRST_PAGE);
      for (const column of [11, 16, 21]) {
        await runTo(player, column);
        await player.press('use');
      }
      await player.until(() => window.beggars.knight.x > 50 * 16);
      expect((await roadOf(player)).knight).toMatchObject({ purse: 33, keys: 0 });
    });
  });
}
