// What is left when the game has failed or cannot start. It may use nothing of the game but its types.
import type { Recording, RecordedGame } from '../../game/recorded-game';
import type { Saves } from '../../game/saves';
import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { Listeners } from '../../platform/listeners';
import { BrowserDatabase } from '../../save/database';
import { type Holdings, readHoldings, writeProgress } from '../../save/export';
import { causeOf } from '../../save/failure';
import { Journal } from '../../save/journal';
import { GAME_SCOPE } from '../../save/scopes';
import { handOver } from '../../ui/html/hand-over';
import { showLoading } from '../../ui/html/loading';
import { addSmallPrint, showMessage, type Choice } from '../../ui/html/message';

const LONGEST_CAUSE = 200;

export const crashed = new Listeners();
let running: { game: RecordedGame; saves: Saves } | undefined;
let isOver = false;

/** From now on an export holds what this game could not store, and an error comes with its recording. */
export function watchOver(game: RecordedGame, saves: Saves): void {
  running = { game, saves };
}

function offerDated(kind: string, text: string): void {
  // Swedish writes the local date as 2026-12-25.
  void handOver(`beggars-and-bakers-${kind}-${new Date().toLocaleDateString('sv')}.json`, text);
}

/** The store as it is now, with what this tab could not put there. It throws a `StoreFailure`. */
export async function holdings(): Promise<Holdings> {
  const { records, unsaved } = await readHoldings(new BrowserDatabase(), new Journal(GAME_SCOPE.name));
  return { records, unsaved: { ...unsaved, ...running?.saves.unsaved } };
}

/** For when the store no longer holds the game that this tab is playing. */
export function stopSaving(): void {
  running?.saves.freeze();
  running?.saves.store.close();
}

function offerProgress(held: Holdings): void {
  const text = writeProgress(held, new Date());
  if (text) offerDated('progress', text);
  else showMessage(t('storage.nothingToExport'), [{ label: t('shell.ok'), cancels: true }]);
}

/** A file that lacks the stored games is made only if the player asks for it, or if there can be none. */
export async function downloadProgress(): Promise<void> {
  try {
    offerProgress(await holdings());
  } catch (error) {
    const cause = causeOf(error);
    const own = { records: {}, unsaved: running?.saves.unsaved ?? {} };
    if (cause === 'forbidden') return offerProgress(own);
    const hasOwn = Object.keys(own.unsaved).length > 0;
    showMessage(`${t(`storage.cause.${cause}`)} ${t('storage.notExported')}`, [
      { label: t('shell.retry'), onPress: () => void downloadProgress() },
      ...(hasOwn ? [{ label: t('storage.exportUnsaved'), onPress: () => offerProgress(own) }] : []),
      { label: t('storage.cancel'), cancels: true },
    ]);
  }
}

export function exportChoice(): Choice {
  return { label: t('storage.export'), stays: true, onPress: () => void downloadProgress() };
}

function recordingChoice(recording: Recording, error: unknown): Choice {
  const cause = {
    error: String(error),
    stack: error instanceof Error ? error.stack : '',
    browser: navigator.userAgent,
  };
  const onPress = (): void => offerDated('recording', JSON.stringify({ ...cause, ...recording }));
  return { label: t('storage.recording'), stays: true, onPress };
}

/** For a message that shows while the game's own frames, which read the pads, are not running. */
export function pollPadsFor(dialog: HTMLDialogElement): void {
  requestAnimationFrame((timeMs) => {
    if (!dialog.isConnected) return;
    input.pollPads(timeMs);
    pollPadsFor(dialog);
  });
}

/** The last thing this page shows: the way on is to load it again. */
export function showDeadEnd(text: string, cause?: string, recording?: Choice): void {
  if (isOver) return;
  isOver = true;
  showLoading(null);
  const choices = [{ label: t('shell.retry'), onPress: () => location.reload() }, exportChoice()];
  const dialog = showMessage(text, recording ? [...choices, recording] : choices);
  if (cause) addSmallPrint(dialog, cause);
  if (recording) addSmallPrint(dialog, t('storage.recordingHint'));
  dialog.classList.add('dead-end');
  pollPadsFor(dialog);
}

function crash(error: unknown): void {
  running?.saves.freeze();
  const cause = (error instanceof Error ? error.message : String(error)).slice(0, LONGEST_CAUSE);
  showDeadEnd(t('shell.crashed'), cause, running && recordingChoice(running.game.recording, error));
  crashed.tell();
}

export function watchForCrashes(): void {
  // An event with no error is the browser's own warning, or comes from an extension's script.
  window.addEventListener('error', ({ error }) => error && crash(error));
  window.addEventListener('unhandledrejection', ({ reason }) => crash(reason));
}
