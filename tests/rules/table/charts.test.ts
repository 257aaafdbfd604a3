import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import {
  ALL_TIME,
  chartsOf,
  correct,
  courseOf,
  goalOf,
  latest,
  type Period,
  planOf,
  shareAlone,
  triesMade,
  visitOf,
  withGoal,
  withLine,
} from '../../../src/rules/table';
import { programmeOf, weekly } from '../../support/course';
import { pastOf } from '../../support/table';
import { CALM, Circle, WAITED } from './circle';

const tries = (alone: number, helped = 0, notYet = 0, unsaid = 0) => ({ alone, helped, notYet, unsaid });
const chartsIn = ({ course, circle }: ReturnType<typeof programmeOf>, period: Period = ALL_TIME) =>
  chartsOf(course(), planOf(circle.child(0)), period);

describe('the share done alone', () => {
  test.each([
    [tries(3), 100],
    [tries(3, 5, 7), 20],
    [tries(0, 1), 0],
    [tries(1, 1, 0, 50), 50],
    [tries(0, 0, 0, 4), null],
    [tries(0), null],
    [tries(999, 1), 99],
    [tries(1, 0, 999), 1],
  ])('of %j is %s', (counts, share) => expect(shareAlone(counts)).toBe(share));

  test('counts marks and not their weights, even when the weight changes', () => {
    const circle = new Circle();
    const mark = (how) => circle.must({ type: 'mark', child: circle.id(0), objective: WAITED, how });
    mark('helped');
    mark('notYet');
    circle.must({ type: 'saveObjective', ...circle.group.objectives[0], weight: 3 });
    mark('alone');
    const course = courseOf({ group: circle.group, sittings: [], notes: [] }, circle.child(0), TABLE);
    expect(chartsOf(course, planOf({}), ALL_TIME)[0].columns).toEqual([{ date: '2026-03-03', tries: tries(1, 1, 1) }]);
  });

  test('is not given for released marks', () => {
    const { circle, dossier } = pastOf(3);
    const charts = chartsOf(courseOf(dossier, circle.child(0), TABLE), planOf({}), ALL_TIME);
    expect(charts.map(({ rest }) => rest!.tries)).toEqual(Array(3).fill(tries(0, 0, 0, 3)));
  });
});

describe('a chart', () => {
  test('tells an absence, an objective that was not set and no marks apart', () => {
    const [, calm, helped] = chartsIn(programmeOf());
    expect([calm.columns[4].tries, helped.columns[6].tries, calm.columns[8].tries]).toEqual([
      'absent',
      'unset',
      tries(0),
    ]);
    expect(helped.rest).toEqual({ from: weekly(2), until: weekly(9), sittings: 6, tries: tries(10, 6, 4) });
  });

  test('pools the baseline, with its last day, apart from the rest', () => {
    const [waited] = chartsIn(programmeOf());
    expect(waited).toMatchObject({
      shaded: 3,
      baseline: { from: weekly(0), until: weekly(2), sittings: 3, tries: tries(4, 7, 11) },
      rest: { from: weekly(3), until: weekly(9), sittings: 6, tries: tries(31, 10, 5) },
    });
  });

  test('keeps a baseline that lies before its period, and takes in nothing after it', () => {
    const programme = programmeOf();
    const [late] = chartsIn(programme, { from: weekly(7), until: weekly(8) });
    expect([late.shaded, late.baseline!.tries, late.rest!.tries, late.lines]).toEqual([
      0,
      tries(4, 7, 11),
      tries(13, 3, 2),
      [],
    ]);
    const [early] = chartsIn(programme, { from: null, until: weekly(0) });
    expect([early.columns.length, early.baseline!.tries, early.rest]).toEqual([1, tries(1, 2, 4), null]);
  });

  test("draws a line before its own day's sitting, or between two, or at either end", () => {
    const programme = programmeOf();
    const child = programme.circle.child(0);
    for (const date of ['2027-01-01', '2026-01-01']) child.plan = withLine(child.plan!, { id: date, date, text: 'x' });
    expect(chartsIn(programme)[0].lines.map(({ place }) => place)).toEqual([0, 3, 6, 10]);
  });

  test('of reworded words keeps its marks and baseline, and the target goes on with the new', () => {
    const programme = programmeOf();
    const { circle } = programme;
    circle.must({ type: 'saveObjective', ...circle.group.objectives[0], text: 'Waited a minute' });
    circle.begin(weekly(10));
    circle.must({ type: 'mark', child: circle.id(0), objective: WAITED, how: 'notYet' });
    const [old, fresh] = chartsIn(programme);
    expect(old).toMatchObject({ rewordedAs: 'Waited a minute', shaded: 3, goal: { target: '', targetPercent: null } });
    expect(fresh).toMatchObject({
      baseline: null,
      shaded: 0,
      goal: { targetPercent: 80 },
      rest: { tries: tries(0, 0, 1) },
    });
    expect(chartsIn(programme, { from: null, until: weekly(9) })[0]).toMatchObject({
      rewordedAs: null,
      goal: { targetPercent: 80 },
    });
  });

  test('of 200 sittings has every try once', () => {
    const programme = programmeOf(200);
    const [waited] = chartsIn(programme);
    expect([waited.columns.length, triesMade(waited.baseline!.tries) + triesMade(waited.rest!.tries)]).toEqual([
      200,
      20 * 68,
    ]);
    expect(chartsIn(programme, latest(programme.course(), 10))[0].columns[0].date).toBe(weekly(190));
  });
});

describe('attendance', () => {
  test('no absence is counted before a child first came, after an archived one last did, or in an open sitting', () => {
    const { circle, dossier } = pastOf(5);
    const child = circle.child(3);
    for (const place of [0, 2, 4])
      correct(
        dossier,
        { type: 'attendance', sitting: dossier.sittings[place].id, child: child.id, came: false },
        TABLE,
      );
    circle.begin(weekly(5), 3);
    const came = () => courseOf(dossier, child, TABLE).map(({ visit }) => visit !== null);
    expect(came()).toEqual([true, false, true, false]);
    child.archived = true;
    expect(came()).toEqual([true, false, true]);
  });

  test("a child's times are the sitting's unless she came late or left early, and unknown for an old sitting", () => {
    const stays = programmeOf()
      .course()
      .map(({ visit }) => visit && Object.values(visit.stay));
    expect([0, 1, 2, 4, 7].map((week) => stays[week])).toEqual([
      [null, null],
      ['14:00', '14:45'],
      ['14:12', '14:45'],
      null,
      ['14:00', '14:30'],
    ]);
  });

  test('no end is made up for one who left at an unknown time, or came after the end as it was corrected', () => {
    const { circle, dossier } = programmeOf(3);
    const [first, , third] = dossier.sittings;
    const child = circle.id(0);
    const mend = (sitting, changes) => correct(dossier, { type: 'times', sitting: sitting.id, ...changes }, TABLE);
    first.attendance[0].here = false;
    mend(first, { from: '09:00', until: '09:45' });
    mend(third, { from: '09:00', until: '09:45' });
    expect([first, third].map((sitting) => visitOf(sitting, child, TABLE)!.stay)).toEqual([
      { from: '09:00', until: null },
      { from: '14:12', until: null },
    ]);
    mend(first, { child, from: null, until: null });
    expect(visitOf(first, child, TABLE)!.stay).toEqual({ from: '09:00', until: '09:45' });
  });
});

test('a plan has one goal for an objective and no blank one, and outlasts an undo', () => {
  const circle = new Circle();
  const blank = goalOf(planOf({}), CALM);
  const plan = [
    { ...blank, target: 'Once' },
    { ...blank, target: 'Twice' },
  ].reduce(withGoal, planOf({}));
  expect([plan.goals.map(({ target }) => target), withGoal(plan, blank).goals]).toEqual([['Twice'], []]);
  circle.mark(0, CALM);
  circle.must({ type: 'savePlan', child: circle.id(0), plan });
  expect([circle.undo(), circle.undo(), circle.child(0).plan]).toEqual(['mark', 'begin', plan]);
});
