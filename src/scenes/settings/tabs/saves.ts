import { t } from '../../../platform/language';
import { offline } from '../../../platform/offline';
import { addButton } from '../../../ui/button';
import { withRetry } from '../../../ui/html/message';
import { downloadProgress } from '../../../views/storage/progress-export';
import type { GameScene } from '../../../views/scene/game-scene';
import type { Rows } from '../../../views/settings/rows';

export function addSaves(rows: Rows, scene: GameScene): void {
  const { layer, game } = rows;
  const note = { align: 'centre', colour: 'faded' } as const;
  const top = rows.next();
  layer.label({ ...top, y: top.y - 4, height: 28 }, t('storage.where'), note);
  addButton(layer, {
    id: 'export',
    box: rows.next(),
    label: t('storage.exportAll'),
    onPress: () => void downloadProgress(),
  });
  addButton(layer, {
    id: 'import',
    box: rows.next(),
    label: t('storage.import'),
    // A trial's state is not the player's, so it could not say what an import replaces.
    disabled: game.isTrial,
    onPress: () => void withRetry(() => import('../import-form')).then(({ offerImport }) => offerImport(game)),
  });
  const { x, y, width } = rows.next();
  const status = layer.label({ x, y: y + 8, width, height: 42 }, t(`storage.${offline.state}`), note);
  scene.own(offline.changed.add(() => status.active && status.setWords(t(`storage.${offline.state}`))));
}
