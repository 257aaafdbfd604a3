import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import type { Game } from '../../src/game/game';
import { sceneOf } from '../../src/game/state';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { isHavenAFountain } from '../../src/rules/road/returns';
import { CELL } from '../../src/rules/road/space';
import { levelFrom, roadFrom, STEPPED_HILL } from '../rules/road/road-from';
import { gameInTheCourtyard, gameOnTheRoad, meet, reloaded, standAt } from '../support/games';

const TAKINGS = ['coinsStolen', 'goodBought', 'drinkBought', 'battleWanted'];
const knightOf = (game: Game) => game.campaign.road!.knight;
const play = (game: Game, ticks: number, input = {}) =>
  Array.from(
    { length: ticks },
    () => game.dispatch({ type: 'tick', input: { ...NO_INPUT, ...input } }).events ?? [],
  ).flat();
const takings = (events) => events.filter(({ type }) => TAKINGS.includes(type));

async function playingAgain() {
  const game = await gameInTheCourtyard();
  game.dispatch({ type: 'beginMorning', morning: 'morning-01' });
  return game;
}

describe('a morning that is opened from the map', () => {
  const setOut = (game: Game) => game.dispatch({ type: 'setOut' }) && game;
  const lose = (game: Game) => {
    Object.assign(knightOf(game), { purse: 1, talent: null });
    return meet(game, 'Beggar');
  };

  test.each([
    ['order', (game) => game],
    ['road', setOut],
    ['lost', (game) => lose(setOut(game))],
    ['bakery', (game) => meet(setOut(game), 'Bakery')],
  ])('can be left at "%s", with the stars and the savings as they were', async (phase, goOn) => {
    const game = await playingAgain();
    const { records, player } = structuredClone(game.campaign);
    expect(goOn(game).campaign.phase.name).toBe(phase);
    expect(game.dispatch({ type: 'leaveMorning' }).ok).toBe(true);
    expect(reloaded(game).campaign).toMatchObject({ phase: { name: 'courtyard' }, road: null, records, player });
    expect(game.dispatch({ type: 'beginMorning', morning: 'morning-02' }).ok).toBe(true);
  });

  test('cannot be left in the middle of a battle, and the very first has no courtyard to go back to', async () => {
    for (const game of [meet(setOut(await playingAgain()), 'Wild'), await gameOnTheRoad()])
      expect(game.dispatch({ type: 'leaveMorning' })).toEqual({ ok: false, reason: 'notNow' });
  });
});

test.each([2, 3] as const)(
  'backing out of a new game in slot %i leaves Continue on the slot last played',
  async (slot) => {
    const game = await gameOnTheRoad({ classId: 'mago' });
    const begin = (slot) => {
      game.dispatch({ type: 'goTo', place: 'title' });
      game.dispatch({ type: 'goTo', place: 'classes', slot });
    };
    for (const [where, classId] of [
      [3, 'bardo'],
      [1, 'ladino'],
    ] as const) {
      begin(where);
      game.dispatch({ type: 'newGame', classId });
    }
    begin(slot);
    game.dispatch({ type: 'goTo', place: 'title' });
    const { settings, campaign, otherSlots } = game.state;
    expect([settings.slot, campaign!.player.class, otherSlots[3]!.player.class]).toEqual([1, 'ladino', 'bardo']);
  },
);

test('a saved road waits, and only a jump that was cut short by the save is excused its toll', async () => {
  const game = await gameOnTheRoad();
  const safetyOnReturn = () => {
    const next = reloaded(game);
    expect([sceneOf(next.state), next.state.isWaiting]).toEqual(['road', true]);
    next.dispatch({ type: 'takeUp' });
    expect(next.state.isWaiting).toBe(false);
    return knightOf(next).safeTicks;
  };
  expect(safetyOnReturn()).toBe(0);
  play(game, 1, { jump: true, jumpHeld: true });
  expect(safetyOnReturn()).toBe(CAMPAIGN.road.mishap.safetyTicks);
});

test('the place that a lost battle leads to is the start until a fountain has been reached', async () => {
  const game = await gameOnTheRoad();
  expect(isHavenAFountain(game.campaign.road!)).toBe(false);
  expect(isHavenAFountain(meet(game, 'Fountain').campaign.road!)).toBe(true);
});

test.each(CAMPAIGN.mornings)(
  'after a retry at any fountain of %s, nobody takes a coin while he stays there',
  async (morning) => {
    const game = await gameOnTheRoad({ morning, classId: 'ladino' });
    const fountains = game.campaign.road!.actors.filter(({ kind }) => kind === 'Fountain');
    fountains.forEach(({ x, y }, nth) => {
      // He passes it in mid-jump, which is no place to come back to.
      standAt(game, 'Fountain', { nth, aside: -CELL });
      Object.assign(knightOf(game).body, { y: y - CELL, grounded: false });
      play(game, 1);
      game.dispatch({ type: 'retry', from: 'fountain' });
      expect(takings(play(game, 1200)), `at ${x / CELL},${y / CELL}`).toEqual([]);
      expect(knightOf(game).body).toMatchObject({ x, y });
    });
  },
);

test("the fountain's shelter ends a moment after he leaves it", async () => {
  const game = await gameOnTheRoad({ classId: 'ladino' });
  game.useLevel({
    ...levelFrom('K.......................Y.......F......P', { letters: { Y: 'Baker' } }),
    name: 'morning-01',
  });
  game.dispatch({ type: 'setOut' });
  meet(game, 'Fountain').dispatch({ type: 'retry', from: 'fountain' });
  play(game, 20, { x: -1 });
  expect(takings(play(game, 60))).toEqual([]);
  expect(takings(play(game, 400))).toContainEqual(expect.objectContaining({ by: 'baker' }));
});

test('a key held down a stepped hill falls on its spikes once', () => {
  expect(
    roadFrom(STEPPED_HILL)
      .hold('right', { ticks: 12 * 60 })
      .count('fell'),
  ).toBe(1);
});
