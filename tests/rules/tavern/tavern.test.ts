import { describe, expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { cardsOf, PersonalityCode, raceOf, rowOf } from '../../../src/rules/bew';
import { chance, pick, roll, seeded } from '../../../src/rules/common/random';
import {
  expForNextStock,
  ladderOf,
  matchToResume,
  newTavern,
  stepTavern,
  stockedRaces,
  Tavern,
} from '../../../src/rules/tavern';
import type { MatchOutcome, TavernAction } from '../../../src/rules/tavern';
import { sweep } from '../../sweep';

const open = (change: Partial<Tavern> = {}, seed = 1): Tavern => ({ ...newTavern(seed, BEW), ...change });
const step = (tavern: Tavern, action: TavernAction) => stepTavern(tavern, action, BEW);
const reloaded = (tavern: Tavern) => Tavern.parse(JSON.parse(JSON.stringify(tavern)));

function expectRefusal(tavern: Tavern, action: TavernAction, reason: string) {
  const before = structuredClone(tavern);
  expect(step(tavern, action)).toEqual({ ok: false, reason });
  expect(tavern).toEqual(before);
}

/** The first seed on which a match ends that way. */
function played(keeper: string, wanted: MatchOutcome, change: Partial<Tavern> = {}) {
  for (let seed = 0; seed < 2000; seed++) {
    const tavern = open(structuredClone(change), seed);
    const outcome = step(tavern, { type: 'challenge', keeper, fromRoad: true });
    const result = tavern.match!.event_log.at(-1)!;
    if (outcome.ok && tavern.match!.outcome === wanted && result.kind === 'result')
      return { tavern, events: outcome.events, result };
  }
  throw new Error(`No match against ${keeper} was ${wanted}`);
}

describe('the collection', () => {
  test('starts with a ready team: the first four races, Brave, and a Dagger and Soup for later', () => {
    const tavern = open();
    expect(tavern).toMatchObject({
      bews: ['COR001', 'COR002', 'COR003', 'COR004'],
      cards: ['dagger', 'soup'],
      rewbs: 0,
      exp: 0,
    });
    expect(tavern.team.bews.map(({ bewId }) => bewId)).toEqual(tavern.bews);
  });

  test('the team takes only what is owned, and keeps at least one bew', () => {
    const tavern = open();
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'placeBew', slot: 0, bewId: 'COR009' } }, 'notOwned');
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'placeBew', slot: 0, bewId: 'VIO001' } }, 'notOwned');
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'setMap', card: 'gym' } }, 'notOwned');
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'setMap', card: 'soup' } }, 'wrongCardKind');
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'removeBew', slot: 7 } }, 'noSuchSlot');
    for (let left = 3; left > 0; left--) step(tavern, { type: 'editTeam', edit: { type: 'removeBew', slot: 0 } });
    expectRefusal(tavern, { type: 'editTeam', edit: { type: 'removeBew', slot: 0 } }, 'noBews');
    expect(tavern.team.bews).toEqual([{ bewId: 'COR004', item: null }]);
  });

  test('a chest gives a bew or a card for nothing, never one already owned', () => {
    const tavern = open();
    step(tavern, { type: 'findPrize', prize: 'bew', id: 'mimo' });
    expect(rowOf(tavern.bews.at(-1)!)).toBe(24);
    expectRefusal(tavern, { type: 'findPrize', prize: 'bew', id: 'mimo' }, 'alreadyOwned');
    expectRefusal(tavern, { type: 'findPrize', prize: 'bew', id: 'dagger' }, 'unknownRace');
    expectRefusal(tavern, { type: 'findPrize', prize: 'card', id: 'mimo' }, 'unknownCard');
    for (let left = BEW.cards.length - 2; left > 0; left--) step(tavern, { type: 'findPrize', prize: 'card' });
    expectRefusal(tavern, { type: 'findPrize', prize: 'card' }, 'alreadyOwned');
    expect([new Set(tavern.cards).size, tavern.shop.cards, tavern.rewbs]).toEqual([BEW.cards.length, [], 0]);
  });
});

describe('the shop', () => {
  test('offers three races not yet owned, of the first eight, and two new cards', () => {
    const shops = Array.from({ length: 40 }, (_, seed) => open({}, seed).shop);
    expect(new Set(shops.map(({ bews, cards }) => `${new Set(bews.map(rowOf)).size} ${new Set(cards).size}`))).toEqual(
      new Set(['3 2']),
    );
    expect(new Set(shops.flatMap(({ bews }) => bews.map(rowOf)))).toEqual(new Set([5, 6, 7, 8]));
    expect(new Set(shops.flatMap(({ bews }) => bews.map((bewId) => bewId.slice(0, 3)))).size).toBe(8);
  });

  test('a bew costs 50 rewbs and a card 30, and each is sold once', () => {
    const tavern = open({ rewbs: 109 });
    const {
      bews: [bewId, another],
      cards: [card, second],
    } = tavern.shop;
    step(tavern, { type: 'buyBew', bewId: bewId! });
    step(tavern, { type: 'buyCard', card: card! });
    expect([tavern.rewbs, tavern.bews.at(-1), tavern.cards.at(-1)]).toEqual([29, bewId, card]);
    expectRefusal(tavern, { type: 'buyBew', bewId: bewId! }, 'notInShop');
    expectRefusal(tavern, { type: 'buyCard', card: card! }, 'notInShop');
    expectRefusal(tavern, { type: 'buyBew', bewId: another! }, 'tooFewRewbs');
    expectRefusal(tavern, { type: 'buyCard', card: second! }, 'tooFewRewbs');
  });

  test('a change of personality costs 20, and reaches the team', () => {
    const tavern = open({ rewbs: 39 });
    expectRefusal(tavern, { type: 'changePersonality', bewId: 'COR001', personality: 'COR' }, 'samePersonality');
    step(tavern, { type: 'changePersonality', bewId: 'COR001', personality: 'MED' });
    expect([tavern.rewbs, tavern.bews[0], tavern.team.bews[0]]).toEqual([
      19,
      'MED001',
      { bewId: 'MED001', item: null },
    ]);
    expectRefusal(tavern, { type: 'changePersonality', bewId: 'COR001', personality: 'VIO' }, 'notOwned');
    expectRefusal(tavern, { type: 'changePersonality', bewId: 'MED001', personality: 'VIO' }, 'tooFewRewbs');
    expect(BEW.startingTeam.bews[0]!.bewId).toBe('COR001');
  });

  test.each([
    [0, 8, 60],
    [59, 8, 60],
    [60, 12, 120],
    [239, 20, 240],
    [240, 24, null],
  ])('at a best exp of %i it stocks %i of 24 races, and more at %s', (bestExp, races, next) => {
    const content = { ...BEW, races: BEW.races.slice(0, 24) };
    expect([stockedRaces(open({ bestExp }), content).length, expForNextStock(open({ bestExp }), content)]).toEqual([
      races,
      next,
    ]);
  });

  test('is renewed after a battle, and says when new races arrive', () => {
    const { tavern, events } = played('bartolo', 'won', { exp: 59, bestExp: 59, shop: { bews: [], cards: [] } });
    expect([tavern.shop.bews.length, tavern.shop.cards.length]).toEqual([3, 2]);
    expect(events).toContainEqual({ type: 'racesStocked', races: ['breu', 'dengo', 'gosma', 'bigorna'] });
  });
});

describe('the ladder', () => {
  test('a first win adds 50 rewbs and opens the next keeper', () => {
    const { tavern, events, result } = played('bartolo', 'won');
    expect(tavern).toMatchObject({ rewbs: 75, exp: result.rewards[0].exp, match: { firstWin: true, rewbs: 75 } });
    expect(events).toContainEqual({ type: 'keeperOpened', keeper: 'filomena' });
    expect(
      ladderOf(tavern, BEW)
        .slice(0, 3)
        .map(({ status }) => status),
    ).toEqual(['beaten', 'open', 'locked']);
  });

  test('later wins pay a fifth', () => {
    const { tavern, result } = played('bartolo', 'won', { beaten: ['bartolo'] });
    expect(tavern).toMatchObject({ rewbs: 5, exp: result.rewards[0].exp / 5, beaten: ['bartolo'] });
  });

  test('a loss costs exp, never below 0, and takes nothing else', () => {
    const { tavern, result } = played('vovoNena', 'lost', { exp: 60, bestExp: 60, rewbs: 7 });
    expect(result.rewards[0].exp).toBeLessThan(0);
    expect(tavern).toMatchObject({ exp: 60 + result.rewards[0].exp, bestExp: 60, rewbs: 7, beaten: [] });
    expect(played('vovoNena', 'lost', { exp: 4, bestExp: 4 }).tavern).toMatchObject({ exp: 0, match: { exp: -4 } });
  });

  test('a draw pays nothing', () => {
    expect(played('zuleica', 'drawn', { exp: 9, bestExp: 9 }).tavern).toMatchObject({ exp: 9, rewbs: 0, beaten: [] });
  });

  test('a locked keeper plays only at his door on the road', () => {
    const tavern = open();
    expectRefusal(tavern, { type: 'challenge', keeper: 'odete', fromRoad: false }, 'keeperLocked');
    expectRefusal(tavern, { type: 'challenge', keeper: 'nobody', fromRoad: true }, 'unknownKeeper');
    step(tavern, { type: 'challenge', keeper: 'odete', fromRoad: true });
    expect(tavern.match).toMatchObject({ keeper: 'odete', fromRoad: true });
  });

  test('a reload in mid-battle pays once and dodges nothing', () => {
    const { tavern } = played('bartolo', 'won');
    const again = reloaded(tavern);
    expect(again).toEqual(tavern);
    expectRefusal(again, { type: 'challenge', keeper: 'bartolo', fromRoad: false }, 'matchPending');
    expect(step(again, { type: 'dismissMatch' })).toEqual({
      ok: true,
      events: [{ type: 'matchDismissed', keeper: 'bartolo', fromRoad: true, outcome: 'won' }],
    });
    expect(again).toEqual({ ...tavern, match: null });
    expectRefusal(again, { type: 'dismissMatch' }, 'noMatch');
  });
});

test('under any run of actions rewbs add up, the team is owned, and a saved Tavern goes on the same', () => {
  const random = seeded(5);
  let tavern = open();
  let rewbs = 0;
  for (let left = sweep(250, 10_000); left > 0; left--) {
    const slot = roll(random, 0, 4);
    const card = pick(random, tavern.cards);
    const bewId = pick(random, tavern.bews);
    const action = pick<TavernAction>(random, [
      { type: 'challenge', keeper: pick(random, BEW.keepers).id, fromRoad: chance(random, 70) },
      { type: 'dismissMatch' },
      { type: 'dismissMatch' },
      { type: 'buyBew', bewId: tavern.shop.bews[0] ?? bewId },
      { type: 'buyCard', card: tavern.shop.cards[0] ?? card },
      { type: 'findPrize', prize: pick(random, ['bew', 'card']) },
      { type: 'changePersonality', bewId, personality: pick(random, PersonalityCode.options) },
      { type: 'editTeam', edit: { type: 'placeBew', slot, bewId } },
      { type: 'editTeam', edit: { type: pick(random, ['setItem', 'setResponse', 'setMap']), slot, card } },
    ]);
    const before = JSON.stringify(tavern);
    const saved = reloaded(tavern);
    const outcome = step(tavern, action);
    expect(step(saved, action)).toEqual(outcome);
    expect(JSON.stringify(reloaded(saved))).toBe(JSON.stringify(reloaded(tavern)));
    if (!outcome.ok) expect(JSON.stringify(tavern)).toBe(before);
    for (const event of outcome.ok ? outcome.events : [])
      rewbs += ('rewbs' in event ? event.rewbs : 0) - ('price' in event ? event.price : 0);

    tavern = saved;
    expect(tavern.rewbs).toBe(rewbs);
    expect(new Set(tavern.bews.map((owned) => raceOf(owned, BEW))).size).toBe(tavern.bews.length);
    expect([...tavern.bews, ...tavern.cards]).toEqual(
      expect.arrayContaining([...tavern.team.bews.map((member) => member.bewId), ...cardsOf(tavern.team)]),
    );
  }
  expect(tavern.beaten.length).toBeGreaterThan(0);
});

test('an unwatched match waits only where it was played', () => {
  const visit = { keeper: 'bartolo', tick: 900, prize: 10 };
  const places = [null, { ...visit, prize: 0 }, { ...visit, tick: 901 }, { ...visit, keeper: 'odete' }];
  const waitsAt = (action: Partial<TavernAction>) => {
    const tavern = open();
    step(tavern, { type: 'challenge', keeper: 'bartolo', fromRoad: false, ...action });
    return places.map((place) => matchToResume(reloaded(tavern), place) !== null);
  };
  expect(waitsAt({})).toEqual([true, false, false, false]);
  expect(waitsAt({ fromRoad: true, visit })).toEqual([false, true, false, false]);
  // As version 1 stored a match on the road.
  expect(waitsAt({ fromRoad: true })).toEqual([true, true, true, false]);
});
