import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import { box, centred, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Layer } from '../../../ui/layer';
import { offerAssists } from '../../../views/settings/assists-offer';
import type { GameScene } from '../../../views/scene/game-scene';

const SULK_MS = 900;

/** At zero coins the morning is lost: he may go back to the last fountain, or to the start. */
export async function showLoss(scene: GameScene): Promise<void> {
  const { app } = scene;
  mixer.duck(0);
  mixer.play('lost');
  await scene.pace.wait(SULK_MS);

  const layer = new Layer(scene, { name: t('road.lost'), shade: true, guardMs: 400 });
  const places = app.game.campaign.checkpoint ? (['fountain', 'start'] as const) : (['start'] as const);
  const rows = places.length + (app.game.mayLeaveMorning ? 1 : 0);
  const area = centred(ROOM.centreX, rows > 2 ? 90 : 104, 240, 100 + rows * 27);
  const rowAt = (row: number): Box => centred(ROOM.centreX, area.y + 89 + row * 27, 190, BUTTON_HEIGHT);
  layer.panel(area);
  layer.label(box(area.x + 12, area.y + 10, area.width - 24, 16), t('road.lost'), {
    size: 'title',
    colour: 'darkRed',
    align: 'centre',
  });
  layer.panel(box(area.x + 14, area.y + 34, 52, 48), 'slot');
  layer.sprite(area.x + 38, area.y + 72, 'people:knight/sad');
  layer.label(box(area.x + 74, area.y + 32, area.width - 86, 52), t('road.lostWhy'), { valign: 'middle' });
  announce(`${t('road.lost')} ${t('road.lostWhy')}`);
  const retry = async (from: 'fountain' | 'start'): Promise<void> => {
    layer.destroy();
    await offerAssists(scene);
    app.game.dispatch({ type: 'retry', from });
    app.reopen();
  };
  places.forEach((from, row) =>
    addButton(layer, {
      id: from,
      box: rowAt(row),
      label: t(from === 'fountain' ? 'road.retryFountain' : 'road.retryStart'),
      skin: row === 0 ? 'go' : 'plain',
      onPress: () => void retry(from),
    }),
  );
  if (!app.game.mayLeaveMorning) return;
  const leave = (): void => void app.game.dispatch({ type: 'leaveMorning' });
  addButton(layer, { id: 'courtyard', box: rowAt(places.length), label: t('shell.toCourtyard'), onPress: leave });
}
