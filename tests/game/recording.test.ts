import { expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { MOST_STEPS, RecordedGame } from '../../src/game/recorded-game';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { ToolError } from '../../src/tools/command-line';
import { readRecording, replay } from '../../src/tools/replay/replay';
import { levelNamed } from '../support/games';

const throughAFile = ({ recording }: RecordedGame) => readRecording(JSON.stringify(recording));

async function setOut() {
  let drawn = 40;
  const game = new RecordedGame({ seed: () => drawn++, now: () => drawn++ });
  game.dispatch({ type: 'newGame', classId: 'mago' });
  game.useLevel(await levelNamed('morning-01'));
  game.dispatch({ type: 'setOut' });
  return game;
}

test('a recording gives the same state again, with its seeds and dates, and a held button is one step', async () => {
  const game = await setOut();
  for (let tick = 0; tick < 200; tick++) game.dispatch({ type: 'tick', input: { ...NO_INPUT, x: 1 } });
  game.dispatch({ type: 'tavern', action: { type: 'playKeeper', keeper: BEW.keepers[0].id } });
  expect(game.recording.steps).toHaveLength(5);
  expect(await replay(throughAFile(game))).toEqual(game.state);
});

test('a long one starts again from the state, in the middle of a road too', async () => {
  const game = await setOut();
  for (let tick = 0; tick < MOST_STEPS + 100; tick++)
    game.dispatch({ type: 'tick', input: { ...NO_INPUT, x: tick % 2 === 0 ? 1 : -1 } });
  expect(game.recording.steps.length).toBeLessThan(110);
  expect(await replay(throughAFile(game))).toEqual(game.state);
});

test('the action that throws is in it, and throws again', async () => {
  const game = await setOut();
  expect(() => game.dispatch({ type: 'configure', settings: { music: 99 } })).toThrow(/music/);
  await expect(replay(throughAFile(game))).rejects.toThrow(/music/);
});

test('another file, and a level that has changed, are refused', async () => {
  expect(() => readRecording('{"format":"other"}')).toThrow(ToolError);
  const recording = throughAFile(await setOut());
  recording.steps[1].hash = 'older';
  await expect(replay(recording)).rejects.toThrow('"morning-01" is not in maps/ as it was');
});
