import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { randomTeam } from '../../../src/bots/bew/random-team';
import { BEW } from '../../../src/content/bew';
import { EventLog, playBattle, reportOf, Stat, viewAt, withoutCards } from '../../../src/rules/bew';
import type { PlayedBattle, Team } from '../../../src/rules/bew';
import { sum } from '../../../src/rules/common/lists';
import { chance, roll, seeded } from '../../../src/rules/common/random';
import { sweep } from '../../sweep';

/** Follows the log with counts of its own, and names each rule that it sees broken. */
function brokenRules({ event_log }: PlayedBattle) {
  const broken: string[] = [];
  const enteredOn = new Map<string, number>();
  const marked = new Set<string>();
  const fainted = new Set<string>();
  const responses = new Set<string>();
  let phase = '';
  for (const event of event_log) {
    if (event.kind === 'phase') phase = event.phase;
    if (!('bew' in event)) continue;
    const bew = `${event.bew.side}${event.bew.slot}`;
    if (event.kind === 'enter') enteredOn.set(bew, event.turn);
    if (event.kind === 'pass' && !(event.turn - enteredOn.get(bew)! >= 2)) broken.push('passed before two turns');
    if (event.kind === 'marker' && event.change === 'lost') marked.delete(bew);
    if (event.kind === 'marker' && event.change === 'gained') {
      if (marked.has(bew)) broken.push('held two markers');
      marked.add(bew);
    }
    if (event.kind === 'enter' && marked.has(bew)) broken.push('kept its marker through a pass');
    if (event.kind === 'rule' && event.source === 'response') {
      if (phase === 'result') broken.push('a response fired in the result phase');
      if (responses.has(event.bew.side + event.id)) broken.push('a response fired twice');
      responses.add(event.bew.side + event.id);
    }
    if (fainted.has(bew) && event.kind !== 'rule' && event.kind !== 'leave') broken.push(`${event.kind} after a faint`);
    if (event.kind === 'faint') fainted.add(bew);
  }
  return broken;
}

function stateInEngine({ armies }: PlayedBattle) {
  return armies.map(({ bews, queue, cards }) => ({
    queue: queue.map(({ ref }) => ref.slot),
    onField: bews.find(({ onField }) => onField)?.ref.slot ?? null,
    spent: cards.filter(({ source }) => source === 'response').map(({ spent }) => spent),
    bews: bews.map(({ status, critical_chance, life, counter, field_turns }) => {
      const raw = { ...status, crit: critical_chance };
      const stats = Stat.options.map((stat) => Math.max(BEW.tuning.floors[stat], raw[stat]));
      return [...stats, life, life === 0, counter, field_turns];
    }),
  }));
}

function stateInLog({ event_log }: PlayedBattle) {
  return viewAt(event_log).sides.map(({ bews, queue, onField, responses }) => ({
    queue,
    onField,
    spent: responses.map(({ spent }) => spent),
    bews: bews.map((bew) => [
      ...Stat.options.map((stat) => bew.stats[stat]),
      bew.life,
      bew.fainted,
      bew.counter,
      bew.field_turns,
    ]),
  }));
}

const BATTLES = sweep(800, 20_000);

test(`${BATTLES} random battles all end, keep every rule, and can be rebuilt from their logs`, () => {
  const random = seeded(2024);
  const anyTeam = (): Team => {
    const team = randomTeam(random, BEW);
    if (chance(random, 80)) return team;
    return { ...(chance(random, 50) ? team : withoutCards(team)), bews: team.bews.slice(0, roll(random, 1, 4)) };
  };
  const fired = new Set<string>();

  for (let seed = 0; seed < BATTLES; seed++) {
    const teams: [Team, Team] = [anyTeam(), anyTeam()];
    const before = JSON.stringify(teams);
    const battle = playBattle(teams, seed, BEW);
    const [ours, theirs] = reportOf(battle.event_log);

    const faults = brokenRules(battle);
    if (battle.result.turn > 30) faults.push('ran past turn 30');
    if (!EventLog.safeParse(battle.event_log).success) faults.push('its log fails the schema');
    if (!isDeepStrictEqual(stateInLog(battle), stateInEngine(battle))) faults.push('its log gives another state');
    if (JSON.stringify(teams) !== before) faults.push('changed the teams');
    if (sum(ours.bews.map(({ dealt }) => dealt)) !== sum(theirs.bews.map(({ taken }) => taken)))
      faults.push('its report loses damage');
    expect(faults, `seed ${seed}: ${before}`).toEqual([]);
    for (const event of battle.event_log) if (event.kind === 'rule') fired.add(event.id);
  }
  expect(fired.size).toBe(BEW.races.length + BEW.cards.length);
});
