import { expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { Game } from '../../src/game/game';
import { RecordedGame } from '../../src/game/recorded-game';
import { replay } from '../../src/tools/replay/replay';
import { gameOnTheRoad, meet, reloaded } from '../support/games';

const [first, second] = BEW.keepers;
const seat = (place) => ({ kind: 'duel', seat: place });

function guestOf(game: Game) {
  return (action) => {
    const outcome = game.dispatch({ type: 'tavern', action });
    return outcome.ok ? game.state.stay.room.name : outcome.reason;
  };
}

function inTheHall(game = new Game({ seed: () => 1 })) {
  game.dispatch({ type: 'goTo', place: 'tavern' });
  return { game, act: guestOf(game) };
}

test('a ready team can be neither seen nor changed until the match has been played', () => {
  const { game, act } = inTheHall();
  expect(act({ type: 'setFriendlyTeam', bench: seat(0), team: second.team })).toBe('hall');
  expect(act({ type: 'readyForDuel', seat: 0 })).toBe('cover');
  expect(act({ type: 'goToRoom', room: { name: 'builder', bench: seat(0) } })).toBe('teamIsSecret');
  expect(act({ type: 'setFriendlyTeam', bench: seat(0), team: first.team })).toBe('teamIsSecret');
  expect(act({ type: 'playFriendly', kind: 'duel' })).toBe('notReady');
  act({ type: 'readyForDuel', seat: 1 });
  expect(act({ type: 'playFriendly', kind: 'duel' })).toBe('match');
  expect(act({ type: 'goToRoom', room: { name: 'builder', bench: seat(0) } })).toBe('builder');
  expect(game.state.stay.teams.duel).toEqual([second.team, BEW.startingTeam]);
});

test('a friendly match stores nothing, and a recording plays it again', async () => {
  let seed = 5;
  const written = [];
  const { game, act } = inTheHall(
    new RecordedGame({ seed: () => seed++, saves: { write: (part) => written.push(part) } }),
  );
  const tavern = structuredClone(game.state.tavern);
  act({ type: 'faceCode', team: first.team, rival: second.team });
  act({ type: 'playFriendly', kind: 'code' });
  act({ type: 'goToRoom', room: { name: 'result' } });
  expect([game.state.tavern, written, game.state.stay.bout.seed]).toEqual([tavern, [], 6]);
  expect((await replay(game.recording)).stay).toEqual(game.state.stay);
});

test('a team that may not play is refused, and so is a result with no match', () => {
  const { act } = inTheHall();
  expect(act({ type: 'faceCode', team: first.team, rival: { ...second.team, map: 'no-such-card' } })).toBe(
    'unknownCard',
  );
  expect(act({ type: 'goToRoom', room: { name: 'result' } })).toBe('noMatch');
});

test('a door opens on its keeper, and on his match for as long as that has not been seen', async () => {
  const game = meet(await gameOnTheRoad(), 'Tavern');
  const act = guestOf(game);
  expect(game.state.stay.room).toEqual({ name: 'greeting', keeper: 'bartolo' });
  expect(act({ type: 'playKeeper', keeper: 'bartolo' })).toBe('match');
  expect(act({ type: 'playKeeper', keeper: BEW.keepers.at(-1).id })).toBe('keeperLocked');
  expect(reloaded(game).state.stay).toMatchObject({ room: { name: 'match' }, bout: game.state.stay.bout });
  act({ type: 'goToRoom', room: { name: 'result' } });
  expect(reloaded(game).state.stay.room.name).toBe('greeting');
});
