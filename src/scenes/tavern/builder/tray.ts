import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { byId, CardKind, cardsOf, matchupGrid, raceOf, type Effectiveness, type Team } from '../../../rules/bew';
import { at, sum } from '../../../rules/common/lists';
import type { Box } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import type { Layer } from '../../../ui/layer';
import { cells } from '../../../ui/layout';
import { tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import type { Collectable } from '../../../views/bew/words';
import type { AddSpot } from './spots';

const TILE = { width: 26, height: 24 };
const LARGE_TILE = { width: 44, height: 40 };
export const WORTH: Record<Effectiveness, number> = { effective: 1, neutral: 0, ineffective: -1 };
/** An edge over one foe in four is not worth an arrow. */
const CLEAR_EDGE = 2;

interface Tray {
  tab: 'bews' | 'cards';
  stock: { bews: string[]; cards: string[] };
  team: Team;
  rival: Team | null;
  addSpot: AddSpot;
  /** Other pieces have come onto the tray. */
  onPage: () => void;
}

function edgeOver(rival: Team, bewId: string): number {
  const matchups = matchupGrid({ bews: [{ bewId, item: null }], map: null, responses: [] }, rival, BEW).flat();
  return sum(matchups.map(({ deals, takes }) => WORTH[deals] - WORTH[takes]));
}

function controlIdOf({ kind, id }: Collectable): string {
  return `tray-${kind === 'bew' ? raceOf(id, BEW).id : id}`;
}

/** A tick marks what is in the team, and an arrow a bew whose types matter here. */
function addPiece({ team, rival, addSpot }: Tray, piece: Collectable, tile: Box): void {
  const isUsed = [...team.bews.map(({ bewId }) => bewId), ...cardsOf(team)].includes(piece.id);
  const edge = piece.kind === 'bew' && rival ? edgeOver(rival, piece.id) : 0;
  const matters = Math.abs(edge) >= CLEAR_EDGE;
  const remarks = [isUsed ? `${t('bew.inTeam')}.` : '', matters ? t(edge > 0 ? 'bew.suits' : 'bew.suffers') : ''];
  const spot = { controlId: controlIdOf(piece), box: tile, ...piece, slot: null };
  const button = addSpot(spot, { skin: isUsed ? 'plain' : 'card', icon: tokenOf(piece) }, remarks.join(' '));
  if (isUsed) badge(button, tile.x + tile.width - 6, tile.y + tile.height - 6, 'ui:tick');
  if (matters) badge(button, tile.x + 5, tile.y + 6, `bew-cards:grid/${edge > 0 ? 'effective' : 'ineffective'}`);
}

/** What there is to build with. Bews fill the tray; each kind of card has a row, and pages, of its own. */
export function addTray(layer: Layer, area: Box, tray: Tray): void {
  const { tab, stock, onPage } = tray;
  const kinds = tab === 'bews' ? (['bew'] as const) : CardKind.options;
  kinds.forEach((kind, row) => {
    const ids = kind === 'bew' ? stock.bews : stock.cards.filter((card) => byId(BEW.cards, card).kind === kind);
    addGrid<Collectable>(layer, {
      id: `tray-of-${kind}`,
      area: at(cells(area, 1, kinds.length), row),
      cell: TILE,
      most: LARGE_TILE,
      gap: 0,
      items: ids.map((id) => ({ kind, id })),
      roomFor: kind === 'bew' ? 24 : 8,
      idOf: controlIdOf,
      draw: (piece, tile) => addPiece(tray, piece, tile),
      drawEmpty: (tile) => layer.panel(tile, 'glass'),
      onPage,
    });
  });
}
