import { describe, expect, test } from 'vitest';
import { TABLE } from '../../../src/content/table';
import {
  ALL_TIME,
  chartsOf,
  closeSitting,
  correct,
  courseOf,
  eraseChild,
  flawOf,
  historyOf,
  missingSittings,
  planOf,
  pointsOf,
  restoringOf,
  tallyOf,
  visitOf,
} from '../../../src/rules/table';
import { pastOf } from '../../support/table';
import { CALM, Circle, FOUR, HELPED, WAITED } from './circle';

const reworded = (circle: Circle, id: string, changes: object) =>
  circle.must({ type: 'saveObjective', ...circle.group.objectives.find((one) => one.id === id)!, ...changes });
const dossierOf = ({ group }: Circle) => ({ group, sittings: [], notes: [] });
const scoresOf = (circle: Circle, place = 0) =>
  visitOf(circle.sitting, circle.id(place), TABLE)!
    .scores.filter(({ marks }) => marks > 0)
    .map(({ objective, weight, marks, points }) => [objective.text, weight, marks, points]);

describe('objectives that change', () => {
  test('the chart keeps old marks under the old words, just above the new', () => {
    const { circle, dossier } = pastOf(2);
    reworded(circle, CALM, { text: 'Pediu ajuda' });
    circle.begin('2026-06-02');
    circle.mark(0, CALM);
    const rows = chartsOf(courseOf(dossier, circle.child(0), TABLE), planOf({}), ALL_TIME);
    const marksOf = ({ columns }) => columns.map(({ tries }) => tries.unsaid ?? tries);
    expect(rows.map((chart) => [chart.objective.text, marksOf(chart)]).slice(1, 3)).toEqual([
      ['Usou tom calmo', [2, 0, 'unset']],
      ['Pediu ajuda', ['unset', 'unset', 1]],
    ]);
  });

  test('a weight changed in mid-sitting gives a score for each weight', () => {
    const circle = new Circle();
    circle.mark(0, WAITED, WAITED);
    reworded(circle, WAITED, { weight: 3 });
    circle.mark(0, WAITED);
    expect(scoresOf(circle)).toEqual([
      ['Esperou a vez', 1, 2, 2],
      ['Esperou a vez', 3, 1, 3],
    ]);
  });

  test('a mark that an undo brings back is under its own words, though the objective has gone', () => {
    const circle = new Circle();
    circle.mark(0, CALM);
    circle.must({ type: 'unmark', mark: 1 });
    circle.must({ type: 'removeObjective', id: CALM });
    expect([circle.undo(), scoresOf(circle)]).toEqual(['unmark', [['Usou tom calmo', 2, 1, 2]]]);
  });

  test('so is one whose objective was unticked, whatever has been edited since', () => {
    const circle = new Circle();
    circle.mark(0, CALM);
    circle.must({ type: 'tickObjective', id: CALM, active: false });
    circle.must({ type: 'unmark', mark: 1 });
    reworded(circle, WAITED, { weight: 2 });
    expect([circle.undo(), scoresOf(circle)]).toEqual(['unmark', [['Usou tom calmo', 2, 1, 2]]]);
  });
});

describe('undo', () => {
  test('it takes back steps at the table, and none of the edits in between', () => {
    const circle = new Circle();
    circle.mark(0, HELPED);
    circle.must({ type: 'tickObjective', id: 'o4', active: true });
    circle.must({ type: 'removeObjective', id: WAITED });
    circle.must({ type: 'renameGroup', name: 'Quarta' });
    circle.must({ type: 'saveChild', name: 'Lia', classId: 'bardo', portrait: 'bob' });
    circle.must({ type: 'saveChild', id: circle.id(0), name: 'Jo', classId: 'guerreiro', portrait: 'cap' });
    expect([circle.undo(), circle.undo(), circle.undo()]).toEqual(['tickObjective', 'mark', 'begin']);
    const { name, players, objectives } = circle.group;
    expect([name, players.map((child) => child.name)]).toEqual(['Quarta', ['Jo', 'Ana Lu', 'Bia', 'Caio', 'Lia']]);
    expect(objectives.filter(({ active }) => active).map(({ id }) => id)).toEqual([CALM, HELPED]);
  });

  test("it stops at a child's coming, or the start, while there is a note about her", () => {
    const circle = new Circle(FOUR, { here: 1 });
    circle.must({ type: 'attend', child: circle.id(1), here: true });
    const about = (place) => [{ child: circle.id(place), sitting: circle.sitting.id, text: 'Shy' }];
    expect([circle.undo(about(1)), circle.undo(about(0)), circle.undo(about(0))]).toEqual([
      'hasNote',
      'attend',
      'hasNote',
    ]);
    expect(circle.undo()).toBe('begin');
  });
});

describe('attendance', () => {
  test('one who is unticked with nothing on record never came, and one with a mark or a note left early', () => {
    const circle = new Circle();
    circle.mark(1, WAITED);
    for (const place of [0, 1, 2])
      circle.must({ type: 'attend', child: circle.id(place), here: false, hasNote: place === 2 });
    expect(circle.group.players.map(({ sittings }) => sittings)).toEqual([0, 1, 1, 1]);
    expect(circle.sitting.attendance.map(({ here }) => here)).toEqual([false, false, true]);
  });

  test('a filed one can be corrected both ways, and takes her marks and note with it', () => {
    const { circle, dossier } = pastOf(2);
    const [child, { id: sitting }] = [circle.id(1), dossier.sittings[0]];
    correct(dossier, { type: 'attendance', sitting, child, came: false }, TABLE);
    const days = () => historyOf(dossier, child, TABLE).map(({ sitting: number, points }) => [number, points > 0]);
    expect([days(), circle.child(1).sittings, dossier.notes]).toEqual([[[2, true]], 1, []]);
    correct(dossier, { type: 'attendance', sitting, child, came: true }, TABLE);
    expect([days()[0], circle.child(1).sittings, flawOf(dossier, TABLE)]).toEqual([[1, false], 2, null]);
  });

  test('a class cannot be changed from under what a child has gained, even with no sitting left on record', () => {
    const circle = new Circle();
    circle.give(0, 'corujuz');
    correct(dossierOf(circle), { type: 'delete', sitting: circle.sitting.id }, TABLE);
    const change = circle.step({ type: 'saveChild', id: circle.id(0), name: 'J', classId: 'mago', portrait: 'cap' });
    expect([circle.child(0).sittings, change.reason]).toEqual([0, 'classIsSet']);
  });
});

describe('a sitting filed by mistake', () => {
  test('it can be deleted: the later ones move up, each with its own notes', () => {
    const { circle, dossier } = pastOf(3);
    const [first, second, third] = dossier.sittings.map(({ id }) => id);
    dossier.notes.push(...[second, third].map((sitting) => ({ child: circle.id(1), sitting, text: sitting })));
    correct(dossier, { type: 'delete', sitting: first }, TABLE);
    const history = historyOf(dossier, circle.id(1), TABLE).map(({ sitting, date, note }) => [sitting, date, note]);
    expect(history).toEqual([
      [1, '2026-03-10', second],
      [2, '2026-03-17', third],
    ]);
    expect([dossier.group.sessions, dossier.notes.length, circle.child(0).sittings]).toEqual([2, 2, 2]);
  });

  test('the last can be opened again, and goes on with its marks under their words', () => {
    const { circle, dossier } = pastOf(2);
    const [first, last] = dossier.sittings.map(({ id }) => id);
    const before = structuredClone(historyOf(dossier, circle.id(0), TABLE)[1]);
    reworded(circle, WAITED, { text: 'Ouviu' });
    expect(correct(dossier, { type: 'reopen', sitting: first }, TABLE).reason).toBe('notLast');
    correct(dossier, { type: 'reopen', sitting: last }, TABLE);
    circle.mark(0, WAITED);
    expect(scoresOf(circle)).toEqual(
      expect.arrayContaining([
        ['Ouviu', 1, 1, 1],
        ['Esperou a vez', 1, 1, 1],
      ]),
    );
    expect(pointsOf(circle.sitting, circle.id(0))).toBe(before.points + 1);
    expect([dossier.group.sessions, dossier.group.lastDate, flawOf(dossier, TABLE)]).toEqual([1, '2026-03-03', null]);
  });

  test('its date can be changed, between those of its neighbours', () => {
    const { dossier } = pastOf(3);
    const move = (date: string) => correct(dossier, { type: 'date', sitting: dossier.sittings[1].id, date }, TABLE).ok;
    expect(['2026-03-02', '2026-03-18', 'Tuesday', '2026-03-11'].map(move)).toEqual([false, false, false, true]);
    expect(dossier.sittings[1].date).toBe('2026-03-11');
  });

  test('a correction takes the latest mark at its own weight, and is refused for what was not there', () => {
    const circle = new Circle();
    circle.must({ type: 'saveObjective', text: 'Olhou', weight: 2, icon: 'eye', active: true, child: circle.id(1) });
    const own = circle.group.objectives.at(-1)!.id;
    circle.mark(0, WAITED);
    reworded(circle, WAITED, { weight: 3 });
    circle.mark(0, WAITED);
    circle.must({ type: 'end' });
    const filed = closeSitting(circle.group)!;
    const [child, before] = [circle.id(0), structuredClone(filed)];
    const change = (marks) =>
      correct({ ...dossierOf(circle), sittings: [filed] }, { type: 'marks', sitting: filed.id, ...marks }, TABLE);
    const refusals = [
      change({ child: 'nobody', objective: WAITED, by: 1 }),
      change({ child, objective: own, by: 1 }),
      change({ child, objective: CALM, by: -1 }),
    ];
    expect(refusals.map(({ reason }) => reason)).toEqual(['notHere', 'unknownObjective', 'unknownMark']);
    expect(filed).toEqual(before);
    change({ child, objective: WAITED, by: -1 });
    expect(pointsOf(filed, child)).toBe(1);
  });
});

describe('battles', () => {
  test('one that is shelved and taken up again counts once', () => {
    const circle = new Circle(FOUR, { here: 3 });
    circle.start('trainer');
    for (const type of ['shelve', 'resume', 'shelve'] as const) circle.must({ type });
    circle.must({ type: 'attend', child: circle.id(3), here: true });
    circle.must({ type: 'resume' });
    circle.playUntil();
    circle.must({ type: 'leaveBattle' });
    expect(circle.sitting.attendance.map(({ battles }) => battles)).toEqual([1, 1, 1, 1]);
    expect([circle.sitting.encounters, circle.group.battles]).toEqual([[{ kind: 'trainer', result: 'won' }], 1]);
  });

  test.each([
    ['current', 'wild'],
    ['shelved', 'boss'],
  ] as const)('ending the sitting with two battles asks which waits: the %s one is the %s', (shelf, kind) => {
    const circle = new Circle();
    circle.start('boss');
    circle.must({ type: 'shelve' });
    circle.start('wild');
    expect(circle.step({ type: 'end' }).reason).toBe('shelfFull');
    circle.must({ type: 'end', shelf });
    expect(circle.group.shelved!.battle.kind).toBe(kind);
  });

  test.each([0, 1, 2, 3])("deleting child %i leaves the others' battles as they were, and they can be won", (place) => {
    const circle = new Circle();
    circle.start('boss');
    circle.must({ type: 'shelve' });
    circle.start('trainer');
    circle.must({ type: 'battle', action: { type: 'attack' } });
    const [gone, foes] = [circle.id(place), circle.battle.foes.map(({ monster }) => monster.hp)];
    eraseChild(dossierOf(circle), gone, TABLE);
    expect([flawOf(dossierOf(circle), TABLE), JSON.stringify(circle.group).includes(`"${gone}`)]).toEqual([
      null,
      false,
    ]);
    expect([circle.battle.seats.length, circle.battle.foes.map(({ monster }) => monster.hp)]).toEqual([3, foes]);
    circle.playUntil();
    circle.must({ type: 'leaveBattle' });
    circle.must({ type: 'revive' });
    circle.must({ type: 'resume' });
    expect([circle.battle.kind, circle.battle.seats.length]).toEqual(['boss', 3]);
  });
});

describe('opening a backup', () => {
  test("it names the open sitting's newer marks, and a newer note, as what would be lost", () => {
    const { circle, dossier } = pastOf(2);
    circle.begin('2026-06-02');
    circle.mark(0, HELPED);
    const file = structuredClone(dossier);
    expect(restoringOf(file, dossier).lost).toEqual({ children: 0, sittings: 0, marks: 0, notes: 0 });
    circle.mark(0, HELPED, CALM);
    dossier.notes[0].text += ' Later.';
    expect(restoringOf(file, dossier).lost).toEqual({ children: 0, sittings: 0, marks: 2, notes: 1 });
  });

  test('a hollow one is counted by what it holds, and erases none of what it should have held', () => {
    const { dossier } = pastOf(5);
    const hollow = { ...structuredClone(dossier), sittings: [], notes: [] };
    expect([tallyOf(hollow).sittings, missingSittings(hollow)]).toEqual([0, [1, 2, 3, 4, 5]]);
    const { result, kept, lost } = restoringOf(hollow, dossier);
    expect([result, kept, lost.sittings]).toEqual([dossier, { sittings: 5, notes: 1 }, 0]);
  });

  test('what fills a hollow one does not bring back a child who was deleted in it', () => {
    const { circle, dossier } = pastOf(2);
    const hollow = { ...structuredClone(dossier), sittings: [] };
    eraseChild(hollow, circle.id(1), TABLE);
    const { result, lost } = restoringOf(hollow, dossier);
    expect([flawOf(result, TABLE), result.sittings.length, result.notes, lost.children]).toEqual([null, 2, [], 1]);
  });
});
