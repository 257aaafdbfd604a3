import type { Games } from '../../game/games';
import type { Saved, Saves, SavesTrouble } from '../../game/saves';
import { packsAmong } from '../../game/stored-formats';
import { input } from '../../platform/input/input';
import { t } from '../../platform/language';
import { pageLeft, tendStore } from '../../platform/page';
import { causeOf, type FailureCause } from '../../save/failure';
import { pollPadsFor, showMessage, showNotice } from '../../ui/html/message';
import { exportChoice } from './progress-export';

let toldCause: FailureCause | undefined;

/** What the player calls the record under a key. */
export function partName(key: string): string {
  if (key === 'tavern' || key === 'chronicle' || key === 'settings') return t(`storage.${key}`);
  const [id] = packsAmong([key]);
  return id ? t('storage.pack', { id }) : t('storage.slot', { number: key.replace('slot-', '') });
}

function tellFailure(cause: FailureCause): void {
  if (cause !== toldCause) showNotice(`${t(`storage.cause.${cause}`)} ${t('storage.failed')}`, [exportChoice()]);
  toldCause = cause;
}

/** Says what is wrong with the store. Play goes on whatever the answer. */
export function tellStoreTrouble(trouble: SavesTrouble): void {
  switch (trouble.type) {
    case 'failed':
      return tellFailure(trouble.cause);
    case 'mended':
      toldCause = undefined;
      return showNotice(t('storage.mended'));
    case 'stale':
    case 'missed': {
      input.interrupt();
      const reload = { label: t('shell.reload'), onPress: () => location.reload() };
      return void showMessage(t(`storage.${trouble.type}`), [reload, exportChoice(), { label: t('storage.playOn') }]);
    }
    default:
      showMessage(t(`storage.${trouble.type}`, { part: partName(trouble.key) }), [
        { label: t('storage.leaveIt') },
        exportChoice(),
        { label: t('storage.setAside'), onPress: () => void trouble.setAside() },
      ]);
  }
}

/** For a store that cannot be read. True to try again, and false to play without it. */
export function askToRetry(words: string): Promise<boolean> {
  return new Promise((resolve) => {
    const retry = { label: t('shell.retry'), onPress: () => resolve(true) };
    pollPadsFor(showMessage(words, [retry, { label: t('storage.playOn'), onPress: () => resolve(false) }]));
  });
}

/** The saved games. Where they cannot be read, the player is told so and never shown an empty title unwarned. */
export async function readSaves(saves: Saves): Promise<Saved> {
  for (;;) {
    try {
      return await saves.read();
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== 'lost') {
        tellFailure(cause);
        return {};
      }
      if (await askToRetry(`${t('storage.cause.lost')} ${t('storage.unreadable')}`)) continue;
      saves.store.close();
      return {};
    }
  }
}

/** Saves a page that is being left, asks the browser to keep the store, and warns a player who leaves a game unsaved. */
export function mindStore(games: Games, saves: Saves): void {
  let hasAsked = false;
  const warnIfUnsaved = async (): Promise<void> => {
    if (!(await saves.store.saved())) showNotice(t('storage.unsaved'), [exportChoice()]);
  };
  pageLeft.add(() => games.current.state.place === 'campaign' && games.current.save('campaign'));
  tendStore(saves.store);
  games.subscribe((action) => {
    if (action.type === 'goTo' && (action.place === 'title' || action.place === 'goodbye')) void warnIfUnsaved();
    if (hasAsked || !['campaign', 'tavern', 'table'].includes(games.current.state.place)) return;
    hasAsked = true;
    // A page on plain HTTP has no `storage`, and a browser that forbids storing refuses.
    navigator.storage?.persist().catch(() => undefined);
  });
}
