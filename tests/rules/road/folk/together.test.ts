import { describe, expect, test } from 'vitest';
import { roll, seeded } from '../../../../src/rules/common/random';
import { sum } from '../../../../src/rules/common/lists';
import { ROAD } from '../../../../src/content/road';
import { releaseFrogs } from '../../../../src/rules/road/loose/frogs';
import { scatterCoins } from '../../../../src/rules/road/loose/scatter';
import { worldOf } from '../../../../src/rules/road/road';
import { CELL } from '../../../../src/rules/road/space';
import { inputOf } from '../road-from';
import { eventsOf, folkRoad } from './folk';

const STILL = { patrolTiles: 0, warningTicks: 600 };

describe('people fell each other, and the road does not stop for it', () => {
  test.each([
    ['a baguette knocks down a beggar', 'K...B..b', 'strayBread'],
    ['a spell knocks down a beggar', 'K...B..W', 'straySpell'],
    ['a goose runs over a beggar', 'K..B.G..', 'goose'],
    ['a barrel bowls over a beggar', 'K...B..A', 'strayBarrel'],
  ])('%s', (_, picture, by) => {
    const road = folkRoad(picture, { set: { Beggar: STILL, Baker: { throws: 'straight' } } });
    road.until('', 'beaten');
    expect(eventsOf(road, 'beaten')).toMatchObject([{ id: 2, by }]);
    expect(road.state.freezeTicks).toBe(0);
  });

  test("a baker ducks another's bread", () => {
    expect(
      folkRoad('K...b..b', { set: { Baker: { throws: 'straight' } } })
        .wait(150)
        .count('beaten'),
    ).toBe(0);
  });
});

test.each(['B', 'G', '$', 'p', 'Y'])('the shield slide bowls over %s', (letter) => {
  const road = folkRoad(
    `
    .K..........
    ##\\.........
    ###\\........
    ####\\.${letter}.....
    ############`,
    { set: { Beggar: STILL, Goose: STILL, TaxCollector: STILL, Pickpocket: { warningTicks: 600 } } },
  );
  road.until('right down', 'beaten');
  expect(eventsOf(road, 'beaten')).toMatchObject([{ by: 'slide' }]);
});

describe('on the ground', () => {
  const far = (rows: string[]) =>
    rows.map((row, index) => `${index === 0 ? 'K' : '#'}${'.'.repeat(12)}${row}`).join(' ');

  test('a walker goes up and down a slope', () => {
    const road = folkRoad(far(['.......', '.B./###', '#######']));
    const heights = new Set(Array.from({ length: 600 }, () => road.wait(1).actor('Beggar').y));
    expect([Math.min(...heights), Math.max(...heights), heights.size > 20]).toEqual([7 * CELL, 8 * CELL, true]);
  });

  test('a conveyor carries him, but not over its edge', () => {
    const road = folkRoad(far(['W.....', '>>>>..']));
    expect(road.wait(200).actor('Witch')).toMatchObject({ y: 7 * CELL, mode: 'watch' });
    expect(road.actor('Witch').x / CELL).toBeCloseTo(16.5, 0);
  });

  test('he falls when the floor goes, and leaves his coins if it is into a pit', () => {
    const [shelf, pit] = [
      ['W', 'X', '.', '#'],
      ['W', 'X', '.', '.'],
    ].map((rows) => {
      const road = folkRoad(far(rows));
      road.state.changedCells[7 * 14 + 13] = 0;
      return road.wait(200);
    });
    expect([shelf.actor('Witch').y, shelf.purse]).toEqual([9 * CELL, 20]);
    expect([pit.actor('Witch').mode, pit.purse]).toEqual(['gone', 24]);
  });

  test('a shut gate stops a charge', () => {
    const road = folkRoad('K.I..G');
    road.until('', 'skidded');
    expect(road.wait(30).actor('Goose').x).toBeGreaterThan(3 * CELL);
  });

  test.each([
    ['frogs', releaseFrogs],
    ['scattered coins', scatterCoins],
  ])('%s stay on top of a slope', (_, spill) => {
    const road = folkRoad(`
      #\\.../#
      ##\\K/##
      #######`);
    spill(worldOf(road.state, { level: road.level, content: ROAD }), 8);
    const floorAt = (x: number) => Math.max(6 * CELL, 8 * CELL - Math.max(0, 3 * CELL - x, x - 4 * CELL));
    let onSlope = 0;
    for (let tick = 0; tick < 170; tick++)
      for (const { kind, x, y } of road.wait(1).state.loose) {
        if (kind !== 'frog' && kind !== 'scattered') continue;
        expect(y).toBeLessThanOrEqual(floorAt(x));
        onSlope += Number(y === floorAt(x) && y < 8 * CELL);
      }
    expect(onSlope).toBeGreaterThan(0);
  });

  test('a conveyor carries a frog', () => {
    const road = folkRoad(`
      ..K...W.............
      ###>################`);
    road.state.loose.push({
      kind: 'frog',
      serial: 0,
      x: 3 * CELL,
      y: 7 * CELL,
      vx: 0,
      vy: 0,
      facing: 1,
      coins: 1,
      ageTicks: 0,
      lifeTicks: 99,
    });
    expect(road.wait(10).state.loose[0].x).toBe(3 * CELL + 10 * 256);
  });
});

describe.each([
  ['Magpie', '....M... ........ K....... ########'],
  ['TaxCollector', 'K...$'],
  ['Pickpocket', '..K..p'],
  ['BroomWitch', '..w..... ........ ........ ..K..... ########'],
  ['Ghost', 'g..K'],
  ['PiggyBank', 'KY'],
  ['Apprentice', '.K....A'],
])('against a %s', (_, picture) => {
  const meet = (road) => (road.until('', () => road.count('theftBlocked') + road.count('coinsStolen') > 0), road);

  test('the assist and the shield potion keep every coin', () => {
    const shielded = folkRoad(picture);
    shielded.state.knight.potionTicks.shieldPotion = 720;
    expect([meet(folkRoad(picture, { keepsCoins: true })).purse, meet(shielded).purse]).toEqual([20, 20]);
    expect(meet(folkRoad(picture)).purse).toBeLessThan(20);
  });
});

describe('in a fair of everyone', () => {
  const FAIR = `
    ........M...........w...........M.......
    ........................................
    ......................g...............A.
    .N.................................../##
    ###\\..G..p..Y..K...$..B.b..G.W..p.V./###
    ##########>>>#####################X#####`;
  const BUTTONS = [
    '',
    'left',
    'right',
    'left jump',
    'right jump',
    'attack',
    'down attack',
    'use',
    'up',
    'right attack',
  ];
  const fair = (seed: number) => folkRoad(FAIR, { seed, purse: 400, set: { Magpie: { nest: 6 } } });
  const hands = (seed: number) => {
    const random = seeded(seed);
    return Array.from({ length: 300 }, () => BUTTONS[roll(random, 0, BUTTONS.length - 1)]).flatMap((buttons) =>
      Array.from({ length: 14 }, (_, tick) => inputOf(buttons, tick === 0)),
    );
  };
  const coinsOf = (road, ...types: string[]) =>
    sum(types.flatMap((type) => eventsOf(road, type)).map(({ coins }) => coins));

  test.each([1, 2, 3, 4])('every coin is accounted for, and nobody is an endless source (seed %i)', (seed) => {
    const road = fair(seed);
    for (const input of hands(seed)) road.step(input);
    const spent = coinsOf(road, 'coinsStolen', 'debtPaid', 'goodBought', 'almsGiven');
    expect(road.purse).toBe(400 + coinsOf(road, 'coinsGained') - spent);

    const taken = sum(
      eventsOf(road, 'coinsStolen').flatMap(({ by, coins }) => (['beggar', 'witch'].includes(by) ? [] : [coins])),
    );
    const isBeaten = (id: number) => eventsOf(road, 'beaten').some((event) => event.id === id);
    const dropped = sum(road.level.placed.map(({ id, properties }) => (isBeaten(id) ? (properties.drop ?? 0) : 0)));
    const held = sum(road.state.actors.map((actor) => actor.held ?? actor.coins ?? 0));
    const inFlight = sum(road.state.loose.map(({ kind, coins }) => (kind === 'frog' ? 0 : coins)));
    expect(coinsOf(road, 'coinsGained', 'gotAway', 'coinsVanished') + held + inFlight).toBe(taken + dropped + 6);
    expect(taken).toBeGreaterThan(0);
  });
});
