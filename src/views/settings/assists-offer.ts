import { t } from '../../platform/language';
import { ROOM } from '../../platform/view';
import { deservesAssists } from '../../rules/campaign/campaign';
import { addBoard } from '../../ui/board';
import { centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { announce } from '../../ui/html/announce';
import { Layer } from '../../ui/layer';
import type { GameScene } from '../scene/game-scene';
import { Rows, YES_OR_NO } from './rows';

/** Settles at once unless the knight has lost often enough to be offered the assists. */
export async function offerAssists(scene: GameScene): Promise<void> {
  const { game } = scene.app;
  if (!deservesAssists(game.campaign, game.state.settings)) return;
  await new Promise<void>((resolve) => {
    const close = (): void => {
      layer.destroy();
      resolve();
    };
    const layer = new Layer(scene, { name: t('menu.assistsTab'), shade: true, guardMs: 400, onBack: close });
    const area = centred(ROOM.centreX, 78, 348, 214);
    const words = t('menu.assistsOffer', { losses: game.campaign.losses });
    addBoard(layer, area, t('menu.assistsTab'));
    layer.label(centred(ROOM.centreX, area.y + 19, 320, 26), words, { align: 'centre', colour: 'ink' });
    const foot = centred(ROOM.centreX, area.y + area.height - 36, 120, BUTTON_HEIGHT);
    addRoadAssists(new Rows(layer, game, centred(ROOM.centreX, area.y + 47, 364, 130), foot));
    addButton(layer, { id: 'next', box: foot, label: t('shell.next'), skin: 'go', onPress: close });
    layer.focus('next');
    announce(words);
  });
}

function addRoadAssists(rows: Rows): void {
  rows.setting('slowGame', { label: t('menu.slowGame'), ...YES_OR_NO });
  rows.explain(t('menu.slowGameHint'));
  rows.setting('keepCoins', { label: t('menu.keepCoins'), ...YES_OR_NO });
  rows.explain(t('menu.keepCoinsHint'));
  addAssistsNote(rows);
}

export function addAssistsNote(rows: Rows): void {
  rows.layer.label({ ...rows.next(), height: 28 }, t('menu.assistsNote'), { align: 'centre', colour: 'darkBlue' });
}
