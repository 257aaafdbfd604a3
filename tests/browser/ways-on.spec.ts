import { NO_INPUT } from '../../src/rules/road/knight/body';
import { Terrain } from '../../src/rules/road/level';
import { CELL } from '../../src/rules/road/space';
import { gameInTheCourtyard, gameOnTheRoad, savedOf, standAt } from '../support/games';
import { untilShown } from './battle/battles';
import { expect, test } from './player';

test('Continue in mid-jump over spikes holds the road still until he moves, and that jump costs nothing', async ({
  player,
}) => {
  const game = await gameOnTheRoad({ classId: 'ladino' });
  const { knight } = game.campaign.road!;
  const { cells, width } = game.context.level;
  const spikes = cells.indexOf(Terrain.spikes);
  Object.assign(knight.body, {
    x: ((spikes % width) + 1) * CELL,
    y: (Math.floor(spikes / width) - 1) * CELL,
    grounded: false,
  });
  game.dispatch({ type: 'tick', input: NO_INPUT });
  await player.open({ saved: savedOf(game), stay: true });
  await player.choose('continue');
  await player.reach('road');
  await player.frames(120);
  expect((await player.state()).campaign!.road).toEqual(game.campaign.road);
  expect((await player.text()).texts).toContain('Move when ready');

  await player.press('right');
  await player.until(() => window.beggars.state.campaign.road.knight.rescueTicks > 0);
  expect((await player.state()).campaign!.road!.knight.purse).toBe(knight.purse);
  expect((await player.text()).texts).not.toContain('Move when ready');
});

test('a morning that is opened from the map is left from the pause menu, once he has said yes', async ({ player }) => {
  const game = await gameInTheCourtyard();
  for (const action of [{ type: 'beginMorning', morning: 'morning-01' }, { type: 'setOut' }]) game.dispatch(action);
  await player.open({ saved: savedOf(game) });
  await player.press('pause');
  for (const id of ['courtyard', 'no']) await player.choose(id);
  expect((await player.state()).campaign!.phase.name).toBe('road');
  for (const id of ['courtyard', 'yes', 'gate', 'morning-02']) await player.choose(id);
  await player.reach('order');
  expect((await player.state()).campaign).toMatchObject({ morning: 'morning-02', records: game.campaign.records });
});

test('after backing out of a new game, Continue opens the game last played', async ({ player }) => {
  await player.open({ saved: savedOf(await gameInTheCourtyard()), stay: true });
  for (const id of ['start', 'slot-2', 'bardo']) await player.choose(id);
  await player.reach('order');
  await player.press('pause');
  for (const id of ['title', 'start', 'slot-3']) await player.choose(id);
  await player.reach('classes');
  for (const id of ['back', 'continue']) await player.choose(id);
  await player.reach('order');
  expect(await player.state()).toMatchObject({ settings: { slot: 2 }, campaign: { player: { class: 'bardo' } } });
});

test('a fountain says "Saved" in a game, and not in a run that stores nothing', async ({ player }) => {
  const game = await gameOnTheRoad();
  standAt(game, 'Fountain');
  await player.open({ saved: savedOf(game) });
  await expect.poll(async () => (await player.text()).texts).toContain('Saved. The team is rested.');

  const { id } = game.context.level.placed.find(({ kind }) => kind === 'Fountain')!;
  await player.page.addInitScript(() => (window.close = () => undefined));
  await player.open({ query: `level=morning-01&overlay=off&from=${id}` });
  await untilShown(player, /rested/);
  expect((await player.text()).texts).toContain('The team is rested.');
  await player.press('pause');
  for (const id of ['title', 'quit']) await player.choose(id);
  await untilShown(player, /nothing of it is saved/);
});
