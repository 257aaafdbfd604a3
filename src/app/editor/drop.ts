import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { listMapFiles, readMapFile } from '../../platform/map-files';
import { findMaps, readByName, type LooseFiles } from '../../tiled/file/loose-files';
import { fileName } from '../../tiled/file/paths';
import { LIMITS } from '../../tiled/limits';
import { showMessage, showNotice, type Choice } from '../../ui/html/message';
import type { Router } from '../router';
import { readLevel, whyUnplayable } from '../levels';
import type { Drop } from './drag';
import { whenShowing } from './when-showing';

const MOST_MAPS_OFFERED = 16;

let question: HTMLDialogElement | null = null;

/** Plays the map among the dropped files, or says why not and leaves the game as it was. */
export function playDrop(drop: Drop, router: Router): Promise<void> {
  question?.close();
  return explaining(async () => {
    const files = await gather(drop);
    if (!files) return tell(t('editor.tooManyFiles', { limit: LIMITS.droppedFiles }));
    const maps = await findMaps(files);
    const [first] = maps;
    if (first === undefined) return tell(t('editor.noMap'));
    if (maps.length === 1) return play(first, files, router);
    if (maps.length > MOST_MAPS_OFFERED) return tell(t('editor.tooManyMaps', { maps: maps.length }));
    const choices = maps.map((path) => ({
      label: path,
      onPress: () => void explaining(() => play(path, files, router)),
    }));
    tell(t('editor.whichMap', { maps: maps.length }), choices);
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
  showMessage(text, [...choices, { label: t('shell.back'), cancels: true }]);
  question = document.querySelector('dialog:modal:last-of-type');
}

async function play(path: string, files: LooseFiles, router: Router): Promise<void> {
  const own = new Map(listMapFiles().map((known) => [known, () => readMapFile(known)]));
  // With its extension, the name is that of none of the game's levels.
  const name = fileName(path);
  const { playable, problems } = await readLevel(name, path, readByName(files, own));
  if (!playable) return tell(whyUnplayable(problems));

  const { games, levels } = router;
  await whenShowing(router, () => {
    levels.offer(playable);
    games.tryLevel(name);
    router.reopen();
    const leave = {
      label: t('editor.backToOwn'),
      onPress: () => games.current.dispatch({ type: 'goTo', place: 'title' }),
    };
    showNotice(t('editor.dropped', { file: name }), [leave]);
  });
}

/** Every file by its path, but for hidden ones. Nothing when there are too many. */
async function gather(drop: Drop): Promise<LooseFiles | undefined> {
  const files = new Map<string, () => Promise<Uint8Array>>();
  const found = [...drop];
  for (const item of found) {
    if (found.length > LIMITS.droppedFiles) return undefined;
    if (item instanceof File)
      files.set(
        item.name,
        bytesOnce(() => Promise.resolve(item)),
      );
    else if (item.isFile) {
      const open = (): Promise<File> => new Promise((...settle) => (item as FileSystemFileEntry).file(...settle));
      files.set(item.fullPath.slice(1), bytesOnce(open));
    } else await listFolder(item as FileSystemDirectoryEntry, found);
  }
  return found.length > LIMITS.droppedFiles ? undefined : files;
}

async function listFolder(folder: FileSystemDirectoryEntry, found: Drop): Promise<void> {
  const reader = folder.createReader();
  while (found.length <= LIMITS.droppedFiles) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    found.push(...batch.filter(({ name }) => !name.startsWith('.')));
  }
}

/** A file cannot be read again once it is saved anew. Of one past the limit, only enough to refuse it is read. */
function bytesOnce(open: () => Promise<File>): () => Promise<Uint8Array> {
  let bytes: Promise<Uint8Array> | undefined;
  return () =>
    (bytes ??= open().then(async (file) => new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer())));
}
