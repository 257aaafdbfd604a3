import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import { raiseTeam } from '../../src/rules/monstrinhomon';
import { pastOf } from '../support/table';
import { enter, gameInBattle, play } from './battle/battles';
import { savedAfter } from './kingdom/saves';
import { expect, type Player, SMALLEST, test } from './player';
import { Therapist } from './table/therapist';

test.use(SMALLEST);

const shown = async (player: Player) => (await player.text()).texts.join('\n');
const focused = (player: Player) => player.page.evaluate(() => (document.activeElement as HTMLElement).dataset.id);

async function meetWindUps(player: Player) {
  const { game, foe } = await gameInBattle({ patterns: { steps: ['windUp', 'attack'], powerPercent: 100 } });
  foe.hp = foe.hpMax = 200;
  await enter(player, game);
  await player.skipTo('attack');
}

test('a new picture leads to its button until it has been answered, and a reload shows the same move', async ({
  player,
}) => {
  await meetWindUps(player);
  expect([await focused(player), await shown(player)]).toEqual(['skill:escudo:def', expect.stringMatching(/Wind-up/)]);
  await play(player, 'skill:escudo:def');
  await player.skipTo('attack');
  await player.reload();
  await player.choose('continue');
  await player.skipTo('attack');
  expect(await shown(player)).toMatch(/Open!/);
  await play(player, 'attack', 'attack');
  await player.skipTo('attack');
  expect([await focused(player), await shown(player)]).toEqual(['attack', expect.stringMatching(/Wind-up/)]);
});

test('the log is read back a round at a time, and outlasts a resize', async ({ player, page }) => {
  await meetWindUps(player);
  await play(player, 'skill:escudo:def', 'attack');
  await player.skipTo('attack');
  await page.setViewportSize({ width: 1000, height: 600 });
  await player.frames(40);
  await play(player, 'log');
  await player.skipTo('earlier');
  expect(await shown(player)).toMatch(/is wide open![^]*The die shows \d+[^]*Round 2/);
  await play(player, 'earlier');
  expect(await shown(player)).toMatch(/uses Shield![^]*ready for the blow![^]*Round 1/);
  await play(player, 'back');
  await player.skipTo('attack');
  expect(await focused(player)).toBe('log');
});

test('at the Table an undo takes its turn out of the log', async ({ player }) => {
  const therapist = new Therapist(player);
  const { circle, dossier } = pastOf(1);
  circle.begin(new Date().toLocaleDateString('sv'));
  circle.group.config.rolls = 'none';
  await therapist.open(dossier);
  await therapist.press('battle', 'kind-boss', 'go', 'attack', 'attack', 'log');
  await therapist.see('earlier');
  expect((await shown(player)).match(/attacks!/g)).toHaveLength(2);
  await therapist.press('back', 'undo', 'log');
  await therapist.see('earlier');
  expect((await shown(player)).match(/attacks!/g)).toHaveLength(1);
});

test('a bout is begun once by a double click, goes on after a reload, and ends at the ladder', async ({
  player,
  page,
}) => {
  const saved = await savedAfter(Infinity);
  raiseTeam(saved.campaign!.player, 90, MONSTRINHOMON);
  await player.open({ saved });
  await player.reach('courtyard');
  await player.choose('tournament');
  await player.frames(20);
  await page.locator('[data-id="fight"]').dblclick();
  await player.skipTo('attack');
  await player.reload();
  await player.choose('continue');
  while ((await player.skipTo('attack', 'tournament', 'fight')) === 'attack') await player.choose('attack');
  expect((await player.state()).campaign).toMatchObject({ rungsWon: 1, phase: { name: 'courtyard' } });
  expect(await shown(player)).toMatch(/1\/13[^]*Old Crumb/);
});
