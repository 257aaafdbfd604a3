// What leaves the Table, in the programs that it is made for: the CSV in LibreOffice, and the print as a PDF.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { findOffice } from '../../src/tools/setup/office.js';
import { CECILIA, FRIENDS, programmeOf } from '../support/course';
import { AWKWARD, pastOf } from '../support/table';
import { expect, test } from './player';
import { printedPages } from './table/paper';
import { Therapist } from './table/therapist';

test.use({ hasTouch: true });

function descendants(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) =>
    child instanceof XmlElement ? (child.name === name ? [child] : descendants(child, name)) : [],
  );
}

/** A cell as the spreadsheet has understood it. */
function valueOf(cell: XmlElement) {
  const { 'office:value-type': type, 'office:value': number, 'office:date-value': date } = cell.attributes;
  if (cell.attributes['table:formula']) return { formula: cell.attributes['table:formula'] };
  if (type === 'date') return { date };
  const lines = descendants(cell, 'text:p').map(({ text }) => text);
  return type === 'float' ? Number(number) : lines.join('\n');
}

/** `separators` are the codes that the import dialog would be set to. The encoding is left for LibreOffice to find. */
function openInCalc(folder: string, csv: string, locale: string, separators: string | number) {
  const profile = join(folder, 'profile');
  mkdirSync(join(profile, 'user'), { recursive: true });
  writeFileSync(
    join(profile, 'user/registrymodifications.xcu'),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop></item></oor:items>`,
  );
  writeFileSync(join(folder, 'history.csv'), csv);
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless', '--convert-to', 'fods'];
  execFileSync(findOffice().soffice, [...options, `--infilter=CSV:${separators},34`, 'history.csv'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const sheet = parseXml(readFileSync(join(folder, 'history.fods'), 'utf8')).root!;
  const [language, country] = locale.split('-');
  const isSetSo = ({ attributes }) => attributes['fo:language'] === language && attributes['fo:country'] === country;
  expect(descendants(sheet, 'style:text-properties').some(isSetSo), `LibreOffice is set to ${locale}`).toBe(true);
  return descendants(sheet, 'table:table-row').map((row) =>
    descendants(row, 'table:table-cell').flatMap((cell) =>
      Array(Number(cell.attributes['table:number-columns-repeated'] ?? 1)).fill(valueOf(cell)),
    ),
  );
}

for (const [lang, locale, separator, heading, medal] of [
  ['pt', 'pt-BR', ';', ['Grupo', 'Criança', 'Data', 'Sessão'], 'Bronze'],
  ['en', 'en-US', ',', ['Group', 'Child', 'Date', 'Sitting'], 'Bronze'],
] as const)
  test(`the CSV opens in LibreOffice set to ${locale}, with its columns, dates and accents`, async ({
    player,
  }, info) => {
    const therapist = new Therapist(player);
    player.lang = lang;
    await therapist.open(pastOf(2, AWKWARD).dossier);
    const { text } = await therapist.download('panel', 'csv', 'csv-group');

    // Split at the locale's own mark, and then as the dialog first offers: at commas, semicolons and tabs at once.
    for (const [index, marks] of [separator.charCodeAt(0), '44/59/9'].entries()) {
      const [head, ...rows] = openInCalc(info.outputPath(String(index)), text, locale, marks);
      expect([head.slice(0, 4), new Set([head, ...rows].map((row) => row.length))]).toEqual([heading, new Set([21])]);
      expect([...new Set(rows.map(([, child]) => child))]).toEqual(AWKWARD.map(([name]) => name.replace('=', "'=")));
      // The 10th of March would be the 3rd of October if day and month were mixed up.
      expect([...new Set(rows.map(([, , day]) => day.date))]).toEqual(['2026-03-03', '2026-03-10']);
      const day = ['Terça', 'Ana Lu', { date: '2026-03-03' }, 1];
      expect(
        rows.filter(([, child, , sitting]) => child === 'Ana Lu' && sitting === 1).map((row) => row.slice(0, 11)),
      ).toEqual([
        [...day, 'Esperou a vez', 1, 1, 1, 10, medal, "'=Chegou tímida,\ne saiu <i>rindo</i>."],
        [...day, 'Usou tom calmo', 2, 0, 0, 10, medal, ''],
        [...day, 'Ajudou colega', 3, 2, 6, 10, medal, ''],
        [...day, 'Falou do medo; "sem" chorar', 3, 1, 3, 10, medal, ''],
      ]);
    }
  });

for (const lang of ['en', 'pt', 'es'] as const)
  test(`a ten-week PDF in ${lang} has the child's name on each page, and no note or other child`, async ({
    player,
    page,
  }) => {
    const therapist = new Therapist(player);
    const { dossier, written } = programmeOf(10, lang);
    player.lang = lang;
    await therapist.open(dossier);
    await therapist.press('panel', 'report');
    await therapist.type('therapist', 'Helena Duarte');
    for (const kind of ['report', 'statement'])
      for (const format of ['A4', 'Letter'] as const) {
        await therapist.press(`kind-${kind}`);
        const pages = await printedPages(page, format);
        expect(pages.length).toBe(kind === 'report' ? 3 : 1);
        expect(pages.filter((words) => !words.trim().startsWith(CECILIA))).toEqual([]);
        expect([written.note, ...FRIENDS, 'stammer'].filter((words) => pages.join().includes(words))).toEqual([]);
        expect(pages.at(-1)).toContain('Helena Duarte');
        expect(pages.at(-1)!.includes(written.conclusion.slice(0, 40))).toBe(kind === 'report');
      }
  });

test("every printed page has the child's whole name, even one that a long note fills", async ({ player, page }) => {
  const therapist = new Therapist(player);
  const { dossier } = programmeOf(60);
  dossier.notes[0].text = 'Line\n'.repeat(150);
  await therapist.open(dossier);
  await therapist.press('panel', 'all', 'report', 'add-notes');
  const pages = await printedPages(page);
  expect(pages.join().match(/\bLine\b/g)).toHaveLength(150);
  expect(pages.filter((words) => !words.trim().startsWith(CECILIA))).toEqual([]);
});

test("the browser's own command prints no note, from the history or from a panel that has no report", async ({
  player,
  page,
}) => {
  const therapist = new Therapist(player);
  const { dossier, written } = programmeOf();
  await therapist.open(dossier);
  await therapist.press('panel');
  await therapist.see('note-1');
  const fromHistory = (await printedPages(page)).join();
  expect([fromHistory.includes(written.target), fromHistory.includes(written.note)]).toEqual([true, false]);
  await therapist.press('tab-objectives');
  await expect(therapist.sheet).toContainText('stammer');
  expect((await printedPages(page)).join()).not.toMatch(/stammer|Cecília dos/);
});
