import { t } from '../../../platform/language';
import { type ManageAction, type Monster, TEAM_SIZE } from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import { box, type Box, inset } from '../../../ui/box';
import { addGrid } from '../../../ui/grid';
import { REST, rows } from '../../../ui/layout';
import { monsterName } from '../../battle/words';
import type { Page, Screen } from '../binder';
import { kindWords, LARGE_TILE, TILE, tileFace, tileId, tileOptions } from '../../monstrinho';
import { objection } from '../owner';
import { pickFromTeam } from './pick';

function move(page: Page, action: ManageAction, monster: Monster): void {
  if (page.keep(action).length === 0) return;
  page.flair.cry(monster);
  page.redraw(t(action.type === 'toBox' ? 'courtyard.boxed' : 'battle.toTeam', { name: monsterName(monster) }));
}

/** Asks who of a full team goes to the box in its place. */
export function bringIn(page: Page, monster: Monster): void {
  const swapFor = ({ id }: Monster): ManageAction => ({ type: 'toTeam', monster: monster.id, replacing: id });
  pickFromTeam(page, {
    question: t('courtyard.whoLeaves'),
    actionFor: swapFor,
    prefers: (leaving) => leaving.class !== page.owner.player.class,
    onPicked: (leaving) => move(page, swapFor(leaving), monster),
  });
}

function addTile(page: Page, area: Box, monster: Monster, type: 'toBox' | 'toTeam'): void {
  const { owner } = page;
  const action: ManageAction = { type, monster: monster.id };
  const needsRoom = type === 'toTeam' && owner.player.team.length >= TEAM_SIZE;
  const refusal = needsRoom ? null : objection(owner, action);
  const name = monsterName(monster);
  const { face } = page.button({
    ...tileOptions(monster, area),
    previewFirst: true,
    sound: 'swap',
    refusal,
    hint: `${name}: ${kindWords(monster)}\n${refusal ?? t(`courtyard.${type}Hint`, { name })}`,
    onPress: () => (needsRoom ? bringIn(page, monster) : move(page, action, monster)),
  });
  face.add(tileFace(page.scene, area, monster));
}

function addHeading({ layer }: Page, { x, y, width }: Box, icon: Art, words: string): void {
  layer.icon(x + 14, y + 7, icon);
  layer.label(box(x + 26, y, width - 26, 14), words, { colour: 'darkRed' });
}

function addTiles(
  page: Page,
  area: Box,
  monsters: readonly Monster[],
  type: 'toBox' | 'toTeam',
  roomFor: number,
): void {
  addGrid(page.layer, {
    id: type === 'toBox' ? 'team' : 'box',
    area,
    cell: TILE,
    most: { width: Math.floor(area.width / TEAM_SIZE) - 1, height: LARGE_TILE.height + 6 },
    gap: 1,
    items: monsters,
    roomFor,
    idOf: tileId,
    draw: (monster, tile) => addTile(page, tile, monster, type),
    drawEmpty: (tile) => page.layer.panel(tile, 'darkSlot').setAlpha(0.3),
  });
}

/** The team over the box. A press sends a monstrinho from one to the other. */
export class BoxScreen implements Screen {
  readonly id = 'box';
  readonly icon = 'icons:menu/box';

  title(): string {
    return t('courtyard.box');
  }

  draw(page: Page): void {
    const { team, box: boxed } = page.owner.player;
    const { body } = page.frame;
    const { height } = body.height > 200 ? LARGE_TILE : TILE;
    const [teamHeading, teamRow, boxHeading, boxRows] = rows(inset(body, 5, 6), [14, height + 2, 15, REST]);
    page.layer.panel(body);
    addHeading(page, teamHeading, 'icons:menu/team', `${t('courtyard.team')} ${team.length}/${TEAM_SIZE}`);
    addHeading(page, boxHeading, this.icon, `${this.title()}: ${boxed.length || t('courtyard.boxEmpty')}`);
    addTiles(page, teamRow, team, 'toBox', TEAM_SIZE);
    addTiles(page, boxRows, boxed, 'toTeam', 2 * TEAM_SIZE);
    page.hint(t('courtyard.boxHint'));
  }
}
