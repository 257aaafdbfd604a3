import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { canFight } from '../../../src/rules/monstrinhomon';
import {
  closeSitting,
  foeRoller,
  helpfulTrades,
  isVeteran,
  lacksClass,
  propose,
  suggest,
  tradeEffect,
  whoCouldTrade,
} from '../../../src/rules/table';
import { Circle, FOUR, HELPED } from './circle';

const inBattle = (circle: Circle) => circle.field.players.map(({ name }) => name);
const starterOf = (circle: Circle, place: number): [number, string] => [place, circle.child(place).team[0].id];

describe('encounters', () => {
  test('8.1 a wild is for one chosen child; 8.2 and 8.3 a trainer and a boss are for everyone', () => {
    const seats = (['wild', 'trainer', 'boss'] as const).map((kind) => {
      const circle = new Circle();
      circle.start(kind, 2);
      return [inBattle(circle).length, circle.battle.foes.length, inBattle(circle)[0]];
    });
    expect(seats).toEqual([
      [1, 1, 'Bia'],
      [4, 4, 'João'],
      [4, 1, 'João'],
    ]);
  });

  test('the game suggests the child who has waited longest, and a battle for all after two wilds', () => {
    const circle = new Circle();
    const played = Array.from({ length: 7 }, () => {
      circle.start(suggest(circle.group, TABLE).kind);
      const { kind } = circle.battle;
      const [first] = inBattle(circle);
      circle.must({ type: 'leaveBattle' });
      return kind === 'wild' ? first : kind;
    });
    expect(played).toEqual(['João', 'Ana Lu', 'trainer', 'Bia', 'Caio', 'boss', 'João']);
  });

  test("a suggestion fits the fighters' level, shows its minutes, and can be changed", () => {
    const { group } = new Circle();
    const before = structuredClone(group);
    const offer = (kind, wishes = {}) => propose(group, kind, wishes, TABLE)!;
    const kinds = ['wild', 'trainer', 'boss'].map((kind) => offer(kind));
    expect(kinds.map(({ encounter, minutes }) => [encounter.foes[0].level, minutes])).toEqual([
      [4, 3],
      [4, 6],
      [3, 13],
    ]);
    expect([3, -50, 500].map((levels) => offer('wild', { levels }).encounter.foes[0].level)).toEqual([7, 1, 99]);
    const wilds = Array.from(
      { length: 60 },
      (_, step) => offer('wild', { turns: step - 30 }).encounter.foes[0].species,
    );
    expect(new Set(wilds).size).toBe(28);
    expect(group).toEqual(before);
  });

  test('past level 45 it is time to raise a new catch', () => {
    const circle = new Circle();
    circle.child(1).team[0].level = 46;
    circle.child(0).team[0].level = 45;
    expect([0, 1].map((place) => isVeteran(circle.group, circle.child(place), TABLE))).toEqual([false, true]);
  });

  test('3.3 the child enters the d20, and nothing outside 1 to 20 is taken', () => {
    const circle = new Circle();
    circle.start('boss');
    circle.must({ type: 'battle', action: { type: 'attack' } });
    const enter = (natural) => circle.step({ type: 'battle', action: { type: 'roll', natural } });
    expect([0, 21, 2.5, NaN].map((natural) => enter(natural).reason)).toEqual(Array(4).fill('badRoll'));
    expect(enter(14).events[0].event).toMatchObject({ type: 'rolled', natural: 14 });
  });

  test('children who wait take turns rolling for the wild', () => {
    const circle = new Circle();
    circle.start('wild', 1);
    circle.battle.foes[0].monster.ene = 0;
    const rollers: string[] = [];
    while (rollers.length < 4) {
      const { phase } = circle.battle;
      if (phase.type === 'roll' && phase.attempt.by.side === 'foes') rollers.push(foeRoller(circle.group)!.name);
      circle.must({
        type: 'battle',
        action: phase.type === 'roll' ? { type: 'roll', natural: 1 } : { type: 'attack' },
      });
    }
    expect(rollers).toEqual(['João', 'Bia', 'Caio', 'João']);
  });

  test('with nobody waiting, or with the dice left to the game, the game rolls', () => {
    const alone = new Circle(FOUR.slice(0, 1));
    alone.start('wild');
    alone.must({ type: 'battle', action: { type: 'attack' } });
    alone.must({ type: 'battle', action: { type: 'roll', natural: 1 } });
    expect([alone.battle.phase.type, alone.battle.round]).toEqual(['choose', 2]);
    alone.group.config.rolls = 'none';
    alone.must({ type: 'battle', action: { type: 'attack' } });
    expect([alone.battle.phase.type, alone.battle.round]).toEqual(['choose', 3]);
  });

  test('a reward is paid once, and ending a battle early costs nothing', () => {
    const circle = new Circle();
    circle.start('trainer');
    circle.playUntil();
    const paid = structuredClone(circle.group.players);
    expect(paid[0].coins).toBeGreaterThanOrEqual(44);
    expect(circle.step({ type: 'battle', action: { type: 'attack' } }).ok).toBe(false);
    circle.must({ type: 'leaveBattle' });
    circle.start('boss');
    circle.must({ type: 'leaveBattle' });
    expect(circle.group.players.map(({ coins, bag, team }) => [coins, bag, team])).toEqual(
      paid.map(({ coins, bag, team }) => [coins, bag, team]),
    );
  });

  test('a shelved battle waits, hurt as it was, for whoever comes next time', () => {
    const circle = new Circle();
    circle.start('boss');
    circle.playUntil(() => circle.battle.round === 2);
    const { hp, hpMax } = circle.battle.foes[0].monster;
    expect(hp).toBeLessThan(hpMax);
    circle.must({ type: 'end' });
    closeSitting(circle.group);
    circle.begin('2026-03-10', 2);
    circle.must({ type: 'resume' });
    expect([inBattle(circle), circle.battle.foes[0].monster.hp]).toEqual([['João', 'Ana Lu'], hp]);
    expect(circle.group.shelved).toBeNull();
  });

  test("the free rest wakes only a child's last fighter; the others wake when the therapist says, or next time", () => {
    const circle = new Circle();
    const awake = () => circle.child(0).team.map(({ hp, hpMax }) => hp === hpMax);
    circle.give(0, 'jabutim');
    circle.faint(0);
    circle.must({ type: 'rest' });
    expect([awake(), circle.step({ type: 'rest' }).ok]).toEqual([[true, false], false]);
    circle.must({ type: 'revive' });
    expect(awake()).toEqual([true, true]);
    circle.faint(0);
    circle.must({ type: 'end' });
    closeSitting(circle.group);
    circle.begin('2026-03-10');
    expect(awake()).toEqual([true, true]);
  });

  test("reading a battle's end is no step: the undo takes back the last roll", () => {
    const circle = new Circle();
    circle.start('trainer');
    circle.playUntil();
    const steps = circle.play.undo.length;
    expect(circle.battle.news![0]).toMatchObject({ type: 'spoils', xp: { length: 4 } });
    while (circle.step({ type: 'battle', action: { type: 'seen' } }).ok);
    expect([circle.battle.news, circle.play.undo.length]).toEqual([[], steps]);
    expect([circle.undo(), circle.battle.result, circle.battle.news]).toEqual(['roll', null, undefined]);
  });

  test('a step that is undone and made again gives the same result', () => {
    const circle = new Circle();
    circle.start('trainer');
    circle.must({ type: 'battle', action: { type: 'attack' } });
    const first = structuredClone([circle.must({ type: 'battle', action: { type: 'roll' } }), circle.group]);
    expect(circle.undo()).toBe('roll');
    expect([circle.must({ type: 'battle', action: { type: 'roll' } }), circle.group]).toEqual(first);
  });
});

describe('trades', () => {
  test('2.2 the game points out a trade that helps both, and it needs a yes from each', () => {
    const circle = new Circle();
    const [owl, tortoise] = [circle.give(0, 'corujuz'), circle.give(1, 'jabutim')];
    circle.give(2, 'corujuz');
    expect(helpfulTrades(circle.group).map((offers) => offers.map(({ monster }) => monster))).toEqual([
      [owl.id, tortoise.id],
    ]);
    expect([[], [0], [1], [0, 2]].map((yes) => circle.swap([0, owl.id], [1, tortoise.id], yes).reason)).toEqual(
      Array(4).fill('notAgreed'),
    );
    expect(circle.swap([0, owl.id], [1, tortoise.id]).ok).toBe(true);
    expect(circle.child(0).team[1]).toMatchObject({ monsterId: 'jabutim', ownerId: circle.id(0) });
    expect(circle.child(1).album.caught).toContain('corujuz');
    expect(helpfulTrades(circle.group)).toEqual([]);
  });

  test("nobody trades with themselves, with another's monstrinho, or in a battle", () => {
    const circle = new Circle();
    const [one, other] = [starterOf(circle, 0), starterOf(circle, 1)];
    expect(circle.swap(one, one).reason).toBe('sameChild');
    expect(circle.swap([0, other[1]], [1, one[1]]).reason).toBe('unknownMonster');
    circle.start('wild', 3);
    expect(circle.swap(one, other).reason).toBe('inBattle');
  });

  test("a team that trades away its only fighter takes the box's", () => {
    const circle = new Circle();
    for (let count = 0; count < 5; count++) circle.give(0, 'quatino');
    const boxed = circle.give(0, 'jabutim');
    circle.swap(starterOf(circle, 0), starterOf(circle, 1));
    expect([circle.child(0).team.at(-1)!.id, circle.child(0).team.length]).toEqual([boxed.id, 6]);
  });
});

describe('nobody blocks the others', () => {
  test('a child whose fighters have all fainted sits out, and comes back in when revived', () => {
    const circle = new Circle();
    circle.faint(0);
    expect(propose(circle.group, 'wild', {}, TABLE)!.children[0].name).toBe('Ana Lu');
    circle.start('trainer');
    expect(inBattle(circle)).toEqual(['Ana Lu', 'Bia', 'Caio']);
    circle.must({ type: 'revive' });
    expect(inBattle(circle)).toContain('João');
    circle.playUntil();
    expect(circle.battle.result).toBe('won');
  });

  test('2.2 a child with none of their class is kept from battle, told who could trade, and can be given a starter', () => {
    const circle = new Circle();
    const [given, received] = [circle.child(0).team[0], circle.give(1, 'quatino')];
    expect(tradeEffect(circle.child(0), given, received)).toBe('losesLast');
    circle.swap([0, given.id], [1, received.id]);
    expect(lacksClass(circle.child(0))).toBe(true);
    expect(whoCouldTrade(circle.group, circle.child(0)).map(({ name }) => name)).toEqual(['Ana Lu']);
    const { encounter } = propose(circle.group, 'wild', {}, TABLE)!;
    expect(circle.step({ type: 'start', encounter, child: circle.id(0) }).reason).toBe('noClassMonster');

    circle.mark(0, HELPED, HELPED);
    circle.start('trainer');
    circle.playUntil();
    expect([inBattle(circle), circle.battle.result]).toEqual([['Ana Lu', 'Bia', 'Caio'], 'won']);
    circle.must({ type: 'leaveBattle' });
    circle.must({ type: 'giveStarter', child: circle.id(0) });
    expect([canFight(circle.child(0)), circle.step({ type: 'giveStarter', child: circle.id(0) }).ok]).toEqual([
      true,
      false,
    ]);
  });

  test('a child who comes late joins the battle from its next round, and shares the prize', () => {
    const circle = new Circle(FOUR, { here: 3 });
    circle.start('boss');
    circle.must({ type: 'attend', child: circle.id(3), here: true });
    circle.playUntil(() => circle.battle.phase.seat === 3);
    expect(circle.battle.round).toBe(2);
    circle.playUntil();
    expect(circle.child(3).coins).toBeGreaterThan(30);
  });

  test.each(['choose', 'roll'])('a child who leaves in mid-battle, asked to %s, passes the turn on', (phase) => {
    const circle = new Circle();
    circle.start('trainer');
    const { seat } = circle.battle.phase;
    if (phase === 'roll') circle.must({ type: 'battle', action: { type: 'attack' } });
    circle.must({ type: 'attend', child: circle.id(seat), here: false });
    circle.playUntil(() => circle.battle.phase.seat === seat);
    expect([circle.battle.result, circle.child(seat).coins]).toEqual(['won', 30]);
  });

  test('when the child who faces a wild leaves, the battle is over', () => {
    const circle = new Circle();
    circle.start('wild', 0);
    circle.must({ type: 'attend', child: circle.id(0), here: false });
    expect(circle.battle.result).toBe('fled');
  });

  test('a seventh child waits for a place, and then takes the seat that was left', () => {
    const circle = new Circle([...FOUR, ...FOUR].slice(0, 7), { here: 6 });
    circle.start('boss');
    const arrive = () => circle.step({ type: 'attend', child: circle.id(6), here: true });
    expect(arrive().reason).toBe('tableFull');
    circle.must({ type: 'attend', child: circle.id(1), here: false });
    arrive();
    expect(circle.group.currentEncounter!.children[1]).toBe(circle.id(6));
  });

  test('two children with the same name are told apart, and keep their own points', () => {
    const circle = new Circle([FOUR[0], ['joão', 'guerreiro']]);
    circle.mark(1, HELPED, HELPED);
    expect(circle.group.players.map((child) => [child.colour, child.afterlifeCurrency])).toEqual([
      ['gold', 0],
      ['blue', 1],
    ]);
    circle.start('trainer');
    circle.playUntil();
    expect(circle.battle.result).toBe('won');
  });
});

test("a child's class can be changed until their first sitting", () => {
  const circle = new Circle(FOUR, { here: 1 });
  const change = (place) =>
    circle.step({ type: 'saveChild', id: circle.id(place), name: 'Lia', portrait: 'bob', classId: 'bardo' });
  expect([change(0).reason, change(1).ok, circle.child(1).team[0].class]).toEqual(['classIsSet', true, 'bardo']);
});

test('foes play by the book alone until she chooses that they show their moves, and a battle keeps the way it began', () => {
  const circle = new Circle();
  const encounter = { kind: 'boss', region: 'meadow', foes: [{ species: 'touraco', level: 5 }] };
  circle.must({ type: 'start', encounter });
  circle.group.config.patterns = true;
  for (const type of ['shelve', 'resume']) circle.must({ type });
  expect(circle.battle.foes[0].pattern).toBeUndefined();
  circle.must({ type: 'leaveBattle' });
  circle.must({ type: 'start', encounter });
  expect(circle.battle.foes[0].pattern).toMatchObject({ steps: ['attack', 'attack', 'windUp'], shown: 'attack' });
});
