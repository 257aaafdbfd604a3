import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game';
import { isGateOpen } from '../../src/rules/road/things/gate';
import { groundOf } from '../../src/rules/road/road';
import { inputOf } from '../rules/road/road-from';
import { worksLevel } from '../rules/road/works/works-from';
import { reloaded } from '../support/games';

function gameOn(picture: string, works) {
  const game = new Game({ seed: () => 1 });
  game.dispatch({ type: 'newGame', classId: 'guerreiro', morning: 'morning-01' });
  game.useLevel({ ...worksLevel(picture, works, { theft: 99 }), name: 'morning-01' });
  game.dispatch({ type: 'setOut' });
  return game;
}

function play(game: Game, buttons: string) {
  if (game.state.isWaiting) game.dispatch({ type: 'takeUp' });
  return game.dispatch({ type: 'tick', input: inputOf(buttons, true) }).events ?? [];
}

/** Runs right until an event comes, pressing Use wherever it does one of these things. */
function runUntil(game: Game, type: string, verbs = ['unlock', 'pay']) {
  for (let ticks = 0; ticks < 2000; ticks++) {
    const uses = verbs.includes(game.campaign.road!.offer?.verb ?? '');
    if (play(game, uses ? 'right use' : 'right').some((event) => event.type === type)) return game;
  }
  throw new Error(`No ${type}`);
}

function stateOf({ campaign, context: { level } }: Game) {
  const road = campaign.road!;
  const gate = level.placed.find(({ kind }) => kind === 'Gate');
  const isKeyThere = road.actors.some((actor) => actor.kind === 'Key' && !actor.taken);
  return { isKeyThere, keys: road.knight.keys, isOpen: isGateOpen(gate, groundOf(road, level)) };
}

function retried(game: Game) {
  runUntil(game, 'morningLost');
  expect(game.dispatch({ type: 'retry', from: 'fountain' }).ok).toBe(true);
  return game;
}

describe('a retry keeps a key with its lock as they were at the fountain', () => {
  const works = { s: { by: 'key', target: 'G' }, h: { acrossTiles: 0 } };
  test.each([
    ['before the key', 'K..F....k...s..G...h..', { isKeyThere: true, keys: 0, isOpen: false }],
    ['with the key in hand', 'K..k....F...s..G...h..', { isKeyThere: false, keys: 1, isOpen: false }],
    ['beyond the lock', 'K..k...s..G...F....h..', { isKeyThere: false, keys: 0, isOpen: true }],
  ])('%s', (_, picture, wanted) => expect(stateOf(retried(gameOn(picture, works)))).toEqual(wanted));
});

test('a retry takes up a clock where it stood at the fountain', () => {
  const works = { s: { by: 'stand', target: 'G', holdTicks: 200 }, h: { acrossTiles: 0 } };
  const game = runUntil(gameOn('K.s...F..G....h..', works), 'fountainReached');
  const left = () => game.campaign.road!.actors[1].until - game.campaign.road!.tick;
  const atFountain = left();
  retried(game);
  expect([left(), stateOf(game).isOpen]).toEqual([atFountain, true]);
  for (let ticks = 0; ticks < atFountain; ticks++) play(game, '');
  expect(stateOf(game).isOpen).toBe(false);
});

test('a retry from a fountain that was reached as a glance began is not held still', () => {
  const works = { s: { by: 'stand', target: 'G' }, h: { acrossTiles: 0 } };
  const game = gameOn(`K...sF....h${'.'.repeat(30)}G.`, works);
  Object.assign(game.campaign.road!.knight.body, { x: 4.6 * 16 * 240 });
  play(game, '');
  expect(game.campaign.checkpoint!.pause?.for).toBe('glance');
  const { pause, freezeTicks } = retried(game).campaign.road!;
  expect([pause, freezeTicks, stateOf(game).isOpen]).toEqual([null, 0, true]);
});

test('a reload at any tick of a talk, a key, a glance, a clock and a door changes nothing that follows', () => {
  const picture = `K..a..k..s...t..D.#.E....b${'.'.repeat(12)}G...L.....`;
  const works = {
    s: { by: 'key', target: 'G', holdTicks: 400 },
    t: { by: 'pay', target: 'L', holdTicks: 50 },
    D: { to: 'E' },
  };
  const [steady, verbs] = [gameOn(picture, works), ['talk', 'unlock', 'pay', 'enter']];
  let shaken = gameOn(picture, works);
  const seen = new Set<string>();
  for (let ticks = 0; ticks < 760; ticks++) {
    const buttons = verbs.includes(steady.campaign.road!.offer?.verb ?? '') ? 'right use' : 'right';
    shaken = reloaded(shaken);
    const events = play(steady, buttons);
    expect(play(shaken, buttons)).toEqual(events);
    for (const { type } of events) seen.add(type);
  }
  expect(shaken.campaign.road).toEqual(steady.campaign.road);
  expect([...seen]).toEqual(
    expect.arrayContaining(['talked', 'keyTaken', 'switchWorked', 'gateMoved', 'doorLeft', 'switchRanOut']),
  );
}, 60_000);
