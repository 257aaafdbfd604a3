// Moving, archiving and exporting one child, and the conflicts of a merge one by one.
import { describe, expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { mayReplace } from '../../src/game/table/arrivals';
import {
  allMonsters,
  type Dossier,
  effectsOf,
  enrolled,
  excerptOf,
  flawOf,
  historyOf,
  LONGEST_NOTE,
  MAX_CHILDREN,
  leaksIn,
  missingSittings,
  unanswered,
  withoutNotes,
} from '../../src/rules/table';
import { FOUR, HELPED, WAITED } from '../rules/table/circle';
import { Device } from '../support/device';
import { carried, merged, mergeInto } from '../support/practice';
import { pastOf } from '../support/table';

const [JOAO, ANA, BIA] = ['c7', 'c8', 'c9'];
const newcomer = (name: string) => ({ type: 'saveChild', name, classId: 'bardo', portrait: 'bob' }) as const;
const goal = (objective: string) => ({
  objective,
  baselineUntil: '2026-03-10',
  target: `For ${objective}`,
  targetPercent: 80,
});
const PLAN = {
  goals: [WAITED, 'o11'].map(goal),
  lines: [{ id: 'l1', date: '2026-03-10', text: 'New school' }],
  conclusion: 'Calmer',
};

async function deviceWith(...dossiers: Dossier[]) {
  const device = new Device();
  const tab = device.open();
  const table = await tab.table();
  await mergeInto(table, dossiers);
  table.setDesk({ openGroup: 'g1' });
  const now = async (id = 'g1') => carried((await table.archive.dossier(id))!)[0];
  const begin = (date = '2026-06-02', children = [JOAO, ANA, BIA]) => table.dispatch({ type: 'begin', date, children });
  const mark = (child: string, times = 1) =>
    Array.from({ length: times }, () => table.dispatch({ type: 'mark', child, objective: HELPED }));
  const finish = () => [table.dispatch({ type: 'end' }), table.closeSitting()];
  const swap = (...children: string[]) => {
    const offers = children.map((child) => ({
      child,
      monster: table.group.players.find(({ id }) => id === child)!.team[0].id,
    }));
    expect(table.dispatch({ type: 'trade', offers, agreed: children }).ok).toBe(true);
  };
  return { device, tab, table, now, begin, mark, finish, swap };
}

const twoGroups = () => {
  const { circle, dossier } = pastOf(2);
  circle.give(1, 'jabutim');
  circle.child(1).keepsakes.push('kite');
  circle.must({ type: 'savePlan', child: ANA, plan: PLAN });
  return [dossier, pastOf(1, FOUR, 'g2').dossier];
};
const pair = async (dossiers = [pastOf(2).dossier]) => [await deviceWith(...dossiers), await deviceWith(...dossiers)];
const speciesIn = (...dossiers: Dossier[]) =>
  dossiers
    .flatMap(({ group }) => enrolled(group).flatMap(allMonsters))
    .map(({ monsterId }) => monsterId)
    .sort();

describe('moving', () => {
  test('the game, own objectives and plan go, the history stays, and the counted ids of two groups do not clash', async () => {
    const before = twoGroups();
    const { table, now } = await deviceWith(...before);
    expect((await table.archive.moveChild('g1', 'g2', ANA)).ok).toBe(true);
    const [from, to] = [await now(), await now('g2')];
    const [was, is] = [before[0].group.players[1], to.group.players[4]];
    const { name, bag, coins, afterlifeCurrency, keepsakes, album } = was;
    expect(is).toMatchObject({ name, bag, coins, afterlifeCurrency, keepsakes, album, sittings: 0 });
    expect(allMonsters(is)).toEqual(
      allMonsters(was).map((monster) => ({ ...monster, id: expect.any(String), ownerId: is.id })),
    );
    const own = to.group.objectives.filter(({ child }) => child === is.id);
    expect([own.length, is.plan]).toEqual([
      1,
      { ...PLAN, goals: [goal(WAITED), { ...goal('o11'), objective: own[0].id }] },
    ]);
    expect([historyOf(from, ANA, TABLE), from.group.players[1].plan]).toEqual([historyOf(before[0], ANA, TABLE), PLAN]);
    expect([enrolled(from.group).length, speciesIn(from, to)]).toEqual([3, speciesIn(...before)]);
  });

  test('a goal for an objective that the new group lacks brings it along, as her own', async () => {
    const dossiers = twoGroups();
    dossiers[1].group.objectives[0].text = 'Something else';
    const { table, now } = await deviceWith(...dossiers);
    await table.archive.moveChild('g1', 'g2', ANA);
    const { players, objectives } = (await now('g2')).group;
    const aim = objectives.find(({ id }) => id === players[4].plan!.goals[0].objective);
    expect(aim).toMatchObject({ text: 'Esperou a vez', child: players[4].id });
  });

  test('moving back finds her old record, with what she has gained meanwhile', async () => {
    const before = twoGroups();
    const { table, now, begin, mark, finish } = await deviceWith(...before);
    await table.archive.moveChild('g1', 'g2', ANA);
    table.setDesk({ openGroup: 'g2' });
    const { id } = table.group.players[4];
    void [begin('2026-06-02', [id]), mark(id, 2), finish()];
    await table.archive.moveChild('g2', 'g1', id);
    const [home, left] = [await now(), await now('g2')];
    const coins = before[0].group.players[1].afterlifeCurrency + 1;
    expect(enrolled(home.group)[1]).toMatchObject({
      id: ANA,
      afterlifeCurrency: coins,
      sittings: 2,
      plan: { conclusion: 'Calmer' },
    });
    expect([home.group.players.length, historyOf(left, id, TABLE).length, speciesIn(home, left)]).toEqual([
      4,
      1,
      speciesIn(...before),
    ]);
  });

  test('a store that fails leaves her whole in the first group', async () => {
    const { table, tab, device } = await deviceWith(...twoGroups());
    await table.saved();
    const before = await device.dump();
    tab.fault = (mode) => mode === 'readwrite' && 'full';
    await expect(table.archive.moveChild('g1', 'g2', ANA)).rejects.toMatchObject({ reason: 'full' });
    expect([await device.dump(), enrolled(table.group).length]).toEqual([before, 4]);
  });

  test('it is refused out of an open sitting, into a full group, and a second time', async () => {
    const { table, begin, finish } = await deviceWith(...twoGroups());
    const move = async (child: string) => (await table.archive.moveChild('g1', 'g2', child)).reason;
    begin();
    const inSitting = await move(ANA);
    finish();
    const twice = [await move(ANA), await move(ANA)];
    table.setDesk({ openGroup: 'g2' });
    while (table.dispatch(newcomer('Lia')).ok);
    expect([inSitting, twice, await move(BIA)]).toEqual(['sittingOpen', [undefined, 'noEffect'], 'groupFull']);
  });

  test('a monstrinho that left with her, and comes back with a friend, outlasts a merge', async () => {
    const dossiers = twoGroups();
    const { table, now, begin, finish, swap } = await deviceWith(...dossiers);
    table.dispatch(newcomer('Lia'));
    const lia = table.group.players[4].id;
    await table.archive.moveChild('g1', 'g2', lia);
    table.setDesk({ openGroup: 'g2' });
    void [begin('2026-06-02', [lia, BIA]), swap(lia, BIA), finish()];
    await table.archive.moveChild('g2', 'g1', BIA);
    const here = await now();
    expect(merged(here, dossiers[0]).result.group.players).toEqual(here.group.players);
  });

  test('the same move on two devices makes one child', async () => {
    const [one, other] = await pair(twoGroups());
    for (const { table } of [one, other]) await table.archive.moveChild('g1', 'g2', ANA);
    const { result, conflicts } = merged(await one.now('g2'), await other.now('g2'));
    expect([result.group.players.length, result.group.objectives.length, conflicts]).toEqual([5, 8, []]);
  });

  test('a monstrinho that went with her is not also with the friend who got it on another device', async () => {
    const [one, other] = await pair(twoGroups());
    await one.table.archive.moveChild('g1', 'g2', ANA);
    void [other.begin(), other.swap(ANA, BIA), other.mark(ANA), other.finish()];
    const { result, conflicts } = merged(await one.now(), await other.now());
    expect(conflicts.map(({ type }) => type)).toEqual(['move']);
    expect([speciesIn(result, await one.now('g2')), historyOf(result, ANA, TABLE).length]).toEqual([
      speciesIn(...twoGroups()),
      3,
    ]);
  });
});

describe('archiving', () => {
  test('it keeps the history and frees a place, and she comes back as she was if there is one', async () => {
    const { table, now, begin } = await deviceWith(pastOf(2).dossier);
    while (table.dispatch(newcomer('Lia')).ok);
    const before = await now();
    await table.archive.archiveChild('g1', ANA);
    expect([begin().reason, table.dispatch(newcomer('Rui')).ok]).toEqual(['unknownChild', true]);
    expect(historyOf(await now(), ANA, TABLE)).toEqual(historyOf(before, ANA, TABLE));
    expect((await table.archive.bringBack('g1', ANA)).reason).toBe('groupFull');
    await table.archive.archiveChild('g1', BIA);
    await table.archive.bringBack('g1', ANA);
    expect([table.group.players[1], enrolled(table.group).length]).toEqual([
      { ...before.group.players[1], returns: ['2026-03-10'] },
      MAX_CHILDREN,
    ]);
  });

  test('neither an undo nor opening the last sitting again seats her', async () => {
    const { table, now, begin } = await deviceWith(pastOf(2).dossier);
    begin();
    expect((await table.archive.archiveChild('g1', ANA)).reason).toBe('sittingOpen');
    table.dispatch({ type: 'attend', child: ANA, here: false });
    await table.archive.archiveChild('g1', ANA);
    expect(table.undo().ok).toBe(false);
    await table.archive.correct('g1', { type: 'delete', sitting: table.group.currentSession!.id });
    await table.archive.correct('g1', { type: 'reopen', sitting: (await now()).sittings[1].id });
    expect(table.group.currentSession!.attendance.map(({ here }) => here)).toEqual([true, false, true, true]);
  });

  test('one whose game is in a group that has gone begins again', async () => {
    const { table, now } = await deviceWith(...twoGroups());
    await table.archive.moveChild('g1', 'g2', ANA);
    await table.archive.deleteGroup('g2');
    await table.archive.bringBack('g1', ANA);
    expect(enrolled((await now()).group)[1].team).toMatchObject([{ id: 'c8-3', monsterId: 'corujuz' }]);
  });
});

describe("one child's export", () => {
  test.each([
    ['Brigou com JOAO hoje', ['João']],
    ['Sentou com a bia e o Caio.', ['Bia', 'Caio']],
    ['Falou da Cecília', ['Ana Cecília de Sá']],
    ['Ana falou de biologia e de caiaques', []],
    ['今日は太郎と遊んだ', ['太郎']],
  ])('a note that says “%s” names %j', (text, names) => {
    const { dossier } = pastOf(1, [...FOUR, ['Ana Cecília de Sá', 'bardo'], ['太郎', 'bardo']]);
    dossier.notes[0].text = text;
    const others = dossier.group.players.filter(({ id }) => id !== ANA);
    expect(leaksIn(excerptOf(dossier, ANA), others).flatMap((mention) => mention.names)).toEqual(names);
  });

  test('her plan, the objectives and the nicknames are read too', () => {
    const { circle, dossier } = pastOf(1);
    circle.must({ type: 'savePlan', child: ANA, plan: { ...PLAN, conclusion: 'Plays with Bia' } });
    circle.group.objectives[0].text = 'Waited for Caio';
    circle.child(1).team[0].name = 'João';
    const mentions = leaksIn(
      excerptOf(dossier, ANA),
      dossier.group.players.filter(({ id }) => id !== ANA),
    );
    expect(mentions.map(({ where }) => where)).toEqual(['plan', 'objective', 'nickname']);
  });

  test('a note that is left out of it is not taken for deleted', async () => {
    const { table, now } = await deviceWith(pastOf(2).dossier);
    const sitting = (await now()).sittings[0].id;
    table.writeNote({ child: ANA, sitting, text: 'With Bia' });
    const [whole, [excerpt]] = [await now(), carried(withoutNotes(excerptOf(await now(), ANA), [sitting]))];
    expect([excerpt.notes, merged(whole, excerpt).result.notes]).toEqual([[], whole.notes]);
  });

  test('deleting her where it was opened does not leave her name on the group', async () => {
    const { table, device } = await deviceWith(excerptOf(pastOf(2).dossier, ANA));
    await table.archive.deleteChild('g1', ANA);
    expect(await device.dump()).not.toMatch(/Ana Lu|medo|tímida|"name\/":\{"=/);
  });

  test('it cannot replace her group, and brings her back to it if she has been deleted', async () => {
    const { table, now } = await deviceWith(pastOf(2).dossier);
    const whole = await now();
    const excerpt = excerptOf(whole, ANA);
    expect([whole, excerpt].map((device) => mayReplace({ file: excerpt, device }))).toEqual([false, true]);
    await table.archive.deleteChild('g1', ANA);
    expect(merged(await now(), excerpt).result.group.players).toHaveLength(3);
    const { result } = merged(await now(), excerpt, () => 'file');
    expect([historyOf(result, ANA, TABLE), result.group.players[3]]).toEqual([
      historyOf(whole, ANA, TABLE),
      whole.group.players[1],
    ]);
  });
});

describe('a merge', () => {
  test('one sitting that went on on two devices has the marks of both, though they had one number', async () => {
    const one = await deviceWith(pastOf(2).dossier);
    void [one.begin(), one.mark(JOAO)];
    const other = await deviceWith(await one.now());
    for (const { mark } of [one, other]) mark(ANA);
    await mergeInto(one.table, [await other.now()]);
    const marks = () => one.table.group.currentSession!.marks.map(({ id, child }) => `${id} ${child}`);
    expect(marks()).toEqual(['1 c7', '2 c8', '3 c8']);
    one.table.dispatch({ type: 'unmark', mark: 1 });
    await mergeInto(one.table, [await other.now()]);
    expect(marks()).toEqual(['2 c8', '3 c8']);
  });

  test('two notes are both kept, however long, or the one that she chooses', async () => {
    const [one, other] = await pair();
    const note = { child: ANA, sitting: (await one.now()).sittings[1].id };
    const [a, b] = ['a', 'b'].map((letter) => letter.repeat(LONGEST_NOTE));
    one.table.writeNote({ ...note, text: a });
    other.table.writeNote({ ...note, text: b });
    const [here, file] = [await one.now(), await other.now()];
    const texts = [undefined, 'here', 'file'].map(
      (choice) => carried(merged(here, file, () => choice).result)[0].notes[1].text,
    );
    expect(texts).toEqual([`${a}\n\n${b}`, a, b]);
  });

  test('each child keeps the game of the device that played it, and of two the one with more levels', async () => {
    const [one, other] = await pair();
    void [one.begin('2026-06-02', [JOAO, ANA]), one.mark(JOAO, 2), one.mark(ANA, 2), one.finish()];
    void [other.begin('2020-01-01', [ANA, BIA]), other.mark(BIA, 2), other.mark(ANA, 9), other.finish()];
    const [here, file] = [await one.now(), await other.now()];
    const { result, conflicts } = merged(here, file);
    expect(conflicts).toMatchObject([{ type: 'games', children: [ANA], chosen: 'file' }]);
    const teams = [here, file, file].map(({ group }, place) => group.players[place].team);
    expect(result.group.players.slice(0, 3).map(({ team }) => team)).toEqual(teams);
    expect(merged(here, file, () => 'here').result.group.players[1].team).toEqual(here.group.players[1].team);
  });

  test('children who traded are decided together, so no monstrinho is doubled or lost', async () => {
    const [one, other] = await pair();
    void [
      one.begin(),
      one.swap(JOAO, ANA),
      one.finish(),
      other.begin('2026-06-03'),
      other.mark(ANA, 9),
      other.finish(),
    ];
    const [here, file] = [await one.now(), await other.now()];
    expect(merged(here, file).conflicts).toMatchObject([{ children: [JOAO, ANA] }]);
    for (const side of ['here', 'file'])
      expect(speciesIn(merged(here, file, () => side).result)).toEqual(speciesIn(here));
  });

  test('of two journeys the one that has gone further is kept, with its jar', async () => {
    const [one, other] = await pair();
    for (const device of [one, other]) void [device.table.configure({ journey: true }), device.begin()];
    void [one.mark(ANA), one.table.dispatch({ type: 'told' }), other.mark(BIA), other.mark(JOAO)];
    const { result, conflicts } = merged(await one.now(), await other.now());
    expect([conflicts, result.group.jar]).toMatchObject([
      [{ about: { kind: 'journey' }, chosen: 'here' }],
      { marks: 1 },
    ]);
  });

  test('a sitting left open is filed when the other device has held a later one', async () => {
    const [one, other] = await pair();
    void [one.begin(), one.mark(ANA), other.begin('2026-06-09'), other.finish()];
    const merging = merged(await one.now(), await other.now());
    expect([merging.result.group.currentSession, effectsOf(merging).filed]).toMatchObject([
      null,
      { number: 3, marks: [{ child: ANA }] },
    ]);
  });

  test('a deletion of what the other device has since written about waits for her answer', async () => {
    const [one, other] = await pair();
    const sitting = (await one.now()).sittings[1].id;
    await one.table.archive.correct('g1', { type: 'delete', sitting });
    expect(unanswered(merged(await one.now(), await other.now()).conflicts, {})).toEqual([]);
    other.table.writeNote({ child: BIA, sitting, text: 'Laughed' });
    const [here, file] = [await one.now(), await other.now()];
    expect(unanswered(merged(here, file).conflicts, {})).toMatchObject([
      { about: { kind: 'sitting' }, deletedIn: 'here' },
    ]);
    expect(['here', 'file'].map((side) => merged(here, file, () => side).result.sittings)).toEqual([
      here.sittings,
      file.sittings,
    ]);
  });

  test('a child who was deleted on the other device leaves no trace on this one', async () => {
    const [one, other] = await pair(twoGroups().slice(0, 1));
    one.table.writeNote({ child: ANA, sitting: (await one.now()).sittings[1].id, text: 'Muito tímida' });
    await mergeInto(other.table, [await one.now()]);
    await other.table.archive.deleteChild('g1', ANA);
    await mergeInto(one.table, [await other.now()]);
    for (const { device } of [one, other])
      expect(await device.dump()).not.toMatch(/Ana Lu|medo|tímida|Calmer|New school/);
  });

  test('after going back to an older backup, a new note does not overrule unseen what was written since that backup', async () => {
    const { table, now } = await deviceWith(pastOf(2).dossier);
    const note = { child: BIA, sitting: (await now()).sittings[0].id };
    const older = await now();
    table.writeNote({ ...note, text: 'First' });
    const newer = await now();
    await table.archive.restore(await table.archive.preview([older]));
    table.writeNote({ ...note, text: 'Second' });
    expect(merged(await now(), newer).result.notes[1].text).toBe('First\n\nSecond');
  });

  test('children beyond the twelve places are archived, and named', async () => {
    const [one, other] = await pair();
    for (const { table } of [one, other]) for (let count = 0; count < 5; count++) table.dispatch(newcomer('Lia'));
    const { result, overflow } = merged(await one.now(), await other.now());
    expect([result.group.players.length, overflow.length, flawOf(result, TABLE)]).toEqual([14, 2, null]);
  });

  test('a backup fills the gaps of a device that has lost sittings, and those that both lack are still named', () => {
    const { dossier } = pastOf(5);
    const hollow = { ...dossier, sittings: dossier.sittings.slice(3) };
    expect(merged(hollow, pastOf(3).dossier).result).toMatchObject(dossier);
    expect(missingSittings(merged(hollow, pastOf(2).dossier).result)).toEqual([3]);
  });

  test('it does only what its preview showed, and one that changes nothing keeps the undo', async () => {
    const { table, now, begin, mark } = await deviceWith(pastOf(2).dossier);
    begin();
    const file = await now();
    const preview = await table.archive.preview([file]);
    mark(ANA);
    expect(await table.archive.merge(preview, [file])).toHaveLength(1);
    await mergeInto(table, [file]);
    expect([table.group.currentSession!.marks.length, table.undo().deed]).toEqual([1, 'mark']);
  });
});
