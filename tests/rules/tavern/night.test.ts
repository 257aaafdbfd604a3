import { describe, expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { Game } from '../../../src/game/game';
import { STORED_TAVERN } from '../../../src/game/stored-formats';
import {
  arrowsAgainst,
  arrowsByPlace,
  cardsOf,
  piecesOf,
  playBattle,
  rowOf,
  teamProblems,
  winnerOf,
} from '../../../src/rules/bew';
import { pick, roll, seeded } from '../../../src/rules/common/random';
import { coinsLeft, newTavern, prizesOf, scoreOf, stepTavern } from '../../../src/rules/tavern';
import type { Tavern, TavernAction } from '../../../src/rules/tavern';
import { nightLink, readNightNumber } from '../../../src/save/night-link';
import { dayOfNumber, numberOfDay, weekUpTo } from '../../../src/scenes/tavern/night/calendar';
import { must, nightThatIs, playNightRounds } from '../../support/nights';
import { sweep } from '../../sweep';

const step = (tavern: Tavern, action: TavernAction) => stepTavern(tavern, action, BEW);
const placing = (bewId: string, slot = 3): TavernAction => ({ type: 'draft', edit: { type: 'placeBew', slot, bewId } });
const reloaded = (tavern: Tavern) => STORED_TAVERN.schema.parse(JSON.parse(JSON.stringify(tavern)));
const newGame = () => new Game({ seed: () => 1 });

function begun(number = 7, seed = 1) {
  const tavern = newTavern(seed, BEW);
  step(tavern, { type: 'beginNight', number });
  return { tavern, night: tavern.night!, shelf: tavern.night!.rounds[0] };
}

function expectRefusal(tavern: Tavern, action: TavernAction, reason: string) {
  const before = structuredClone(tavern);
  expect(step(tavern, action)).toEqual({ ok: false, reason });
  expect(tavern).toEqual(before);
}

describe('the deal', () => {
  test('two collections get the same night from one number, and another from the next', () => {
    expect(begun(20261231, 1).night).toEqual(begun(20261231, 2).night);
    expect(begun(20261231).night.rounds).not.toEqual(begun(20270101).night.rounds);
  });

  test('every shelf has three bews and two cards, none twice in a night, and every rival is legal and as full as its round', () => {
    for (let number = 1; number <= 40; number++) {
      const { rounds } = begun(number).night;
      expect(new Set(rounds.flatMap(({ bews }) => bews.map(rowOf))).size).toBe(8 * 3);
      expect(new Set(rounds.flatMap(({ cards }) => cards)).size).toBe(8 * 2);
      expect(rounds.flatMap(({ rival }) => teamProblems(rival, BEW))).toEqual([]);
      expect(rounds.map(({ rival }) => ({ bews: rival.bews.length, cards: cardsOf(rival).length }))).toEqual(
        BEW.night.rivals,
      );
    }
  });

  test.each([0, 1.5, 100_000_000])('%d is no night', (number) => {
    expectRefusal(newTavern(1, BEW), { type: 'beginNight', number }, 'noSuchNight');
  });
});

describe('the draft', () => {
  test('starts with nobody and 6 coins, which buy two bews', () => {
    const { tavern, night, shelf } = begun();
    expectRefusal(tavern, { type: 'fightNight' }, 'noBews');
    for (const bewId of shelf.bews.slice(0, 2)) step(tavern, placing(bewId));
    expect([piecesOf(night.team), coinsLeft(night, BEW)]).toEqual([shelf.bews.slice(0, 2), 0]);
    expectRefusal(tavern, placing(shelf.bews[2]), 'tooFewCoins');
    expect(step(tavern, placing(shelf.bews[1], 0)).ok, 'moving is free').toBe(true);
  });

  test('a later round has 5 coins, however many were left', () => {
    const { tavern, night, shelf } = begun();
    for (const action of [placing(shelf.bews[0]), { type: 'fightNight' } as const]) step(tavern, action);
    expectRefusal(tavern, placing(night.rounds[1].bews[0]), 'matchPending');
    step(tavern, { type: 'dismissNightMatch' });
    expect(coinsLeft(night, BEW)).toBe(5);
    expectRefusal(tavern, placing(shelf.bews[1]), 'notInShop');
  });

  test('what is replaced is gone, until the round is taken back', () => {
    const { tavern, night, shelf } = begun();
    const dealt = structuredClone(night);
    for (const bewId of shelf.bews.slice(0, 2)) step(tavern, placing(bewId, 0));
    expect(piecesOf(night.team)).toEqual([shelf.bews[1]]);
    expectRefusal(tavern, placing(shelf.bews[0]), 'notInShop');
    step(tavern, { type: 'undoDraft' });
    expect(night).toEqual(dealt);
  });

  test('cards cannot take the coins that the first bew needs', () => {
    const { tavern, shelf } = begun();
    shelf.cards = ['gym', 'soup'];
    step(tavern, { type: 'draft', edit: { type: 'setMap', card: 'gym' } });
    expectRefusal(tavern, { type: 'draft', edit: { type: 'setResponse', slot: 0, card: 'soup' } }, 'noBews');
  });

  test('a bew has an arrow for each strike that types help, given or taken, up to three', () => {
    const against = (...bewIds: string[]) => ({
      bews: bewIds.map((bewId) => ({ bewId, item: null })),
      map: null,
      responses: [],
    });
    // Brasito hits Gosma harder, and is hit softer by it.
    expect(arrowsAgainst('COR003', against('COR011'), BEW)).toBe(2);
    expect(arrowsAgainst('COR011', against('COR003'), BEW)).toBe(-2);
    expect(arrowsAgainst('COR003', against('COR011', 'COR007'), BEW)).toBe(3);
    expect(arrowsByPlace(against('COR003', 'COR011', 'COR001'), against('COR011', 'COR003'), BEW)).toEqual([2, -2, 0]);
  });

  test('a draw counts as a win', () => {
    const { tavern, night, shelf } = begun();
    // Pipoco's Burst can take its foe with it.
    shelf.rival = night.team = { bews: [{ bewId: 'COR017', item: 'dagger' }], map: null, responses: [] };
    const draws = (seed: number) => playBattle([night.team, shelf.rival], seed, BEW).result.winner === null;
    shelf.seed = Array.from({ length: 50 }, (_, seed) => seed).findIndex(draws);
    step(tavern, { type: 'fightNight' });
    expect([winnerOf(night.match!.event_log), night.won]).toEqual([null, [true]]);
  });
});

describe('the end', () => {
  test('six wins pay 5 rewbs each and one piece of the team, and touch nothing else of the collection', () => {
    const game = newGame();
    const before = structuredClone(game.state.tavern);
    const night = playNightRounds(game, Infinity);
    const { tavern, stay } = game.state;
    expect([scoreOf(night).wins, tavern.rewbs, stay.room.name]).toEqual([6, 30, 'prize']);
    expect(tavern.bestNight).toEqual({ ...scoreOf(night), team: night.team });
    expectRefusal(tavern, { type: 'beginNight', number: 1 }, 'prizeWaiting');
    expectRefusal(tavern, { type: 'closeNight' }, 'prizeWaiting');
    expectRefusal(tavern, { type: 'takePrize', id: 'COR001' }, 'noPrize');

    const [prize, other] = prizesOf(tavern, night);
    must(game, { type: 'takePrize', id: prize });
    expectRefusal(tavern, { type: 'takePrize', id: other }, 'noPrize');
    expect(stay.room.name).toBe('nightEnd');
    expect(tavern).toMatchObject({ bews: [...before.bews, prize], cards: before.cards, team: before.team, exp: 0 });
  });

  test('three losses end it with no prize, and its wins are kept', () => {
    const game = newGame();
    const night = playNightRounds(game, Infinity, nightThatIs(false));
    const { tavern, stay } = game.state;
    const { wins, losses } = scoreOf(night);
    expect([losses, tavern.rewbs, stay.room.name]).toEqual([3, wins * 5, 'nightEnd']);
    expectRefusal(tavern, { type: 'fightNight' }, 'noNight');
    expectRefusal(tavern, { type: 'takePrize', id: null }, 'noPrize');
  });

  test('a night played again pays only beyond its record, and a worse one leaves the best alone', () => {
    const game = newGame();
    const { tavern } = game.state;
    playNightRounds(game, 4);
    playNightRounds(game, Infinity);
    must(game, { type: 'takePrize', id: null });
    const { bestNight } = structuredClone(tavern);
    expect(tavern.rewbs).toBe(30 + 40);
    expect(playNightRounds(game, Infinity)).toMatchObject({ rewbs: 0, prizeDue: false, isBest: false });
    playNightRounds(game, Infinity, nightThatIs(false));
    expect(tavern.bestNight).toEqual(bestNight);
  });
});

test('every step is saved, and a reload in mid-match shows it again', () => {
  let stored: Tavern | undefined;
  const game = new Game({ seed: () => 1, saves: { write: (_, { tavern }) => void (stored = reloaded(tavern)) } });
  game.subscribe(() => expect(stored).toEqual(game.state.tavern));
  playNightRounds(game, 2);
  must(game, { type: 'fightNight' });
  const again = new Game({ seed: () => 2, saved: { tavern: stored } });
  must(again, { type: 'resumeNight' });
  expect(again.state.stay).toMatchObject({ room: { name: 'match' }, bout: game.state.stay.bout });
});

test('under any run of actions coins never run short, rewbs add up, and the Tavern can be stored', () => {
  const random = seeded(3);
  const { tavern } = begun();
  let rewbs = 0;
  for (let left = sweep(600, 20_000); left > 0; left--) {
    const { rounds, won, team } = tavern.night ?? begun().night;
    const { bews, cards } = rounds[Math.min(won.length, rounds.length - 1)];
    const [slot, card] = [roll(random, 0, 3), pick(random, [...cards, ...cardsOf(team)])];
    const rare: TavernAction[] = [{ type: 'beginNight', number: null }, { type: 'closeNight' }, { type: 'undoDraft' }];
    const action = pick<TavernAction>(random, [
      placing(pick(random, bews), slot),
      { type: 'draft', edit: { type: pick(random, ['setItem', 'setResponse', 'setMap']), slot, card } },
      { type: 'fightNight' },
      { type: 'dismissNightMatch' },
      { type: 'takePrize', id: null },
      left % 5 === 0 ? pick(random, rare) : placing(pick(random, bews)),
    ]);
    const before = JSON.stringify(tavern);
    const outcome = step(tavern, action);
    if (!outcome.ok) expect(JSON.stringify(tavern)).toBe(before);
    else {
      for (const event of outcome.events) rewbs += 'rewbs' in event ? event.rewbs : 0;
      expect(reloaded(tavern).rewbs).toBe(rewbs);
      expect(tavern.night ? coinsLeft(tavern.night, BEW) : 0).toBeGreaterThanOrEqual(0);
    }
  }
  expect(rewbs).toBeGreaterThan(0);
});

test('a day’s night is numbered by its date, and a week runs over the new year', () => {
  const week = weekUpTo(new Date(2027, 0, 2, 23, 59).getTime()).map(numberOfDay);
  expect(week).toEqual([20261227, 20261228, 20261229, 20261230, 20261231, 20270101, 20270102]);
  expect([20261231, 20260231, 121231].map((number) => dayOfNumber(number)?.getDate())).toEqual([
    31,
    undefined,
    undefined,
  ]);
});

test('a number is read by itself, from a link, or from a message with one', () => {
  const link = nightLink('https://example.org/game/?lang=pt', 4242);
  const texts = [
    ' 42 42 ',
    link,
    `Night of 31/12/2026. Wins: 6 of 6. ${link}!`,
    '2026-12-31',
    '',
    '0',
    '123456789',
    '1e3',
  ];
  expect(texts.map(readNightNumber)).toEqual([4242, 4242, 4242, 20261231, null, null, null, null]);
});
