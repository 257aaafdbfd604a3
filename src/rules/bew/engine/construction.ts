import { chance, seeded } from '../../common/random';
import { byId, personalityOf, raceOf, type BewContent } from '../content';
import type { RuleSource, SideSetup } from '../events';
import { CRITICAL_CHANCE, typesChart } from '../formulas';
import type { Rule } from '../rule';
import type { Member, Team } from '../team';
import type { Side } from '../terms';
import { runChain } from './chain';
import { duellists, isOver, record, type Army, type Battle, type Fighter, type LiveRule } from './state';
import { queueRule } from './triggers';

function liveRule(rule: Rule, source: RuleSource, id: string): LiveRule {
  return { rule, source, id, spent: false, chain: -1 };
}

function liveCard(id: string, content: BewContent): LiveRule {
  const card = byId(content.cards, id);
  return liveRule(card.rule, card.kind, id);
}

function buildFighter({ bewId, item }: Member, side: Side, slot: number, content: BewContent): Fighter {
  const { id, types, atk, spd, acc, rst, ability } = raceOf(bewId, content);
  return {
    bewId,
    race: id,
    personality: personalityOf(bewId),
    types,
    item,
    ref: { side, slot },
    status: { atk, spd, acc, rst, def: 0 },
    life: rst,
    counter: '',
    original_status: { atk, spd, acc, rst, def: 0, crit: CRITICAL_CHANCE },
    types_chart: typesChart(types, content),
    critical_chance: CRITICAL_CHANCE,
    field_turns: 0,
    onField: false,
    sawFoeFaint: false,
    markedAt: null,
    faintedAt: null,
    ability: liveRule(ability.rule, 'ability', id),
    itemRule: item === null ? null : liveCard(item, content),
  };
}

function buildArmy(team: Team, side: Side, content: BewContent): Army {
  const bews = team.bews.map((member, slot) => buildFighter(member, side, slot, content));
  const cardIds = team.map === null ? team.responses : [team.map, ...team.responses];
  return { bews, queue: bews.slice(), cards: cardIds.map((id) => liveCard(id, content)), rewbsPercent: 100 };
}

function setupOf(army: Army, { map, responses }: Team): SideSetup {
  const bews = army.bews.map(({ bewId, race, personality, types, item, original_status }) => ({
    bewId,
    race,
    personality,
    types,
    item,
    original_status,
  }));
  return { bews, map, responses: responses.slice() };
}

export function tossCoin(battle: Battle): void {
  battle.coin = chance(battle.random, 50) ? 0 : 1;
}

/** The construction phase: both queues, then abilities, and items last of all. */
export function construct(teams: readonly [Team, Team], seed: number, content: BewContent): Battle {
  const armies: [Army, Army] = [buildArmy(teams[0], 0, content), buildArmy(teams[1], 1, content)];
  const battle: Battle = {
    content,
    random: seeded(seed),
    armies,
    event_log: [],
    turn: 0,
    coin: 0,
    pending: [],
    chain: 0,
    mapChanges: [],
    winner: null,
  };
  const sides: [SideSetup, SideSetup] = [setupOf(armies[0], teams[0]), setupOf(armies[1], teams[1])];
  record(battle, { kind: 'setup', turn: 0, cause: null, sides });
  const phase = record(battle, { kind: 'phase', turn: 0, cause: null, phase: 'construction' });
  tossCoin(battle);

  for (const lead of duellists(battle)) {
    const { bews, cards } = armies[lead.ref.side];
    for (const bew of bews) queueRule(battle, bew.ability, bew, 'build', phase);
    for (const card of cards) queueRule(battle, card, lead, 'build', phase);
  }
  runChain(battle);
  if (isOver(battle)) return battle;

  for (const lead of duellists(battle)) {
    for (const bew of armies[lead.ref.side].bews) {
      if (bew.itemRule) queueRule(battle, bew.itemRule, bew, 'build', phase);
    }
  }
  runChain(battle);
  return battle;
}
