import { BEW } from '../../../src/content/bew';
import { bewIdOf, byId, playBattle, Rule, viewAt } from '../../../src/rules/bew';
import type { BewEvent, BewRef, EventOf, PersonalityCode, Race, RuleInput, Team } from '../../../src/rules/bew';

/** A test bew. Unless told otherwise it is Brave, never misses, has no ability and is neutral to its like. */
export interface Dummy extends Partial<Pick<Race, 'atk' | 'spd' | 'acc' | 'rst' | 'types'>> {
  personality?: PersonalityCode;
  /** A real race's id, to borrow its ability, or a rule. */
  ability?: string | RuleInput;
  item?: string;
}
export type Lineup = Dummy[] | { bews: Dummy[]; map?: string; responses?: string[] };

const NO_ABILITY: RuleInput = { trigger: 'build', percent: 0, effects: [{ kind: 'cure' }] };

export function setUp(a: Lineup, b: Lineup, turns = 1) {
  const races: Race[] = [];
  const teamOf = (lineup: Lineup): Team => {
    const { bews, map = null, responses = [] } = Array.isArray(lineup) ? { bews: lineup } : lineup;
    const members = bews.map(({ personality = 'COR', ability = NO_ABILITY, item = null, ...stats }) => {
      const name = 'bews.dummy';
      const borrowed = typeof ability === 'string';
      const race: Race = {
        id: borrowed ? ability : 'dummy',
        number: races.length + 1,
        name,
        ...{ types: ['GE', 'GE'], atk: 10, spd: 10, acc: 100, rst: 100 },
        ...stats,
        ability: borrowed ? byId(BEW.races, ability).ability : { name, rule: Rule.parse(ability) },
      };
      races.push(race);
      return { bewId: bewIdOf(personality, race), item };
    });
    return { bews: members, map, responses };
  };
  const teams: [Team, Team] = [teamOf(a), teamOf(b)];
  return { teams, content: { ...BEW, races, tuning: { ...BEW.tuning, maxTurns: turns } } };
}

/** `A1` is the first bew of the first team. */
const nameOf = ({ side, slot }: BewRef) => `${'AB'[side]}${slot + 1}`;

function lineOf(event: BewEvent) {
  if (event.kind === 'phase') return `phase ${event.phase}`;
  if (event.kind === 'step') return `step ${event.step}`;
  if (!('bew' in event)) return event.kind;
  const who = nameOf(event.bew);
  if (event.kind === 'strike') return `${who} ${event.miss ? 'misses' : 'hits'}`;
  if (event.kind === 'rule') return `${who} uses ${event.id}`;
  if (event.kind === 'damage') return `${who} takes ${event.amount}`;
  if (event.kind === 'heal') return `${who} heals ${event.amount}`;
  if (event.kind === 'stat') return `${who} ${event.stat}${event.by > 0 ? '+' : ''}${event.by}`;
  if (event.kind === 'marker') return `${who} ${event.marker} ${event.change}`;
  if (event.kind === 'pass') return `${who} passes ${event.why}`;
  return `${who} ${event.kind}s`;
}

function read(battle: ReturnType<typeof playBattle>) {
  const log = battle.event_log;
  const lines = log.map(lineOf);
  return {
    ...battle,
    log,
    lines,
    view: viewAt(log),
    all: <Kind extends BewEvent['kind']>(kind: Kind) => log.filter((event) => event.kind === kind) as EventOf<Kind>[],
    /** The lines that match. */
    only: (pattern: RegExp) => lines.filter((line) => pattern.test(line)),
    /** The same, each after its turn's number. */
    dated: (pattern: RegExp) => lines.flatMap((line, i) => (pattern.test(line) ? `${log[i]!.turn}: ${line}` : [])),
    /** Each firing of an ability or a card: its turn and what it did. */
    firings: (id: string) =>
      log.flatMap((event, index) => {
        if (event.kind !== 'rule' || event.id !== id) return [];
        const effects = log.filter((later) => later.cause === index && !(later.kind === 'stat' && later.expired));
        return `${event.turn}: ${effects.map(lineOf).join(', ')}`;
      }),
  };
}
export type Fight = ReturnType<typeof read>;

/** The same battle on many seeds. */
export function fights(a: Lineup, b: Lineup, turns: number, count: number) {
  const { teams, content } = setUp(a, b, turns);
  return Array.from({ length: count }, (_, seed) => read(playBattle(teams, seed, content)));
}

/** The battle on the first seed that has no critical and whatever else the test asks of the rolls. */
export function fight(a: Lineup, b: Lineup, turns = 1, wanted: (battle: Fight) => boolean = () => true) {
  const { teams, content } = setUp(a, b, turns);
  for (let seed = 0; seed < 2000; seed++) {
    const battle = read(playBattle(teams, seed, content));
    if (!battle.all('strike').some(({ critical }) => critical) && wanted(battle)) return battle;
  }
  throw new Error('No seed gives the battle wanted');
}

export const percentOf = <T>(items: T[], holds: (item: T) => boolean) =>
  (items.filter(holds).length * 100) / items.length;

/** Marks the foe as it enters. */
export const marking = (marker: 'poison' | 'fear' | 'passion'): RuleInput => ({
  trigger: 'enter',
  effects: [{ kind: 'mark', marker }],
});
