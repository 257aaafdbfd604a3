import { Circle, FOUR } from '../rules/table/circle';
import { gameOnTheRoad, meet, savedOf } from '../support/games';
import { enter, gameInBattle, play, untilShown } from './battle/battles';
import { expect, test } from './player';
import { playMorning, type Screen, settle } from './rebuild/morning';
import { reload, resize } from './rebuild/rebuilds';
import { Therapist } from './table/therapist';

const MILESTONES = [
  /Here are 25 coins/,
  /Morning drill/,
  /\+\d+ XP.*Victory!/,
  /Level 10!/,
  /Javalito evolved into Javalasca!/,
  /Bartolo pays 10 coins/,
  /Victory!.*in the purse/,
  /Best basket/,
  /Savings.*Score/,
];
/** What rebuilds the scene just after each press, and what does once it has come to rest. */
const WAYS = [
  [resize, reload],
  [reload, resize],
];

for (const [inMotion, atRest] of WAYS.slice(0, process.env.LONG ? 2 : 1)) {
  test(`a morning with both battles shows the same with a ${inMotion.name} after every press and a ${atRest.name} at every rest`, async ({
    player,
  }) => {
    test.slow();
    const calm: Screen[] = [];
    await playMorning(player, { inMotion: async () => undefined, atRest: async (screen) => void calm.push(screen) });
    const { player: keeper, records } = (await player.state()).campaign!;
    for (const words of MILESTONES)
      expect(calm.map(({ texts }) => texts.join(' '))).toContainEqual(expect.stringMatching(words));

    await playMorning(player, {
      inMotion: () => inMotion(player),
      async atRest(screen) {
        expect(screen).toEqual(calm.shift());
        await atRest(player);
        const after = await settle(player);
        // A Bew match's result is put away once it has been shown, so a reload finds the keeper at his door.
        if (atRest === reload && screen.texts.includes('in the purse')) expect(after.texts).toContain('Pick my team');
        else expect(after).toEqual(screen);
      },
    });
    expect(calm).toEqual([]);
    expect((await player.state()).campaign).toMatchObject({ player: keeper, records });
  });
}

test('a catch is still introduced after a reload while the orb is shaking, and only once', async ({ player }) => {
  const { game, foe } = await gameInBattle();
  foe.hp = 1;
  await enter(player, game);
  await play(player, 'capture', 'item:orbe');
  await reload(player);
  expect((await settle(player)).texts).toContainEqual(expect.stringMatching(/Quatino.*team/));
  await player.choose('next');
  await resize(player);
  expect((await settle(player)).texts).toEqual(expect.arrayContaining(['Caught!', expect.stringMatching(/XP/)]));
});

test("a chest's prize is told after a reload and again after a resize, until it has had its time", async ({
  player,
}) => {
  const game = await gameOnTheRoad({ classId: 'ladino', morning: 'morning-02' });
  const chests = game.context.level.placed.filter(({ kind }) => kind === 'Chest');
  meet(
    game,
    'Chest',
    chests.findIndex(({ properties }) => properties.prize !== 'coins'),
  );
  await player.open({ saved: savedOf(game), stay: true });
  await player.choose('continue');
  await untilShown(player, /for the Tavern/);
  await resize(player);
  expect((await player.text()).texts).toContainEqual(expect.stringContaining('for the Tavern'));
  await player.until(() => window.beggars.state.campaign.finds.length === 0);
  await resize(player);
  expect((await player.text()).texts).not.toContainEqual(expect.stringContaining('for the Tavern'));
});

test("at the Table, a reload at the victory still shows the children's XP", async ({ player }) => {
  const circle = new Circle(FOUR.slice(0, 3));
  circle.start('trainer');
  circle.playUntil();
  const therapist = new Therapist(player);
  await therapist.open({ group: circle.group, sittings: [], notes: [] });
  await therapist.see('next');
  const { texts } = await player.text();
  expect([texts.includes('Victory!'), texts.filter((text) => /^\+\d+ XP$/.test(text)).length]).toEqual([true, 3]);
});
