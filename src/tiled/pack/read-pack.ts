import type { Pack } from '../../rules/campaign/pack';
import { findMaps } from '../file/loose-files';
import { fileName, resolvePath, type ReadFile } from '../file/paths';
import type { Catalogues } from '../level/fields';
import { LIMITS } from '../limits';
import { nearestName } from '../names';
import { error, hasErrors, type Problem } from '../problem';
import { folded, linkStops, type MappedRow } from './link-stops';
import { MANIFEST_FILE, nameRow, parseManifest, type Manifest } from './manifest';
import { readMapFacts } from './map-facts';

/** A pack's files, wherever they are kept. */
export interface PackFiles {
  /** The pack's folder, as `readFile` knows it. */
  folder: string;
  /** Every file, from that folder, with forward slashes. */
  names: readonly string[];
  readFile: ReadFile;
}

/**
 * There is a pack unless the manifest is wrong. A broken map adds errors and keeps its stop, so that the other stops
 * can be played while it is mended.
 */
export interface PackReading {
  pack?: Pack;
  problems: Problem[];
}

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Bad input gives problems; it throws only what `readFile` throws. */
export async function readPack(files: PackFiles, catalogues: Catalogues): Promise<PackReading> {
  const problems: Problem[] = [];
  const written = findFile(MANIFEST_FILE, files);
  const file = written ? pathOf(written, files) : files.folder;
  const complain = (message: string): void => void problems.push(error({ file }, message));
  const manifest = written
    ? parseManifest((await files.readFile(file)) ?? new Uint8Array(), file, problems)
    : await listMaps(files, complain);
  if (!manifest) return { problems };

  const found = manifest.stops.flatMap((row, index) => {
    const name = findFile(row.map, files);
    if (!name) complain(`${nameRow(index, row.map)}: ${whyMissing(row.map, files)}`);
    return name ? { ...row, id: withoutEnding(name).normalize(), file: pathOf(name, files) } : [];
  });
  if (hasErrors(problems)) return { problems };

  const readOnce = remembering(files.readFile);
  const rows: MappedRow[] = [];
  const ofMaps: Problem[][] = [];
  // One at a time, so that a large pack's maps are never all in memory.
  for (const row of found) {
    const ofMap: Problem[] = [];
    const readFile: ReadFile = (path) => (path === row.file ? files.readFile(path) : readOnce(path));
    const facts = await readMapFacts(row.file, readFile, catalogues, ofMap);
    rows.push({ ...row, facts, isRead: !hasErrors(ofMap) });
    ofMaps.push(ofMap);
  }
  const stops = linkStops(rows, complain);
  const name = fileName(files.folder) || 'pack';
  const { id = idFrom(name), title = { en: name }, picture } = manifest;
  return {
    pack: hasErrors(problems) ? undefined : { id, title, picture, stops },
    problems: problems.concat(...ofMaps),
  };
}

function pathOf(name: string, { folder }: PackFiles): string {
  return folder ? `${folder}/${name}` : name;
}

function withoutEnding(path: string): string {
  return fileName(path).replace(/\.[^.]*$/, '');
}

function idFrom(name: string): string {
  const words = folded(name).normalize('NFD').replace(/\p{M}/gu, '');
  return (words.match(/[\p{L}\d]+/gu) ?? ['pack']).join('-');
}

/** The very name if it is there, or else one in another letter case, as Windows and macOS would find. */
function findFile(written: string, { names }: PackFiles): string | undefined {
  const wanted = resolvePath('', written);
  return names.find((name) => name === wanted) ?? names.find((name) => folded(name) === folded(wanted));
}

function whyMissing(written: string, { names }: PackFiles): string {
  if (/^(\.\.(\/|$)|\/|\w+:)/.test(resolvePath('', written))) return 'its map must be inside the pack.';
  const maps = names.filter((name) => /\.tm[jx]$/i.test(name));
  const meant =
    maps.find((name) => folded(withoutEnding(name)) === folded(withoutEnding(written))) ?? nearestName(written, maps);
  return `there is no such map.${meant ? ` Did you mean "${meant}"?` : ''}`;
}

/** What stands for a missing manifest. */
async function listMaps(files: PackFiles, complain: (message: string) => void): Promise<Manifest | undefined> {
  const shown = files.names.filter((name) => !/(^|\/)(\.|__MACOSX\/)/.test(name));
  const maps = await findMaps(new Map(shown.map((name) => [name, () => files.readFile(pathOf(name, files))])));
  if (maps.length === 0) return void complain(`there is no ${MANIFEST_FILE} here, and no Tiled map.`);
  if (maps.length > LIMITS.stops) return void complain(`${maps.length} maps is past the limit of ${LIMITS.stops}.`);
  const stem = (name: string): string => name.replace(/\.[^.]*$/, '');
  return { stops: maps.sort((a, b) => NATURAL_ORDER.compare(stem(a), stem(b))).map((map) => ({ map })) };
}

/** Maps share their tilesets and templates. */
function remembering(readFile: ReadFile): ReadFile {
  const known = new Map<string, ReturnType<ReadFile>>();
  return (path) => {
    const bytes = known.get(path) ?? readFile(path);
    known.set(path, bytes);
    return bytes;
  };
}
