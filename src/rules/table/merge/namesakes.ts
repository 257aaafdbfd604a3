// The first release counted its ids, so two devices that began from one backup gave one id to different things.
// Each of such a pair gets a longer id, made from what it first was, so that every device gives it the same one.
import { allSittings, attendanceOf, type Dossier, type Sitting } from '../state';
import type { Docket } from './conflicts';
import { type Both, Copy, onBoth, opposite, type Side, SIDES } from './copy';
import { type Address, jsonOf, keyOf } from './facts';
import { renamed } from './renaming';
import { covers, digest, isStamped, withoutDigests } from './versions';

export const COUNTED = { sitting: /^\d{5}$/, child: /^c\d{1,6}$/, objective: /^o\d{1,6}$/ };
/** Every group begins with these, so they are the same on every device. */
const EXAMPLE = /^o[1-6]$/;
/** Two sittings of one day that begin with as many marks alike are taken for one, until she says otherwise. */
const MARKS_ALIKE = 2;

/** For each counted id of a copy, the longer ids that it may have been given elsewhere. The first is its own choice. */
type Aliases = Map<string, string[]>;

interface Family {
  /** The ids that a copy holds or has deleted. */
  idsIn(copy: Copy): string[];
  aliasesIn(copy: Copy, other: Copy): Aliases;
  /** For an id that both have: the longer ids that keep the two apart, or nothing if they are one. */
  tellApart(
    id: string,
    copies: Both<Copy>,
    aliases: Both<string[]>,
    docket: Docket,
  ): Both<string | undefined> | undefined;
}

export function longerId(id: string, origin: string): string {
  return `${id}x${origin}`;
}

function share(lists: Both<readonly string[]>): boolean {
  return lists.here.some((item) => lists.file.includes(item));
}

function firsts(aliases: Both<string[]>): Both<string | undefined> {
  return onBoth((side) => aliases[side][0]);
}

/** The filed sittings that are alike on both devices, and so are from before they parted. */
function commonPast({ here, file }: Both<Copy>): Sitting[] {
  const recordOf = ({ id, date, marks }: Sitting): string => jsonOf([id, date, marks]);
  const theirs = new Set(file.dossier.sittings.map(recordOf));
  const both = here.dossier.sittings.filter((sitting) => theirs.has(recordOf(sitting))).map(({ id }) => id);
  return both.flatMap((id) => {
    const [one, other] = [here, file].map(({ dossier }) => dossier.sittings.find((sitting) => sitting.id === id));
    if (!one || !other) return [];
    const attendance = one.attendance.filter(({ child }) => attendanceOf(other, child));
    const objectives = one.objectives.filter(({ id, text }) =>
      other.objectives.some((o) => o.id === id && o.text === text),
    );
    return { ...one, attendance, objectives };
  });
}

/** For each counted sitting, the marks that the first release gave in it, removed since or not, by their first keys. */
function firstMarksIn(copy: Copy): Map<string, Map<string, number>> {
  const sittings = new Map<string, Map<string, number>>();
  for (const address of copy.addresses('mark')) {
    const { sitting = '', item = '' } = address;
    if (!COUNTED.sitting.test(sitting) || !item.includes('.')) continue;
    const marks = sittings.get(sitting) ?? new Map<string, number>();
    sittings.set(sitting, marks.set(keyOf('mark', address).replace(/(\/[co]\d+)x\w+/g, '$1'), parseInt(item)));
  }
  return sittings;
}

function sittingFamily(copies: Both<Copy>): Family {
  const firstMarks = new Map(SIDES.map((side) => [copies[side], firstMarksIn(copies[side])]));
  const marksOf = (copy: Copy, id: string): [string, number][] => [...(firstMarks.get(copy)?.get(id) ?? [])];
  const byMarks = (copy: Copy, id: string): string => longerId(id, digest(marksOf(copy, id).sort().join()));
  const byDates = (copy: Copy, sitting: string): string[] =>
    copy.pasts(keyOf('date', { sitting })).map((origin) => longerId(sitting, origin));
  const idsIn = (copy: Copy): string[] => copy.addresses('sitting').map(({ sitting = '' }) => sitting);
  return {
    idsIn,
    aliasesIn: (copy) =>
      new Map(
        idsIn(copy).flatMap((id) =>
          COUNTED.sitting.test(id) ? [[id, [byMarks(copy, id), ...byDates(copy, id)]]] : [],
        ),
      ),
    tellApart(sitting, _, __, docket) {
      const dates = onBoth((side) => byDates(copies[side], sitting));
      if (!share(dates)) return firsts(dates);
      const own = onBoth((side) =>
        marksOf(copies[side], sitting).flatMap(([key, number]) =>
          firstMarks.get(copies[opposite(side)])?.get(sitting)?.has(key) ? [] : number,
        ),
      );
      const clashes = own.here.filter((number) => own.file.includes(number));
      if (clashes.length === 0) return undefined;
      const [date = ''] = SIDES.flatMap((side) => copies[side].value('date', { sitting }) ?? []).sort();
      const marks = onBoth((side) => marksOf(copies[side], sitting).length);
      const byRule = Math.min(...clashes) > MARKS_ALIKE ? 'one' : 'two';
      const chosen = docket.ask(`twoSittings/${sitting}`, { type: 'twoSittings', date, marks }, ['one', 'two'], byRule);
      return chosen === 'one' ? undefined : onBoth((side) => byMarks(copies[side], sitting));
    },
  };
}

/** Whether a copy that has deleted `child` had met the one whom another copy calls `namesake`. */
export function hadMet(deleter: Copy, child: string, other: Copy, namesake: string): boolean {
  const isSeen = (kind: 'look' | 'game'): boolean => {
    const theirs = withoutDigests(other.version(keyOf(kind, { child: namesake })));
    const ours = deleter.version(keyOf(kind, { child }));
    return isStamped(theirs) && covers(ours, theirs);
  };
  const isSharedVisit = (visit: Address): boolean =>
    visit.child === namesake && deleter.knows(keyOf('came', { sitting: visit.sitting, child }));
  return isSeen('look') || isSeen('game') || other.addresses('came').some(isSharedVisit);
}

const CHILDREN: Family = {
  idsIn: (copy) => copy.addresses('child').map(({ child }) => child ?? ''),
  aliasesIn(copy, other) {
    const aliasesOf = (child: string): string[] =>
      copy.value('child', { child })
        ? copy.pasts(keyOf('look', { child })).map((origin) => longerId(child, origin))
        : // Nothing is left of a deleted child to make an id from.
          this.idsIn(other).filter((id) => id.startsWith(longerId(child, '')) && hadMet(copy, child, other, id));
    return new Map(this.idsIn(copy).flatMap((id) => (COUNTED.child.test(id) ? [[id, aliasesOf(id)]] : [])));
  },
  tellApart(child, copies, aliases, docket) {
    const { here, file } = onBoth((side) => copies[side].value('look', { child }));
    if (!here || !file || share(aliases)) return undefined;
    const hasCommonPast = commonPast(copies).some((sitting) => attendanceOf(sitting, child));
    const byRule = here.class === file.class && (here.name === file.name || hasCommonPast) ? 'one' : 'two';
    const dispute = { type: 'twoChildren', names: { here: here.name, file: file.name } } as const;
    return docket.ask(`twoChildren/${child}`, dispute, ['one', 'two'], byRule) === 'one' ? undefined : firsts(aliases);
  },
};

/** Those of the group, and those that only its sittings still hold. */
function objectivesIn(copy: Copy): Map<string, { owner: string; pasts: string[] }> {
  const past = allSittings(copy.dossier).flatMap(({ objectives }) => objectives);
  return new Map([
    ...past.map(({ id, child, text, weight, icon }) => {
      return [id, { owner: child ?? '', pasts: [digest(jsonOf({ text, weight, icon }))] as string[] }] as const;
    }),
    ...copy.addresses('objective').map((address) => {
      const pasts = copy.pasts(keyOf('objective', address));
      return [address.objective ?? '', { owner: address.child ?? '', pasts }] as const;
    }),
  ]);
}

const OBJECTIVES: Family = {
  idsIn: (copy) => [...objectivesIn(copy).keys()],
  aliasesIn: (copy) =>
    new Map(
      [...objectivesIn(copy)]
        .filter(([id]) => COUNTED.objective.test(id) && !EXAMPLE.test(id))
        .map(([id, { owner, pasts }]) => [id, pasts.map((origin) => longerId(id, digest(owner + origin)))]),
    ),
  // She is not asked: two objectives that should have been one lose nothing, and either can be removed.
  tellApart(objective, copies, aliases) {
    const owners = onBoth((side) => objectivesIn(copies[side]).get(objective)?.owner);
    const hasCommonPast = (): boolean =>
      commonPast(copies).some(({ objectives }) => objectives.some(({ id }) => id === objective));
    const isErased = SIDES.some((side) => aliases[side].length === 0);
    return owners.here === owners.file && (isErased || share(aliases) || hasCommonPast()) ? undefined : firsts(aliases);
  },
};

function separate(copies: Both<Copy>, family: Family, docket: Docket): Both<Copy> {
  const known = onBoth((side) => new Set(family.idsIn(copies[side])));
  const aliases = onBoth((side) => family.aliasesIn(copies[side], copies[opposite(side)]));
  const ids = onBoth(() => new Map<string, string>());
  const giveId = (side: Side, id: string, longer: string | undefined): void => {
    if (longer && !known[side].has(longer)) ids[side].set(id, longer);
  };
  for (const id of [...new Set(SIDES.flatMap((side) => [...aliases[side].keys()]))].sort()) {
    const own = onBoth((side) => aliases[side].get(id) ?? []);
    const given = onBoth((side) => own[side].find((alias) => known[opposite(side)].has(alias)));
    const isOpenQuestion = SIDES.every((side) => known[side].has(id) && !given[side]);
    const longer = (isOpenQuestion && family.tellApart(id, copies, own, docket)) || given;
    for (const side of SIDES) giveId(side, id, longer[side]);
  }
  return onBoth((side) => (ids[side].size > 0 ? new Copy(renamed(copies[side].dossier, ids[side])) : copies[side]));
}

/** The two copies, in which one id now means one thing. */
export function withoutNamesakes(dossiers: Both<Dossier>, docket: Docket): Both<Copy> {
  const copies = onBoth((side) => new Copy(dossiers[side]));
  return [sittingFamily(copies), CHILDREN, OBJECTIVES].reduce((both, family) => separate(both, family, docket), copies);
}
