import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { personalityOf, raceOf, RESPONSE_SLOTS, TEAM_SIZE, type CardKind, type Team } from '../../../rules/bew';
import { box, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import type { Detail } from '../parts/detail';
import { Figure } from '../../../views/bew/figure';
import { tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import { bewName, temperWords } from '../../../views/bew/words';
import type { AddSpot } from './spots';

const COLUMN = 52;
const TILE_HEIGHT = 58;
const ROW = 22;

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

  for (let slot = 0; slot < TEAM_SIZE; slot++) {
    const member = team.bews[slot];
    const tile = box(area.x + slot * COLUMN, area.y, COLUMN - 1, TILE_HEIGHT);
    const spot = { controlId: `bew-${slot}`, box: tile, kind: 'bew', id: member?.bewId ?? null, slot } as const;
    const button = addSpot(spot, member ? {} : { icon: 'bew-cards:slot/bew' });
    if (member) button.face.add(new Figure(layer.scene, tile.x + 26, tile.y + TILE_HEIGHT - 4, member.bewId));
    button.face.add(new Label(layer.scene, box(tile.x + 4, tile.y + 1, 10, 13), String(slot + 1), { outlined: true }));
    if (!member) continue;

    raceOf(member.bewId, BEW).types.forEach((type, place) =>
      badge(button, tile.x + 8 + place * 35, tile.y + TILE_HEIGHT - 10, `bew-cards:type/${type}`),
    );
    const below = box(tile.x, tile.y + TILE_HEIGHT, 26, ROW);
    addCardSlot(`item-${slot}`, below, 'item', slot, member.item);
    const code = personalityOf(member.bewId);
    const title = t('bew.temperOf', { name: bewName(member.bewId) });
    addButton(layer, {
      id: `temper-${slot}`,
      box: { ...below, x: below.x + 26, width: 25 },
      icon: `bews:temper/${code}`,
      spoken: `${title}. ${temperWords(code)}`,
      onFocus: () => detail.note(title, `${temperWords(code)}\n${t('bew.pressForTemper')}`),
      onPress: () => onTemper(member.bewId),
    });
  }

  const side = box(area.x + TEAM_SIZE * COLUMN + 1, area.y, 25, 26);
  addCardSlot('map', side, 'map', 0, team.map);
  for (let slot = 0; slot < RESPONSE_SLOTS; slot++)
    addCardSlot(
      `response-${slot}`,
      { ...side, y: side.y + 27 * (slot + 1) },
      'response',
      slot,
      team.responses[slot] ?? null,
    );
}
