import type { Art } from '../../../ui/art';
import type { Box } from '../../../ui/box';
import { across } from '../../../ui/layout';
import type { Errand } from '../../../views/battle/menus/company';
import type { Face, Page } from '../../../views/battle/menus/page';
import { fitName } from '../../../views/battle/words';

export interface Tile extends Errand {
  /** In its top right corner. */
  badge?: Art;
}

const WIDEST = 150;
/** From this width a picture stands beside its name, and not over it. */
const ROOMY = 100;
const SMALL_PICTURE = 18;

/** A row of choices that go by their pictures. One that leads on hops. */
export function offerTiles(page: Page, tiles: readonly Tile[], area: Box = page.area): Face[] {
  return across(area, tiles, 2, WIDEST).map(([{ icon, badge, skin, ...offer }, room]) => {
    const face = page.offer({ ...offer, box: room, skin: skin ?? 'card' });
    const { width, height } = room;
    const isRoomy = width >= ROOMY;
    const picture = face.icon(isRoomy ? 23 : Math.floor(width / 2), isRoomy ? height / 2 - 1 : 15, icon);
    if (isRoomy && picture.width <= SMALL_PICTURE) picture.setScale(2);
    const words = isRoomy ? face.within(43, 3, width - 47, height - 8) : face.within(3, 28, width - 6, 14);
    const style = { size: 'body', outlined: skin === 'go', align: 'centre', valign: 'middle' } as const;
    fitName(face.label(words, '', style), offer.name);
    if (badge) face.icon(width - 9, 9, badge);
    if (skin === 'go') page.show.flair.beckon(picture);
    return face;
  });
}
