// What can be done with a pack besides playing it.
import { t } from '../../platform/language';
import { handOver } from '../../ui/html/hand-over';
import { showMessage } from '../../ui/html/message';
import { aside, button, div, type ButtonOptions } from '../../ui/html/parts';
import { Sheet } from '../../ui/html/sheet';
import { shelf, shelfChanged, tellFailure, tellPlainly } from '../../views/packs/library';
import type { App } from '../../views/scene/game-scene';
import type { Entry } from './entries';

async function passOn({ id }: Entry): Promise<void> {
  try {
    const kept = await shelf.take(id);
    if (kept) await handOver(`${id}.zip`, kept.zip.slice(), 'application/zip');
    else tellPlainly(t('roads.gone'));
  } catch (error) {
    tellFailure(error, t('roads.notOpened'));
  }
}

async function remove({ id, kind }: Entry, withGame: boolean, app: App): Promise<void> {
  try {
    if (kind !== 'absent') await shelf.remove(id);
    if (withGame) await app.games.saves?.forgetPack(id);
  } catch (error) {
    tellFailure(error, t('roads.notRemoved'));
  }
  shelfChanged.tell();
}

function askToRemove(entry: Entry, app: App): void {
  const { title, kind, campaign } = entry;
  const hasChoice = kind !== 'absent' && campaign !== undefined;
  showMessage(t(kind === 'absent' ? 'roads.forgetAsk' : 'roads.removeAsk', { title }), [
    { label: t('storage.cancel'), cancels: true },
    ...(hasChoice ? [{ label: t('roads.keepGame'), onPress: () => void remove(entry, false, app) }] : []),
    { label: t(hasChoice ? 'roads.removeBoth' : 'roads.remove'), onPress: () => void remove(entry, true, app) },
  ]);
}

export function openOptions(entry: Entry, app: App, startOver: () => void): void {
  const { title, kind, pack, campaign } = entry;
  new Sheet({ id: 'pack', size: 'small' }, (sheet) => {
    const choice = (options: ButtonOptions): HTMLElement =>
      button({
        ...options,
        onPress: () => {
          sheet.close();
          options.onPress();
        },
      });
    const choices = [
      (kind === 'kept' || kind === 'damaged') &&
        choice({ id: 'pass-on', label: t('roads.passOn'), onPress: () => void passOn(entry) }),
      pack && campaign && choice({ id: 'start-over', label: t('menu.startOver'), onPress: startOver }),
      kind !== 'served' &&
        choice({ id: 'remove', label: t('roads.remove'), skin: 'danger', onPress: () => askToRemove(entry, app) }),
    ];
    return { title, body: [aside(t(`roads.about.${kind}`)), div('stack', ...choices)] };
  });
}
