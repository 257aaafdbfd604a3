import { expect, test } from 'vitest';
import { sum } from '../../../src/rules/common/lists';
import { chance, pick, type Random, roll, seeded } from '../../../src/rules/common/random';
import {
  adopt,
  Battle,
  BattleAction,
  type BattleEvent,
  battleXp,
  CLASS_IDS,
  EncounterKind,
  type Field,
  legalActions,
  monsterAt,
  newMonster,
  newPlayer,
  Player,
  raiseTeam,
  refusalOf,
  type Slot,
  startBattle,
  stepBattle,
  xpToNext,
} from '../../../src/rules/monstrinhomon';
import { sweep } from '../../sweep';
import { content, seeds } from './arena';
import { same, savedAndLoaded } from './saves';

const BATTLES = sweep(60, 10_000);
const MOST_STEPS = 5000;
const SPECIES = Object.keys(content.species);
const ITEMS = Object.keys(content.items);

function anyPlayer(random: Random, seat: number, level: number) {
  const player = newPlayer(pick(random, CLASS_IDS), content, { id: `p${seat}` });
  raiseTeam(player, level, content);
  const ownClass = SPECIES.filter((id) => content.species[id]!.class === player.class);
  for (let left = roll(random, 0, 5); left > 0; left--) {
    adopt(player, newMonster(pick(random, chance(random, 40) ? ownClass : SPECIES), level, content));
  }
  for (const item of ITEMS) if (chance(random, 50)) player.bag[item] = roll(random, 1, 3);
  return player;
}

function anyBattle(random: Random, seed: number) {
  const kind = pick(random, EncounterKind.options);
  const level = pick(random, [5, 9, 10, 24, 25, 45]);
  const players = seeds(kind === 'wild' ? 1 : roll(random, 1, 6)).map((seat) => anyPlayer(random, seat, level));
  const foes = seeds(kind === 'trainer' ? roll(random, 1, 6) : 1).map(() => ({
    species: kind === 'boss' && chance(random, 30) ? 'fornalhao' : pick(random, SPECIES),
    level: level + roll(random, -4, 6),
  }));
  const region = pick(random, Object.keys(content.regions));
  const enteredRolls = pick(random, ['none', 'players', 'all'] as const);
  const options = { enteredRolls, patterns: chance(random, 60), gentle: chance(random, 20) };
  const before = structuredClone(players);
  return { players, before, ...startBattle(players, { kind, foes, region }, seed, content, options) };
}

/** Well formed, but as likely as not against the rules. */
function anyAction(random: Random): BattleAction {
  const index = roll(random, 0, 5);
  const target: Slot = { side: pick(random, ['players', 'foes'] as const), index };
  const monster = `p${index}-${roll(random, 1, 7)}`;
  const item = pick(random, ITEMS);
  return pick<BattleAction>(random, [
    { type: 'attack', target },
    { type: 'skill', skill: pick(random, Object.keys(content.skills)), target },
    { type: 'item', item, seat: index, monster },
    { type: 'capture', item },
    { type: 'switch', monster },
    { type: 'flee' },
    { type: 'roll', natural: roll(random, 1, 20) },
    { type: 'reroll', accept: true },
  ]);
}

/** Fleeing and switching are mostly drawn again, or few battles would be fought out. */
function anyLegalAction(random: Random, field: Field) {
  const legal = legalActions(field);
  const action = pick(random, legal);
  return action.type === 'flee' || action.type === 'switch' ? pick(random, legal) : action;
}

const json = JSON.stringify;
const placeOf = (slot: Slot | null) => (slot ? slot.side + slot.index : '');
const everyone = ({ battle, players }: Field) => [
  ...players.flatMap(({ team }) => team),
  ...battle.foes.map(({ monster }) => monster),
];
const totalXp = ({ level, xp }: Player['team'][number]) =>
  xp + sum(seeds(level - 1).map((below) => xpToNext(below + 1)));

/** What a scene would show for HP and ENE, knowing only the events. */
class Screen {
  shown = new Map<string, { slot: Slot; hp: number; ene: number }>();

  show(event: BattleEvent) {
    if (event.type === 'entered')
      this.shown.set(placeOf(event.who), { slot: event.who, hp: event.monster.hp, ene: event.monster.ene });
    const slot = event.type === 'hit' || event.type === 'itemUsed' ? event.target : 'who' in event ? event.who : null;
    const bars = this.shown.get(placeOf(slot));
    if (bars && 'hp' in event) bars.hp = event.hp;
    if (bars && 'ene' in event) bars.ene = event.ene;
  }

  agreesWith(field: Field) {
    return [...this.shown.values()].every(
      ({ slot, hp, ene }) => monsterAt(field, slot).hp === hp && monsterAt(field, slot).ene === ene,
    );
  }
}

function checkRewards({ battle, players }: Field, before: Player[], log: BattleEvent[]) {
  const xp = sum(battle.foes.map(({ monster }) => battleXp(battle.xpBase, monster.level, monster.rarity)));
  const topLevel = Math.max(...battle.foes.map(({ monster }) => monster.level));
  const prize = { wild: 0, trainer: 10 + topLevel, boss: 30 + 2 * topLevel }[battle.kind];
  for (const [seat, player] of players.entries()) {
    const paid = (battle.result === 'won' || battle.result === 'caught') && battle.seats[seat]!.state !== 'fled';
    const bag = { ...before[seat]!.bag };
    let coins = prize;
    for (const event of log) {
      if (event.type === 'critical' && event.bonus.kind === 'coins' && event.who.index === seat)
        coins += event.bonus.coins;
      if ('left' in event && event.seat === seat) bag[event.item]!--;
      if (event.type === 'rewarded' && event.seat === seat)
        for (const { item, count } of event.items) bag[item] = (bag[item] ?? 0) + count;
    }
    expect(player.coins).toBe(paid ? coins : 0);
    expect(player.bag).toEqual(Object.fromEntries(Object.entries(bag).filter(([, count]) => count !== 0)));
    expect(before[seat]!.team.map((old, index) => totalXp(player.team[index]!) - totalXp(old))).toEqual(
      before[seat]!.team.map((old) => (paid && old.class === player.class ? xp : 0)),
    );
  }
  expect(log.filter(({ type }) => type === 'ended')).toEqual([log.at(-1)]);
}

test('the sweep’s own save loses nothing unnoticed, and its comparison misses nothing', () => {
  const { battle, players } = anyBattle(seeded(1), 1);
  const state = { battle, players };
  expect(savedAndLoaded(state)).toStrictEqual(JSON.parse(json(state)));
  expect(savedAndLoaded(state).players[0]!.team[0]).not.toBe(players[0]!.team[0]);
  for (const lost of [undefined, NaN, Infinity, -0, new Set(), () => 1])
    expect(() => savedAndLoaded({ list: [{ lost }] })).toThrow('A save cannot hold');
  expect(same(state, savedAndLoaded(state))).toBe(true);
  for (const other of [{ a: [2] }, { a: [1, 1] }, { a: [] }, { b: [1] }, { a: [1], b: 1 }, { a: null }, {}])
    expect(same({ a: [1] }, other)).toBe(false);
});

test(`${BATTLES} battles of random legal actions end, stay in range, pay once, and survive a save at every step`, () => {
  const results = new Set();
  const phases = new Set();
  for (const seed of seeds(BATTLES)) {
    const random = seeded(seed);
    const { battle, players, before, events: log } = anyBattle(random, seed);
    const field = { battle, players, content };
    const screen = new Screen();
    const check = (holds: boolean, what: string) =>
      holds || expect.fail(`Seed ${seed}, round ${battle.round}: ${what}`);
    log.forEach((event) => screen.show(event));

    for (let steps = 0; !battle.result; steps++) {
      check(steps < MOST_STEPS, 'the battle does not end');
      check(screen.agreesWith(field), 'the events do not add up to the state');
      phases.add(battle.phase.type);
      const loaded = savedAndLoaded({ battle, players });
      const wild = anyAction(random);
      const reason = refusalOf(field, wild);
      if (reason)
        check(same(stepBattle(battle, players, wild, content), { ok: false, reason }), 'a refusal was not kept');
      const action = BattleAction.parse(anyLegalAction(random, field));
      check(same({ battle, players }, loaded), 'a refusal or a question changed the state');

      const outcome = stepBattle(battle, players, action, content);
      check(Battle.safeParse(loaded.battle).success, 'the save does not load');
      const replayed = stepBattle(loaded.battle, loaded.players, action, content);
      check(same(outcome, replayed) && same({ battle, players }, loaded), 'the saved battle went another way');
      if (!outcome.ok) return expect.fail(`Seed ${seed}: a legal ${json(action)} was refused`);
      check(
        everyone(field).every(({ hp, hpMax, ene, eneMax }) => hp >= 0 && hp <= hpMax && ene >= 0 && ene <= eneMax),
        'HP or ENE is out of range',
      );
      log.push(...outcome.events);
      outcome.events.forEach((event) => screen.show(event));
    }

    results.add(battle.result);
    const save = json({ battle, players });
    expect(stepBattle(battle, players, anyAction(random), content)).toEqual({ ok: false, reason: 'battleOver' });
    expect({ battle: Battle.parse(battle), players: Player.array().parse(players) }).toEqual(JSON.parse(save));
    checkRewards(field, before, log);
  }
  expect(results).toEqual(new Set(['won', 'caught', 'lost', 'fled']));
  expect(phases).toEqual(new Set(['choose', 'roll', 'reroll', 'replace']));
});
