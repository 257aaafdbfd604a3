// A designer's folder, as the command serves it.
import { CAMPAIGN } from '../../content/campaign';
import { download } from '../../platform/download';
import { t } from '../../platform/language';
import { Listeners } from '../../platform/listeners';
import { RemoteFiles } from '../../platform/remote-files';
import { firstMorning } from '../../rules/campaign/pack';
import { fileName, folded, withoutEnding, type ReadFile } from '../../tiled/file/paths';
import { packFilesOf } from '../../tiled/pack/pack-files';
import { SERVED, type Listing, type ServedPack } from '../../tiled/pack/served';
import { describeProblems } from '../../tiled/problem';
import { showMessage } from '../../ui/html/message';
import { kit } from '../../views/packs/kit';
import { findLevel, type LevelSource, type MapFile } from '../../views/scene/level-source';
import { SHIPPED, type Levels } from '../levels';

/** It asks, since a browser keeps only six connections open to a host, and each F5 in Tiled opens a tab. */
const ASK_EVERY_MS = 200;
const WHILE_DOWN_MS = 2000;

export const servedChanged = new Listeners();

async function follow(first: ServedPack, remote: RemoteFiles): Promise<void> {
  for (let { digest } = first; ;) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    if (document.hidden) continue;
    try {
      const response = await download(`${SERVED.listing}?since=${digest}`);
      if (response.status === 204) continue;
      const listing = (await response.json()) as Listing;
      if (listing.outline !== first.outline || !first.pack) return location.reload();
      digest = listing.digest;
      remote.replace(listing.files);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, WHILE_DOWN_MS));
    }
  }
}

/** By its path or its name, with no ending. */
function findMap(name: string, paths: readonly string[]): string | undefined {
  const maps = [/\.tm[jx]$/i, /\.(json|xml)$/i].flatMap((ending) => paths.filter((path) => ending.test(path)));
  const isIt = (path: string): boolean => folded(withoutEnding(path)) === folded(name);
  return maps.find(isIt) ?? maps.find((path) => isIt(fileName(path)));
}

/** With a broken manifest it says what is wrong, and still gives the folder's maps. */
export async function openServed(levels: Levels): Promise<LevelSource> {
  const served = (await (await download(SERVED.pack)).json()) as ServedPack;
  const remote = new RemoteFiles(served.files);
  let files = packFilesOf('', remote.loose(), kit());
  remote.changed.add(() => {
    files = packFilesOf('', remote.loose(), kit());
    servedChanged.tell();
  });
  const readFile: ReadFile = (path) => files.readFile(path);
  readFile.isConfined = true;
  const findOther = (name: string): MapFile | undefined => {
    const path = findMap(name, remote.paths);
    return path ? { path, readFile } : findLevel(SHIPPED, name);
  };
  // A level on trial needs some pack round it.
  const source = {
    pack: served.pack ?? { ...CAMPAIGN.pack, stops: [{ ...firstMorning(CAMPAIGN.pack), id: '' }] },
    readFile,
    findOther,
    isEdited: true,
  };
  if (served.pack) levels.served = source;
  else {
    const problems = describeProblems(served.problems).join('\n');
    showMessage(t('roads.servedBroken', { problems }), [{ label: t('shell.ok'), cancels: true }]);
  }
  void follow(served, remote);
  return source;
}
