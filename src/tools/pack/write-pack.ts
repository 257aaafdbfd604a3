// `pack DIR`: a checked folder, as one zip.
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CATALOGUES } from '../../content/catalogues';
import { KINGDOM, type Pack } from '../../rules/campaign/pack';
import { readByName, type LooseFiles } from '../../tiled/file/loose-files';
import { fileName, folded } from '../../tiled/file/paths';
import { loadLevel } from '../../tiled/load-level';
import { MANIFEST_FILE, type Manifest } from '../../tiled/pack/manifest';
import { packFilesOf } from '../../tiled/pack/pack-files';
import { writeZip } from '../../tiled/pack/zip';
import { vetZip } from '../../tiled/pack/zipped-pack';
import { describeProblems } from '../../tiled/problem';
import { CALLER_FOLDER, ToolError, UsageError, type Command } from '../command-line';
import { CHECK_OPTIONS, parseLimit } from '../maps/check';
import { checkJob } from '../maps/check-job';
import type { CheckedMap, MapJob } from '../maps/check-map';
import { reportOf } from '../maps/check-report';
import { checkPack } from './check-pack';
import { filesInFolder, folderNamed, isFolder, kitOnDisk } from './folder';

/** Those of the files that playing the pack reads. */
async function filesUsed(
  { stops, picture }: Pack,
  files: LooseFiles,
  kit: LooseFiles,
): Promise<Map<string, Uint8Array>> {
  const used = new Map<string, Uint8Array>();
  const noting = [...files].map(([path, read]) => {
    const note = async (): Promise<Uint8Array | undefined> => {
      const bytes = used.get(path) ?? (await read());
      if (bytes) used.set(path, bytes);
      return bytes;
    };
    return [path, note] as const;
  });
  const { readFile } = packFilesOf('', new Map(noting), kit);
  for (const { file } of stops) await loadLevel(file, readFile, CATALOGUES, { withAdvice: false });
  if (picture && picture !== KINGDOM) await readFile(picture);
  return used;
}

/** The game has its own copy of an unchanged tileset, template or tile, and finds it unless a namesake is in the way. */
async function withoutKit(used: Map<string, Uint8Array>, { picture }: Pack, kit: LooseFiles): Promise<typeof used> {
  const fromKit = readByName(kit);
  const ownNames = new Set([folded(fileName(picture ?? ''))]);
  for (const [path, bytes] of used) {
    const games = await fromKit(path);
    if (!games || Buffer.compare(games, bytes) !== 0) ownNames.add(folded(fileName(path)));
  }
  return new Map([...used].filter(([path]) => ownNames.has(folded(fileName(path)))));
}

async function zipFolder(folder: string, pack: Pack, manifest: Manifest): Promise<Map<string, Uint8Array>> {
  const kit = await kitOnDisk();
  const files = await withoutKit(await filesUsed(pack, await filesInFolder(folder), kit), pack, kit);
  return files.set(MANIFEST_FILE, Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
}

async function destination(out: string | undefined, { id }: Pack): Promise<string> {
  const path = resolve(CALLER_FOLDER, out ?? '.');
  return (await isFolder(path)) ? join(path, `${id}.zip`) : path;
}

export const pack: Command = {
  takes: 'DIR [--out FILE] [--limit SECONDS]',
  does: 'Checks a pack, then writes one zip with only what it uses. By default it is ID.zip, in this folder',
  async run(args) {
    const options = { out: { type: 'string', short: 'o' }, limit: CHECK_OPTIONS.limit } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [given, ...others] = positionals;
    if (!given || others.length > 0) throw new UsageError('pack takes one folder.');
    const [folder, limitSeconds] = [await folderNamed(given), parseLimit(values.limit)];
    const { out } = values;
    if (out && !/\.zip$/i.test(out) && existsSync(resolve(CALLER_FOLDER, out)) && !(await isFolder(out)))
      throw new ToolError(`${out} is there already, and is no zip. Give --out another name.`);

    const tell = (map: CheckedMap): CheckedMap => {
      console.log(reportOf(map).join('\n'));
      return map;
    };
    const checkOne = async (job: MapJob): Promise<CheckedMap> => tell(await checkJob(job, limitSeconds, console.error));
    const { whole, sound } = await checkPack(given, checkOne, false);
    tell(whole);
    if (!sound) throw new ToolError('No zip was written.');

    const path = await destination(out, sound.pack);
    const name = relative(CALLER_FOLDER, path);
    const files = await zipFolder(folder, sound.pack, sound.manifest);
    const bytes = writeZip(files);
    const { problems } = await vetZip({ name, bytes }, await kitOnDisk(), CATALOGUES);
    if (problems.length > 0) throw new ToolError([...describeProblems(problems), 'No zip was written.'].join('\n'));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.new`, bytes);
    await rename(`${path}.new`, path);
    console.log(
      `Wrote ${name}: ${files.size} files, ${Math.ceil(bytes.length / 1024)} kB. A friend adds it under More roads.`,
    );
    return 0;
  },
};
