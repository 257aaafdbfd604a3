import { t } from '../../platform/language';

/** A folder comes only as an entry, and a file that is not on a disk only as a file. */
export type Drop = (FileSystemEntry | File)[];

/** A browser repeats `dragover` at least this often, and does not always say when a drag is given up. */
const LINGER_MS = 700;

/** Shows a hint while files are dragged over the page, and hands over what is dropped. */
export function watchDrags(onDrop: (drop: Drop) => void): void {
  let hint: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = (): void => {
    hint?.remove();
    hint = undefined;
  };
  window.addEventListener('dragover', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    hint ??= showHint();
    clearTimeout(timer);
    timer = setTimeout(hide, LINGER_MS);
  });
  window.addEventListener('drop', (event) => {
    hide();
    if (!isOurs(event)) return;
    event.preventDefault();
    // The items are gone once this handler returns.
    onDrop([...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}

function isOurs({ dataTransfer, defaultPrevented, target }: DragEvent): boolean {
  return !defaultPrevented && !(target instanceof HTMLInputElement) && (dataTransfer?.types.includes('Files') ?? false);
}

function showHint(): HTMLElement {
  const hint = Object.assign(document.createElement('div'), { id: 'drop-hint' });
  const words = Object.assign(document.createElement('div'), {
    className: 'paper message',
    textContent: t('editor.dropHint'),
  });
  words.appendChild(document.createElement('small')).textContent = t('editor.dropHintMore');
  hint.append(words);
  return document.body.appendChild(hint);
}
