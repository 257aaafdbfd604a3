import type { Command } from '../../platform/input/bindings';
import { input } from '../../platform/input/input';

const KEY_COMMANDS: Partial<Record<string, Command>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Escape: 'back',
};

/**
 * Lets the arrows, Esc and a pad work a message as they do a menu. Tab, Enter and Space are the browser's.
 * Returns the way to stop listening to the pad.
 */
export function steer(dialog: HTMLDialogElement, onBack: () => void): () => void {
  const obey = (command: Command): boolean => {
    const stops = [...dialog.querySelectorAll<HTMLElement>('button')];
    const index = stops.findIndex((stop) => stop === document.activeElement);
    if (command === 'back') onBack();
    else if (command === 'confirm') stops[Math.max(0, index)]?.click();
    else if (command === 'left' || command === 'up') stops.at(Math.max(0, index) - 1)?.focus();
    else if (command !== 'pause') stops[(index + 1) % stops.length]?.focus();
    return true;
  };
  dialog.addEventListener('keydown', (event) => {
    const command = KEY_COMMANDS[event.key];
    if (!command || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A held Esc must not go on to the next dialog.
    if (command !== 'back' || !event.repeat) obey(command);
  });
  return input.onCommand(obey);
}
