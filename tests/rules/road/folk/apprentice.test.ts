import { expect, test } from 'vitest';
import { SPEED_UNIT } from '../../../../src/rules/road/space';
import { eventsOf, folkRoad, gap, isIn } from './folk';

const HILL = `
  ..................A.
  ................/###
  .............../####
  ............../#####
  .......K...../######
  ####################`;

test('an apprentice teeters before he rolls', () => {
  const road = folkRoad(HILL);
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'Apprentice', 'roll'))).toBe(45);
});

test('he keeps to a slope and gathers speed down it', () => {
  const road = folkRoad(HILL);
  road.until('', () => {
    expect(road.actor('Apprentice').vy).toBeUndefined();
    return road.actor('Apprentice').y === road.body.y;
  });
  expect(road.actor('Apprentice').speed / SPEED_UNIT).toBeGreaterThan(9);
});

test('his barrel scatters coins, which can be picked up again', () => {
  const road = folkRoad(HILL);
  road.until('', 'coinsStolen');
  expect([road.purse, road.state.loose.map(({ kind }) => kind)]).toEqual([16, Array(4).fill('scattered')]);
});

test('jumped, he bursts on a wall and starts again from the top', () => {
  const road = folkRoad(HILL);
  const { x, y } = road.actor('Apprentice');
  road.until('', () => gap(road, 'Apprentice') < 45);
  road.until('jump', 'barrelBurst');
  road.until('', 'warned');
  expect([road.purse, road.actor('Apprentice')]).toMatchObject([20, { x, y, facing: -1 }]);
});

test('he rolls over an edge, and starts again after a pit', () => {
  const road = folkRoad(`
    K.......A
    ###...###`);
  road.until('', 'barrelBurst');
  road.until('', 'warned');
  expect(road.purse).toBe(20);
});

test('the sword sends him at the others, and he bowls them all over', () => {
  const road = folkRoad('K.......A.....B..$..Y....', { set: { Beggar: { patrolTiles: 0 } } });
  road.until('', () => gap(road, 'Apprentice') < 32);
  road.until('attack', 'barrelBurst');
  expect(eventsOf(road, 'beaten').map(({ by }) => by)).toEqual(['barrel', 'barrel', 'barrel']);
  expect(road.wait(100).purse).toBe(20 + 2 + 5 + 8);
});
