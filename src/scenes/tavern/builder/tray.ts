import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { byId, CardKind, cardsOf, matchupGrid, raceOf, type Effectiveness, type Team } from '../../../rules/bew';
import { sum } from '../../../rules/common/lists';
import { box, cell, type Box } from '../../../ui/box';
import type { Layer } from '../../../ui/layer';
import { tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import type { Collectable } from '../../../views/bew/words';
import type { AddSpot } from './spots';

const COLUMNS = 8;
const ROWS = 3;
export const WORTH: Record<Effectiveness, number> = { effective: 1, neutral: 0, ineffective: -1 };
/** An edge over one foe in four is not worth an arrow. */
const CLEAR_EDGE = 2;

interface Tray {
  tab: 'bews' | 'cards';
  stock: { bews: string[]; cards: string[] };
  team: Team;
  rival: Team | null;
  addSpot: AddSpot;
}

function edgeOver(rival: Team, bewId: string): number {
  const matchups = matchupGrid({ bews: [{ bewId, item: null }], map: null, responses: [] }, rival, BEW).flat();
  return sum(matchups.map(({ deals, takes }) => WORTH[deals] - WORTH[takes]));
}

/** Bews fill the rows in turn; each kind of card has a row of its own. */
function pieceAt(index: number, { tab, stock }: Tray): Collectable | null {
  const kind = tab === 'bews' ? 'bew' : CardKind.options[Math.floor(index / COLUMNS)];
  const id =
    kind === 'bew'
      ? stock.bews[index]
      : stock.cards.filter((card) => byId(BEW.cards, card).kind === kind)[index % COLUMNS];
  return kind && id ? { kind, id } : null;
}

/** What there is to build with. A tick marks what is in the team, and an arrow a bew whose types matter here. */
export function addTray(layer: Layer, area: Box, tray: Tray): void {
  const { team, rival, addSpot } = tray;
  const used = [...team.bews.map(({ bewId }) => bewId), ...cardsOf(team)];
  for (let index = 0; index < COLUMNS * ROWS; index++) {
    const tile = cell(box(area.x, area.y, 26, 24), index, COLUMNS, 0);
    const piece = pieceAt(index, tray);
    if (!piece) {
      layer.panel(tile, 'glass');
      continue;
    }
    const isBew = piece.kind === 'bew';
    const edge = isBew && rival ? edgeOver(rival, piece.id) : 0;
    const matters = Math.abs(edge) >= CLEAR_EDGE;
    const remarks = [
      used.includes(piece.id) ? `${t('bew.inTeam')}.` : '',
      matters ? t(edge > 0 ? 'bew.suits' : 'bew.suffers') : '',
    ];
    const spot = { controlId: `tray-${isBew ? raceOf(piece.id, BEW).id : piece.id}`, box: tile, ...piece, slot: null };
    const button = addSpot(
      spot,
      { skin: used.includes(piece.id) ? 'plain' : 'card', icon: tokenOf(piece) },
      remarks.join(' '),
    );
    if (used.includes(piece.id)) badge(button, tile.x + 20, tile.y + 18, 'ui:tick');
    if (matters) badge(button, tile.x + 5, tile.y + 6, `bew-cards:grid/${edge > 0 ? 'effective' : 'ineffective'}`);
  }
}
