// On the real clock: a double click in a night buys, fights and takes once, and lands on nothing in the next room.
import { tavernInANight } from '../support/nights';
import { expect } from './player';
import { type HastyPlayer, test } from './presses/hasty';

async function doubleClick(hasty: HastyPlayer, id: string) {
  const point = await hasty.aimAt(id);
  await hasty.pressQuickly([point, point]);
  await hasty.breathe();
  const { tavern, stay } = await hasty.state();
  return { tavern, night: tavern.night!, room: stay.room.name };
}

test('a double click in the draft picks once, buys once and fights once', async ({ hasty }) => {
  await hasty.open();
  await hasty.choose('tavern');
  expect(await doubleClick(hasty, 'night')).toMatchObject({ room: 'nights', night: null });
  await hasty.choose('next');
  await doubleClick(hasty, 'offer-0');
  expect((await doubleClick(hasty, 'bew-0')).night.bought).toHaveLength(1);
  const { night, room } = await doubleClick(hasty, 'fight');
  expect([night.won.length, room]).toEqual([1, 'match']);
});

test('a double click takes no prize unseen, and then takes one', async ({ hasty }) => {
  const before = tavernInANight(Infinity);
  await hasty.open({ saved: { tavern: before } });
  await hasty.choose('tavern');
  expect((await doubleClick(hasty, 'night')).room).toBe('prize');
  const { tavern, room } = await doubleClick(hasty, 'prize-rewbs');
  expect([tavern.rewbs, tavern.bews, room]).toEqual([before.rewbs + 40, before.bews, 'nightEnd']);
});
