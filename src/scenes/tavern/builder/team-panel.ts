import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { personalityOf, raceOf, RESPONSE_SLOTS, TEAM_SIZE, type CardKind, type Team } from '../../../rules/bew';
import { box, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { cells, columns, REST, rows } from '../../../ui/layout';
import type { Detail } from '../parts/detail';
import { Figure } from '../../../views/bew/figure';
import { tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import { bewName, temperWords } from '../../../views/bew/words';
import type { AddSpot } from './spots';

interface TeamPanel {
  team: Team;
  addSpot: AddSpot;
  detail: Detail;
  onTemper: (bewId: string) => void;
}

/** The queue from left to right, each bew over its item and personality; then the map and the responses. */
export function addTeamPanel(layer: Layer, area: Box, { team, addSpot, detail, onTemper }: TeamPanel): void {
  const addCardSlot = (controlId: string, at: Box, kind: CardKind, slot: number, id: string | null): void => {
    const icon = id === null ? (`bew-cards:slot/${kind}` as const) : tokenOf({ kind, id });
    addSpot({ controlId, box: at, kind, id, slot }, { icon });
  };

  const [queue, side] = columns(area, [{ share: 208 }, { share: 25 }], 1);
  for (const [slot, column] of cells(queue, TEAM_SIZE, 1, 1).entries()) {
    const member = team.bews[slot];
    const [tile, below] = rows(column, [{ share: 58 }, { share: 22 }]);
    const [item, temper] = columns(below, [REST, REST]);
    const spot = { controlId: `bew-${slot}`, box: tile, kind: 'bew', id: member?.bewId ?? null, slot } as const;
    const button = addSpot(spot, member ? {} : { icon: 'bew-cards:slot/bew' });
    if (member) button.face.add(new Figure(layer.scene, middle(tile).x, middle(tile).y + 25, member.bewId));
    button.face.add(new Label(layer.scene, box(tile.x + 4, tile.y + 1, 10, 13), String(slot + 1), { outlined: true }));
    if (!member) continue;

    raceOf(member.bewId, BEW).types.forEach((type, place) =>
      badge(button, tile.x + 8 + place * (tile.width - 16), below.y - 10, `bew-cards:type/${type}`),
    );
    addCardSlot(`item-${slot}`, item, 'item', slot, member.item);
    const code = personalityOf(member.bewId);
    const title = t('bew.temperOf', { name: bewName(member.bewId) });
    addButton(layer, {
      id: `temper-${slot}`,
      box: temper,
      icon: `bews:temper/${code}`,
      spoken: `${title}. ${temperWords(code)}`,
      onFocus: () => detail.note(title, `${temperWords(code)}\n${t('bew.pressForTemper')}`),
      onPress: () => onTemper(member.bewId),
    });
  }

  cells(side, 1, 1 + RESPONSE_SLOTS, 1).forEach((place, row) => {
    if (row === 0) addCardSlot('map', place, 'map', 0, team.map);
    else addCardSlot(`response-${row - 1}`, place, 'response', row - 1, team.responses[row - 1] ?? null);
  });
}
