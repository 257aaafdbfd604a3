import { chromium } from '@playwright/test';
import { careful, nextAction } from '../../../bots/monstrinhomon';
import { TABLE } from '../../../content/table';
import type { Table } from '../../../game/table/table';
import { at } from '../../../rules/common/lists';
import { CLASS_IDS, MAX_SEATS } from '../../../rules/monstrinhomon';
import {
  closeSitting,
  type Dossier,
  type Group,
  newGroup,
  PORTRAITS,
  propose,
  seated,
  stepTable,
  suggest,
  type TableAction,
} from '../../../rules/table';
import type { BrowserDatabase } from '../../../save/database';
import { findChromium, QUIET_FLAGS } from '../../setup/chromium.js';
import { openSandbox } from '../../vite/sandbox';

const GROUPS = 20;
const SITTINGS = 200;
const PAST_MARKS = 60;
/** More than 45 minutes hold, so that the undo that is saved with each step is as long as it gets. */
const STEPS = 500;
const STEPS_A_MARK = 6;

function beginning({ players, sessions }: Group): TableAction {
  return { type: 'begin', date: '2026-03-03', children: players.map(({ id }) => id), newId: `s${sessions}` };
}

function marking({ players, objectives }: Group, count: number): TableAction {
  return { type: 'mark', child: at(players, count % MAX_SEATS).id, objective: at(objectives, (count % 7) % 3).id };
}

function longPast(): Dossier {
  const group = newGroup({ id: 'g', name: 'Tuesday', seed: 1, wordsOf: String }, TABLE);
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const [classId, portrait] = [at(CLASS_IDS, seat), at(PORTRAITS, seat)];
    stepTable(group, { type: 'saveChild', name: `Child ${seat}`, classId, portrait, newId: `c${seat}` }, TABLE);
  }
  const sittings = Array.from({ length: SITTINGS }).flatMap(() => {
    stepTable(group, beginning(group), TABLE);
    for (let count = 0; count < PAST_MARKS; count++) stepTable(group, marking(group, count), TABLE);
    stepTable(group, { type: 'end' }, TABLE);
    return closeSitting(group) ?? [];
  });
  const notes = sittings.map(({ id }) => ({
    child: at(group.players, 0).id,
    sitting: id,
    text: 'A note. '.repeat(20),
  }));
  return { group, sittings, notes };
}

function nextStep(group: Group, count: number): TableAction {
  const bout = group.currentEncounter;
  if (!group.currentSession) return beginning(group);
  if (count % STEPS_A_MARK === 0) return marking(group, count / STEPS_A_MARK);
  if (!bout) {
    const proposal = propose(group, suggest(group, TABLE).kind, {}, TABLE);
    return proposal
      ? { type: 'start', encounter: proposal.encounter, child: at(proposal.children, 0).id }
      : { type: 'revive' };
  }
  const { battle } = bout;
  if (battle.result) return { type: 'leaveBattle' };
  const field = { battle, players: seated(group, bout), content: TABLE.monstrinhomon };
  return { type: 'battle', action: battle.phase.type === 'roll' ? { type: 'roll' } : nextAction(field, careful) };
}

/** Runs in the page. Each time is from a step's dispatch to the end of its transaction. */
async function timeSteps([json, groups]: readonly [string, number]): Promise<number[]> {
  const { dossier, steps } = JSON.parse(json) as { dossier: Dossier; steps: TableAction[] };
  const module = (await window.eval("import('/src/game/table/table.ts')")) as { Table: typeof Table };
  const database = (await window.eval("import('/src/save/database.ts')")) as {
    BrowserDatabase: typeof BrowserDatabase;
  };
  const copies = Array.from({ length: groups }, (_, index) => ({
    ...dossier,
    group: { ...dossier.group, id: `g${index}` },
  }));
  const { archive } = await module.Table.open(console.error, new database.BrowserDatabase());
  await archive.restore(await archive.preview(copies));
  const table = await module.Table.open(console.error, new database.BrowserDatabase());
  table.setDesk({ openGroup: 'g0' });
  const times: number[] = [];
  for (const step of steps) {
    const start = performance.now();
    if (!table.dispatch(step).ok || !(await table.saved())) throw new Error(`Not saved: ${JSON.stringify(step)}`);
    times.push(performance.now() - start);
  }
  return times;
}

/** Milliseconds within which 95 of 100 marks and turns are in Chromium's store, with 20 groups of 200 sittings there. */
export async function tableSaveMs(): Promise<number> {
  const dossier = longPast();
  const rehearsal = structuredClone(dossier.group);
  const steps = Array.from({ length: STEPS }, (_, count) => {
    const step = nextStep(rehearsal, count);
    stepTable(rehearsal, structuredClone(step), TABLE);
    return step;
  });

  const sandbox = await openSandbox();
  // With a profile of its own, since a private window keeps its store in memory and not on disk.
  const browser = await chromium.launchPersistentContext('', { executablePath: findChromium(), args: QUIET_FLAGS });
  try {
    const page = await browser.newPage();
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${sandbox.url}blank`);
    const times = await page.evaluate(timeSteps, [JSON.stringify({ dossier, steps }), GROUPS] as const);
    return Math.ceil(
      at(
        times.sort((a, b) => a - b),
        Math.floor(STEPS * 0.95),
      ),
    );
  } finally {
    await browser.close();
    await sandbox.close();
  }
}
