import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import { closeSitting, pointsOf, visitOf } from '../../../src/rules/table';
import { CALM, Circle, HELPED, WAITED } from './circle';

const times = (count: number, objective: string) => Array<string>(count).fill(objective);
const draft = { type: 'saveObjective', text: 'Olhou', weight: 2, icon: 'eye', child: null, active: true } as const;

describe('11.1 objectives', () => {
  test('11.1 the therapist defines objectives with a weight of 1 to 3', () => {
    const circle = new Circle();
    const taken = [0, 1, 2, 3, 4, 1.5].map((weight) => circle.step({ ...draft, weight }).ok);
    expect(taken).toEqual([false, true, true, true, false, false]);
    expect(circle.step({ ...draft, text: '  ' })).toEqual({ ok: false, reason: 'badObjective' });
  });

  test("11.1 a group starts with the rule book's examples, which can be edited", () => {
    const circle = new Circle();
    const today = () => circle.sitting.objectives.map(({ text }) => text);
    expect(today()).toEqual(['Esperou a vez', 'Usou tom calmo', 'Ajudou colega']);
    circle.must({ ...draft, id: WAITED });
    circle.must({ type: 'removeObjective', id: CALM });
    expect(today()).toEqual(['Olhou', 'Ajudou colega']);
  });

  test('11.1 a mark is worth its weight, and points add up for each child alone', () => {
    const circle = new Circle();
    circle.mark(0, WAITED, CALM, HELPED);
    circle.mark(1, CALM);
    expect([0, 1, 2].map((place) => pointsOf(circle.sitting, circle.id(place)))).toEqual([6, 2, 0]);
  });

  test("one child's objective is marked for nobody else, and shows in nobody else's history", () => {
    const circle = new Circle();
    circle.must({ ...draft, child: circle.id(1) });
    const { id } = circle.group.objectives.at(-1)!;
    expect(circle.step({ type: 'mark', child: circle.id(0), objective: id }).ok).toBe(false);
    circle.mark(1, id);
    const listed = (place) => visitOf(circle.sitting, circle.id(place), TABLE)!.scores.length;
    expect([listed(0), listed(1)]).toEqual([3, 4]);
  });

  test('an objective that is changed or removed keeps the marks that it has earned, under the words that they were given for', () => {
    const circle = new Circle();
    circle.mark(0, HELPED, CALM);
    circle.must({ ...draft, id: HELPED, weight: 1 });
    circle.must({ type: 'removeObjective', id: CALM });
    const { scores } = visitOf(circle.sitting, circle.id(0), TABLE)!;
    expect(scores.map(({ objective, points }) => [objective.text, points])).toEqual([
      ['Esperou a vez', 0],
      ['Olhou', 0],
      ['Ajudou colega', 3],
      ['Usou tom calmo', 2],
    ]);
  });
});

describe('11.2 medals', () => {
  test('11.2 bronze at 5, silver at 12 and gold at 25 points pay 1, 3 and 7 afterlife coins, each once', () => {
    const circle = new Circle();
    const won = times(60, WAITED).flatMap((objective, index) =>
      circle
        .mark(0, objective)
        .flatMap((event) => (event.type === 'medalWon' ? [[index + 1, event.medal, event.coins]] : [])),
    );
    expect(won).toEqual([
      [5, 'bronze', 1],
      [12, 'prata', 3],
      [25, 'ouro', 7],
    ]);
    expect(circle.child(0).afterlifeCurrency).toBe(11);
  });

  test('11.2 the next sitting starts from no points and pays again', () => {
    const circle = new Circle();
    circle.mark(0, HELPED, HELPED);
    circle.must({ type: 'end' });
    closeSitting(circle.group);
    circle.begin('2026-03-10');
    circle.mark(0, HELPED);
    expect(circle.child(0).afterlifeCurrency).toBe(1);
    circle.mark(0, CALM);
    expect(circle.child(0).afterlifeCurrency).toBe(2);
  });

  test('an earlier mark is removed alone, and takes back the coins of a medal that is lost', () => {
    const circle = new Circle();
    circle.mark(0, ...times(4, HELPED));
    circle.mark(1, WAITED);
    circle.must({ type: 'unmark', mark: 2 });
    expect(circle.sitting.marks.map(({ id }) => id)).toEqual([1, 3, 4, 5]);
    expect(circle.child(0).afterlifeCurrency).toBe(1);
    circle.mark(0, HELPED);
    expect(circle.child(0).afterlifeCurrency).toBe(4);
  });

  test('coins already spent and levels gained stay, and are not paid a second time', () => {
    const circle = new Circle();
    circle.mark(0, ...times(9, HELPED));
    circle.must({ type: 'keepsake', child: circle.id(0), keepsake: 'jar' });
    const { level, xp } = circle.child(0).team[0];
    expect(level).toBe(7);
    for (let mark = 1; mark <= 9; mark++) circle.must({ type: 'unmark', mark });
    expect(circle.child(0)).toMatchObject({ afterlifeCurrency: 0, keepsakes: ['jar'], team: [{ level, xp }] });
    circle.mark(0, ...times(9, HELPED));
    expect(circle.child(0)).toMatchObject({ afterlifeCurrency: 1, team: [{ level, xp }] });
  });

  test('10.1 afterlife coins buy each keepsake once, and Pena Reviva', () => {
    const circle = new Circle();
    const buy = (keepsake: string) => circle.step({ type: 'keepsake', child: circle.id(0), keepsake }).reason;
    circle.mark(0, ...times(4, HELPED));
    expect(['marble', 'marble', 'kite', 'constructor'].map(buy)).toEqual([
      undefined,
      'alreadyOwned',
      'tooDear',
      'unknownItem',
    ]);
    circle.must({
      type: 'manage',
      child: circle.id(0),
      action: { type: 'buy', item: 'pena', count: 1, afterlife: true },
    });
    expect(circle.child(0)).toMatchObject({ afterlifeCurrency: 0, coins: 30, bag: { pena: 1 } });
  });
});

describe('11.3 bonus XP', () => {
  test('11.3 medals give the active monstrinho 20, 50 and 150 XP', () => {
    const circle = new Circle();
    const benched = circle.give(0, 'jabutim');
    const paid = circle
      .mark(0, ...times(9, HELPED))
      .flatMap((event) => (event.type === 'medalWon' ? [event.growth[0].amount] : []));
    expect([paid, benched.xp]).toEqual([[20, 50, 150], 0]);
    expect(visitOf(circle.sitting, circle.id(0), TABLE)).toMatchObject({ medal: 'ouro', points: 27, levels: 2 });
  });

  test('11.3 in a battle the active one is the one on the field', () => {
    const circle = new Circle();
    const second = circle.give(0, 'jabutim');
    circle.start('wild', 0);
    circle.must({ type: 'battle', action: { type: 'switch', monster: second.id } });
    circle.mark(0, HELPED, CALM);
    expect(circle.child(0).team.map(({ xp }) => xp)).toEqual([0, 20]);
  });
});
