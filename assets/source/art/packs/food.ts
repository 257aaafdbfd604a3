import { dish, foodIcon, MENU, type Food } from '../food/menu';
import { QUALITIES } from '../food/recipe';
import type { Pack } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';

export default function food(): Pack {
  const sprites: Record<string, Sheet> = {};
  const menu = Sheet.of(314, 100, RAMPS.night[3]);
  (Object.keys(MENU) as Food[]).forEach((name, column) => {
    for (const [row, kind] of [...QUALITIES, 'icon' as const].entries()) {
      const picture = kind === 'icon' ? foodIcon(name) : dish(name, kind);
      sprites[`food/${name}/${kind}`] = picture;
      menu.stamp(picture, 2 + column * 26, 2 + row * 26);
    }
  });
  return { sprites, previews: { menu } };
}
