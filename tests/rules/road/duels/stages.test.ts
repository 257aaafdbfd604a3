import { describe, expect, test } from 'vitest';
import { duelSite, thresholdOf } from '../../../../src/rules/road/duels/arena';
import { isDuelling } from '../../../../src/rules/road/duels/duel';
import { PATIENCE_TICKS } from '../../../../src/rules/road/duels/stages';
import { Terrain, TILE } from '../../../../src/rules/road/level';
import { CELL } from '../../../../src/rules/road/space';
import { arenaFrom, arenaLevel, DUELLISTS, type Plan } from './arena-from';

const find = (level, kind) => level.placed.find((placed) => placed.kind === kind);
const siteOf = (species: string, plan?: Plan) => {
  const level = arenaLevel(species, plan);
  return duelSite(level, find(level, 'Boss'));
};
const challenge = (road) => road.events.find(({ type }) => type === 'battleWanted').challenge;
/** Stands in the way of one charge. */
const takeABlow = (road) => road.until('', () => road.duel.blows > 0);

describe('where a duel is fought', () => {
  test('a Boss outside a Room only bars the way', () => {
    const road = arenaFrom('touraco', { edit: (level) => void (find(level, 'Room').width = TILE) });
    road.until('right', 'battleWanted');
    expect([road.duel, duelSite(road.level, road.boss), challenge(road).advantage]).toEqual([undefined, {}, undefined]);
  });

  test.each([
    ['is not one of the four', 'guarazim', {}, /only touraco, ratazao/],
    ['has 19 tiles of floor', 'touraco', { tiles: 19 }, /needs 20 tiles.*has 19/],
    ['has a plank overhead', 'touraco', { edit: (l) => void (l.cells[4 * l.width + 14] = Terrain.plank) }, /has 15/],
    ['has ice underfoot', 'touraco', { edit: (l) => void (l.cells[12 * l.width + 14] = Terrain.ice) }, /has 15/],
    ['stands at the way in', 'touraco', { edit: (l) => void (find(l, 'Boss').x = 10 * TILE) }, /9 tiles.*has 4/],
  ])('a Boss in a Room who %s fights none, and the designer is told why', (_, species, plan, why) => {
    expect(siteOf(species, plan)).toEqual({ problem: expect.stringMatching(why) });
  });

  test('of a longer floor, the 25 tiles at the Boss are the arena', () => {
    const { left, right } = siteOf('touraco', { tiles: 40 }).arena;
    expect([left / CELL, right / CELL]).toEqual([21, 46]);
  });
});

describe('a duel', () => {
  test('begins six tiles in, and shuts the arena at both ends', () => {
    const road = arenaFrom('cucaldeira', { keepsCoins: true }).walkIn();
    expect([Math.floor((road.body.x - road.arena.left) / CELL), isDuelling(road.state.actors)]).toEqual([6, true]);
    expect(road.hold('left', { ticks: 100 }).x).toBe(6 * TILE + 5);
    expect(road.hold('right', { ticks: 400 }).x).toBe(30 * TILE - 5);
    expect(road.count('battleWanted')).toBe(0);
  });

  test('offers the Use button to nothing while it lasts', () => {
    const road = arenaFrom('cucaldeira', {
      edit: (level) => void (find(level, 'Bakery').x = 12 * TILE),
    }).walkIn();
    expect(road.wait(10).hold('use').count('bakeryEntered')).toBe(0);
  });

  test('has three phases of two hits, with a rage before the second and the third', () => {
    const road = arenaFrom('touraco').walkIn();
    road.play();
    const told = road.events.flatMap((event) =>
      event.type === 'duelHit' ? ['hit'] : ['rage', 'fall'].includes(event.move) ? [event.move] : [],
    );
    expect(told.join(' ')).toBe('hit hit rage hit hit rage hit hit fall');
  });

  test('a blow costs a theft, and a win gives half of it back', () => {
    const road = arenaFrom('touraco', { purse: 20, theft: 6 }).fight();
    takeABlow(road);
    expect(road.purse).toBe(14);
    road.play();
    expect([road.duel.stage, road.duel.blows, road.purse]).toEqual(['won', 1, 17]);
  });

  test('the fifth blow throws him out at the way in, with all his coins', () => {
    const road = arenaFrom('touraco', { purse: 40 }).lose();
    expect([road.count('coinsStolen'), road.purse, road.body.x]).toEqual([5, 40, thresholdOf(road.arena)]);
    expect(road.duel).toMatchObject({ stage: 'waiting', hits: 0, blows: 0, losses: 1, props: [] });
  });

  test('a thin purse has as many chances as a fat one, for no blow takes the last coin', () => {
    const road = arenaFrom('touraco', { purse: 2 }).lose();
    expect([road.count('duelBlow'), road.count('morningLost'), road.purse]).toEqual([5, 0, 2]);
  });

  test('with the assist no blow counts, and a minute without a hit ends it', () => {
    const road = arenaFrom('touraco', { keepsCoins: true }).fight();
    road.wait(PATIENCE_TICKS - 1);
    expect([road.duel.stage, road.duel.blows, road.count('theftBlocked') > 5]).toEqual(['fight', 0, true]);
    road.until('', 'duelLost');
  });
});

describe('after a duel', () => {
  test.each(DUELLISTS)('with %s come the fountain and then the battle', (species) => {
    const road = arenaFrom(species).walkIn();
    road.play();
    road.until('right', 'battleWanted');
    const told = road.events.map(({ type }) => type).filter((type) => /Won|fountain|battle/.test(type));
    expect(told).toEqual(['duelWon', 'fountainReached', 'battleWanted']);
    expect(road.state.haven.x).toBe(road.duel.fountain.x);
  });

  test('the boss lacks 10% of his HP, and 5% more for each phase without a blow', () => {
    const advantages = [false, true].map((isStruck) => {
      const road = arenaFrom('touraco').fight();
      if (isStruck) takeABlow(road);
      road.play();
      road.until('right', 'battleWanted');
      return challenge(road).advantage;
    });
    expect(advantages).toEqual([25, 20]);
  });

  test('one loss offers no way past', () => {
    const road = arenaFrom('touraco').lose().wait(60);
    expect(road.hold('use').duel.stage).toBe('waiting');
  });

  test('after two losses Use at the white flag leads to the fountain, and to the battle without an advantage', () => {
    const road = arenaFrom('touraco').lose().lose().wait(60);
    expect(road.state.offer.verb).toBe('pass');
    road.hold('use').until('right', 'battleWanted');
    expect([road.count('duelBegan'), road.count('fountainReached'), challenge(road).advantage]).toEqual([
      2,
      1,
      undefined,
    ]);
  });

  test.each(DUELLISTS)('wherever a second loss to %s leaves him, the flag is in reach', (species) => {
    expect(arenaFrom(species).lose().lose().wait(60).state.offer?.verb).toBe('pass');
  });

  test('he may leave the flag and fight again', () => {
    const road = arenaFrom('touraco').lose().lose().walkIn();
    road.play();
    expect(road.duel.stage).toBe('won');
  });
});
