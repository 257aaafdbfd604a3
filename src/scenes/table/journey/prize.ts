import { t } from '../../../platform/language';
import { present } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { button, div, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { itemName } from '../../../views/battle/words';
import type { TableScreen } from '../screen';
import { childArt } from '../words';

/** Something that the whole group has won, and the item that each child gets with it. */
export function cheerPrize(screen: TableScreen, title: string, art: Art, item: string): void {
  const words = t('journey.everyoneGets', { item: itemName(item) });
  screen.flair.sound('summary');
  screen.say(`${title} ${words}`);
  new Sheet({ id: 'prize', size: 'small', focus: 'ok' }, (sheet) => ({
    title,
    body: [
      div('line cheer', picture(art, 3)),
      div('line cheer plain', ...present(screen.group).map((child) => picture(childArt(child, 'glad')))),
      div('stack centre', span('good', picture(artFor(`icons:item/${item}`)), ' ', words)),
    ],
    foot: [button({ id: 'ok', skin: 'go', label: t('table.hooray'), onPress: () => sheet.close() })],
  }));
}
