import { expect, test } from 'vitest';
import { TUTORIAL } from '../../src/content/campaign';
import type { Game } from '../../src/game/game';
import { Games } from '../../src/game/games';
import { RecordedGame } from '../../src/game/recorded-game';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { Terrain, type Level } from '../../src/rules/road/level';
import { CELL } from '../../src/rules/road/space';
import { jumpArc, patrolEnds } from '../../src/app/editor/guides';
import { groundOf } from '../../src/rules/road/road';
import { deliverWith, gameOnTheRoad, levelNamed, savedOf, standAt } from '../support/games';

const starter = await levelNamed('starter');
const tile = (x: number, y: number) => ({ x: x * CELL, y: y * CELL });
const knightOf = (game: Game) => game.campaign.road!.knight;

function tryStarter(games = new Games(new RecordedGame({ seed: () => 1 }), () => 1), morning = 'starter') {
  games.tryLevel(morning);
  const game = games.current;
  game.useLevel({ ...starter, name: morning });
  game.dispatch({ type: 'setOut' });
  return game;
}

async function gamesWithASave() {
  const saved = savedOf(await gameOnTheRoad());
  const written: string[] = [];
  const saves = { write: async (part) => void written.push(part) };
  const own = new RecordedGame({ seed: () => 1, saved: structuredClone(saved), saves });
  return { games: new Games(own, () => 1), saved, written };
}

function painted(cells: [column: number, row: number][]): Level {
  const level = { ...starter, hash: `painted ${cells}`, cells: starter.cells.slice() };
  for (const [column, row] of cells) level.cells[row * level.width + column] = Terrain.solid;
  return level;
}

test('a changed map keeps the place, the purse and the phase of a trial', () => {
  const game = tryStarter();
  game.dispatch({ type: 'playFrom', at: tile(23.25, 10) });
  knightOf(game).purse = 7;
  expect(game.useLevel(painted([[2, 2]]))).toBe(false);
  expect(knightOf(game)).toMatchObject({ body: tile(23.25, 17), purse: 7 });
  expect([game.campaign.phase.name, game.campaign.road!.levelHash]).toEqual(['road', 'painted 2,2']);
});

test('a knight who is painted into a wall moves to the nearest ground', () => {
  const game = tryStarter();
  game.useLevel(
    painted([
      [6, 17],
      [7, 17],
      [8, 17],
    ]),
  );
  expect(knightOf(game).body).toMatchObject(tile(7.5, 17));
});

test('he keeps his place in an infinite map that has grown to the left', () => {
  const game = tryStarter();
  game.useLevel(painted([[2, 2]]), { x: -3, y: 0 });
  expect(knightOf(game).body).toMatchObject(tile(10.5, 18));
});

test('playing from water, a wall or beyond the map finds safe ground', () => {
  const game = tryStarter();
  for (const [at, ground] of [
    [tile(18.2, 19), tile(17.5, 17)],
    [tile(55.5, 20), tile(55.5, 18)],
    [tile(500, 18), tile(71.5, 18)],
  ]) {
    expect(game.dispatch({ type: 'playFrom', at }).ok).toBe(true);
    expect(knightOf(game).body).toMatchObject(ground);
  }
});

test("in the player's own game nobody is moved, and a changed map starts the morning again", async () => {
  const game = await gameOnTheRoad({ morning: 'starter' });
  expect(game.dispatch({ type: 'playFrom', at: tile(60, 10) }).ok).toBe(false);
  expect(game.useLevel(painted([[2, 2]]))).toBe(true);
  expect(game.campaign.phase.name).toBe('order');
});

test("a dropped map stores nothing, and the title gives the player's game back", async () => {
  const { games, saved, written } = await gamesWithASave();
  const heard: string[] = [];
  tryStarter(games);
  const trial = deliverWith(tryStarter(games), 100);
  trial.dispatch({ type: 'goOn' });
  expect(trial.campaign.phase.name).toBe('courtyard');
  trial.save('tavern');
  games.subscribe(({ type }) => heard.push(type));
  trial.dispatch({ type: 'goTo', place: 'title' });
  const game = games.current;
  expect([savedOf(game), game.state.place, game.isTrial, written, heard]).toEqual([
    saved,
    'title',
    false,
    [],
    ['goTo'],
  ]);
});

test("a setting that is changed in a trial is the player's own", async () => {
  const { games, written } = await gamesWithASave();
  tryStarter(games).dispatch({ type: 'configure', settings: { battleSpeed: 3 } });
  expect([games.current.state.settings.battleSpeed, games.own.state.settings.battleSpeed, written]).toEqual([
    3,
    3,
    ['settings'],
  ]);
});

test.each([
  [TUTORIAL, true],
  ['starter', false],
])('a beggar met in the trial of %s gets his page in the book: %s', async (morning, isNoted) => {
  const { games } = await gamesWithASave();
  const trial = tryStarter(games, morning);
  standAt(trial, 'Beggar', { aside: 3 * CELL });
  for (let ticks = 0; ticks < 20; ticks++) trial.dispatch({ type: 'tick', input: NO_INPUT });
  expect(games.own.state.chronicle.met.includes('Beggar')).toBe(isNoted);
});

test("the overlay's arc is the jump that he then makes", () => {
  const game = tryStarter();
  game.dispatch({ type: 'playFrom', at: tile(1, 18) });
  const tick = (input = {}) => game.dispatch({ type: 'tick', input: { ...NO_INPUT, x: 1, ...input } });
  for (let ticks = 0; ticks < 10; ticks++) tick();
  const arc = jumpArc(knightOf(game), groundOf(game.campaign.road!, starter), 1, true);
  expect(arc.length).toBeGreaterThan(30);
  for (const [index, point] of arc.slice(1).entries()) {
    tick({ jump: index === 0, jumpHeld: true });
    expect(knightOf(game).body).toMatchObject(point);
  }
});

test("the overlay's patrol ends at an edge and at a wall", () => {
  const beggar = starter.placed.find(({ kind }) => kind === 'Beggar')!;
  const ends = patrolEnds(beggar, 30, groundOf(tryStarter().campaign.road!, starter));
  expect(ends.map(({ x }) => Math.floor(x / CELL))).toEqual([21, 43]);
});
