import { t } from '../../../platform/language';
import { view } from '../../../platform/screen';
import { box, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { Layer } from '../../../ui/layer';
import { Layout } from '../../../views/battle/layout';
import { binderFrame } from '../../../views/binder/frame';
import type { TableScreen } from '../screen';
import { openMarks } from '../sheets/marks';
import { openMenu } from '../sheets/menu';

const OVER_EVERY_LAYER = 4000;
const LABELLED_WIDTH = 72;

function square(x: number, y: number): Box {
  return box(x, y, BUTTON_HEIGHT, BUTTON_HEIGHT);
}

/** Each screen leaves its own places free. A binder has room for two buttons only. */
function placesOf(screen: TableScreen): Partial<Record<'undo' | 'mark' | 'menu', Box>> {
  const menu = square(view.right - BUTTON_HEIGHT - 4, view.top + 4);
  if (!screen.inSitting) return { menu };
  if (screen.binderPage) {
    const { spare, corner } = binderFrame(true);
    return { undo: square(spare.x + spare.width - BUTTON_HEIGHT, spare.y), mark: corner };
  }
  const bout = screen.group.currentEncounter;
  if (bout) {
    const layout = new Layout(bout.battle);
    return { undo: layout.cornerButton(0), mark: layout.cornerButton(1), menu };
  }
  if (screen.room === 'story') return { mark: square(menu.x - BUTTON_HEIGHT - 3, menu.y), menu };
  const before = (count: number): Box => ({ ...menu, x: menu.x - count * (LABELLED_WIDTH + 3), width: LABELLED_WIDTH });
  return { undo: before(2), mark: before(1), menu };
}

/** The therapist's buttons, which work whatever is going on under them. Keys and pads reach them through the menu. */
export function addToolbar(screen: TableScreen): void {
  const layer = new Layer(screen.scene, { passive: true, guardMs: 0 });
  const places = placesOf(screen);
  const tools = [
    { id: 'undo', skin: 'plain', sound: null, use: () => screen.undo() },
    { id: 'mark', skin: 'go', sound: 'open', use: () => openMarks(screen) },
    { id: 'menu', skin: 'plain', sound: 'open', use: () => openMenu(screen) },
  ] as const;
  layer.container.setDepth(OVER_EVERY_LAYER);
  for (const { use, ...tool } of tools) {
    const area = places[tool.id];
    const spoken = t(`table.${tool.id}`);
    const label = area?.width === LABELLED_WIDTH ? spoken : '';
    if (area) addButton(layer, { ...tool, box: area, icon: `table:${tool.id}`, label, spoken, onPress: use });
  }
}
