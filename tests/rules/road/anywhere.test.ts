import { expect, test } from 'vitest';
import { sum } from '../../../src/rules/common/lists';
import { HALF_WIDTH } from '../../../src/rules/road/knight/body';
import { isBlocked } from '../../../src/rules/road/knight/collide';
import { groundOf, Road } from '../../../src/rules/road/road';
import { CELL } from '../../../src/rules/road/space';
import { randomRoad, wildHands } from './random-road';
import { inputOf, Walk } from './road-from';

const SEEDS = process.env.LONG ? 1500 : 80;
const TICKS = 1500;

/** Some way of holding the buttons for four seconds takes him half a tile. */
function canMove(road: Walk): boolean {
  return ['left', 'right', 'left jump', 'right jump', 'down jump', 'up'].some((buttons) => {
    const copy = new Walk(road.level, {});
    Object.assign(copy.state, structuredClone(road.state));
    copy.until('', () => copy.state.freezeTicks === 0);
    for (let tick = 0; tick < 240; tick++) {
      copy.step(inputOf(buttons, tick % 20 === 0));
      if (Math.abs(copy.x - road.x) + Math.abs(copy.y - road.y) >= 8) return true;
    }
    return false;
  });
}

function faultOf(road: Walk, tick: number): string | undefined {
  const { level, body, state } = road;
  if (isBlocked(groundOf(state, level), body.x, body.y)) return 'inside a wall';
  const isOver = body.x >= HALF_WIDTH && body.x <= level.width * CELL - HALF_WIDTH;
  if (!isOver || body.y > (level.height + 3) * CELL || body.y < -16 * CELL) return 'out of the world';
  return tick % 300 === 299 && !canMove(road) ? 'stuck' : undefined;
}

test('on random slopes, gates, conveyors and rails he is never inside a wall, stuck or out of the world, and coins are conserved', () => {
  const seen = new Set<string>();
  const faults: string[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const road = randomRoad(seed);
    const hands = wildHands(seed);
    for (let tick = 0; tick < TICKS; tick++) {
      const fault = faultOf(road.step(hands.next().value), tick);
      if (!fault) continue;
      faults.push(`seed ${seed}, tick ${tick}: ${fault} at ${road.x}, ${road.y}`);
      break;
    }
    const coinsOf = (...types: string[]) =>
      sum(road.events.flatMap((event) => (types.includes(event.type) ? event.coins : [])));
    const taken = road.state.actors.filter((actor) => actor.kind === 'Coin' && actor.taken).length;
    const inFlight = sum(road.state.loose.map(({ coins }) => coins));
    expect(road.purse, `seed ${seed}`).toBe(500 + coinsOf('coinsGained') - coinsOf('coinsStolen', 'switchWorked'));
    const spilt = sum(
      road.events.flatMap((event) => (event.type === 'coinsStolen' && event.by === 'barrel' ? event.coins : [])),
    );
    expect(coinsOf('coinsGained', 'coinsVanished') + inFlight, `seed ${seed}`).toBe(taken + spilt);
    expect(Road.safeParse(JSON.parse(JSON.stringify(road.state))).error, `seed ${seed}`).toBeUndefined();
    for (const { type } of road.events) seen.add(type);
  }
  expect(faults).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'slid',
      'kicked',
      'thrustBounced',
      'gateMoved',
      'doorLeft',
      'hazardHit',
      'rescued',
      'shoved',
    ]),
  );
});
