// Random histories on two devices. What a merge should give is worked out here from the common past, which it never sees.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TABLE } from '../../src/content/table';
import { pick, roll, seeded } from '../../src/rules/common/random';
import {
  allMonsters,
  allSittings,
  type Conflict,
  type Dossier,
  excerptOf,
  historyOf,
  type Merging,
  missingSittings,
  opposite,
} from '../../src/rules/table';
import { writeBackup } from '../../src/save/table-backup';
import { FOUR } from '../rules/table/circle';
import { type Answer, carried, merged, mergeInto, Practice } from '../support/practice';
import { pastOf } from '../support/table';
import { sweep } from '../sweep';

// Ids come from the seed too, so that a failure can be run again.
const ids = vi.hoisted(() => ({ next: () => '' }));
vi.mock('../../src/save/ids', () => ({ randomId: () => ids.next() }));

const SLOW_MS = 1_200_000;
const deleting: Answer = (conflict) => (conflict.type === 'deletion' ? conflict.deletedIn : undefined);
const keeping: Answer = (conflict) =>
  conflict.type === 'deletion' && conflict.isContested ? opposite(conflict.deletedIn) : undefined;

const start = () => [
  pastOf(2).dossier,
  pastOf(
    1,
    FOUR.map(([name, classId]) => [`${name[0]}x`, classId]),
    'g2',
  ).dossier,
];
const forSeeds = (runs: number, run: (seed: number) => Promise<void>) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), (seed) => {
      const random = seeded(seed ^ 0x1d5);
      ids.next = () => Array.from({ length: 14 }, () => roll(random, 0, 35).toString(36)).join('');
      return run(seed);
    }),
    { seed: Number(process.env.SEED ?? 19), numRuns: runs, endOnFailure: true },
  );

interface Entry {
  value: unknown;
  /** The entries that it goes with. */
  needs: string[];
}

/** All that she has recorded, by name. */
function entriesOf(dossier: Dossier): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const add = (name: string, value: unknown, ...needs: string[]) => value && entries.set(name, { value, needs });
  const ownedBy = (child: string | null) => (child ? [`child ${child}`] : []);
  for (const { id, name, plan, archived, moved } of dossier.group.players) {
    add(`child ${id}`, true);
    add(`look ${id}`, name, `child ${id}`);
    if (!moved) add(`archived ${id}`, archived, `child ${id}`);
    add(`conclusion ${id}`, plan?.conclusion, `child ${id}`);
    for (const line of plan?.lines ?? []) add(`line ${id} ${line.id}`, line.text, `child ${id}`);
    for (const goal of plan?.goals ?? []) add(`goal ${id} ${goal.objective}`, goal.target, `child ${id}`);
  }
  for (const { id, child, text, weight } of dossier.group.objectives)
    add(`objective ${id}`, `${text} ${weight}`, ...ownedBy(child));
  for (const sitting of allSittings(dossier)) {
    const { id } = sitting;
    add(`sitting ${id}`, true);
    for (const field of ['date', 'beganAt', 'endedAt']) add(`${field} ${id}`, sitting[field], `sitting ${id}`);
    for (const entry of sitting.attendance) {
      add(`came ${id} ${entry.child}`, true, `sitting ${id}`, `child ${entry.child}`);
      for (const field of ['cameAt', 'leftAt'])
        add(`${field} ${id} ${entry.child}`, entry[field], `came ${id} ${entry.child}`);
    }
    for (const { id: number, tag, child, objective, points, how } of sitting.marks) {
      const words = sitting.objectives.find((one) => one.id === objective)!.text;
      add(`mark ${id} ${child} ${tag ?? `${number}.${points}`}`, `${words} ${points} ${how}`, `came ${id} ${child}`);
    }
  }
  for (const { sitting, child, text } of dossier.notes)
    add(`note ${sitting} ${child}`, text, `came ${sitting} ${child}`);
  return entries;
}

function nameOf(conflict: Conflict): string {
  if (!('about' in conflict)) return '';
  const { kind, sitting, child, objective, item } = conflict.about;
  const parts = kind === 'objective' ? [objective] : [sitting, child, kind === 'goal' && objective, item];
  return [kind, ...parts].filter(Boolean).join(' ');
}

/** With every deletion upheld: a change on one device stands, and two changes of one thing are a conflict. */
function expectThreeWay(past: Dossier, { sides, result, conflicts }: Merging) {
  const [base, here, file, got] = [past, sides.here, sides.file, result].map(entriesOf);
  const shown = new Set(conflicts.filter(({ type }) => type === 'value').map(nameOf));
  for (const name of new Set([...here.keys(), ...file.keys(), ...got.keys()])) {
    const [was, one, other, is] = [base, here, file, got].map((entries) => entries.get(name)?.value);
    const { needs } = here.get(name) ?? file.get(name) ?? { needs: [] };
    if (needs.some((holder) => !got.has(holder))) expect(is, `${name} goes with what was deleted`).toBeUndefined();
    else if (/^(note|conclusion)/.test(name) && one !== other)
      for (const text of [one, other].filter((own) => own !== was)) {
        if (text) expect(is, name).toContain(text);
        else if (!shown.has(name)) expect(is, name).toBeUndefined();
      }
    else if (shown.has(name)) expect([one, other], name).toContain(is);
    // A device may have made and then deleted what the other has made too.
    else if (conflicts.some((conflict) => nameOf(conflict) === name)) expect(is, name).toBeUndefined();
    else if (name.startsWith('archived') && result.group.players.some(({ id, moved }) => moved && name.endsWith(id)))
      continue;
    else {
      expect(one === other || one === was || other === was, `${name} is a conflict`).toBe(true);
      expect(is, name).toEqual(one === was ? other : one);
    }
  }
}

/** With every contested deletion refused: what either device has added is there. */
function expectNothingLost(past: Dossier, { sides, result }: Merging) {
  const [base, got] = [entriesOf(past), entriesOf(result)];
  for (const [name, { value }] of [...entriesOf(sides.here), ...entriesOf(sides.file)])
    if (/^(mark|note)/.test(name) && base.get(name)?.value !== value)
      expect(got.get(name)?.value, name).toContain(value);
}

function expectTidy(dossier: Dossier) {
  const all = allSittings(dossier);
  expect([missingSittings(dossier), all.map(({ number }) => number)]).toEqual([[], all.map((_, place) => place + 1)]);
  for (const { marks, marksMade } of all) {
    expect(new Set(marks.map(({ id }) => id)).size).toBe(marks.length);
    expect(Math.max(0, ...marks.map(({ id }) => id))).toBeLessThanOrEqual(marksMade);
  }
  for (const { id, sittings } of dossier.group.players) expect(historyOf(dossier, id, TABLE)).toHaveLength(sittings);
}

/** Where no child has come or gone, trades on two devices cost the group none of its monstrinhos. */
function expectNoneGone(past: Dossier, { sides, result }: Merging) {
  const rollOf = ({ group }: Dossier) => group.players.map(({ id, moved }) => `${id} ${moved?.times}`).join();
  const idsIn = ({ group }: Dossier) => group.players.flatMap(allMonsters).map(({ id }) => id);
  if ([sides.here, sides.file].every((side) => rollOf(side) === rollOf(past)))
    expect(idsIn(past).filter((id) => !id.endsWith('-0') && !idsIn(result).includes(id))).toEqual([]);
}

/** One that is moved may get a longer id, which ends in its old one. */
function expectNoneDoubled(past: Dossier[], dossiers: Dossier[]) {
  const held = (all: Dossier[]) =>
    all.flatMap(({ group }) => group.players.filter(({ moved }) => !moved?.away).flatMap(allMonsters));
  const counts = (all: Dossier[]) => {
    const names = held(all).map(({ id, monsterId }) => `${id.split('-').slice(-2).join('-')} ${monsterId}`);
    return (name: string) => names.filter((other) => other === name).length;
  };
  const [before, after] = [counts(past), counts(dossiers)];
  for (const { id, monsterId } of held(past)) {
    const name = `${id.split('-').slice(-2).join('-')} ${monsterId}`;
    // Both groups of the start have a `c7`, and either may since have caught its own `c7-2`.
    if (!/^c\d+-\d+ /.test(name) || name.includes('-1 ')) expect(after(name), name).toBeLessThanOrEqual(before(name));
  }
}

test(
  'two devices that work apart and merge, again and again, agree and lose nothing',
  async () => {
    const met = new Set<string>();
    await forSeeds(sweep(8, 80), async (seed) => {
      const random = seeded(seed);
      const one = await Practice.open(start(), random, 'a');
      await one.work(roll(random, 0, 40));
      let past = await one.backup();
      const other = await Practice.open(past, random, 'b');
      const older = [past];
      for (let round = 0; round < 3; round++) {
        for (const device of [one, other]) await device.work(roll(random, 0, 35));
        const [ours, theirs] = [await one.backup(), await other.backup()];
        older.push(ours, theirs);
        for (const [place, base] of past.entries()) {
          const [here, file] = [ours[place], theirs[place]];
          expect(merged(here, here)).toMatchObject({ result: here, conflicts: [] });
          expect(merged(base, here).conflicts.filter(({ type }) => type !== 'deletion')).toEqual([]);
          for (const answer of [deleting, keeping]) {
            const merging = merged(here, file, answer);
            (answer === deleting ? expectThreeWay : expectNothingLost)(base, merging);
            expectTidy(merging.result);
            expectNoneGone(base, merging);
            expect(merged(file, here, answer).result).toEqual(merging.result);
            for (const conflict of merging.conflicts) met.add(conflict.type).add(nameOf(conflict).split(' ')[0]);
          }
          // Whatever she answers, she is not asked again, and nothing changes again.
          const { result } = merged(here, file, ({ options }) => pick(random, options));
          for (const files of older) {
            const again = merged(result, files[place]);
            expect(again.result).toEqual(result);
            expect(again.conflicts.filter((one) => one.type !== 'deletion' || one.isContested)).toEqual([]);
          }
        }
        const answer = pick(random, [deleting, keeping]);
        await mergeInto(one.table, theirs, answer);
        await mergeInto(other.table, ours, answer);
        const now = await one.backup();
        expect(await other.backup()).toEqual(now);
        if (answer === deleting) expectNoneDoubled(past, now);
        for (const [place, { group }] of past.entries())
          for (const { id } of group.players.filter(
            (child) => !now[place].group.players.some((kept) => kept.id === child.id),
          )) {
            const { versions = {}, ...records } = now[place];
            expect(JSON.stringify(Object.entries(versions).filter(([key]) => key.split('/')[2] === id))).not.toContain(
              '=',
            );
            if (!/^c\d+$/.test(id) && !now.some((any) => any.group.players.some(({ moved }) => moved)))
              expect(JSON.stringify(records)).not.toContain(` of ${id}>`);
          }
        past = now;
      }
      for (const deed of [...one.deeds, ...other.deeds]) met.add(deed);
    });
    // A sweep that met none of these would prove nothing.
    const wanted = [
      ...['mark', 'unmark', 'undo', 'write', 'plan', 'trade', 'give', 'archive', 'bringBack', 'move', 'deleteChild'],
      ...[
        'reopen',
        'addChild',
        'addObjective',
        'editObjective',
        'removeObjective',
        'games',
        'deletion',
        'note',
        'child',
        'came',
      ],
      ...['marks', 'attendance', 'date', 'times', 'delete'].map((type) => `correct ${type}`),
    ];
    expect(wanted.filter((deed) => !met.has(deed))).toEqual([]);
  },
  SLOW_MS,
);

test(
  "one child's export holds nothing of another, opens on another device, and merges back without harm",
  async () => {
    const met = new Set<string>();
    await forSeeds(sweep(8, 150), async (seed) => {
      const random = seeded(seed);
      const home = await Practice.open(start(), random, 'a');
      await home.work(120);
      const all = await home.backup();
      const whole = pick(random, all);
      for (const child of whole.group.players) {
        const [excerpt] = carried(excerptOf(whole, child.id));
        const text = writeBackup([excerpt], '2026-06-02');
        const others = whole.group.players.filter((other) => other !== child);
        const { objectives } = whole.group;
        const secrets = [
          whole.group.name,
          ...others.flatMap(({ name }) => `"${name}"`),
          ...objectives.filter((one) => one.child && one.child !== child.id).map(({ id }) => `"${id}"`),
          ...whole.notes.filter((note) => note.child !== child.id).map((note) => JSON.stringify(note.text)),
        ];
        expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
        // What she wrote under a counted id in another group has moved here with its child.
        const ids = child.moved ? text.replace(/ of c\d+>/g, '') : text;
        for (const { id } of others) expect(ids).not.toMatch(new RegExp(`[ "/-]${id}[">/-]`));
        const visits = (dossier: Dossier) =>
          historyOf(dossier, child.id, TABLE).map((visit) => ({
            ...visit,
            sitting: 0,
            helper: others.some(({ id }) => id === visit.helper) ? undefined : visit.helper,
            scores: visit.scores.filter(({ marks, objective }) => marks > 0 || objective.active),
            growth: visit.growth.map(({ to }) => to),
          }));
        expect(visits(excerpt)).toEqual(visits(whole));
        if (text.includes('"given')) met.add('traded');
        if (
          allSittings(whole).some(({ attendance }) =>
            attendance.some((one) => one.child === child.id && others.some(({ id }) => id === one.helper)),
          )
        )
          met.add('helped');

        const back = merged(whole, excerpt);
        expect([back.result, back.conflicts]).toEqual([merged(whole, whole).result, []]);
      }

      const child = pick(random, whole.group.players);
      const away = await Practice.open([excerptOf(whole, child.id)], random, 'b');
      await away.work(30);
      const [theirs] = await away.backup();
      const { result } = merged(whole, theirs);
      expect(merged(theirs, whole).result).toEqual(result);
      expectTidy(result);
      for (const other of whole.group.players.filter((one) => one !== child)) {
        const marksOf = (dossier: Dossier) =>
          [...entriesOf(dossier).keys()].filter((name) => name.split(' ').includes(other.id));
        expect(result.group.players).toContainEqual(other);
        expect(marksOf(result).sort()).toEqual(marksOf(whole).sort());
      }
      expect([result.group.name, result.group.isExcerpt, result.group.jar]).toEqual([
        whole.group.name,
        undefined,
        whole.group.jar,
      ]);
    });
    expect([...met].sort()).toEqual(['helped', 'traded']);
  },
  SLOW_MS,
);
