// What is left when the game has failed or cannot start. It may use nothing of the game but its types.
import type { Games } from '../game/games';
import type { Recording } from '../game/recorded-game';
import type { Saves } from '../game/saves';
import { t } from '../platform/language';
import { Listeners } from '../platform/listeners';
import { showLoading } from '../ui/html/loading';
import { addSmallPrint, pollPadsFor, showMessage, type Choice } from '../ui/html/message';
import { exportChoice, exportWith, offerDated } from '../views/storage/progress-export';

const LONGEST_CAUSE = 200;

export const crashed = new Listeners();
let running: { games: Games; saves: Saves } | undefined;
let isOver = false;

/** From now on an export holds what this game could not store, and an error comes with its recording. */
export function watchOver(games: Games, saves: Saves): void {
  running = { games, saves };
  exportWith(saves);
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
  showDeadEnd(t('shell.crashed'), cause, running && recordingChoice(running.games.current.recording, error));
  crashed.tell();
}

export function watchForCrashes(): void {
  // An event with no error is the browser's own warning, or comes from an extension's script.
  window.addEventListener('error', ({ error }) => Boolean(error) && crash(error));
  window.addEventListener('unhandledrejection', ({ reason }) => crash(reason));
}
