// From a zip, or from loose files, to a pack in the library. Whatever is refused changes nothing.
import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import type { Card } from '../../save/pack-shelf';
import { checkBytes, checkLimit, LIMITS } from '../../tiled/limits';
import { isOptional, isPackFile } from '../../tiled/pack/pack-files';
import { checkZipSize, writeZip } from '../../tiled/pack/zip';
import type { Zip } from '../../tiled/pack/zipped-pack';
import { describeProblems, Refusal } from '../../tiled/problem';
import { addSmallPrint, showMessage, withdraw } from '../../ui/html/message';
import { cut } from '../../ui/lettering';
import type { App } from '../scene/game-scene';
import { cardOf, packTitle, playKept, shelf, shelfChanged, tellFailure } from './library';

const MOST_PROBLEMS_SHOWN = 4;
const LONGEST_PROBLEM = 240;
const LONGEST_NAME = 60;
/** Between two looks at the Cancel button. */
const BUSY_MS = 50;

export interface Work {
  signal: AbortSignal;
  /** Moves the bar, lets the page breathe, and throws if the player has cancelled. */
  advance(share: number): Promise<void>;
}

export function isZip({ name, type }: File): boolean {
  return /\.zip$/i.test(name) || type.includes('zip');
}

function refuse(name: string, cause: string, reasons: readonly string[] = []): void {
  const dialog = showMessage(`${t('roads.refused', { name })}\n${cause}`, [{ label: t('shell.ok'), cancels: true }]);
  for (const reason of reasons.slice(0, MOST_PROBLEMS_SHOWN)) addSmallPrint(dialog, cut(reason, LONGEST_PROBLEM));
  if (reasons.length > MOST_PROBLEMS_SHOWN) addSmallPrint(dialog, '…');
}

/** Nothing if the player cancels it. */
async function withBar<Result>(text: string, run: (work: Work) => Promise<Result>): Promise<Result | undefined> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const bar = Object.assign(document.createElement('progress'), { value: 0 });
  const dialog = showMessage(
    text,
    [{ label: t('storage.cancel'), cancels: true, onPress: () => stopper.abort() }],
    bar,
  );
  let restedAt = performance.now();
  const advance = async (share: number): Promise<void> => {
    bar.value = share;
    if (performance.now() - restedAt < BUSY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
    signal.throwIfAborted();
  };
  try {
    const result = await run({ signal, advance });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    withdraw(dialog);
  }
}

/** Anybody may give a pack any id, so the player sees what it would replace. */
function agreesToReplace(card: Card, old: string): Promise<boolean> {
  return new Promise((resolve) => {
    showMessage(t('roads.replaceAsk', { title: packTitle(card.pack), old }), [
      { label: t('storage.replace'), onPress: () => resolve(true) },
      { label: t('storage.cancel'), cancels: true, onPress: () => resolve(false) },
    ]);
  });
}

async function keep(card: Card, zip: Zip, app: App): Promise<void> {
  const { id } = card.pack;
  try {
    const old = (await shelf.list()).find((kept) => kept.id === id);
    if (old?.card && !(await agreesToReplace(card, packTitle(old.card.pack)))) return;
    await shelf.put(card, zip.bytes);
  } catch (error) {
    return tellFailure(error, t('roads.notKept'));
  }
  shelfChanged.tell(id);
  showMessage(t('roads.added', { title: packTitle(card.pack) }), [
    { label: t('roads.play'), onPress: () => void playKept(id, app) },
    { label: t('roads.later'), cancels: true },
  ]);
}

/** `fetchBytes` gets the zip. What it throws is told as the reason for a refusal. */
export async function addPack(name: string, fetchBytes: (work: Work) => Promise<Uint8Array>, app: App): Promise<void> {
  // The road must not run on behind the message.
  input.interrupted.tell();
  const shown = cut(name, LONGEST_NAME);
  let read: (Awaited<ReturnType<typeof cardOf>> & { zip: Zip }) | undefined;
  try {
    read = await withBar(t('roads.reading', { name: shown }), async (work) => {
      const zip = { name, bytes: await fetchBytes(work) };
      return { zip, ...(await cardOf(zip, (share) => work.advance(share))) };
    });
  } catch (error) {
    if (error instanceof Refusal) return refuse(shown, t(`roads.fault.${error.fault}`), [`${shown}: ${error.message}`]);
    return refuse(shown, error instanceof Error ? error.message : String(error));
  }
  if (read?.card) await keep(read.card, read.zip, app);
  else if (read) refuse(shown, t(`roads.fault.${read.fault ?? 'mistake'}`), describeProblems(read.problems));
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

async function zipOf(files: ReadonlyMap<string, File>, work: Work): Promise<Uint8Array> {
  const used = [...files].filter(
    ([path, { size }]) => isPackFile(path) && !(isOptional(path) && size > LIMITS.fileBytes),
  );
  checkLimit(used.length, LIMITS.files, 'files');
  for (const [path, { size }] of used) checkBytes(size, LIMITS.fileBytes, `${path} is`);
  checkBytes(
    used.reduce((sum, [, { size }]) => sum + size, 0),
    LIMITS.unpackedBytes,
    'its files are',
  );
  const read = new Map<string, Uint8Array>();
  for (const [path, file] of used) {
    read.set(path, await bytesOf(file));
    await work.advance(read.size / used.length);
  }
  return writeZip(read);
}

/** Takes zips, one after another, or else a pack's own files by their paths. One that is neither is tried as a zip. */
export async function addFiles(files: ReadonlyMap<string, File>, app: App): Promise<void> {
  const paths = [...files.keys()];
  const named = paths.find((path) => /\.tm[jx]$/i.test(path)) ?? paths.find(isPackFile);
  if (named) return addPack(named.split('/')[0] ?? named, (work) => zipOf(files, work), app);
  const zips = [...files.values()].filter(isZip);
  for (const file of zips.length > 0 ? zips : [...files.values()].slice(0, 1)) {
    const fetchBytes = (): Promise<Uint8Array> => {
      checkZipSize(file.size);
      return bytesOf(file);
    };
    await addPack(file.name, fetchBytes, app);
  }
}
