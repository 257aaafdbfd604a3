import { t } from '../../platform/language';
import { roomPoint, view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { box, centred } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { addStepper } from '../../ui/stepper';
import {
  groupAt,
  shiftedTo,
  touchArt,
  touchPlaces,
  type TouchChoice,
  type TouchGroup,
} from '../../views/touch/touch-layout';
import type { GameScene } from '../../views/scene/game-scene';

/** The road's touch buttons where they will be, to be dragged about. `under` is hidden meanwhile. */
export function editTouchLayout(scene: GameScene, under: Layer): void {
  const { game } = scene.app;
  const close = (): void => {
    buttons.destroy();
    layer.destroy();
    under.container.setVisible(true);
  };
  under.container.setVisible(false);
  const layer = new Layer(scene, { name: t('menu.touchLayout'), shade: true, onBack: close });
  const buttons = new Layer(scene, { passive: true });
  let shifts = game.state.settings.touchShifts;
  const choice = (): TouchChoice => ({ touchSize: game.state.settings.touchSize, touchShifts: shifts });
  const draw = (): void => {
    buttons.clear();
    for (const [button, { x, y }] of Object.entries(touchPlaces(view, choice())))
      buttons.icon(x, y, touchArt(button, game.state.settings.touchSize));
  };
  const keep = (): void => void game.dispatch({ type: 'configure', settings: { touchShifts: shifts } });

  const { element } = layer.control({ id: 'drag', spoken: t('menu.touchHint'), sound: null, repeats: false });
  element.tabIndex = -1;
  const dragged = new Map<number, TouchGroup | undefined>();
  element.addEventListener('pointerdown', (event) =>
    dragged.set(event.pointerId, groupAt(touchPlaces(view, choice()), roomPoint(event))),
  );
  element.addEventListener('pointermove', (event) => {
    const group = dragged.get(event.pointerId);
    if (!group) return;
    shifts = { ...shifts, [group]: shiftedTo(view, choice(), group, roomPoint(event)) };
    draw();
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, ({ pointerId }) => {
      if (dragged.delete(pointerId)) keep();
      layer.focus('done');
    });
  }

  const area = centred(ROOM.centreX, view.top + 6, 376, 62);
  layer.panel(area);
  layer.label(box(area.x + 10, area.y + 9, area.width - 20, 13), t('menu.touchHint'), { align: 'centre' });
  addStepper(layer, {
    id: 'touchSize',
    box: box(area.x + 10, area.y + 28, 190, BUTTON_HEIGHT),
    label: t('menu.touchSize'),
    values: [0, 1, 2] as const,
    value: game.state.settings.touchSize,
    describe: (size) => t(`menu.touchSize${size}`),
    onChange: (touchSize) => {
      game.dispatch({ type: 'configure', settings: { touchSize } });
      draw();
    },
  });
  const reset = (): void => {
    shifts = {};
    keep();
    draw();
  };
  addButton(layer, {
    id: 'usual',
    box: box(area.x + 204, area.y + 28, 84, BUTTON_HEIGHT),
    label: t('menu.usual'),
    onPress: reset,
  });
  addButton(layer, {
    id: 'done',
    box: box(area.x + 292, area.y + 28, 74, BUTTON_HEIGHT),
    label: t('menu.done'),
    skin: 'go',
    onPress: close,
  });
  layer.focus('done');
  draw();
}
