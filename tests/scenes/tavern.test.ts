import { expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { team } from '../../src/content/bew/teams';
import { playBattle, type Team } from '../../src/rules/bew';
import { seatsOf } from '../../src/scenes/tavern/match/bout';
import { endOfHeadline, headlineOf, momentAt, momentsUpTo, stepBack } from '../../src/scenes/tavern/match/headlines';
import { tell } from '../../src/scenes/tavern/match/narration';

const seats = seatsOf({ log: [], seed: 0, bench: null, names: ['Ana', 'Rui'] });
const logOf = (ours: Team, theirs: Team, seed = 1) => playBattle([ours, theirs], seed, BEW).event_log;

function linesOf(ours: Team, theirs: Team) {
  const log = logOf(ours, theirs);
  return momentsUpTo(log, log.length - 1, seats).map(tell);
}

test('while a marker fails, the caption says so', () => {
  const marking = BEW.keepers.find(({ id }) => id === 'baltazar')!.team;
  const captions = Array.from({ length: 20 }, (_, seed) => logOf(marking, marking, seed)).flatMap((log) =>
    log.flatMap((event, place) => {
      if (event.kind !== 'marker' || event.change !== 'failed') return [];
      return tell(momentAt(log, headlineOf(log, place), seats)).why;
    }),
  );
  expect(captions.length).toBeGreaterThan(0);
  for (const caption of captions) expect(caption).toMatch(/fails: .+ already has a marker/);
});

test('a line says whose bew it is when both teams have the race, and only then', () => {
  const withPsytal = (other: string) =>
    team([
      ['COR', 'psytal'],
      ['COR', other],
    ]);
  const titles = linesOf(withPsytal('rulio'), withPsytal('tuim'))
    .map(({ title }) => title)
    .join('\n');
  expect(titles).toMatch(/^Psytal \(Ana\) hits Psytal \(Rui\) for \d+$/m);
  expect(titles).toMatch(/^(Rulio|Tuim) steps up$/m);
  expect(titles).not.toMatch(/Psytal(?! \()|(Rulio|Tuim) \(/);
});

test('a line says when a coin broke a tie, and names who then strikes first', () => {
  const lines = linesOf(team([['COR', 'psytal']]), team([['COR', 'tostao']]));
  const tosses = lines.flatMap(({ title }, place) => {
    const [, name] = /^A coin breaks the tie: (.+) starts$/.exec(title) ?? [];
    return name ? [{ name, next: lines[place + 1] }] : [];
  });
  expect(tosses.length).toBeGreaterThan(1);
  for (const { name, next } of tosses) {
    expect(next.title.startsWith(name)).toBe(true);
    expect(next.why).toMatch(/^The coin put it first/);
  }
  expect(JSON.stringify(linesOf(team([['COR', 'psytal']]), team([['COR', 'rulio']])))).not.toContain('coin');
});

test('stepping back stops wherever stepping on does, down to the start', () => {
  const log = logOf(BEW.startingTeam, BEW.keepers[5].team);
  const forwards = [0];
  while (forwards.at(-1)! < log.length - 1) forwards.push(endOfHeadline(log, forwards.at(-1)! + 1));
  expect(forwards.map((index) => stepBack(log, index))).toEqual([0, ...forwards.slice(0, -1)]);
});

test('the log tells nothing that has not been shown', () => {
  const log = logOf(BEW.startingTeam, BEW.keepers[5].team);
  const strike = log.findIndex(({ kind }) => kind === 'strike');
  expect(momentsUpTo(log, strike, seats).at(-1)!.index).toBe(strike);
});
