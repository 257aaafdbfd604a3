import { describe, expect, test } from 'vitest';
import { folkRoad } from './folk';

const THIEVES = { magpie: 'M', tax: '$', pickpocket: 'p', ghost: 'g', piggyBank: 'Y' };

/** He stands with his back to someone, until a theft is made or blocked. */
function meeting(letter, sketch) {
  const road = folkRoad(letter === 'Y' ? '.....KY.....' : `.....K...${letter}..`, { purse: 40, ...sketch });
  road.body.facing = -1;
  road.until('', () => road.count('coinsStolen') + road.count('theftBlocked') > 0);
  return road;
}

describe.each(Object.entries(THIEVES))('a theft by the %s', (by, letter) => {
  test('costs coins', () => {
    expect(meeting(letter, {}).events).toContainEqual(expect.objectContaining({ type: 'coinsStolen', by }));
  });

  test('is blocked by a guard, who is then spent', () => {
    const { purse, guardSpent } = meeting(letter, { talent: 'guard' }).state.knight;
    expect([purse, guardSpent]).toEqual([40, true]);
  });

  test('takes nothing from one who keeps his coins', () => {
    expect(meeting(letter, { keepsCoins: true }).wait(600).purse).toBe(40);
  });
});

test.each(['g', 'Y', 'A'])('the last coin, taken by "%s", loses the morning once', (letter) => {
  const road = meeting(letter, { purse: 1 });
  expect(road.hold('left', { ticks: 300 }).count('morningLost')).toBe(1);
});
