import { offerFile } from '../../platform/download';
import { t } from '../../platform/language';
import type { StoreTrouble } from '../../save/record';
import { showMessage, showNotice } from '../../ui/html/message';

/** Says what is wrong with the store. Play goes on whatever the answer. */
export function tellStoreTrouble(trouble: StoreTrouble): void {
  if (trouble.type === 'failed') return showNotice(t('shell.storeFailed'));
  if (trouble.type === 'stale') {
    return showNotice(t('shell.storeStale'), [{ label: t('shell.reload'), onPress: () => location.reload() }]);
  }
  const download = (): void => {
    offerFile(`beggars-and-bakers-${trouble.key}.json`, JSON.stringify(trouble.stored));
    tellStoreTrouble(trouble);
  };
  showMessage(t(trouble.type === 'later' ? 'shell.storeLater' : 'shell.storeDamaged'), [
    { label: t('shell.ok') },
    { label: t('shell.download'), onPress: download },
    { label: t('shell.setAside'), onPress: () => void trouble.setAside() },
  ]);
}
