import { t } from '../../platform/language';
import { isInstalled } from '../../platform/page';
import { showMessage } from './message';

/** All that a page can know: the share sheet took the file, the browser was given it to download, or neither. */
export type Handover = 'shared' | 'downloading' | 'notTaken';

const URL_LIFE_MS = 60_000;

function download(file: File): Handover {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
  return 'downloading';
}

/** An iPad's home-screen app saves no download. */
function cannotDownload(): boolean {
  return (navigator as { standalone?: boolean }).standalone === true;
}

function giveUp(file: File): Handover {
  if (!cannotDownload()) return download(file);
  showMessage(t('storage.notShared'), [{ label: t('shell.ok'), cancels: true }]);
  return 'notTaken';
}

/** The share sheet opens only just after a tap, and making the file may have taken longer. */
function shareOnTap(file: File): Promise<Handover> {
  return new Promise((resolve) => {
    showMessage(t('storage.fileReady', { name: file.name }), [
      { label: t('storage.share'), onPress: () => resolve(share(file, true)) },
      { label: t('storage.cancel'), cancels: true, onPress: () => resolve('notTaken') },
    ]);
  });
}

async function share(file: File, isFreshTap: boolean): Promise<Handover> {
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    // The sheet was closed, or is already open.
    if (name === 'AbortError' || name === 'InvalidStateError') return 'notTaken';
    return name === 'NotAllowedError' && !isFreshTap ? shareOnTap(file) : giveUp(file);
  }
}

/** Hands the player a file: through the share sheet in a tablet's installed app, and else as a download. */
export async function handOver(name: string, contents: BlobPart, type = 'application/json'): Promise<Handover> {
  const file = new File([contents], name, { type });
  const isTabletApp = cannotDownload() || (isInstalled() && matchMedia('(pointer: coarse)').matches);
  return isTabletApp && navigator.canShare?.({ files: [file] }) ? share(file, false) : giveUp(file);
}
