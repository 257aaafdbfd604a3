import { textIn } from '../support/texts';
import { expect, test, type Player } from './player';
import { advance, duelOf, enterArena, playUntil } from './road/arena';

const duelAt = async (player: Player) => duelOf((await player.state()).campaign.road);

async function walkToBattle(player: Player) {
  await player.hands.set('right', true);
  await player.until(() => window.beggars.scene === 'battle');
  await player.hands.set('right', false);
  return (await player.state()).campaign.phase.battle;
}

test('a duel goes on after a reload in its second phase, and its advantage is shown in the battle', async ({
  player,
}) => {
  const level = await enterArena(player, 'touraco');
  await playUntil(player, level, ({ hits, move }) => hits === 2 && move === 'rear');
  await player.press('pause');
  const before = await duelAt(player);
  await player.reload();
  await player.choose('continue');
  await player.reach('road');
  expect([before.hits, await duelAt(player)]).toEqual([2, before]);
  expect((await player.text()).texts).toContain('Touraço');

  await player.takeUpRoad();
  await playUntil(player, level, ({ stage }) => stage === 'won');
  expect((await walkToBattle(player)).wornPercent).toBe(25);
  await player.until(() => window.beggars.text().texts.some((text) => text.includes('25% less HP')));
});

test('a second lost duel raises the white flag, which leads to the battle', async ({ player }) => {
  const level = await enterArena(player, 'ratazao', (road, map) =>
    advance(road, map, ({ losses, blows }) => losses === 1 && blows === 4, true),
  );
  await playUntil(player, level, ({ losses }) => losses === 2, true);
  await player.frames(60);
  expect((await player.text()).texts).toEqual(
    expect.arrayContaining([textIn('en', 'duel.offer'), textIn('en', 'road.pass')]),
  );
  await player.press('use');
  const battle = await walkToBattle(player);
  expect([battle.kind, battle.wornPercent, (await duelAt(player)).stage]).toEqual(['boss', undefined, 'passed']);
});
