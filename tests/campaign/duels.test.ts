import { expect, test } from 'vitest';
import { duelInput } from '../../src/bots/road/duel';
import { ROAD } from '../../src/content/road';
import { Game } from '../../src/game/game';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { TILE } from '../../src/rules/road/level';
import { isHavenAFountain } from '../../src/rules/road/returns';
import { arenaLevel, type Plan } from '../rules/road/duels/arena-from';
import { fightOut, reloaded } from '../support/games';

function atTheArena(plan?: Plan) {
  const game = new Game({ seed: () => 1 });
  game.dispatch({ type: 'newGame', classId: 'guerreiro', morning: 'sketch' });
  game.useLevel(arenaLevel('touraco', plan));
  game.dispatch({ type: 'setOut' });
  return game;
}

const duelOf = (game: Game) => game.campaign.road.actors.find(({ kind }) => kind === 'Boss').duel;
const RIGHT = () => ({ ...NO_INPUT, x: 1 });
const WELL = (game: Game) => duelInput(game.campaign.road, { level: game.context.level, content: ROAD }) ?? RIGHT();
const BADLY = (game: Game) => (duelOf(game).stage === 'waiting' ? RIGHT() : NO_INPUT);

function playUntil(game: Game, hands, goal: () => boolean) {
  for (let ticks = 0; !goal(); ticks++) {
    if (ticks > 20_000) throw new Error(`Never came true: ${goal}`);
    game.dispatch({ type: 'tick', input: hands(game) });
  }
  return game;
}

const toBattle = (game: Game) => playUntil(game, WELL, () => game.campaign.phase.name === 'battle');

test('after a clean duel the boss begins the battle without a quarter of his HP', () => {
  const { battle } = reloaded(toBattle(atTheArena())).phase('battle');
  const { hp, hpMax } = battle.foes[0].monster;
  expect([battle.wornPercent, hp]).toEqual([25, Math.ceil(hpMax * 0.75)]);
});

test('a lost battle returns him to the fountain, and he keeps the advantage without another duel', () => {
  const game = toBattle(atTheArena());
  Object.assign(game.phase('battle').battle.foes[0].monster, { hp: 999, hpMax: 999, atk: 99 });
  expect(fightOut(game).result).toBe('lost');
  game.dispatch({ type: 'leaveBattle' });
  expect([isHavenAFountain(game.campaign.road), duelOf(game).stage]).toEqual([true, 'won']);
  game.dispatch({ type: 'retry', from: 'fountain' });
  playUntil(game, RIGHT, () => game.campaign.phase.name === 'battle');
  expect(game.phase('battle').battle.wornPercent).toBe(25);
});

test('a boss who was beaten fights no duel on another try', () => {
  const game = toBattle(atTheArena());
  Object.assign(game.phase('battle').battle.foes[0].monster, { hp: 1, def: 1, atk: 1 });
  expect(fightOut(game).result).toBe('won');
  game.dispatch({ type: 'leaveBattle' });
  game.dispatch({ type: 'retry', from: 'start' });
  playUntil(game, RIGHT, () => game.campaign.road.knight.body.x > duelOf(game).x);
  expect([game.campaign.phase.name, duelOf(game).stage]).toEqual(['road', 'passed']);
});

test('lost duels are counted across a reload and a retry', () => {
  const first = atTheArena();
  const game = reloaded(playUntil(first, BADLY, () => duelOf(first).losses === 1));
  game.dispatch({ type: 'retry', from: 'start' });
  playUntil(game, BADLY, () => duelOf(game).stage === 'lost');
  playUntil(game, BADLY, () => duelOf(game).stage === 'waiting');
  playUntil(
    game,
    () => NO_INPUT,
    () => game.campaign.road.offer !== null,
  );
  expect(game.campaign.road.offer.verb).toBe('pass');
});

test.each([
  ['before the arena', 3],
  ['inside it', 14],
])('a retry in the second phase, from a fountain %s, begins the duel afresh', (_, column) => {
  const game = atTheArena({
    edit: ({ placed }) => void Object.assign(placed.at(-1), { kind: 'Fountain', x: column * TILE }),
  });
  playUntil(game, WELL, () => duelOf(game).hits === 2);
  playUntil(game, BADLY, () => duelOf(game).blows === 1);
  game.dispatch({ type: 'retry', from: 'fountain' });
  expect(duelOf(game)).toMatchObject({ stage: 'waiting', hits: 0, blows: 0, props: [] });
  expect(game.campaign.road.knight.purse).toBe(game.context.level.morning.allowance);
  expect(toBattle(game).phase('battle').battle.wornPercent).toBe(25);
});
