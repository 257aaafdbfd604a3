import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { raceOf, TEAM_SIZE, type Team } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import type { Layer } from '../../../ui/layer';
import { cells } from '../../../ui/layout';
import { artFor } from '../../../ui/art-name';
import { Figure } from '../../../views/bew/figure';
import { addPlaceNumber, badge } from '../../../views/bew/pictures';
import { lessonOf, spokenCollectable } from '../../../views/bew/words';
import type { Keeper } from '../../../rules/tavern';
import type { Detail } from '../parts/detail';

function addBews(layer: Layer, tiles: Box[], rival: Team, detail: Detail): void {
  rival.bews.forEach(({ bewId }, slot) => {
    const piece = { kind: 'bew', id: bewId } as const;
    const tile = at(tiles, slot);
    const { x, y } = middle(tile);
    const button = addButton(layer, {
      id: `rival-${slot}`,
      box: tile,
      skin: 'danger',
      spoken: `${t('bew.rivals')}: ${spokenCollectable(piece)}`,
      sound: null,
      onFocus: () => detail.piece(piece),
    });
    button.face.add(new Figure(layer.scene, x, y + 24, bewId, -1));
    addPlaceNumber(button, tile, slot);
    raceOf(bewId, BEW).types.forEach((type, place) =>
      badge(button, tile.x + 9 + place * (tile.width - 18), tile.y + tile.height - 11, `bew-cards:type/${type}`),
    );
  });
}

/** Before the grid comes in: the keeper's bews at full size, and the keeper himself in a spare place, with his hint. */
export function addRivalLineUp(layer: Layer, area: Box, keeper: Keeper, detail: Detail): void {
  const tiles = cells(area, 2, TEAM_SIZE / 2, 2);
  addBews(layer, tiles, keeper.team, detail);
  const spare = tiles[keeper.team.bews.length];
  if (!spare) return;
  const [idea, hint] = lessonOf(keeper);
  const button = addButton(layer, {
    id: 'hint',
    box: spare,
    skin: 'card',
    spoken: `${idea}. ${hint}`,
    sound: null,
    onFocus: () => detail.note(idea, hint),
  });
  badge(button, middle(spare).x, middle(spare).y, artFor(`keepers:${keeper.id}/idle`));
  badge(button, spare.x + spare.width - 11, spare.y + 11, 'bew-cards:type/MI');
}
