import type { Game } from '../../game/game';
import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import type { StoreTrouble } from '../../save/record';
import { showMessage, showNotice } from '../../ui/html/message';
import { exportChoice } from './rescue';

/** What the player calls the record under a key. */
export function partName(key: string): string {
  if (key === 'tavern' || key === 'chronicle' || key === 'settings') return t(`storage.${key}`);
  return t('storage.slot', { number: key.replace('slot-', '') });
}

/** Says what is wrong with the store. Play goes on whatever the answer. */
export function tellStoreTrouble(trouble: StoreTrouble): void {
  if (trouble.type === 'failed') return showNotice(t('storage.failed'), [exportChoice()]);
  if (trouble.type === 'stale') {
    input.interrupt();
    const reload = { label: t('shell.reload'), onPress: () => location.reload() };
    return void showMessage(t('storage.stale'), [reload, exportChoice(), { label: t('storage.playOn') }]);
  }
  showMessage(t(`storage.${trouble.type}`, { part: partName(trouble.key) }), [
    { label: t('storage.leaveIt') },
    exportChoice(),
    { label: t('storage.setAside'), onPress: () => void trouble.setAside() },
  ]);
}

/** Asks the browser to keep the store once there is a game in it, and warns a player who leaves one that is not. */
export function mindStore(game: Game): void {
  let hasAsked = false;
  const warnIfUnsaved = async (): Promise<void> => {
    if (!(await game.saved())) showNotice(t('storage.unsaved'), [exportChoice()]);
  };
  game.subscribe((action) => {
    if (action.type === 'goTo' && (action.place === 'title' || action.place === 'goodbye')) void warnIfUnsaved();
    if (hasAsked || !['campaign', 'tavern', 'table'].includes(game.state.place)) return;
    hasAsked = true;
    // A page on plain HTTP has no `storage`, and a browser that forbids storing refuses.
    navigator.storage?.persist().catch(() => undefined);
  });
}
