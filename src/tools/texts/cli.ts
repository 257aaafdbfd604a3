import { parseArgs } from 'node:util';
import { runTool, ToolError, UsageError } from '../command-line';
import { PROJECT_ROOT } from '../maps/disk';
import { gapsOf, type Gaps } from './gaps';
import { canonicalTag, LocaleError, readLocales, type Locale } from './locales';
import { readMapTexts } from './map-texts';

const USAGE = `Usage: npm run texts -- [LANGUAGE…] [--json]
  Lists what each language of locales/ lacks or has wrong. It fails on a fault, and not on a text that is missing`;

function report({ code, name }: Locale, { missing, maps, faults }: Gaps): string {
  const counts = `missing texts: ${missing.length}, missing signs and titles: ${maps.length}, faults: ${faults.length}`;
  return [
    ...[...missing, ...maps].map(({ where, says }) => `  missing  ${where}  ${JSON.stringify(says)}`),
    ...faults.map(({ where, says }) => `  fault    ${where}  ${says}`),
    `${code} (${name}): ${missing.length + maps.length + faults.length > 0 ? counts : 'complete'}`,
  ].join('\n');
}

function readAll(): ReturnType<typeof readLocales> {
  try {
    return readLocales(PROJECT_ROOT);
  } catch (error) {
    throw error instanceof LocaleError ? new ToolError(error.message) : error;
  }
}

const args = process.argv.slice(2);
process.exitCode = await runTool(USAGE, args, async () => {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const all = readAll();
  const named = positionals.map((word) => {
    const found = all.find(({ code }) => code === canonicalTag(word));
    if (found) return found;
    throw new UsageError(
      `There is no folder locales/${word}. Make it, or choose from: ${all.map(({ code }) => code).join(', ')}.`,
    );
  });
  const mapTexts = await readMapTexts(PROJECT_ROOT);
  const results = (named.length > 0 ? named : all).map(
    (language) => [language, gapsOf(language, all[0], mapTexts)] as const,
  );
  console.log(
    values.json
      ? JSON.stringify(Object.fromEntries(results.map(([{ code }, gaps]) => [code, gaps])), null, 2)
      : results.map(([language, gaps]) => report(language, gaps)).join('\n'),
  );
  return results.some(([, { faults }]) => faults.length > 0) ? 1 : 0;
});
