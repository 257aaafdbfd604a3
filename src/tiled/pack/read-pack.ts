import { KINGDOM, type Pack } from '../../rules/campaign/pack';
import { findMaps } from '../file/loose-files';
import { fileName, folded, leavesRoot, resolvePath, withoutEnding, type ReadFile } from '../file/paths';
import type { Catalogues } from '../level/fields';
import { LIMITS } from '../limits';
import { nearestName } from '../names';
import { error, hasErrors, type Problem } from '../problem';
import { linkStops, type MappedRow } from './link-stops';
import { HEADING, LONGEST, MANIFEST_FILE, nameRow, parseManifest, type Manifest } from './manifest';
import { readMapFacts } from './map-facts';
import { isPackFile, type PackFiles } from './pack-files';

/**
 * There is a pack unless the manifest is wrong. A broken map adds errors and keeps its stop, so that the other stops
 * can be played while it is mended.
 */
export interface PackReading {
  pack?: Pack;
  /** With all that its folder's name stood for, so that it means the same under any other. */
  manifest?: Manifest;
  problems: Problem[];
}

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

/** Bad input gives problems; it throws only what `readFile` throws. */
export async function readPack(files: PackFiles, catalogues: Catalogues): Promise<PackReading> {
  const problems: Problem[] = [];
  const written = findFile(MANIFEST_FILE, files);
  const name = files.name ?? fileName(files.folder);
  const file = written ? pathOf(written, files) : files.folder || name;
  const complain = (message: string): void => void problems.push(error({ file }, message));
  const manifest = written
    ? parseManifest((await files.readFile(file)) ?? new Uint8Array(), file, problems)
    : await listMaps(files, complain);
  if (!manifest) return { problems };

  const found = manifest.stops.flatMap((row, index) => {
    const map = findFile(row.map, files);
    if (!map) complain(`${nameRow(index, row.map)}: ${whyMissing(row.map, files)}`);
    return map ? { ...row, id: stemOf(map).normalize(), file: pathOf(map, files) } : [];
  });
  const picture = findPicture(manifest, files, complain);
  if (hasErrors(problems)) return { problems };

  const readOnce = remembering(files.readFile);
  const rows: MappedRow[] = [];
  const ofMaps: Problem[][] = [];
  // One at a time, so that a large pack's maps are never all in memory.
  for (const row of found) {
    const ofMap: Problem[] = [];
    const readFile: ReadFile = (path) => (path === row.file ? files.readFile(path) : readOnce(path));
    readFile.isConfined = files.readFile.isConfined;
    const facts = await readMapFacts(row.file, readFile, catalogues, ofMap);
    rows.push({ ...row, facts, isRead: !hasErrors(ofMap) });
    ofMaps.push(ofMap);
  }
  const stops = linkStops(rows, complain);
  if (hasErrors(problems)) return { problems: problems.concat(...ofMaps) };
  const { title = { en: name.normalize().slice(0, LONGEST.title) || 'Pack' } } = manifest;
  const { id = idFrom(title.en ?? Object.values(title)[0] ?? '') } = manifest;
  return {
    pack: { id, title, picture, stops },
    manifest: { ...HEADING, id, title, ...manifest },
    problems: ofMaps.flat(),
  };
}

function findPicture({ picture }: Manifest, files: PackFiles, complain: (message: string) => void): string | undefined {
  if (picture === undefined) return undefined;
  if (folded(picture) === KINGDOM) return KINGDOM;
  const found = findFile(picture, files);
  if (!found) complain(`"picture": the pack has no file ${picture}.`);
  return found && pathOf(found, files);
}

function pathOf(name: string, { folder }: PackFiles): string {
  return folder ? `${folder}/${name}` : name;
}

export function stemOf(path: string): string {
  return withoutEnding(fileName(path));
}

/** A name with no letter gives its characters' codes, so that two such packs are not taken for one. */
export function idFrom(name: string): string {
  const letters = folded(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize();
  const codes = [...letters.trim()].map((sign) => sign.codePointAt(0)?.toString(16));
  const words = letters.match(/[\p{Ll}\p{Lo}\p{Lm}\d][\p{Ll}\p{Lo}\p{Lm}\p{M}\d]*/gu) ?? ['pack', ...codes];
  return [...words.join('-')].reduce((id, letter) => ((id + letter).length > LONGEST.id ? id : id + letter));
}

/** The very name if it is there, or else one in another letter case, as Windows and macOS would find. */
function findFile(written: string, { names }: PackFiles): string | undefined {
  const wanted = resolvePath('', written);
  return names.find((name) => name === wanted) ?? names.find((name) => folded(name) === folded(wanted));
}

function whyMissing(written: string, { names }: PackFiles): string {
  if (leavesRoot(resolvePath('', written))) return 'its map must be inside the pack.';
  const maps = names.filter((name) => /\.tm[jx]$/i.test(name));
  const meant = maps.find((name) => folded(stemOf(name)) === folded(stemOf(written))) ?? nearestName(written, maps);
  return `there is no such map.${meant ? ` Did you mean "${meant}"?` : ''}`;
}

/** Every map of the pack's folder, whether or not it is a stop. */
export function mapsIn(files: PackFiles): Promise<string[]> {
  return findMaps(new Map(files.names.map((name) => [name, () => files.readFile(pathOf(name, files))])));
}

/** What stands for a missing manifest. */
async function listMaps(files: PackFiles, complain: (message: string) => void): Promise<Manifest | undefined> {
  const maps = await mapsIn({ ...files, names: files.names.filter(isPackFile) });
  if (maps.length === 0) return void complain(`there is no ${MANIFEST_FILE} here, and no Tiled map.`);
  if (maps.length > LIMITS.stops) return void complain(`${maps.length} maps is past the limit of ${LIMITS.stops}.`);
  const inOrder = (a: string, b: string): number => NATURAL_ORDER.compare(withoutEnding(a), withoutEnding(b));
  return { stops: maps.sort(inOrder).map((map) => ({ map })) };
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
