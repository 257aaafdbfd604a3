import { expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { team } from '../../../src/content/bew/teams';
import { allAtOnce, causeOf, findVerdict, playBattle, Study, winPercent } from '../../../src/rules/bew';
import type { BewContent, Pairing, Side } from '../../../src/rules/bew';
import { readReplay, writeReplay } from '../../../src/save/replay';
import { readTeamCode } from '../../../src/save/team-code';
import { setUp } from './lab';

/** The log of the first seed on which that side wins. */
function wonBy(winner: Side, teams: Pairing, content: BewContent = BEW) {
  for (let seed = 1000; seed < 3000; seed++) {
    const { result, event_log } = playBattle(teams, seed, content);
    if (result.winner === winner) return event_log;
  }
  throw new Error(`Side ${winner} never wins`);
}

const verdictOn = (winner: Side, teams: Pairing, content: BewContent = BEW) =>
  allAtOnce(findVerdict(wonBy(winner, teams, content), content));

function coded(code: string) {
  const read = readTeamCode(code, BEW);
  if (!read.ok) throw new Error(read.reason);
  return read.team;
}

test('Psytal alone loses to Bartolo by numbers, not by luck', () => {
  const { cause, asPlayed, without } = verdictOn(1, [team([['COR', 'psytal', 'dagger']]), BEW.keepers[0].team]);
  expect(cause).toBe('numbers');
  expect(asPlayed[0]).toBeLessThan(5);
  expect(without.numbers![0]).toBeGreaterThan(50);
});

test('a Cape that buys a second strike is named, though it deals no damage; a loss with it is an upset', () => {
  const teams = [coded('BEW-88GR0-00000-00000-0XJEM'), coded('BEW-82G00-00000-00000-0EAHW')] as const;
  const { cause, asPlayed, without } = verdictOn(0, teams);
  expect(cause).toBe('cards');
  expect(asPlayed[0]).toBeGreaterThan(65);
  expect(without.cards![0]).toBeLessThan(15);
  expect(verdictOn(1, teams).cause).toBe('upset');
});

test('types are named when twins differ in nothing else, and what the match lacks is not rerun', () => {
  const { teams, content } = setUp([{ types: ['EM', 'EM'] }], [{ types: ['RO', 'RO'] }], 30);
  const { cause, without } = verdictOn(0, teams, content);
  expect([cause, Object.keys(without)]).toEqual(['types', ['types']]);
});

test('the order is named both when it wins and when it loses', () => {
  const [last, spare] = [{ ability: 'vovo' }, { rst: 1, atk: 1 }];
  const causes = [[spare, last] as const, [last, spare] as const].map((bews, winner) => {
    const { teams, content } = setUp([...bews], [{ atk: 12, rst: 120 }, spare], 30);
    return verdictOn(winner as Side, teams, content).cause;
  });
  expect(causes).toEqual(['order', 'order']);
});

test.each([
  [34.5, { types: 0 }, 'upset'],
  [35, { types: 25 }, 'types'],
  [80, { types: 65, cards: 60, order: 95 }, 'cards'],
  [64.5, { types: 55 }, 'close'],
  [65, { types: 55.5, cards: 100 }, 'stronger'],
])('a winner who wins %d%%, and without a factor %j: %s', (wins, others, cause) => {
  const shares = (percent: number): [number, number] => [100 - percent, percent];
  const without = Object.fromEntries(Object.entries(others).map(([factor, percent]) => [factor, shares(percent)]));
  expect(causeOf(1, { asPlayed: shares(wins), without })).toBe(cause);
});

test('a saved replay gives the same report as its match, in steps or at once', () => {
  const teams = [BEW.startingTeam, BEW.keepers[3].team] as const;
  const event_log = wonBy(1, teams);
  const watched = new Study(event_log, BEW);
  let steps = 0;
  for (; !watched.isDone; steps++) watched.advance();
  const read = readReplay(writeReplay({ names: ['', ''], event_log }), BEW);
  expect(read.ok && new Study(read.replay.event_log, BEW).findings).toEqual(watched.findings);
  expect(watched.findings.verdict.asPlayed[0]).toBe(winPercent(teams, 0, 200, BEW));
  expect(steps).toBeGreaterThan(800 / 25);
});
