import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { arrowsAgainst, byId, piecesOf, raceOf, type CardKind, type Team } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { box, middle, type Box } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import type { Layer } from '../../../ui/layer';
import { cells } from '../../../ui/layout';
import { tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import { collectableName, type Collectable } from '../../../views/bew/words';
import type { AddSpot } from './spots';

const TILE = { width: 26, height: 24 };
const LARGE_TILE = { width: 64, height: 48 };
const NAMED_TILE = { width: 48, height: 36 };
/** A few pieces get large tiles. */
const FEW = 8;
const MANY = 24;
/** An edge over one foe in four is not worth an arrow. */
const CLEAR_EDGE = 2;

interface Tray {
  tab: 'bews' | 'cards';
  /** The kinds of card that have come in. */
  cardKinds: readonly CardKind[];
  stock: { bews: string[]; cards: string[] };
  team: Team;
  rival: Team | null;
  addSpot: AddSpot;
  /** Other pieces have come onto the tray. */
  onPage: () => void;
}

function controlIdOf({ kind, id }: Collectable): string {
  return `tray-${kind === 'bew' ? raceOf(id, BEW).id : id}`;
}

/** A tick marks what is in the team, and an arrow a bew whose types matter here. */
function addPiece({ team, rival, addSpot }: Tray, piece: Collectable, tile: Box): void {
  const isUsed = piecesOf(team).includes(piece.id);
  const edge = piece.kind === 'bew' && rival ? arrowsAgainst(piece.id, rival, BEW) : 0;
  const matters = Math.abs(edge) >= CLEAR_EDGE;
  const remarks = [isUsed ? `${t('bew.inTeam')}.` : '', matters ? t(edge > 0 ? 'bew.suits' : 'bew.suffers') : ''];
  const spot = { controlId: controlIdOf(piece), box: tile, ...piece, slot: null };
  const button = addSpot(spot, { skin: isUsed ? 'plain' : 'card' }, remarks.join(' '));
  const isNamed = piece.kind === 'bew' && tile.width >= NAMED_TILE.width && tile.height >= NAMED_TILE.height;
  const { x, y } = middle(tile);
  badge(button, x, y - (isNamed ? 6 : 1), tokenOf(piece));
  if (isNamed) {
    const style = { size: 'small', outlined: isUsed, align: 'centre' } as const;
    button.face.add(
      new Label(button.face.scene, box(tile.x + 2, y + 4, tile.width - 4, 11), collectableName(piece), style),
    );
  }
  if (isUsed) badge(button, tile.x + tile.width - 6, isNamed ? tile.y + 7 : tile.y + tile.height - 6, 'ui:tick');
  if (matters) badge(button, tile.x + 5, tile.y + 6, `bew-cards:grid/${edge > 0 ? 'effective' : 'ineffective'}`);
}

/** What there is to build with. Bews fill the tray; each kind of card has a row, and pages, of its own. */
export function addTray(layer: Layer, area: Box, tray: Tray): void {
  const { tab, cardKinds, stock, onPage } = tray;
  const kinds = tab === 'bews' ? (['bew'] as const) : cardKinds;
  kinds.forEach((kind, row) => {
    const ids = kind === 'bew' ? stock.bews : stock.cards.filter((card) => byId(BEW.cards, card).kind === kind);
    addGrid<Collectable>(layer, {
      id: `tray-of-${kind}`,
      area: at(cells(area, 1, kinds.length), row),
      cell: TILE,
      most: LARGE_TILE,
      gap: 0,
      items: ids.map((id) => ({ kind, id })),
      roomFor: kind === 'bew' && ids.length > FEW ? MANY : FEW,
      idOf: controlIdOf,
      draw: (piece, tile) => addPiece(tray, piece, tile),
      drawEmpty: (tile) => layer.panel(tile, 'glass'),
      onPage,
    });
  });
}
