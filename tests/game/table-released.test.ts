// Merging what the first release made. It counted its ids and kept no versions.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { pick, type Random, roll, seeded } from '../../src/rules/common/random';
import { CLASS_IDS } from '../../src/rules/monstrinhomon';
import {
  allMonsters,
  allSittings,
  closeSitting,
  correct,
  type Dossier,
  effectsOf,
  excerptOf,
  historyOf,
  stepTable,
  unanswered,
} from '../../src/rules/table';
import { readBackup } from '../../src/save/table-backup';
import { Device } from '../support/device';
import { merged, mergeInto, Practice } from '../support/practice';
import { sweep } from '../sweep';

const sample = (name: string) => readFileSync(new URL(`../save/samples/${name}`, import.meta.url), 'utf8');
const released = () => readBackup(sample('table-backup-v1.json'), TABLE).backup.groups[0];

/** A device that goes on from the released backup as the first release did: the next id is 12, on every one. */
class OldDevice {
  readonly dossier = released();
  private idsGiven = 11;

  constructor() {
    this.finish();
  }

  get group() {
    return this.dossier.group;
  }

  addChild(name: string, classId = 'bardo') {
    this.must({ type: 'saveChild', name, classId, portrait: 'bob', newId: `c${++this.idsGiven}` });
    return this.group.players.at(-1)!.id;
  }

  addObjective(text: string, child: string | null = null) {
    this.must({
      type: 'saveObjective',
      text,
      weight: 2,
      icon: 'eye',
      active: true,
      child,
      newId: `o${++this.idsGiven}`,
    });
    return this.group.objectives.at(-1)!.id;
  }

  sit(date: string, marks: [child: string, objective: string][], note = '') {
    const children = marks.map(([child]) => child);
    const newId = String(this.group.sessions + 1).padStart(5, '0');
    this.must({ type: 'begin', date, children, newId });
    for (const [child, objective] of marks) this.must({ type: 'mark', child, objective });
    if (note) this.dossier.notes.push({ child: children[0], sitting: newId, text: note });
    this.finish();
  }

  work(random: Random, sign: string, firstDay: number) {
    for (let step = 0, steps = roll(random, 1, 7); step < steps; step++) {
      const deed = roll(random, 1, 4);
      const anyone = () => pick(random, this.group.players.slice(-4)).id;
      if (deed === 1) this.addChild(`${sign} child ${step}`, pick(random, CLASS_IDS.slice(0, 2)));
      else if (deed === 2) this.addObjective(`${sign} objective ${step}`, roll(random, 0, 1) ? anyone() : null);
      else {
        const marks = Array.from({ length: roll(random, 1, 4) }, anyone).map((child) => {
          const own = this.group.objectives.filter((one) => one.active && (one.child ?? child) === child);
          return [child, pick(random, own.slice(-3)).id];
        });
        this.sit(`2026-04-${String(firstDay + step * 2).padStart(2, '0')}`, marks, `${sign} note ${step}`);
      }
    }
    return this.dossier;
  }

  private finish() {
    this.must({ type: 'end' });
    this.dossier.sittings.push(closeSitting(this.group)!);
  }

  private must(action) {
    expect(stepTable(this.group, action, TABLE)).toMatchObject({ ok: true });
  }
}

/** Every mark and note, by names and words alone. */
function told(dossier: Dossier): string[] {
  const nameOf = (id: string) => dossier.group.players.find((child) => child.id === id)!.name;
  return allSittings(dossier).flatMap(({ id, date, marks, objectives }) => [
    ...marks.map(
      (mark) => `${date} ${nameOf(mark.child)} ${objectives.find((one) => one.id === mark.objective)!.text}`,
    ),
    ...dossier.notes.filter((note) => note.sitting === id).map(({ child, text }) => `${date} ${nameOf(child)} ${text}`),
  ]);
}
const namesIn = ({ group }: Dossier) => group.players.map(({ name }) => name);
const wordingsIn = ({ group }: Dossier) =>
  group.objectives.map(({ text, child }) => `${text} ${group.players.find(({ id }) => id === child)?.name}`);

async function opened(dossier: Dossier) {
  const table = await new Device().open().table();
  await mergeInto(table, [dossier]);
  table.setDesk({ openGroup: 'g1' });
  return { table, now: async () => (await table.archive.dossier('g1'))! };
}

test('two devices that gave the same ids to other children, objectives and sittings keep them all apart', async () => {
  const met = new Set<string>();
  const common = new OldDevice().dossier;
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const random = seeded(seed);
    const [one, other] = [new OldDevice().work(random, 'A', 1), new OldDevice().work(random, 'B', 2)];
    const { result } = merged(one, other);
    for (const listOf of [told, namesIn, wordingsIn]) {
      const added = (dossier: Dossier) => listOf(dossier).slice(listOf(common).length);
      expect(listOf(result).sort()).toEqual([...listOf(common), ...added(one), ...added(other)].sort());
    }
    expect(result.sittings.map(({ date }) => date)).toEqual(result.sittings.map(({ date }) => date).sort());
    expect(merged(other, one).result).toEqual(result);
    for (const file of [one, other, common, released()]) expect(merged(result, file)).toMatchObject({ result });
    for (const kind of ['"c12x', '"o12x', '"00004x']) if (JSON.stringify(result).includes(kind)) met.add(kind);

    // Each goes on in this version before they meet, and one of them has merged already.
    const devices = [await Practice.open([result], random, 'a'), await Practice.open([other], random, 'b')];
    for (const device of devices) await device.work(25);
    const [[here], [file]] = [await devices[0].backup(), await devices[1].backup()];
    const later = merged(here, file).result;
    expect(merged(file, here).result).toEqual(later);
    expect(merged(later, file).result).toEqual(later);
    for (const listOf of [namesIn, wordingsIn]) {
      const old = listOf(later).filter((words) => /^[AB] /.test(words));
      expect(old).toEqual([...new Set(old)]);
    }
    const notes = later.notes.flatMap(({ text }) => text.match(/[AB] note \d/g) ?? []);
    expect(notes).toEqual([...new Set(notes)]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: sweep(12, 250), endOnFailure: true });
  expect(met.size).toBe(3);
}, 1_200_000);

describe('the released samples', () => {
  test('the store takes the backup of the same group, with no sitting, mark or note doubled', async () => {
    const table = await (await new Device().holding(JSON.parse(sample('table-store-v1.json')))).open().table();
    const before = (await table.archive.dossier('g1'))!;
    await mergeInto(table, [released()]);
    const after = (await table.archive.dossier('g1'))!;
    expect([told(after), namesIn(after), table.unread.size]).toEqual([told(before), namesIn(before), 0]);
    expect(table.dispatch({ type: 'battle', action: { type: 'roll', natural: 12 } }).ok).toBe(true);
  });

  test('what is corrected or deleted in this version stays so when the released backup is merged', async () => {
    const { table, now } = await opened(released());
    await table.archive.correct('g1', { type: 'date', sitting: '00002', date: '2026-03-11' });
    await table.archive.correct('g1', { type: 'marks', sitting: '00001', child: 'c7', objective: 'o2', by: -1 });
    await table.archive.deleteChild('g1', 'c9');
    table.writeNote({ child: 'c8', sitting: '00001', text: 'Rewritten' });
    table.dispatch({ type: 'saveChild', id: 'c10', name: 'Caíto', classId: 'cacador', portrait: 'cap' });
    const merging = merged(await now(), released());
    expect([effectsOf(merging).isSame, unanswered(merging.conflicts, {})]).toEqual([true, []]);
    expect(merging.conflicts.map(({ key }) => key)).toEqual(['child//c9']);
  });

  test('an older backup of the first release asks nothing about games that have only gone on', () => {
    const device = new OldDevice();
    const older = structuredClone(device.dossier);
    device.sit('2026-04-01', [
      ['c7', 'o3'],
      ['c7', 'o3'],
    ]);
    const merging = merged(device.dossier, older);
    expect([effectsOf(merging).isSame, merging.conflicts]).toEqual([true, []]);
  });

  test('a game or a note that was changed in the first release is not overruled unseen by a change in this one', async () => {
    const old = new OldDevice();
    const { table, now } = await opened(structuredClone(old.dossier));
    old.sit('2026-04-01', [
      ['c7', 'o3'],
      ['c7', 'o3'],
    ]);
    old.dossier.notes[0].text = 'Old words';
    table.writeNote({ child: 'c8', sitting: '00001', text: 'New words' });
    table.dispatch({ type: 'begin', date: '2026-04-02', children: ['c7'] });
    for (let count = 0; count < 4; count++) table.dispatch({ type: 'mark', child: 'c7', objective: 'o3' });
    const { conflicts, result } = merged(await now(), old.dossier);
    expect([conflicts.map(({ key }) => key), result.notes[0].text]).toEqual([
      ['game//c7', 'note/00001/c8'],
      'New words\n\nOld words',
    ]);
  });

  test('a mark that the first release removed is shown, and stays removed', () => {
    const [one, other] = [new OldDevice().dossier, new OldDevice().dossier];
    correct(one, { type: 'marks', sitting: '00001', child: 'c7', objective: 'o2', by: -1 }, TABLE);
    const { result, conflicts } = merged(one, other);
    expect([told(result), conflicts]).toMatchObject([told(one), [{ about: { kind: 'mark' }, chosen: 'here' }]]);
    expect(merged(result, other)).toMatchObject({ result, conflicts: [] });
    expect(told(merged(one, other, () => 'file').result)).toEqual(told(other));
  });
});

describe('one id on two devices', () => {
  const withChildren = () => {
    const [one, other] = [new OldDevice(), new OldDevice()];
    one.sit('2026-04-01', [[one.addChild('Lia'), 'o1']], 'Of Lia');
    other.sit('2026-04-02', [[other.addChild('Rui'), 'o2']], 'Of Rui');
    return [one.dossier, other.dossier];
  };

  test('she is asked whether two names are one child, and can say that they are', () => {
    const [one, other] = withChildren();
    expect(merged(one, other).conflicts).toMatchObject([
      { type: 'twoChildren', names: { here: 'Lia', file: 'Rui' }, chosen: 'two' },
    ]);
    const { result } = merged(one, other, ({ type }) => (type === 'twoChildren' ? 'one' : undefined));
    expect([result.group.players.length, historyOf(result, 'c12', TABLE).length]).toEqual([5, 2]);
    expect(merged(result, one)).toMatchObject({ result, conflicts: [] });
  });

  test('a child of the common past who was renamed in the first release is one child', () => {
    const [one, other] = [new OldDevice().dossier, new OldDevice().dossier];
    one.group.players[0].name = 'Joãozinho';
    const { result, conflicts } = merged(one, other);
    expect([result.group.players.length, conflicts[0].chosen]).toEqual([4, 'one']);
  });

  test('renaming one of two in this version does not make them one', async () => {
    const [one, other] = withChildren();
    const { table, now } = await opened(one);
    table.dispatch({ type: 'saveChild', id: 'c12', name: 'Lía', classId: 'bardo', portrait: 'bob' });
    expect(
      namesIn(merged(await now(), other).result)
        .slice(4)
        .sort(),
    ).toEqual(['Lía', 'Rui']);
  });

  test('deleting one of two does not delete the other, before or after they have met', async () => {
    const [one, other] = withChildren();
    const { table, now } = await opened(one);
    await table.archive.deleteChild('g1', 'c12');
    const first = merged(await now(), other);
    expect([namesIn(first.result).slice(4), unanswered(first.conflicts, {})]).toMatchObject([
      ['Rui'],
      [{ isDoubtful: true }],
    ]);
    const { result } = merged(merged(other, one).result, await now());
    expect([namesIn(result).slice(4), JSON.stringify(result).includes('Lia')]).toEqual([['Rui'], false]);
  });

  test("one of the two's exports finds its own child", () => {
    const [one, other] = withChildren();
    const { result } = merged(one, other);
    expect(effectsOf(merged(result, excerptOf(other, 'c12'))).isSame).toBe(true);
    expect(new Set(result.group.players.flatMap(allMonsters).map(({ id }) => id)).size).toBe(6);
  });

  test('two sittings of one day and number are two if they differ from the start, and else one', () => {
    const sat = (...objectives: string[]) => {
      const device = new OldDevice();
      device.sit(
        '2026-04-01',
        objectives.map((objective) => ['c7', objective]),
      );
      return device.dossier;
    };
    const counts = ({ result }) => result.sittings.slice(3).map(({ marks }) => marks.length);
    const [one, other] = [sat('o1', 'o1', 'o2'), sat('o2', 'o1', 'o2')];
    const apart = merged(one, other);
    expect([counts(apart), counts(merged(apart.result, other))]).toEqual([
      [3, 3],
      [3, 3],
    ]);
    expect(counts(merged(one, sat('o1', 'o1', 'o3', 'o3')))).toEqual([5]);
  });
});
