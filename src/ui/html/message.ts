import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { Listeners } from '../../platform/listeners';
import { steer } from './steering';

export interface Choice {
  label: string;
  onPress?: () => void;
  /** The message stays open after it. */
  stays?: boolean;
  /** The harmless way out, which Esc and a pad's Back pick. Without one they do nothing. */
  cancels?: boolean;
}

export const messageClosed = new Listeners();

const ANSWERED = 'answered';

function buildMessage(text: string, choices: readonly Choice[]): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  dialog.className = 'paper message';
  dialog.setAttribute('role', 'alertdialog');
  dialog.appendChild(document.createElement('p')).textContent = text;
  for (const { label, onPress, stays } of choices) {
    const button = dialog.appendChild(document.createElement('button'));
    button.textContent = label;
    button.addEventListener('click', () => {
      if (!stays) dialog.close(ANSWERED);
      onPress?.();
    });
  }
  return document.body.appendChild(dialog);
}

function dismiss(dialog: HTMLDialogElement): void {
  dialog.remove();
  messageClosed.tell();
}

/** A plain message that needs no canvas. Nothing goes on until one of its buttons is pressed. */
export function showMessage(text: string, choices: readonly Choice[], detail?: Element): HTMLDialogElement {
  const dialog = buildMessage(text, choices);
  if (detail) dialog.firstElementChild?.after(detail);
  dialog.addEventListener('cancel', (event) => event.preventDefault());
  const wayOut = dialog.querySelectorAll<HTMLElement>(':scope > button')[choices.findIndex(({ cancels }) => cancels)];
  const stopListening = steer(dialog, () => wayOut?.click());
  dialog.addEventListener('close', () => {
    // A browser closes a dialog on the second Escape, whatever the page says.
    if (dialog.returnValue !== ANSWERED) return dialog.showModal();
    stopListening();
    dismiss(dialog);
  });
  dialog.showModal();
  return dialog;
}

/** For a message that shows while the game's own frames, which read the pads, are not running. */
export function pollPadsFor(dialog: HTMLDialogElement): void {
  requestAnimationFrame((timeMs) => {
    if (!dialog.isConnected) return;
    input.pollPads(timeMs);
    pollPadsFor(dialog);
  });
}

/** Takes back a message whose cause has gone. */
export function withdraw(message: HTMLDialogElement): void {
  message.close(ANSWERED);
}

const NOTICE_MS = 12_000;
let closeNotice: (() => void) | undefined;

/** A pad has no pointer and no Tab, so a notice names its Start button and listens for it. Returns the way to stop. */
function offerToPad(notice: HTMLDialogElement, onStart: () => void): () => void {
  const cap = Object.assign(document.createElement('kbd'), { textContent: 'Start' });
  notice.firstElementChild?.after(cap);
  let stopListening: (() => void) | undefined;
  const followDevice = (): void => {
    cap.hidden = input.device !== 'pad';
    stopListening?.();
    if (cap.hidden) return;
    stopListening = input.onCommand((command) => {
      if (command !== 'pause' || document.querySelector('dialog:modal')) return false;
      onStart();
      return true;
    });
  };
  followDevice();
  const stopFollowing = input.deviceChanged.add(followDevice);
  return () => {
    stopFollowing();
    stopListening?.();
  };
}

/** A message at the top of the page while play goes on. It takes no focus and leaves by itself. */
export function showNotice(text: string, choices: readonly Choice[] = []): void {
  closeNotice?.();
  const answers = [...choices, { label: t('shell.ok'), cancels: true }];
  const dialog = buildMessage(text, answers);
  const close = (): void => {
    if (!dialog.isConnected) return;
    stopOffering();
    dismiss(dialog);
  };
  const stopOffering = offerToPad(dialog, () => {
    close();
    input.interrupt();
    // On the way out, since Start may have been meant only to pause.
    showMessage(text, answers).querySelector<HTMLElement>('button:last-of-type')?.focus();
  });
  dialog.classList.add('notice');
  dialog.setAttribute('role', 'alert');
  dialog.addEventListener('close', close);
  dialog.open = true;
  closeNotice = close;
  setTimeout(close, NOTICE_MS);
}

/** Small print at the end of a message's text: what the browser said, which is not the player's language. */
export function addSmallPrint(dialog: HTMLDialogElement, words: string): void {
  dialog.firstElementChild?.append(Object.assign(document.createElement('small'), { textContent: words }));
}

/** Runs a download until it works, asking the player before each new try. */
export async function withRetry<T>(download: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await download();
    } catch (error) {
      await new Promise<void>((onPress) => {
        // After an update the file may be gone for good, and an installed app has no reload button of its own.
        const reload = { label: t('shell.reload'), stays: true, onPress: () => location.reload() };
        const dialog = showMessage(t('shell.loadFailed'), [{ label: t('shell.retry'), onPress }, reload]);
        addSmallPrint(dialog, error instanceof Error ? error.message : String(error));
      });
    }
  }
}
