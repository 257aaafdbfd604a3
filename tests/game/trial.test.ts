import { expect, test } from 'vitest';
import { Game } from '../../src/game/game';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { Terrain, type Level } from '../../src/rules/road/level';
import { CELL } from '../../src/rules/road/space';
import { jumpArc, patrolEnds } from '../../src/app/editor/guides';
import { groundOf } from '../../src/rules/road/road';
import { deliverWith, gameOnTheRoad, levelNamed, savedOf } from '../support/games';

const starter = await levelNamed('starter');
const tile = (x: number, y: number) => ({ x: x * CELL, y: y * CELL });
const knightOf = (game: Game) => game.campaign.road!.knight;

function tryStarter(game = new Game({ seed: () => 1 })) {
  game.dispatch({ type: 'tryLevel', morning: 'starter' });
  game.useLevel(starter);
  game.dispatch({ type: 'setOut' });
  return game;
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

test.each([
  { type: 'goTo', place: 'title' },
  { type: 'beginMorning', morning: 'morning-01' },
] as const)("a dropped map stores nothing, and $type gives the player's game back", async (leave) => {
  const saved = savedOf(await gameOnTheRoad());
  const written: string[] = [];
  const game = new Game({
    seed: () => 1,
    saved: structuredClone(saved),
    saves: { write: async (part) => void written.push(part) },
  });
  deliverWith(tryStarter(tryStarter(game)), 100).dispatch({ type: 'goOn' });
  expect(game.campaign.phase.name).toBe('courtyard');
  game.save('tavern');
  game.dispatch(leave);
  expect([savedOf(game), game.state.place, game.isTrial, written]).toEqual([saved, 'title', false, []]);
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
