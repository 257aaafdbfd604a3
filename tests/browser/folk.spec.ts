import { expect, test } from './player';
import { MEETINGS } from './road/folk';
import { enter } from './road/proving-ground';

const ALLOWANCE = 40;

test("each region's people are met and countered in the running game, which loads only their own pack", async ({
  player,
  page,
}) => {
  const packs = new Set<string>();
  page.on('request', (request) => /\w+-folk/.exec(request.url())?.forEach((pack) => packs.add(pack)));
  for (const [kind, { ground, play, gain }] of Object.entries(MEETINGS)) {
    await page.goto('about:blank');
    packs.clear();
    await enter(player, ground);
    await play(player, () => player.frames(1, { draw: true }));
    const { campaign, chronicle } = await player.state();
    expect([campaign.road.knight.purse - ALLOWANCE, [...packs]], kind).toEqual([
      gain,
      [`${ground.region ?? 'meadow'}-folk`],
    ]);
    expect(chronicle.met).toContain(kind);
  }
});
