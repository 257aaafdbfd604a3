import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { hasGotAway } from '../../../src/rules/monstrinhomon';
import { closeSitting, hasDoneMission, jarOf, journeyOf, propose } from '../../../src/rules/table';
import { onProgramme } from '../../support/programme';
import { type Circle, HELPED } from './circle';

const lit = (circle: Circle) => circle.group.players.map((child) => Number(hasDoneMission(circle.group, child)));
const act = (circle: Circle, action, asked = false) => circle.must({ type: 'battle', action, asked });

function at(stop: number) {
  const { circle } = onProgramme({ stop });
  circle.group.config.rolls = 'none';
  circle.must({ type: 'told' });
  return circle;
}

function startWith(circle: Circle, kind, setback) {
  const { encounter } = propose(circle.group, kind, {}, TABLE)!;
  circle.must({ type: 'start', encounter, child: circle.id(0), setback });
  return encounter;
}

test('there are ten stops, each with a foe and a prize of its own, and the secret species live there', () => {
  const { stops, monstrinhomon } = TABLE;
  for (const part of [({ id }) => id, ({ foe }) => foe, ({ prize }) => prize.id])
    expect(new Set(stops.map(part)).size).toBe(10);
  const secret = Object.keys(monstrinhomon.species).filter((id) => monstrinhomon.species[id].role === 'secret');
  expect(stops.map(({ foe }) => foe)).toEqual(expect.arrayContaining(secret));
  const items = [
    ...stops.flatMap(({ prize, ways = [] }) => [prize, ...ways].map(({ item }) => item)),
    ...TABLE.jar.items,
  ];
  expect(items.filter((item) => !(item in monstrinhomon.items))).toEqual([]);
});

test('a stop needs its mission and its foe, pays those who are away too, and is left with the next sitting', () => {
  const circle = at(0);
  circle.must({ type: 'attend', child: circle.id(3), here: false });
  circle.start('boss');
  expect(circle.battle.foes[0].monster.monsterId).toBe('harpim');
  circle.playUntil();
  circle.must({ type: 'leaveBattle' });
  expect(circle.step({ type: 'finishStop' }).reason).toBe('notNow');
  for (const place of [0, 1, 2]) circle.must({ type: 'mission', child: circle.id(place), done: true });
  circle.must({ type: 'finishStop' });
  expect(circle.step({ type: 'finishStop' }).reason).toBe('notNow');
  expect(circle.group.players.map(({ bag }) => bag.orbeReforcado)).toEqual([1, 1, 1, 1]);

  circle.must({ type: 'end' });
  closeSitting(circle.group);
  circle.begin('2026-03-10');
  expect([journeyOf(circle.group), lit(circle)]).toEqual([
    { stop: 1, stage: 'arrived', foeBeaten: false, ways: {} },
    [0, 0, 0, 0],
  ]);
});

test('a stop that is not done waits for the next sitting, and the last leads nowhere', () => {
  for (const [stop, stage] of [
    [2, 'told'],
    [9, 'done'],
  ] as const) {
    const circle = at(stop);
    circle.group.journey!.stage = stage;
    circle.must({ type: 'end' });
    closeSitting(circle.group);
    circle.begin('2026-03-10');
    expect(journeyOf(circle.group)).toMatchObject({ stop, stage });
  }
});

describe('a mission is done by', () => {
  test.each([
    ['the child who gives a boost, for waiting', 0, [0, 1, 1, 0]],
    ['the child who asks for one, for asking', 1, [1, 0, 0, 0]],
    ['neither, for sharing', 2, [0, 0, 0, 0]],
  ])('%s', (_, stop, wanted) => {
    const circle = at(stop);
    circle.start('wild', 0);
    act(circle, { type: 'boost', boost: 'cheer', from: circle.id(1) });
    act(circle, { type: 'boost', boost: 'cheer', from: circle.id(2) }, true);
    expect(lit(circle)).toEqual(wanted);
  });

  test('the giver of a present, for sharing', () => {
    const circle = at(2);
    circle.must({ type: 'give', from: circle.id(2), to: circle.id(0), gift: { item: 'orbe' } });
    expect(lit(circle)).toEqual([0, 0, 1, 0]);
  });

  test('everyone, once all have agreed on a way', () => {
    const circle = at(3);
    const all = circle.group.players.map(({ id }) => id);
    expect(circle.step({ type: 'chooseWay', way: 0, agreed: all.slice(1) }).reason).toBe('notAgreed');
    circle.must({ type: 'chooseWay', way: 0, agreed: all });
    expect([lit(circle), circle.child(3).bag.reroll]).toEqual([[1, 1, 1, 1], 1]);
    expect(circle.step({ type: 'chooseWay', way: 1, agreed: all }).reason).toBe('notNow');
  });
});

test('every mark but “not yet” fills the jar, which opens once and keeps what ran over', () => {
  const circle = at(0);
  const children = circle.group.players.map(({ id }) => id);
  circle.group.jar = { marks: 37, opened: 0 };
  circle.must({ type: 'markSeveral', children, objective: HELPED, how: 'notYet' });
  expect(circle.step({ type: 'openJar' }).reason).toBe('notNow');
  circle.must({ type: 'markSeveral', children, objective: HELPED, how: 'helped' });
  circle.must({ type: 'openJar' });
  expect([jarOf(circle.group), circle.child(2).bag.orbeReforcado]).toEqual([{ marks: 1, opened: 1 }, 1]);
  circle.must({ type: 'unmark', mark: 1 });
  expect(jarOf(circle.group).marks).toBe(1);
  circle.must({ type: 'unmark', mark: 5 });
  expect(jarOf(circle.group).marks).toBe(0);
});

describe('a setback', () => {
  test('lets a wild go after two rounds, with the very dice that it would have had, and it stays the second time', () => {
    const [circle, plain] = [at(0), at(0)];
    const encounter = startWith(circle, 'wild', 'getaway');
    startWith(plain, 'wild', undefined);
    const rolls = (one: Circle) =>
      [0, 1].flatMap(() => act(one, { type: 'pass' })).filter(({ event }) => event.type === 'rolled');
    const rolled = rolls(circle);
    expect([rolled.length > 0, rolled]).toEqual([true, rolls(plain)]);
    expect([hasGotAway(circle.battle), plain.battle.result]).toEqual([true, null]);
    circle.must({ type: 'leaveBattle' });
    circle.must({ type: 'retry' });
    expect(circle.battle.foes[0].monster.monsterId).toBe(encounter.foes[0].species);
    expect([circle.battle.lastRound, circle.group.retry]).toEqual([undefined, null]);
  });

  test('makes a boss too strong for the first try, which tires it for the second', () => {
    const circle = at(4);
    const { level } = startWith(circle, 'boss', 'giant').foes[0];
    expect(circle.battle.foes[0].monster.level).toBe(level + 10);
    circle.playUntil();
    expect([circle.battle.result, circle.battle.round]).toEqual(['lost', 2]);
    circle.must({ type: 'leaveBattle' });
    expect([lit(circle), journeyOf(circle.group).foeBeaten]).toEqual([[0, 0, 0, 0], false]);

    circle.must({ type: 'retry' });
    const boss = circle.battle.foes[0].monster;
    expect([boss.level, boss.hp < boss.hpMax, lit(circle)]).toEqual([level, true, [1, 1, 1, 1]]);
    expect(circle.group.players.every(({ team: [one] }) => one.hp === one.hpMax)).toBe(true);
    circle.playUntil();
    expect(journeyOf(circle.group).foeBeaten).toBe(true);
  });

  test('puts a friend down unhurt until another helps, even where helping is off', () => {
    const circle = at(0);
    circle.group.config.together = false;
    startWith(circle, 'trainer', 'rescue');
    expect([circle.battle.seats[0].state, circle.battle.phase.seat]).toEqual(['out', 1]);
    act(circle, { type: 'lift', seat: 0 });
    const { hp, hpMax } = circle.child(0).team[0];
    expect([circle.battle.seats[0].state, hp]).toEqual(['fighting', hpMax]);
  });

  test('keeps its rounds, and its fallen friend, through the shelf', () => {
    const [wild, rescue] = [at(0), at(0)];
    startWith(wild, 'wild', 'getaway');
    act(wild, { type: 'pass' });
    startWith(rescue, 'trainer', 'rescue');
    for (const circle of [wild, rescue]) for (const type of ['shelve', 'resume']) circle.must({ type });
    expect([wild.battle.result, wild.battle.lastRound - wild.battle.round]).toEqual([null, 0]);
    expect(rescue.battle.seats.map(({ state }) => state)).toEqual(['out', 'fighting', 'fighting', 'fighting']);
  });

  test('is not waiting to be tried again once its foe is beaten some other way', () => {
    const circle = at(4);
    for (const setback of ['giant', undefined]) {
      circle.must({ type: 'revive' });
      startWith(circle, 'boss', setback);
      circle.playUntil();
      circle.must({ type: 'leaveBattle' });
      expect(circle.group.retry === null).toBe(!setback);
    }
  });

  test('must fit its battle', () => {
    const circle = at(0);
    const { encounter } = propose(circle.group, 'wild', {}, TABLE)!;
    expect(circle.step({ type: 'start', encounter, child: circle.id(0), setback: 'giant' }).reason).toBe('notNow');
  });
});

test.each([
  [true, 'lost', true],
  [false, 'fled', false],
])('with the programme %s, a battle that the rest lose after one has left is %s', (isOn, result, mayRetry) => {
  const circle = at(0);
  Object.assign(circle.group.config, { together: isOn, journey: isOn });
  const { encounter } = propose(circle.group, 'boss', { levels: 40 }, TABLE)!;
  circle.must({ type: 'start', encounter });
  circle.must({ type: 'attend', child: circle.id(3), here: false });
  circle.playUntil();
  expect(circle.battle.result).toBe(result);
  circle.must({ type: 'leaveBattle' });
  expect(Boolean(circle.group.retry)).toBe(mayRetry);
});

test('“Another” shows no foe of a later stop, and comes round to the stop’s own', () => {
  const { group } = at(3);
  const shown = (kind) =>
    new Set(
      Array.from({ length: 40 }, (_, turns) => propose(group, kind, { turns }, TABLE)!.encounter.foes[0].species),
    );
  expect(shown('boss')).toEqual(new Set(['touraco', 'ratazao', 'fornalhao']));
  expect(TABLE.stops.filter(({ foe }) => shown('wild').has(foe)).map(({ id }) => id)).toEqual(['nest', 'ford']);
});
