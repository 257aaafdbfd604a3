// Two tabs play the campaign and the Table while any read, write or connection may fail, and pages close at any moment.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import type { Game } from '../../src/game/game';
import { formatsAmong } from '../../src/game/stored-formats';
import type { Table } from '../../src/game/table/table';
import { pick, type Random, roll, seeded } from '../../src/rules/common/random';
import { allSittings, type Dossier, missingSittings, present } from '../../src/rules/table';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { placeKnight } from '../../src/rules/road/knight/knight';
import { writeProgress } from '../../src/save/export';
import { causeOf } from '../../src/save/failure';
import { SLOT, TAVERN, versionOf } from '../../src/save/formats';
import { readProgress } from '../../src/save/import';
import { readBackup, writeBackup } from '../../src/save/table-backup';
import { HELPED } from '../rules/table/circle';
import { Device, FAULTS, type Tab } from '../support/device';
import { gameOnTheRoad, levelNamed, standAt } from '../support/games';
import { pastOf, recordsOf } from '../support/table';
import { sweep } from '../sweep';

const level = await levelNamed('morning-02');
const start = (await gameOnTheRoad({ morning: 'morning-02' })).state;
const enveloped = (format, current) => ({ version: versionOf(format), revision: 1, current, previous: null });
const PRIZE_CHEST = level.placed.find(({ properties }) => properties.prize === 'card')!.id;
const seen = new Map<string, number>();
const note = (event: string) => seen.set(event, (seen.get(event) ?? 0) + 1);

/** Each child, sitting, mark and note of these groups, as a line. Play only adds lines, and only a deletion takes any. */
function factsOf(dossiers: Dossier[]) {
  return dossiers.flatMap((dossier) => [
    ...dossier.group.players.map(({ id }) => `child ${id}`),
    ...dossier.sittings.map(({ id }) => `filed ${id}`),
    ...allSittings(dossier).flatMap(({ id, marks }) => marks.map((mark) => `mark ${id} ${mark.id} ${mark.child}`)),
    ...dossier.notes.flatMap(({ child, text }) => text.split(' ').map((word) => `note ${word} ${child}`)),
  ]);
}

interface Page {
  tab: Tab;
  game: Game;
  saves;
  table: Table;
  /** What this page has done, whether or not it is saved. */
  facts: string[];
  backup?: Dossier[];
}

class Clinic {
  readonly device = new Device();
  readonly pages: Page[] = [];
  /** What has been reported as saved. */
  readonly promised = { facts: new Set<string>(), tick: 0 };
  private readonly maybeDeleted = new Set<string>();
  private readonly deleted = new Set<string>();
  private readonly unawaited: Promise<unknown>[] = [];
  private words = 0;
  /** A rewrite got no answer, and the page was told to look. */
  private isInDoubt = false;

  constructor(
    private readonly random: Random,
    /** The store draws apart from the players, since how often it is asked depends on timing. */
    private readonly weather: Random,
    private readonly tabs: number,
  ) {}

  async play(steps: number) {
    const { dossier } = pastOf(3);
    this.promise(factsOf([dossier]));
    await this.device.holding([
      ...Object.entries(recordsOf(dossier)),
      ['slot-1', enveloped(SLOT, start.campaign)],
      ['tavern', enveloped(TAVERN, start.tavern)],
    ]);
    for (let place = 0; place < this.tabs; place++) await this.open(place);
    for (let step = 0; step < steps; step++) await this.step(roll(this.random, 0, this.tabs - 1));
    for (const { tab } of this.pages) tab.close();
    await Promise.all(this.unawaited);
    await this.inspect();
  }

  private promise(facts: string[], tick = 0) {
    for (const fact of facts) this.promised.facts.add(fact);
    this.promised.tick = Math.max(this.promised.tick, tick);
  }

  private owed() {
    return [...this.promised.facts].filter((fact) => !this.maybeDeleted.has(fact.split(' ').at(-1)!));
  }

  private expectWhole(dossiers: Dossier[], owed: string[]) {
    const facts = factsOf(dossiers);
    expect(owed.filter((fact) => !facts.includes(fact))).toEqual([]);
    expect(dossiers.flatMap(missingSittings)).toEqual([]);
  }

  /** Spells of calm, of single faults, and of one fault that lasts. */
  private stir(tab: Tab) {
    let [left, lasting] = [0, undefined];
    tab.fault = () => {
      if (left-- > 0) return lasting;
      if (roll(this.weather, 1, 5) > 1) return undefined;
      lasting = pick(this.weather, roll(this.weather, 1, 20) > 1 ? FAULTS.slice(0, -1) : FAULTS);
      left = lasting === 'silent' ? 0 : pick(this.weather, [0, 0, 1, 2, 5, 12]);
      note(lasting);
      return lasting;
    };
  }

  private async open(place: number) {
    for (;;) {
      const tab = this.device.open(250);
      this.stir(tab);
      try {
        const { game, saves } = await tab.game();
        game.dispatch({ type: 'goTo', place: 'campaign' });
        game.useLevel(level);
        return void (this.pages[place] = { tab, game, saves, table: await tab.table(), facts: [] });
      } catch (error) {
        note(`start ${causeOf(error)}`);
        tab.close();
      }
    }
  }

  private async step(place: number) {
    const page = this.pages[place];
    const isBehind = [page.table.store, page.saves.store].some(({ failure }) => failure === 'stale');
    if (isBehind || roll(this.random, 1, 12) === 1) return this.reload(place, isBehind);
    const deed = pick(this.random, [
      ...['run', 'run', 'chest', 'sit', 'sit', 'sit', 'sit', 'write', 'write', 'enrol'],
      ...['follow', 'follow', 'backUp', 'restore', 'correct', 'expel', 'exportProgress'],
    ]);
    try {
      await this[deed](page);
      note(deed);
    } catch (error) {
      note(`${deed} refused`);
      causeOf(error);
    }
    const [facts, { tick }] = [[...page.facts], page.game.campaign.road!];
    const asking = Promise.all([
      page.table.saved().then((isSaved) => isSaved && this.promise(facts)),
      page.game.saved().then((isSaved) => isSaved && this.promise([], tick)),
    ]);
    if (roll(this.random, 1, 3) === 1) await asking;
    else this.unawaited.push(asking);
  }

  private async reload(place: number, isBehind: boolean) {
    const { tab, game, saves, table, facts } = this.pages[place];
    const isCrash = roll(this.random, 1, 4) === 1;
    if (!isCrash) {
      game.save('campaign');
      for (const store of [saves.store, table.store]) store.leaveUnsaved();
    }
    tab.close(roll(this.random, 0, 1) === 0);
    const types = tab.troubles.map(({ type }) => type);
    if (this.tabs === 1) expect(types).not.toContain('stale');
    // Alone on the device, all that the page held comes back.
    if (this.tabs === 1 && !isCrash && !isBehind && !this.isInDoubt) this.promise(facts, game.campaign.road!.tick);
    this.isInDoubt = false;
    note(isBehind ? 'behind' : isCrash ? 'crash' : 'reload');
    await this.open(place);
  }

  private async rewriting<Result>(work: Promise<Result>) {
    this.isInDoubt = true;
    const result = await work;
    this.isInDoubt = false;
    return result;
  }

  private run({ game }: Page) {
    for (let ticks = roll(this.random, 1, 5); ticks > 0; ticks--) game.dispatch({ type: 'tick', input: NO_INPUT });
    game.save('campaign');
  }

  private chest({ game }: Page) {
    const { knight } = game.campaign.road!;
    const [home, chests] = [{ ...knight.body }, level.placed.filter(({ kind }) => kind === 'Chest')];
    standAt(game, 'Chest', { nth: chests.findIndex(({ id }) => id === PRIZE_CHEST) });
    game.dispatch({ type: 'tick', input: { ...NO_INPUT, use: true } });
    placeKnight(knight, home);
    game.save('campaign');
  }

  private sit({ table, facts }: Page) {
    const { currentSession: sitting, players } = table.group;
    const [child] = sitting ? present(table.group) : [];
    if (!sitting)
      table.dispatch({ type: 'begin', date: '2026-06-02', children: players.slice(0, 6).map(({ id }) => id) });
    else if (child && roll(this.random, 1, 4) > 1) {
      table.dispatch({ type: 'mark', child: child.id, objective: HELPED });
      facts.push(`mark ${sitting.id} ${sitting.marksMade} ${child.id}`);
    } else {
      table.dispatch({ type: 'end' });
      table.closeSitting();
      facts.push(`filed ${sitting.id}`);
    }
  }

  private write({ table, facts }: Page) {
    const [child] = present(table.group);
    if (!child) return;
    const [sitting, word] = [table.group.currentSession!.id, `w${this.words++}`];
    const old = table.notes.find((one) => one.child === child.id && one.sitting === sitting);
    table.writeNote({ child: child.id, sitting, text: old ? `${old.text} ${word}` : word });
    facts.push(`note ${word} ${child.id}`);
  }

  private enrol({ table, facts }: Page) {
    if (table.dispatch({ type: 'saveChild', name: 'Lia', classId: 'mago', portrait: 'bob' }).ok)
      facts.push(`child ${table.group.players.at(-1)!.id}`);
  }

  private follow({ table }: Page) {
    return table.follow();
  }

  private async backUp(page: Page) {
    const owed = this.owed();
    const { dossiers, unread } = await page.table.archive.everything();
    page.backup = readBackup(writeBackup(dossiers, '2026-06-02'), TABLE).backup.groups;
    const own = page.facts.filter((fact) => !this.maybeDeleted.has(fact.split(' ').at(-1)!));
    this.expectWhole(page.backup!, [...owed, ...own]);
    expect(unread).toEqual([]);
  }

  /** She opens her last backup only if the preview says that nothing is lost. */
  private async restore({ table, backup }: Page) {
    if (!backup) return;
    const preview = await table.archive.preview(backup);
    const bringsBack = backup[0].group.players.some(({ id }) => this.maybeDeleted.has(id));
    const unfiles = backup[0].sittings.length < preview[0].device!.sittings.length;
    if (bringsBack || unfiles || Object.values(preview[0].lost!).some(Boolean)) return void note('restore declined');
    await this.rewriting(table.archive.restore(preview));
  }

  private async correct({ table }: Page) {
    const [sitting] = (await table.archive.dossier('g1'))!.sittings;
    const child = sitting.attendance[0].child;
    const correction = { type: 'marks', sitting: sitting.id, child, objective: HELPED, by: 1 } as const;
    await this.rewriting(table.archive.correct('g1', correction));
    this.promise([`mark ${sitting.id} ${sitting.marksMade + 1} ${child}`]);
  }

  private async expel({ table }: Page) {
    const [, , ...others] = table.group.players;
    if (others.length === 0) return;
    const { id } = pick(this.random, others);
    this.maybeDeleted.add(id);
    await this.rewriting(table.archive.deleteChild('g1', id));
    this.deleted.add(id);
  }

  private async exportProgress({ tab, saves }: Page) {
    const { tick } = this.promised;
    const { records, unsaved } = await tab.holdings();
    const file = writeProgress({ records, unsaved: { ...unsaved, ...saves.unsaved } }, new Date(0))!;
    expect([...readProgress(file, formatsAmong).progress.values.keys()]).toEqual(
      expect.arrayContaining(['slot-1', 'tavern']),
    );
    expect(records['slot-1'].current.road.tick).toBeGreaterThanOrEqual(this.tabs > 1 ? tick : 0);
  }

  /** On a store that works again. */
  private async inspect() {
    const tab = this.device.open();
    const [{ game, saves }, table] = [await tab.game(), await tab.table()];
    const { dossiers, unread } = await table.archive.everything();
    this.expectWhole(dossiers, this.owed());
    expect(dossiers[0].group.players.filter(({ id }) => this.deleted.has(id))).toEqual([]);
    expect(game.campaign.road!.tick).toBeGreaterThanOrEqual(this.promised.tick);
    // A chest's card is in the Tavern exactly if the game says that the chest has paid.
    const prizes = game.campaign.records['morning-02']?.prizes ?? [];
    expect(game.state.tavern.cards.length - start.tavern.cards.length).toBe(prizes.length);
    if (prizes.length > 0) note('prize');
    expect([unread, tab.troubles, await table.saved(), await saves.store.saved()]).toEqual([[], [], true, true]);
    expect(this.device.shelf.size).toBe(0);
  }
}

test.each([1, 2])(
  'with %i tab(s), what was reported as saved is there, and a backup is whole or refused',
  async (tabs) => {
    seen.clear();
    await fc.assert(
      fc.asyncProperty(fc.nat(), (seed) => new Clinic(seeded(seed), seeded(seed ^ 0x5a5a), tabs).play(60)),
      { seed: 12, numRuns: sweep(15, 200), endOnFailure: true },
    );
    // A sweep that met none of these would prove nothing.
    const wanted = [
      ...FAULTS,
      'backUp',
      'backUp refused',
      'expel',
      'expel refused',
      'restore',
      'reload',
      'crash',
      'prize',
    ];
    expect([...wanted, 'start lost', ...(tabs > 1 ? ['behind'] : [])].filter((event) => !seen.has(event))).toEqual([]);
  },
);
