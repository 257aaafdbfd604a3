import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { pick, type Random, roll, seeded } from '../../../src/rules/common/random';
import { Boost, CLASS_IDS, legalActions } from '../../../src/rules/monstrinhomon';
import {
  allMonsters,
  boosters,
  DEEDS,
  FEELINGS,
  flawOf,
  HOWS,
  lacksClass,
  mayTravel,
  Play,
  present,
  propose,
  SETBACK_KINDS,
  SETBACKS,
  type TableAction,
} from '../../../src/rules/table';
import { sweep } from '../../sweep';
import { Circle } from './circle';

const SPECIES = Object.keys(TABLE.monstrinhomon.species).slice(0, 24);

function anyCircle(random: Random) {
  const children = Array.from({ length: roll(random, 1, 8) }, () => ['Ana', pick(random, CLASS_IDS)]);
  const circle = new Circle(children, { seed: roll(random, 0, 9999), here: 0 });
  circle.group.config.rolls = pick(random, ['none', 'players', 'all']);
  circle.group.config.patterns = pick(random, [false, true]);
  if (roll(random, 1, 3) > 1) {
    Object.assign(circle.group.config, { together: true, round: true, journey: true, schedule: [...TABLE.schedule] });
    // So that a short sweep also meets a fork, a prize and a full jar.
    circle.group.journey = { stop: pick(random, [0, 3]), stage: 'arrived', foeBeaten: true, ways: {} };
    circle.group.jar = { marks: TABLE.jar.marks - 3, opened: 0 };
    for (const child of circle.group.players) child.mission = roll(random, 0, 5) && circle.group.journey.stop + 1;
  }
  children.forEach((_, place) => {
    const child = circle.child(place);
    child.bag.reroll = 2;
    // So that a short sweep also meets keepsakes, and a child with none of their class.
    child.afterlifeCurrency = roll(random, 0, 3);
    if (roll(random, 1, 4) === 1) {
      child.team = [];
      circle.give(place, pick(random, SPECIES));
      return;
    }
    for (let count = roll(random, 0, 8); count > 0; count--)
      circle.give(place, pick(random, SPECIES), roll(random, 1, 26));
  });
  return circle;
}

function anyTrade({ group }: Circle, random: Random): TableAction {
  const offers = [0, 1].map(() => {
    const child = pick(random, group.players);
    return { child: child.id, monster: pick(random, allMonsters(child)).id };
  });
  return { type: 'trade', offers, agreed: offers.map(({ child }) => child) };
}

/** Any step that a therapist or a child could try, allowed or not. */
function anyAction(circle: Circle, random: Random): TableAction {
  const { group } = circle;
  if (group.currentEncounter && roll(random, 1, 10) > 3) {
    if (circle.battle.result) return { type: 'leaveBattle' };
    const boosts = boosters(group, TABLE).map(({ id }) => ({
      type: 'boost',
      boost: pick(random, Boost.options),
      from: id,
    }));
    const action = pick(random, [...legalActions(circle.field), ...boosts]);
    return { type: 'battle', action: action.type === 'roll' ? { type: 'roll', natural: roll(random, 1, 20) } : action };
  }
  if (mayTravel(group, TABLE) && roll(random, 0, 1) > 0) return { type: 'travel' };
  const someone = pick(random, group.players);
  const child = someone.id;
  const monster = pick(random, allMonsters(someone)).id;
  const objective = pick(random, group.objectives);
  const item = pick(random, Object.keys(TABLE.monstrinhomon.items));
  const wishes = { child, levels: roll(random, -2, 12), turns: roll(random, 0, 30) };
  const proposal = propose(group, pick(random, ['wild', 'trainer', 'boss']), wishes, TABLE);
  const setback = SETBACKS.find((one) => SETBACK_KINDS[one] === proposal?.encounter.kind && roll(random, 0, 1) > 0);
  const start = proposal ? { type: 'start', encounter: proposal.encounter, child, setback } : { type: 'rest' };
  const marking = { objective: objective.id, how: HOWS[roll(random, 0, HOWS.length)], quiet: roll(random, 0, 1) > 0 };
  const mark = { type: 'mark', child, ...marking };
  const everyone = present(group).map(({ id }) => id);
  const friend = pick(random, group.players).id;
  const keeping = [
    { type: 'buy', item, count: 1 },
    { type: 'sell', item, count: 1 },
    { type: 'useItem', item, monster },
    { type: 'toBox', monster },
    { type: 'toTeam', monster },
    { type: 'reorder', monster, to: 0 },
  ];
  return pick(random, [
    ...[start, start, mark, mark, mark, anyTrade(circle, random), anyTrade(circle, random)],
    { type: 'unmark', mark: roll(random, 0, circle.sitting.marksMade) },
    { type: 'attend', child, here: !present(group).includes(someone) },
    { type: 'manage', child, action: pick(random, keeping) },
    { type: 'keepsake', child, keepsake: pick(random, ['marble', 'boat']) },
    { type: 'giveStarter', child: present(group).find(lacksClass)?.id ?? child },
    { type: pick(random, ['rest', 'revive', 'shelve', 'resume', 'resume']) },
    { type: 'tickObjective', id: objective.id, active: roll(random, 0, 3) > 0 },
    { type: 'markSeveral', children: everyone, ...marking },
    { type: 'give', from: child, to: friend, gift: pick(random, [{ monster }, { item }]) },
    { type: pick(random, ['told', 'finishStop', 'travel', 'openJar', 'award']) },
    { type: pick(random, ['told', 'finishStop', 'travel', 'retry']) },
    { type: 'mission', child, done: roll(random, 0, 3) > 0 },
    { type: 'chooseWay', way: roll(random, 0, 1), agreed: everyone },
    { type: 'turnStep', to: roll(random, 0, 12) },
    { type: 'answer', child, feeling: pick(random, FEELINGS), helper: friend },
  ]);
}

const seeds = (check: (random: Random) => void, numRuns: number) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seeded(seed))),
    { seed: 7, numRuns, endOnFailure: true },
  );

test('any run of steps, then as many undos, gives back the first state and each one on the way', () => {
  const deeds = new Set<string>();
  let runs = 0;
  seeds(
    (random) => {
      // The quick sweep stops as soon as every deed has been undone.
      if (++runs > sweep(3, 600) && deeds.size === DEEDS.length) return;
      const circle = anyCircle(random);
      const states = [JSON.stringify(circle.group)];
      circle.begin('2026-03-03', Math.min(6, roll(random, 1, circle.group.players.length)));
      for (let step = 0; step <= 150; step++) {
        const [before, depth] = [JSON.stringify(circle.group), circle.play.undo.length];
        const outcome = circle.step(step < 150 ? anyAction(circle, random) : { type: 'end', shelf: 'current' });
        if (circle.play.undo.length > depth) states.push(before);
        else expect(JSON.stringify(circle.group), outcome.reason).toBe(before);
        expect(flawOf({ group: circle.group, sittings: [] }, TABLE)).toBeNull();

        const asked = circle.group.currentEncounter?.children[circle.battle.phase.seat];
        if (asked) expect(present(circle.group).map(({ id }) => id)).toContain(asked);
      }
      // As after a reload.
      circle.play = Play.parse(JSON.parse(JSON.stringify(circle.play)));
      for (const state of states.reverse()) {
        deeds.add(circle.undo());
        deepStrictEqual(circle.group, JSON.parse(state));
      }
      expect(circle.undo()).toBe('nothingToUndo');
    },
    sweep(40, 600),
  );
  expect([...deeds].sort()).toEqual([...DEEDS].sort());
});

test('a trade never makes or loses a monstrinho', () => {
  let trades = 0;
  seeds(
    (random) => {
      const circle = anyCircle(random);
      circle.begin('2026-03-03', Math.min(6, circle.group.players.length));
      const census = () => ({
        all: circle.group.players
          .flatMap(allMonsters)
          .map((one) => JSON.stringify({ ...one, ownerId: '' }))
          .sort(),
        counts: circle.group.players.map((child) => allMonsters(child).length),
      });
      const before = census();
      for (let tries = 0; tries < 20; tries++) {
        if (circle.step(anyTrade(circle, random)).ok) trades++;
        expect(census()).toEqual(before);
      }
      for (const child of circle.group.players) {
        expect(child.team.length).toBeLessThanOrEqual(6);
        expect(allMonsters(child).filter(({ ownerId }) => ownerId !== child.id)).toEqual([]);
      }
    },
    sweep(20, 2000),
  );
  expect(trades).toBeGreaterThan(150);
});

test('a patch that does not fit changes nothing, and ends the undo', () => {
  const circle = new Circle();
  const before = structuredClone(circle.group);
  for (const patch of ['{', '[[["players","0","coins"],-1]]', '[[["no","such"],1]]']) {
    circle.play.undo.push({ deed: 'mark', patch });
    expect([circle.undo(), circle.play.undo, circle.group]).toEqual(['nothingToUndo', [], before]);
  }
});
