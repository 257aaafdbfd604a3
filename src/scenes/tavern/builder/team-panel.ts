import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import {
  arrowsAgainst,
  personalityOf,
  raceOf,
  RESPONSE_SLOTS,
  TEAM_SIZE,
  type CardKind,
  type Team,
} from '../../../rules/bew';
import type { BuilderPart } from '../../../rules/tavern';
import { middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import type { Layer } from '../../../ui/layer';
import { across, cells, columns, rows } from '../../../ui/layout';
import type { Detail } from '../parts/detail';
import { Figure } from '../../../views/bew/figure';
import { tokenOf } from '../../../views/bew/art-names';
import { addArrows, addPlaceNumber, badge } from '../../../views/bew/pictures';
import { arrowWords, bewName, temperWords } from '../../../views/bew/words';
import type { AddSpot } from './spots';

interface TeamPanel {
  team: Team;
  rival: Team | null;
  parts: readonly BuilderPart[];
  addSpot: AddSpot;
  detail: Detail;
  onTemper: (bewId: string) => void;
}

/** Where each part that has come in is first seen. */
export type PartBoxes = Partial<Record<BuilderPart, Box>>;

/** The queue from left to right, each bew over its item and personality; then the map and the responses. */
export function addTeamPanel(layer: Layer, area: Box, panel: TeamPanel): PartBoxes {
  const { team, rival, parts, addSpot, detail, onTemper } = panel;
  const boxes: PartBoxes = {};
  const addCardSlot = (controlId: string, at: Box, kind: CardKind, slot: number, id: string | null): void => {
    const icon = id === null ? (`bew-cards:slot/${kind}` as const) : tokenOf({ kind, id });
    addSpot({ controlId, box: at, kind, id, slot }, { icon });
    boxes[kind] ??= at;
  };
  const addTemper = (at: Box, slot: number, bewId: string): void => {
    const code = personalityOf(bewId);
    const title = t('bew.temperOf', { name: bewName(bewId) });
    addButton(layer, {
      id: `temper-${slot}`,
      box: at,
      icon: `bews:temper/${code}`,
      spoken: `${title}. ${temperWords(code)}`,
      onFocus: () => detail.note(title, `${temperWords(code)}\n${t('bew.pressForTemper')}`),
      onPress: () => onTemper(bewId),
    });
    boxes.temper ??= at;
  };

  const underneath = parts.filter((part) => part === 'item' || part === 'temper');
  const hasSide = parts.includes('map') || parts.includes('response');
  const [queue, side] = columns(area, [{ share: 208 }, { share: 25 }], 1);
  for (const [slot, column] of cells(hasSide ? queue : area, TEAM_SIZE, 1, 1).entries()) {
    const member = team.bews[slot];
    const [tile, below] = rows(column, [{ share: 58 }, underneath.length > 0 ? { share: 22 } : 0]);
    const spot = { controlId: `bew-${slot}`, box: tile, kind: 'bew', id: member?.bewId ?? null, slot } as const;
    // The grid takes over from them.
    const arrows = member && rival && !parts.includes('grid') ? arrowsAgainst(member.bewId, rival, BEW) : 0;
    const button = addSpot(spot, member ? {} : { icon: 'bew-cards:slot/bew' }, arrowWords(arrows));
    if (member) button.face.add(new Figure(layer.scene, middle(tile).x, middle(tile).y + 25, member.bewId));
    addPlaceNumber(button, tile, slot);
    if (!member) continue;

    addArrows(button, tile.x + tile.width - 8, tile.y + 8, arrows);
    raceOf(member.bewId, BEW).types.forEach((type, place) =>
      badge(button, tile.x + 8 + place * (tile.width - 16), below.y - 10, `bew-cards:type/${type}`),
    );
    for (const [part, cell] of across(below, underneath)) {
      if (part === 'item') addCardSlot(`item-${slot}`, cell, 'item', slot, member.item);
      else addTemper(cell, slot, member.bewId);
    }
  }

  cells(side, 1, 1 + RESPONSE_SLOTS, 1).forEach((place, row) => {
    if (row === 0 && parts.includes('map')) addCardSlot('map', place, 'map', 0, team.map);
    if (row > 0 && parts.includes('response'))
      addCardSlot(`response-${row - 1}`, place, 'response', row - 1, team.responses[row - 1] ?? null);
  });
  return boxes;
}
