import { describe, expect, test } from 'vitest';
import { ALL_TIME, mentionsIn, plainOrder, reportOf, statementOf, typedIn } from '../../../src/rules/table';
import { CECILIA, FRIENDS, programmeOf, weekly } from '../../support/course';
import { Circle } from './circle';

const { circle, dossier, course, written } = programmeOf();
const child = circle.child(0);
const everything = { ...plainOrder(ALL_TIME), notes: new Set(dossier.sittings.map(({ id }) => id)), hasAnswers: true };

describe('a report', () => {
  test('has no note and no answer unless they are added', () => {
    const plain = reportOf(course(), child, plainOrder(ALL_TIME));
    expect(JSON.stringify(plain)).not.toMatch(/custody|feeling|helper"/);
    const full = reportOf(course(), child, everything);
    expect(full.notes).toEqual([{ date: weekly(0), text: written.note }]);
    expect(full.days.slice(5, 7)).toMatchObject([
      { feeling: 'great', helper: 'friend' },
      { feeling: 'hard', helper: 'therapist' },
    ]);
  });

  test("with everything added has no other child's name, id, objective or note, and not the group's name", () => {
    const text = JSON.stringify(reportOf(course(), child, everything));
    const foreign = [...FRIENDS, ...[1, 2, 3].map((place) => `"${circle.id(place)}"`), 'stammer', 'father', '& co'];
    expect(foreign.filter((words) => text.includes(words))).toEqual([]);
  });

  test('keeps to its period, and to the charts that she has left in', () => {
    const period = { from: weekly(3), until: weekly(5) };
    const report = reportOf(course(), child, { ...everything, period, leftOut: new Set(['Used a calm voice']) });
    expect(report.days.map(({ date, stay }) => [date, stay !== null])).toEqual([
      [weekly(3), true],
      [weekly(4), false],
      [weekly(5), true],
    ]);
    expect([report.notes, report.charts.map(({ objective }) => objective.text)]).toEqual([
      [],
      ['Waited for their turn', 'Helped a friend'],
    ]);
  });

  test('has no dated line from after its last sitting, unless its dates reach that far', () => {
    const lines = (until: string | null) =>
      reportOf(course().slice(0, 5), child, plainOrder({ from: null, until })).charts[0].lines.map(({ text }) => text);
    expect([lines(null), lines(weekly(9))]).toEqual([written.lines.slice(0, 1), written.lines]);
  });

  test('gives every text of hers to be checked for names', () => {
    const objectives = ['Waited for their turn', 'Used a calm voice', 'Helped a friend'];
    expect(new Set(typedIn(reportOf(course(), child, everything)))).toEqual(
      new Set([...objectives, ...Object.values(written).flat()]),
    );
  });
});

test('a statement is a name, and the days and times at which the child came', () => {
  const period = { from: weekly(2), until: weekly(4) };
  expect(statementOf(course(), child, period)).toStrictEqual({
    name: CECILIA,
    period,
    days: [
      { date: weekly(2), stay: { from: '14:12', until: '14:45' } },
      { date: weekly(3), stay: { from: '14:00', until: '14:45' } },
    ],
  });
});

describe("another child's name", () => {
  test.each([
    ['Ana', 'João', 'Played with joao.', true],
    ['Ana', 'João', 'Took JOÃO’s die', true],
    ['Ana', 'Bia', 'Não sabia; has a phobia', false],
    ['Ana', 'Pedro dos Santos', 'Um dos melhores dias', false],
    ['Ana', 'Pedro dos Santos', 'The Santos boy', true],
    ['Maria Clara', 'Maria Cecília', 'Maria waited', false],
    ['Maria Clara', 'Maria Cecília', 'Helped Cecilia', true],
    ['Ana Lu', 'Ana', 'Ana Lu waited', false],
    ['Ana Lu', 'Ana', 'Ana Lu waited for Ana', true],
    ['Ana', 'Ana Lu', 'Ana waited for Ana Lu', true],
    ['Ana', 'Ana', 'Ana waited', false],
    ['Child 1', 'Child 2', 'A child of 2 minds', false],
    ['Ana', 'Child 2', 'Sat by child 2', true],
    ['Ana', 'Zé Carlos', 'Sat by Zé', true],
    ['Ana', 'J. P.', 'Sat by J. P. today', true],
    ['Ana', 'Саша', 'Sat by саша', true],
    ['Ana', '小明', '和小明一起玩', true],
    ['Ana', '🦊', 'Sat by🦊', true],
    ['Ana', '(.*', 'Anything', false],
  ])("in %s's report, of %s, in “%s”: %s", (own, other, text, isNamed) => {
    const { group } = new Circle([own, other].map((name) => [name, 'mago']));
    expect(mentionsIn([text], group, group.players[0]).length > 0).toBe(isNamed);
  });

  test('is told of once, by its sentence', () => {
    const text = 'A good day. Sat between Bia and Caio!\nLeft smiling.';
    expect(mentionsIn([text, text], circle.group, child)).toEqual([
      { text: 'Sat between Bia and Caio!', children: [circle.child(2), circle.child(3)] },
    ]);
  });
});
