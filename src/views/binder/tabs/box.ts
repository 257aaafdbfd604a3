import { t } from '../../../platform/language';
import { type ManageAction, type Monster, TEAM_SIZE } from '../../../rules/monstrinhomon';
import type { Art } from '../../../ui/art';
import { box, type Box } from '../../../ui/box';
import { monsterName } from '../../battle/words';
import { BODY, type Page, type Screen } from '../binder';
import { kindWords, TILE, tileFace, tileOptions } from '../../monstrinho';
import { objection } from '../owner';
import { Shelf } from '../shelf';
import { pickFromTeam } from './pick';

const LEFT = BODY.x + 29;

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
    prefers: (leaving) => leaving.class !== page.host.player.class,
    onPicked: (leaving) => move(page, swapFor(leaving), monster),
  });
}

function addTile(page: Page, area: Box, monster: Monster, type: 'toBox' | 'toTeam'): void {
  const { host } = page;
  const action: ManageAction = { type, monster: monster.id };
  const needsRoom = type === 'toTeam' && host.player.team.length >= TEAM_SIZE;
  const refusal = needsRoom ? null : objection(host, action);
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

function addHeading({ layer }: Page, y: number, icon: Art, words: string): void {
  layer.icon(LEFT + 8, y + 7, icon);
  layer.label(box(LEFT + 20, y, 300, 14), words, { colour: 'darkRed' });
}

/** The team over the box. A press sends a monstrinho from one to the other. */
export class BoxScreen implements Screen {
  readonly id = 'box';
  readonly icon = 'icons:menu/box';
  private readonly teamShelf = new Shelf({ ...TILE, x: LEFT, y: BODY.y + 20 });
  private readonly boxShelf = new Shelf({ ...TILE, x: LEFT, y: BODY.y + 79 }, 2);

  title(): string {
    return t('courtyard.box');
  }

  draw(page: Page): void {
    const { team, box: boxed } = page.host.player;
    page.layer.panel(BODY);
    addHeading(page, BODY.y + 6, 'icons:menu/team', `${t('courtyard.team')} ${team.length}/${TEAM_SIZE}`);
    addHeading(page, BODY.y + 64, this.icon, `${this.title()}: ${boxed.length || t('courtyard.boxEmpty')}`);
    this.teamShelf.draw(page, team, (monster, area) => addTile(page, area, monster, 'toBox'));
    this.boxShelf.draw(page, boxed, (monster, area) => addTile(page, area, monster, 'toTeam'));
    page.hint(t('courtyard.boxHint'));
  }
}
