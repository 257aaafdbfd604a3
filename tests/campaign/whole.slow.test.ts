import { expect, test, vi } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { morningsOf } from '../../src/rules/campaign/pack';
import { CLASS_IDS } from '../../src/rules/monstrinhomon';
import { Traveller } from './traveller';

const { species } = CAMPAIGN.monstrinhomon;
const CATCHABLE = Object.keys(species).filter((id) => species[id].role !== 'boss');
const MOST_RETURNS = 60;
// The first to go back past a boss has that whole morning searched.
vi.setConfig({ testTimeout: 600_000 });

test.each(CLASS_IDS)('a %s who fights only the bosses plays every morning to the honours', async (classId) => {
  const traveller = new Traveller(classId);
  const stars = [];
  for (const morning of CAMPAIGN.mornings) {
    await traveller.setOut(morning);
    await traveller.run();
    stars.push(traveller.deliver());
    traveller.provide();
  }
  expect(stars).toEqual(CAMPAIGN.mornings.map(() => 5));
  expect(traveller.game.state.chronicle.games).toMatchObject([
    { ending: 'honours', perfect: true, stars: 5 * stars.length },
  ]);
});

test.each(CLASS_IDS)('a %s fills the album, going back to the regions where it says they live', async (classId) => {
  const traveller = new Traveller(classId, 2);
  const missing = () => CATCHABLE.filter((id) => !traveller.player.album.caught.includes(id));
  const play = async (morning: string) => {
    await traveller.setOut(morning);
    traveller.hunt();
    await traveller.run();
    traveller.deliver();
    traveller.provide();
  };
  for (const morning of CAMPAIGN.mornings) await play(morning);
  for (let returns = 0; returns < MOST_RETURNS && missing().length > 0; returns++) {
    const homes = morningsOf(CAMPAIGN.pack).filter(({ region }) => species[missing()[0]].regions.includes(region));
    await play(homes[returns % homes.length].id);
  }
  expect(missing()).toEqual([]);
  expect(traveller.player.album.seen.toSorted()).toEqual(Object.keys(species).toSorted());
});
