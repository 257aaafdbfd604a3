import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { mapFiles } from '../../platform/map-files';
import { findMaps, readByName, type LooseFiles } from '../../tiled/file/loose-files';
import { fileName } from '../../tiled/file/paths';
import { LIMITS } from '../../tiled/limits';
import { isClutter, isManifest } from '../../tiled/pack/pack-files';
import { showMessage, showNotice, withdraw, type Choice } from '../../ui/html/message';
import { addFiles, isZip } from '../../views/packs/adding';
import type { Router } from '../router';
import { readLevel, SHIPPED, whyUnplayable } from '../levels';
import type { Drop } from './drag';

const MOST_MAPS_OFFERED = 16;

let question: HTMLDialogElement | null = null;

/** Keeps a dropped pack or plays a dropped map, or says why not and leaves the game as it was. */
export function playDrop(drop: Drop, router: Router): Promise<void> {
  if (question) withdraw(question);
  return explaining(async () => {
    const dropped = await gather(drop);
    if (!dropped) return tell(t('editor.tooManyFiles', { limit: LIMITS.files }));
    if ([...dropped.keys()].some(isManifest)) return addFiles(dropped, router);
    const files = new Map([...dropped].map(([path, file]) => [path, bytesOnce(file)]));
    const maps = await findMaps(files);
    const [first] = maps;
    if (first === undefined) {
      const zips = [...dropped].filter(([, file]) => isZip(file));
      return zips.length > 0 ? addFiles(new Map(zips), router) : tell(t('editor.noMap'));
    }
    const keep = { label: t('editor.keep'), onPress: () => void addFiles(dropped, router) };
    const playing = (path: string): Promise<void> => explaining(() => play(path, files, router, keep));
    if (maps.length === 1) return playing(first);
    if (maps.length > MOST_MAPS_OFFERED) return tell(t('editor.tooManyMaps', { maps: maps.length }), [keep]);
    const choices = maps.map((path) => ({ label: path, onPress: () => void playing(path) }));
    tell(t('editor.whichMap', { maps: maps.length }), [keep, ...choices]);
  });
}

async function explaining(read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (failure) {
    tell(t('editor.unreadable', { cause: failure instanceof Error ? failure.message : String(failure) }));
  }
}

function tell(text: string, choices: readonly Choice[] = []): void {
  // The road must not run on behind the message.
  input.interrupted.tell();
  question = showMessage(text, [...choices, { label: t('shell.back'), cancels: true }]);
}

async function play(path: string, files: LooseFiles, router: Router, keep: Choice): Promise<void> {
  // With its extension, the name is that of none of the game's levels.
  const name = fileName(path);
  const { playable, problems } = await readLevel(name, { path, readFile: readByName(files, mapFiles.loose()) });
  if (!playable) return tell(whyUnplayable(problems));

  const { games, levels } = router;
  await router.changeGame(() => {
    levels.offer(playable, SHIPPED);
    games.tryLevel(name);
  });
  const leave = {
    label: t('editor.backToOwn'),
    onPress: () => games.current.dispatch({ type: 'goTo', place: 'title' }),
  };
  showNotice(t('editor.dropped', { file: name }), [leave, keep]);
}

/** Every file by its path, but for hidden ones. Nothing when there are too many. */
async function gather(drop: Drop): Promise<Map<string, File> | undefined> {
  const files = new Map<string, File>();
  const found = [...drop];
  for (const item of found) {
    if (found.length > LIMITS.files) return undefined;
    if (item instanceof File) files.set(item.name, item);
    else if (item.isFile)
      files.set(
        item.fullPath.slice(1),
        await new Promise((...settle) => (item as FileSystemFileEntry).file(...settle)),
      );
    else await listFolder(item as FileSystemDirectoryEntry, found);
  }
  return found.length > LIMITS.files ? undefined : files;
}

async function listFolder(folder: FileSystemDirectoryEntry, found: Drop): Promise<void> {
  const reader = folder.createReader();
  while (found.length <= LIMITS.files) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    found.push(...batch.filter(({ name }) => !isClutter(name)));
  }
}

/** A file cannot be read again once it is saved anew. Of one past the limit, only enough to refuse it is read. */
function bytesOnce(file: File): () => Promise<Uint8Array> {
  let bytes: Promise<Uint8Array> | undefined;
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
  return () => (bytes ??= read());
}
