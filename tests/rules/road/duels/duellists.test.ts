import { describe, expect, test } from 'vitest';
import { landingOf } from '../../../../src/rules/road/duels/props';
import { SUB } from '../../../../src/rules/road/space';
import { arenaFrom } from './arena-from';

const reach = (road, move: string) => road.until('', () => road.duel.move === move);
const deeds = (road, did: string) => road.events.filter((event) => event.did === did).length;
/** Nothing but the rule in hand touches him. */
const safely = { keepsCoins: true };

describe('Touraço', () => {
  test('paws the ground for over a second, charges to the far wall, and is dazed there', () => {
    const road = arenaFrom('touraco').fight();
    expect(reach(road, 'charge')).toBe(90);
    reach(road, 'dazed');
    expect([(road.duel.x - road.arena.left) / SUB, road.duel.blows]).toEqual([48, 1]);
  });

  test('turns the sword, and no jump from the floor reaches his back', () => {
    const road = arenaFrom('touraco').fight().force('dazed');
    road.put(road.duel.x - 44 * SUB).hold('right attack', { ticks: 20 });
    road.hold('right jump', { ticks: 50 });
    expect([road.count('parried'), road.duel.hits]).toEqual([1, 0]);
  });

  test('a haystack throws the knight on to his back, which is a hit only while he is dazed', () => {
    const hits = ['paw', 'dazed'].map((move) => {
      const road = arenaFrom('touraco').fight().force(move);
      road.put(road.props('haystack')[1].x, 20).until('', 'duelProp');
      road.hold('right', { ticks: 40 });
      return [road.count('duelBounced'), road.duel.hits];
    });
    expect(hits).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('in the second phase his stamp sends a ripple along the floor', () => {
    const road = arenaFrom('touraco').fight(2);
    road.until('', 'coinsStolen');
    expect(Math.abs(road.props('ripple')[0].x - road.body.x) / SUB).toBeLessThan(12);
  });

  test('in the third he leaps to where the knight stood', () => {
    const road = arenaFrom('touraco').fight(3);
    const stood = road.body.x;
    reach(road, 'land');
    expect([road.duel.x, road.duel.blows]).toEqual([stood, 1]);
  });
});

describe('Ratazão', () => {
  test.each([
    [1, 2],
    [2, 3],
    [3, 4],
  ])('in phase %i misses the loaf that is batted back for time number %i', (phase, bats) => {
    const road = arenaFrom('ratazao').fight(phase);
    road.play(() => road.count('duelHit') > 0);
    expect(deeds(road, 'batted')).toBe(bats);
  });

  test('serves to where the knight is not', () => {
    const road = arenaFrom('ratazao').fight().force('serve');
    expect(Math.abs(landingOf(road.props('loaf')[0]) - road.body.x) / SUB).toBeGreaterThan(48);
  });

  test('a loaf that bounces twice ends the rally', () => {
    const road = arenaFrom('ratazao').fight();
    reach(road, 'gloat');
    const loaf = road.events.filter(({ prop }) => /loaf/i.test(prop)).map(({ did }) => did);
    expect([loaf, road.duel.hits]).toEqual([['bounced', 'broke'], 0]);
  });

  test('the sword does not stop a cheese', () => {
    const road = arenaFrom('ratazao').fight();
    for (let swings = 0; swings < 12; swings++) road.hold('attack', { ticks: 14 });
    expect(road.duel.blows).toBe(1);
  });

  test('a down-thrust bounces off a cheese', () => {
    const road = arenaFrom('ratazao').fight().force('bowl').wait(20);
    road.put(road.props('cheese')[0].x - 10 * SUB, 28).hold('down attack', { ticks: 10 });
    expect([road.count('thrustBounced'), road.duel.blows]).toEqual([1, 0]);
  });

  test('from the second phase he goes through the sewer to the other end', () => {
    const road = arenaFrom('ratazao').fight(2);
    reach(road, 'heaveRed');
    expect([(road.duel.x - road.arena.left) / SUB, road.duel.y, road.duel.facing]).toEqual([48, road.arena.floor, 1]);
  });
});

describe('Cucaldeira', () => {
  test('her brew opens two vents, which lift the knight only while she tastes', () => {
    const road = arenaFrom('cucaldeira', safely).fight();
    road.until('', () => road.props('vent').length === 2);
    road.put(road.props('vent')[0].x);
    reach(road, 'taste');
    expect(road.highest).toBeLessThan(16);
    expect(road.wait(60).highest).toBeGreaterThan(96);
  });

  test('no jump from the floor takes the sword to her', () => {
    const road = arenaFrom('cucaldeira', safely).fight();
    reach(road, 'taste');
    road.put(road.duel.x).hold('jump', { ticks: 14 }).hold('held attack', { ticks: 30 });
    expect([road.count('parried'), road.duel.hits]).toEqual([1, 0]);
  });

  test.each([
    [1, 0],
    [2, 1],
    [3, 2],
  ])('in phase %i she has %i doubles, each at a spot of its own', (phase, doubles) => {
    const road = arenaFrom('cucaldeira', safely).fight(phase);
    reach(road, 'taste');
    expect(new Set([road.duel, ...road.props('double')].map(({ x }) => x)).size).toBe(doubles + 1);
  });

  test('a double bursts at the sword, and it is no hit', () => {
    const road = arenaFrom('cucaldeira', safely).fight(2);
    reach(road, 'taste');
    road.put(road.props('double')[0].x, 90).hold('attack', { ticks: 4 });
    expect([road.props('double'), road.count('duelHit')]).toEqual([[], 0]);
  });

  test('she follows the knight, shakes, and drops on him if he stays', () => {
    const road = arenaFrom('cucaldeira').fight(2);
    road.put(road.duel.x - 60 * SUB);
    reach(road, 'slam');
    expect(road.duel.blows).toBe(0);
    reach(road, 'sit');
    expect(road.duel.blows).toBe(1);
  });
});

describe('Fornalhão', () => {
  function withDough(phase = 1) {
    const road = arenaFrom('fornalhao', safely).fight(phase);
    road.until('', () => road.props('dough').length > 0);
    return road.put(road.props('dough')[0].x, 30);
  }

  test('dough rises at the third bounce', () => {
    const road = withDough();
    road.until('', () => deeds(road, 'rose') > 0);
    expect(deeds(road, 'bounced')).toBe(2);
  });

  test('a down-thrust kneads it twice', () => {
    const road = withDough();
    road.until('down attack', 'duelProp');
    expect(road.props('dough')[0].count).toBe(2);
  });

  test('his breath draws the knight into the fire and spits him out, unless he runs from it', () => {
    const blows = ['', 'left'].map((buttons) => {
      const road = arenaFrom('fornalhao').fight().force('inhale');
      return road.put(road.duel.x - 120 * SUB).hold(buttons, { ticks: 120 }).duel.blows;
    });
    expect(blows).toEqual([1, 0]);
  });

  test('dough that has not risen stays where it is, and keeps its kneading', () => {
    const road = withDough();
    road.until('', 'duelProp');
    const { x } = road.props('dough')[0];
    road.put(road.arena.left + 16 * SUB).force('inhale');
    road.until('left', () => road.duel.move !== 'inhale');
    expect(road.props('dough')).toMatchObject([{ x, count: 1 }]);
  });

  test('risen dough stops his mouth, and only then does the sword hurt him', () => {
    const road = withDough();
    road.until('', () => deeds(road, 'rose') > 0);
    const strike = () => road.put(road.duel.x - 50 * SUB).hold('right attack', { ticks: 4 }).duel.hits;
    expect(strike()).toBe(0);
    reach(road, 'stuffed');
    expect(strike()).toBe(1);
  });

  test('in the third phase a grate glows under the knight for nearly a second before it burns', () => {
    const road = arenaFrom('fornalhao').fight(3).force('stoke');
    expect(road.until('', 'coinsStolen')).toBe(57);
  });
});
