import { input } from '../../platform/input/input';
import { t } from '../../platform/language';

export interface Choice {
  label: string;
  onPress?: () => void;
}

function buildMessage(text: string, choices: readonly Choice[]): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  dialog.className = 'message';
  dialog.setAttribute('role', 'alertdialog');
  dialog.appendChild(document.createElement('p')).textContent = text;
  for (const { label, onPress } of choices) {
    const button = dialog.appendChild(document.createElement('button'));
    button.textContent = label;
    button.addEventListener('click', () => {
      dialog.close();
      onPress?.();
    });
  }
  dialog.addEventListener('close', () => dialog.remove());
  return document.body.appendChild(dialog);
}

/** A plain message that needs no canvas. Nothing goes on until one of its buttons is pressed. */
export function showMessage(text: string, choices: readonly Choice[]): void {
  const dialog = buildMessage(text, choices);
  dialog.addEventListener('cancel', (event) => event.preventDefault());
  // Keys work a dialog by themselves; a pad does not.
  const stopListening = input.onCommand((command) => {
    const buttons = [...dialog.querySelectorAll('button')];
    const index = buttons.findIndex((button) => button === document.activeElement);
    if (command === 'confirm') buttons[Math.max(0, index)]?.click();
    else buttons[(index + 1) % buttons.length]?.focus();
    return true;
  });
  dialog.addEventListener('close', stopListening);
  dialog.showModal();
}

const NOTICE_MS = 12_000;

/** A message at the foot of the page while play goes on. It takes no focus and leaves by itself. */
export function showNotice(text: string, choices: readonly Choice[] = []): void {
  document.querySelector<HTMLDialogElement>('.notice')?.close();
  const dialog = buildMessage(text, [...choices, { label: t('shell.ok') }]);
  dialog.classList.add('notice');
  dialog.setAttribute('role', 'alert');
  dialog.open = true;
  setTimeout(() => dialog.close(), NOTICE_MS);
}

/** Runs a download until it works, asking the player before each new try. */
export async function withRetry<T>(download: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await download();
    } catch (error) {
      const text = t('shell.loadFailed', { cause: error instanceof Error ? error.message : String(error) });
      await new Promise<void>((onPress) => showMessage(text, [{ label: t('shell.retry'), onPress }]));
    }
  }
}
