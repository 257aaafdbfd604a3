import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import {
  DAMAGE_PERCENT,
  matchupGrid,
  TEAM_SIZE,
  WORTH,
  type Effectiveness,
  type Matchup,
  type Team,
} from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import type { Keeper } from '../../../rules/tavern';
import { inset, middle, type Box } from '../../../ui/box';
import { addButton, type Button } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import type { Layer } from '../../../ui/layer';
import { cells, columns, REST } from '../../../ui/layout';
import type { Detail } from '../parts/detail';
import { statArt, tokenOf } from '../../../views/bew/art-names';
import { badge } from '../../../views/bew/pictures';
import { bewName, lessonOf, spokenCollectable, type Collectable } from '../../../views/bew/words';

const MARGIN = 24;

interface RivalPanel {
  team: Team;
  rival: Team;
  keeper: Keeper | null;
  detail: Detail;
}

function matchupWords({ deals, takes, first, strikes, foeStrikes }: Matchup, ours: string, theirs: string): string {
  const hits = (name: string, effect: Effectiveness): string[] =>
    effect === 'neutral' ? [] : [t(`bew.hits.${effect}`, { name, percent: Math.abs(DAMAGE_PERCENT[effect] - 100) })];
  const types = [...hits(ours, deals), ...hits(theirs, takes)].join(' ') || t('bew.typesEven');
  const [name, times] = first === 'ours' ? [ours, strikes] : [theirs, foeStrikes];
  const speed =
    first === 'coin' ? t('bew.coinDecides') : t(times > 1 ? 'bew.strikesTimes' : 'bew.strikesFirst', { name, times });
  return `${types} ${speed}`;
}

/** Our strikes by a sword and theirs by a shield. An arrow up is good for us in both. */
function drawMatchup(button: Button, tile: Box, { deals, takes, strikes, foeStrikes }: Matchup): void {
  const lines = [
    { stat: 'atk', effect: deals, good: 'effective', times: strikes } as const,
    { stat: 'def', effect: takes, good: 'ineffective', times: foeStrikes } as const,
  ].filter(({ effect, times }) => effect !== 'neutral' || times > 1);
  const worth = WORTH[deals] - WORTH[takes] + strikes - foeStrikes;
  if (worth !== 0) {
    const { x, y, width, height } = inset(tile, 2);
    const wash = COLOURS[worth > 0 ? 'green' : 'rose'];
    button.face.add(button.face.scene.add.rectangle(x, y, width, height - 1, wash, 0.55).setOrigin(0));
  }
  if (lines.length === 0) badge(button, middle(tile).x, middle(tile).y - 1, 'ui:pip/off');
  lines.forEach(({ stat, effect, good, times }, line) => {
    const icons = [
      statArt(stat),
      ...(effect === 'neutral' ? [] : [`bew-cards:grid/${effect === good ? 'effective' : 'ineffective'}` as const]),
      ...(times > 1 ? ['bew-cards:grid/double' as const] : []),
    ];
    const y = middle(tile).y + (lines.length === 1 ? -1 : line * 9 - 5);
    icons.forEach((icon, place) => badge(button, middle(tile).x + (2 * place - icons.length + 1) * 5, y, icon));
  });
}

/** The rival's whole team across the top, ours down the side, and how each pair gets on. */
export function addRivalPanel(layer: Layer, area: Box, { team, rival, keeper, detail }: RivalPanel): void {
  const [margin, table] = columns(area, [MARGIN + 2, REST]);
  const cards: Collectable[] = [
    ...(rival.map ? [{ kind: 'map', id: rival.map } as const] : []),
    ...rival.responses.map((id) => ({ kind: 'response', id }) as const),
  ];
  // Their items if they hold any, their bews, a row for each of ours, and their other cards if they have any.
  const bewRow = rival.bews.some(({ item }) => item !== null) ? 1 : 0;
  const cardRow = bewRow + 1 + TEAM_SIZE;
  const tiles = cells(table, TEAM_SIZE, cards.length > 0 ? cardRow + 1 : cardRow);
  const tileAt = (row: number, column: number): Box => at(tiles, row * TEAM_SIZE + column);
  const addPiece = (id: string, tile: Box, piece: Collectable | null): void => {
    if (!piece) return void layer.panel(tile, 'glass');
    const spoken = `${t('bew.rivals')}: ${spokenCollectable(piece)}`;
    addButton(layer, {
      id,
      box: tile,
      skin: 'danger',
      icon: tokenOf(piece),
      spoken,
      sound: null,
      onFocus: () => detail.piece(piece),
    });
  };

  const grid = matchupGrid(team, rival, BEW);
  for (let column = 0; column < TEAM_SIZE; column++) {
    const foe = rival.bews[column];
    addPiece(`rival-${column}`, tileAt(bewRow, column), foe ? { kind: 'bew', id: foe.bewId } : null);
    if (bewRow > 0)
      addPiece(`rival-item-${column}`, tileAt(0, column), foe?.item ? { kind: 'item', id: foe.item } : null);
    for (let row = 0; row < TEAM_SIZE; row++) {
      const tile = tileAt(bewRow + 1 + row, column);
      const matchup = grid[row]?.[column];
      if (!foe || !matchup) {
        layer.panel(tile, 'glass');
        continue;
      }
      const [ours, theirs] = [bewName(at(team.bews, row).bewId), bewName(foe.bewId)];
      const [title, words] = [t('bew.pair', { ours, theirs }), matchupWords(matchup, ours, theirs)];
      const onFocus = (): void => detail.note(title, `${words}\n${t('bew.gridKey')}`);
      const options = { id: `grid-${row}-${column}`, box: tile, spoken: `${title}. ${words}`, sound: null, onFocus };
      drawMatchup(addButton(layer, { ...options, skin: 'card' }), tile, matchup);
    }
  }
  team.bews.forEach(({ bewId }, row) =>
    layer.icon(table.x - 12, middle(tileAt(bewRow + 1 + row, 0)).y, tokenOf({ kind: 'bew', id: bewId })),
  );
  if (keeper) {
    const [idea, hint] = lessonOf(keeper);
    addButton(layer, {
      id: 'hint',
      box: { ...tileAt(bewRow, 0), x: margin.x + 1, width: MARGIN },
      icon: 'bew-cards:type/MI',
      skin: 'card',
      spoken: `${idea}. ${hint}`,
      sound: null,
      onFocus: () => detail.note(idea, hint),
    });
  }

  if (cards.length === 0) return;
  const foot = { ...tileAt(cardRow, 0), width: table.width };
  layer.panel(foot, 'glass');
  const caption = inset({ ...foot, width: tileAt(0, 0).width * (TEAM_SIZE - cards.length) }, 1);
  const style = { size: 'small', outlined: true, colour: 'grey', align: 'centre', valign: 'middle' } as const;
  layer.label(caption, t('bew.cards'), style);
  cards.forEach((card, place) =>
    addPiece(`rival-card-${place}`, tileAt(cardRow, TEAM_SIZE - cards.length + place), card),
  );
}
