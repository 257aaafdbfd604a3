import { expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { playBattle, viewAt } from '../../src/rules/bew';
import { seatsOf } from '../../src/scenes/tavern/match/bout';
import { isHeadline, tell } from '../../src/scenes/tavern/match/narration';

test('while a marker fails, the caption says so', () => {
  const { team } = BEW.keepers.find(({ id }) => id === 'baltazar')!;
  const captions = Array.from({ length: 20 }, (_, seed) => playBattle([team, team], seed, BEW).event_log).flatMap(
    (log) =>
      log.flatMap((event, place) => {
        if (event.kind !== 'marker' || event.change !== 'failed') return [];
        const index = log.slice(0, place + 1).findLastIndex(isHeadline);
        return tell({ log, index, view: viewAt(log, index) }, seatsOf({ log, seed: 0, bench: null })).why;
      }),
  );
  expect(captions.length).toBeGreaterThan(0);
  for (const caption of captions) expect(caption).toMatch(/fails: \S+ already has a marker/);
});
