import { t } from '../../../platform/language';
import { type Bout, type Child, present } from '../../../rules/table';
import { addIcon } from '../../../ui/art';
import { box, middle } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { Layer } from '../../../ui/layer';
import { Layout } from '../../../views/battle/layout';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt } from '../words';

const PITCH = 34;
/** Over the sheet that waits for a press. */
const OVER_THE_RESULT = 3900;

/** However a friend's battle went, those who watched have a heart to send. It changes nothing but the mood. */
export function applaud(screen: TableScreen, { battle, children }: Bout): () => void {
  const { scene, group, flair } = screen;
  const layout = new Layout(battle);
  const layer = new Layer(scene, { passive: true, guardMs: 0 });
  const add = (child: Child, place: number): void => {
    const area = box(layout.caption.x + place * PITCH, layout.caption.y - BUTTON_HEIGHT - 2, PITCH - 4, BUTTON_HEIGHT);
    const { x, y } = middle(area);
    const send = (): void => {
      const heart = addIcon(scene, x, y, 'table:objective/heart');
      const feet = layout.feet('players');
      flair.sound('mark', { rate: 1 + place / 8 });
      void flair.toss(heart, { x: feet.x, y: feet.y - 30 }, 50, 700).then(() => heart.destroy());
    };
    const spoken = t('together.clap', { name: childName(group, child) });
    const icon = childArt(child, 'face');
    const { face } = addButton(layer, {
      id: `clap-${child.id}`,
      box: area,
      skin: 'go',
      icon,
      spoken,
      sound: null,
      repeats: true,
      onPress: send,
    });
    const badge = addIcon(scene, area.x + area.width - 2, area.y + 3, 'table:objective/heart');
    face.add(badge);
    flair.beckon(badge);
  };
  layer.container.setDepth(OVER_THE_RESULT);
  if (battle.together)
    present(group)
      .filter(({ id }) => !children.includes(id))
      .forEach(add);
  return () => layer.destroy();
}
