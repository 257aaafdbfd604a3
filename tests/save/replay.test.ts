import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { playBattle, viewAt } from '../../src/rules/bew';
import { MAX_REPLAY_BYTES, readReplay, writeReplay } from '../../src/save/replay';

const sample = readFileSync(new URL('samples/replay-v1.bew.json', import.meta.url), 'utf8');
const file = JSON.parse(sample);
const read = (text: string) => readReplay(text, BEW);
const changed = (change: object) => JSON.stringify({ ...file, ...change });
const firstDamage = file.event_log.findIndex(({ kind }: { kind: string }) => kind === 'damage');

test('a battle comes back from its file', () => {
  const { event_log } = playBattle([BEW.startingTeam, BEW.keepers[9]!.team], 4, BEW);
  expect(read(writeReplay({ names: ['Zé', 'x'.repeat(99)], event_log }))).toEqual({
    ok: true,
    replay: { names: ['Zé', 'x'.repeat(40)], event_log },
  });
});

test('a file of version 1 still plays, whatever has been tuned since', () => {
  const opened = readReplay(sample, { ...BEW, races: BEW.races.map((race) => ({ ...race, atk: 1, rst: 1 })) });
  const view = viewAt(opened.ok ? opened.replay.event_log : []);
  expect(view.sides.map(({ bews }) => bews.map(({ life }) => life))).toEqual([
    [0, 0, 0, 9],
    [0, 0, 0, 0],
  ]);
});

test('a byte order mark, indentation and CRLF do no harm', () => {
  const resaved = `\uFEFF${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(read(resaved)).toEqual({ ok: true, replay: { names: file.names, event_log: file.event_log } });
});

test.each([
  ['an empty file', '', 'notAReplay'],
  ['a picture', '\x89PNG\r\n', 'notAReplay'],
  ['other JSON', '{"version":1}', 'notAReplay'],
  ['deep nesting', '['.repeat(200_000), 'notAReplay'],
  ['a file over the limit', sample.padEnd(MAX_REPLAY_BYTES + 1), 'replayTooLarge'],
  ['too many events', changed({ event_log: Array(5001).fill(0) }), 'replayTooLarge'],
  ['a later version', changed({ version: 2, event_log: 'new' }), 'replayTooNew'],
  ['half a file', sample.slice(0, sample.length / 2), 'replayDamaged'],
  ['no events', changed({ event_log: [] }), 'replayDamaged'],
  ['no result', changed({ event_log: file.event_log.slice(0, -1) }), 'replayDamaged'],
  ['a lost event', changed({ event_log: file.event_log.toSpliced(firstDamage, 1) }), 'replayDamaged'],
  ['a changed figure', sample.replace('"amount":', '"amount":1'), 'replayDamaged'],
  ['a cause in the future', sample.replace('"cause":1,', '"cause":999,'), 'replayDamaged'],
  ['a bew that is not in the team', sample.replace(/("kind":"enter".*?"slot":)0/, '$17'), 'replayDamaged'],
  ['a card that nobody brought', sample.replace('"id":"dagger"', '"id":"gym"'), 'replayDamaged'],
  ['a race under another name', sample.replace('"race":"tuim"', '"race":"mimo"'), 'replayDamaged'],
  ['a race that this game lacks', sample.replace('COR004', 'COR060'), 'unknownRace'],
])('%s is refused', (_, text, reason) => {
  expect(read(text)).toEqual({ ok: false, reason });
});
