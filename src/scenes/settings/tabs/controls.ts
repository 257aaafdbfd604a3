import type { Game } from '../../../game/game';
import { KEYS, PAD, type Button, type Layout } from '../../../platform/input/bindings';
import { input } from '../../../platform/input/input';
import { signOn } from '../../../platform/input/key-signs';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { ROOM } from '../../../platform/view';
import { at } from '../../../rules/common/lists';
import { box, centred, inset, middle, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { cells, columns, REST, rows } from '../../../ui/layout';
import { addBinding, keyName, padName } from '../../../ui/prompt';
import type { GameScene } from '../../../views/scene/game-scene';
import { editTouchLayout } from '../touch-editor';
import type { Rows } from '../../../views/settings/rows';

const GAP = 3;
const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
/** The wait ends by itself, for a player who has no such device. */
const PATIENCE_MS = 6000;
/** Enter presses the focused Cancel, as it does any button. A pad has Start for that. */
const CANCELS: readonly (string | number)[] = ['Enter', 'NumpadEnter', 9];

function nameOf(button: Button): string {
  return button === 'jump' || button === 'attack' || button === 'use' ? t(`shell.${button}`) : t(`menu.${button}`);
}

function bind(game: Game, device: 'keys' | 'pad', button: Button, code: string | number): void {
  if (device === 'pad')
    return void game.dispatch({ type: 'configure', settings: { pad: PAD.withChoice(button, Number(code)) } });
  const keys = KEYS.withChoice(button, String(code));
  const signs = Object.values(keys).map((key) => [key, signOn(key)]);
  const keySigns = Object.fromEntries(signs.filter(([, sign]) => sign)) as Record<string, string>;
  game.dispatch({ type: 'configure', settings: { keys, keySigns } });
}

function listenFor(scene: GameScene, device: 'keys' | 'pad', button: Button, onDone: () => void): void {
  const question = t(device === 'keys' ? 'menu.pressKey' : 'menu.pressPad', { action: nameOf(button) });
  const close = (): void => {
    stopListening();
    timer.remove();
    layer.destroy();
    onDone();
  };
  const layer = new Layer(scene, { name: question, shade: true, onBack: close });
  const area = centred(ROOM.centreX, 136, 260, 84);
  layer.panel(area);
  layer.label({ ...inset(area, 14, 10), height: 36 }, question, { align: 'centre', valign: 'middle' });
  // Every face button of a pad may be chosen, so its focus must not rest on Cancel.
  if (device === 'pad')
    layer.control({ id: 'waiting', box: { ...area, height: 46 }, spoken: question, sound: 'back', onPress: close });
  addButton(layer, {
    id: 'cancel',
    box: centred(ROOM.centreX, area.y + 49, 120, BUTTON_HEIGHT),
    label: `${t('menu.cancel')} (${device === 'keys' ? 'Enter' : 'Start'})`,
    onPress: close,
  });
  announce(question);
  const timer = scene.time.delayedCall(PATIENCE_MS, close);
  const layout = (device === 'keys' ? KEYS : PAD) as Layout<string | number>;
  const stopListening = input.capture((from, code) => {
    const cancels = CANCELS.includes(code);
    if (!cancels && (from !== device || !layout.canTake(code))) return false;
    if (!cancels) bind(scene.app.game, device, button, code);
    mixer.play(cancels ? 'back' : 'confirm');
    close();
    return true;
  });
  scene.own(stopListening);
}

/** Asks for each in turn, since a pad with no directions yet cannot walk from row to row. Cancel ends the round. */
function listenForDirections(scene: GameScene, [button, ...rest]: readonly Button[], onDone: () => void): void {
  if (!button) return onDone();
  const before = PAD.chosen;
  listenFor(scene, 'pad', button, () => listenForDirections(scene, PAD.chosen === before ? [] : rest, onDone));
}

function addDirectionsRow(layer: Layer, scene: GameScene, area: Box, redraw: () => void): void {
  const names = DIRECTIONS.map(padName).join(' ');
  const { face } = addButton(layer, {
    id: 'pad-directions',
    box: area,
    skin: 'card',
    spoken: `${t('menu.gamepad')}, ${t('menu.directions')}: ${names}`,
    onPress: () => listenForDirections(scene, DIRECTIONS, redraw),
  });
  const [left, right] = [
    addBinding(scene, 0, middle(area).y - 1, 'left', 'pad'),
    addBinding(scene, 0, middle(area).y - 1, 'right', 'pad'),
  ];
  right.setX(area.x + area.width - 6 - right.width / 2);
  left.setX(right.x - (right.width + left.width) / 2 - 1);
  face.add([
    new Label(scene, box(area.x + 7, area.y, 60, area.height - 2), t('menu.directions'), { valign: 'middle' }),
    left,
    right,
  ]);
}

export function addControls({ layer, game, area: body, foot }: Rows, scene: GameScene, redraw: () => void): void {
  const addRow = (device: 'keys' | 'pad', button: Button, area: Box): void => {
    const { face } = addButton(layer, {
      id: `${device}-${button}`,
      box: area,
      skin: 'card',
      spoken: `${t(device === 'keys' ? 'menu.keyboard' : 'menu.gamepad')}, ${nameOf(button)}: ${device === 'keys' ? keyName(button) : PAD.codeOf(button)}`,
      onPress: () => listenFor(scene, device, button, redraw),
    });
    const cap = addBinding(scene, 0, middle(area).y - 1, button, device);
    cap.setX(area.x + area.width - 6 - cap.width / 2);
    face.add([
      new Label(scene, box(area.x + 7, area.y, area.width - cap.width - 14, area.height - 2), nameOf(button), {
        valign: 'middle',
      }),
      cap,
    ]);
  };
  const [headings, table, note] = rows(body, [15, { share: 105 }, { share: 22 }]);
  const places = cells(table, 3, 4, GAP);
  const place = (column: number, row: number): Box => at(places, row * 3 + column);
  for (const [column, words] of [
    [0, t('menu.keyboard')],
    [2, t('menu.gamepad')],
  ] as const) {
    layer.label(box(place(column, 0).x + 2, headings.y, 110, 13), words, { colour: 'darkRed' });
  }
  KEYS.remappable.forEach((button, index) => addRow('keys', button, place(Math.floor(index / 4), index % 4)));
  (['jump', 'attack', 'use'] as const).forEach((button, row) => addRow('pad', button, place(2, row)));
  addDirectionsRow(layer, scene, place(2, 3), redraw);
  layer.label(note, t('menu.menuKeys'), {
    colour: 'faded',
    align: 'centre',
    valign: 'middle',
  });

  const [, usual, touch] = columns(foot, [REST, REST, REST], GAP);
  addButton(layer, {
    id: 'usual',
    box: usual,
    label: t('menu.usual'),
    onPress: () => {
      game.dispatch({ type: 'configure', settings: { keys: {}, keySigns: {}, pad: {} } });
      redraw();
    },
  });
  addButton(layer, {
    id: 'touchLayout',
    box: touch,
    label: t('menu.touchLayout'),
    onPress: () => editTouchLayout(scene, layer),
  });
}
