import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type ManageAction, type Monster, TEAM_SIZE } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, type Box, inset } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { across, atMost, cells, columns, REST, rows, usable } from '../../../ui/layout';
import { fitName, monsterName, sentences } from '../../battle/words';
import type { Page, Screen } from '../binder';
import { addHealthBar, addMiniature, className, monsterWords } from '../../monstrinho';
import { objection } from '../owner';
import { giveRemedy, heldItems, heldWords, ITEM_CARD, itemDescription, itemFace } from './items';
import { drawMonsterSheet, sheetWords, talentWords } from './monster-sheet';
import { askNickname } from './nickname';

const CARD_HEIGHT = 27;

function classRule({ owner: { player } }: Page, monster: Monster): string {
  const values = { name: monsterName(monster), class: className(player) };
  return t(monster.class === player.class ? 'courtyard.fights' : 'courtyard.watches', values);
}

function remediesFor({ owner }: Page, monster: Monster): string[] {
  return heldItems(owner.player).filter((item) => !objection(owner, { type: 'useItem', item, monster: monster.id }));
}

/** The button that the keys go to from a card: one that can be pressed. */
function firstAction(page: Page, monster: Monster): string {
  const { owner } = page;
  if (remediesFor(page, monster).length > 0) return 'item';
  const mayWalk = owner.talents && owner.player.companion !== monster.id && owner.allows('chooseCompanion');
  return mayWalk ? 'companion' : 'nickname';
}

function pickRemedy(page: Page, monster: Monster, remedies: readonly string[]): void {
  const { player } = page.owner;
  const title = t('courtyard.whichItem', { name: monsterName(monster) });
  const width = Math.min(usable().width, Math.max(2.5, remedies.length) * 94 + 23);
  const { layer, area } = page.popUp(title, width, 108);
  const [, shelf, foot] = rows(inset(area, 10, 8), [12, ITEM_CARD.height, REST], 2);
  const note = layer.label(foot, '', { align: 'centre', valign: 'middle' });
  const addRemedy = (item: string, card: Box): void => {
    const { face } = addButton(layer, {
      id: `item-${item}`,
      box: card,
      skin: 'card',
      spoken: heldWords(player, item),
      previewFirst: true,
      onFocus: () => note.setWords(itemDescription(item)),
      onPress: () => {
        layer.destroy();
        void giveRemedy(page, item, monster);
      },
    });
    face.add(itemFace(page.scene, card, player, item));
  };
  const idOf = (item: string): string => `item-${item}`;
  addGrid(layer, { id: 'remedies', area: shelf, cell: ITEM_CARD, items: remedies, idOf, draw: addRemedy }).focus();
}

/** The team in its order, and one member's sheet. */
export class TeamScreen implements Screen {
  readonly id = 'team';
  readonly icon = 'icons:menu/team';
  private picked: string | undefined;
  /** It cheers once, on the next drawing. */
  private glad = false;

  title(): string {
    return t('courtyard.team');
  }

  draw(page: Page): void {
    const { team } = page.owner.player;
    const shown = team.find(({ id }) => id === this.picked) ?? at(team, 0);
    this.picked = shown.id;
    const [list, right] = columns(page.frame.body, [{ share: 108 }, { share: 276 }], 8);
    const [sheet, actions] = rows(right, [REST, BUTTON_HEIGHT], 2);
    const hasDye = Boolean(page.owner.player.dyes) || team.some(({ isDyed }) => isDyed);
    const [order, looks, item, companion] = columns(actions, [50, hasDye ? 52 : 28, { share: 80 }, { share: 112 }], 2);
    const [nickname, dye] = hasDye ? columns(looks, [REST, BUTTON_HEIGHT], 2) : [looks];
    cells(list, 1, TEAM_SIZE, 2).forEach((card, place) => {
      const monster = team[place];
      if (monster) this.addCard(page, card, monster);
      else page.drawEmpty(card);
    });
    drawMonsterSheet(page, sheet, shown, this.glad);
    this.glad = false;
    this.addOrderButtons(page, order, shown);
    page.button({
      id: 'nickname',
      box: nickname,
      label: 'Aa',
      spoken: t('courtyard.nickname'),
      hint: t('courtyard.nickname'),
      onPress: () => askNickname(page, shown),
    });
    if (dye) this.addDyeButton(page, dye, shown);
    this.addItemButton(page, item, shown);
    if (page.owner.talents) this.addCompanionButton(page, companion, shown);
    page.hint(classRule(page, shown));
  }

  private addCard(page: Page, card: Box, monster: Monster): void {
    const { scene, owner } = page;
    const { x, y, width } = atMost(card, { height: CARD_HEIGHT });
    const pick = (): void => {
      this.picked = monster.id;
      page.redraw();
      // The card was gone before its layer heard that it had the focus.
      page.layer.focus(`monster-${monster.id}`);
    };
    const { face, control } = page.button({
      id: `monster-${monster.id}`,
      box: card,
      skin: 'card',
      sound: null,
      hint: classRule(page, monster),
      spoken: sentences(
        monsterWords(monster),
        classRule(page, monster),
        sheetWords(monster),
        talentWords(owner, monster),
      ),
      // A pointer picks by pressing, so that it can cross other cards on its way to a button.
      onFocus: () => this.picked !== monster.id && !control.element.matches(':hover') && pick(),
      onStep: (direction) => direction > 0 && page.layer.focus(firstAction(page, monster)),
      onPress: () => {
        this.glad = true;
        page.flair.cry(monster);
        const isPointedAt = input.device === 'touch' || control.element.matches(':hover');
        pick();
        // The arrows would pick every card that they crossed on their way to the buttons.
        if (!isPointedAt) page.layer.focus(firstAction(page, monster));
      },
    });
    face.add([
      addMiniature(scene, x + 15, y + 24, monster),
      fitName(new Label(scene, box(x + 30, y + 2, width - 34, 13), '', { colour: 'ink' }), monsterName(monster)),
      addHealthBar(scene, box(x + 30, y + 16, width - 58, 6), monster),
    ]);
    if (monster.class === owner.player.class) face.add(addIcon(scene, x + width - 21, y + 19, 'icons:stat/atk'));
    if (owner.talents && monster.id === owner.player.companion)
      face.add(addIcon(scene, x + width - 9, y + 19, 'icons:companion'));
    if (monster.id === this.picked) page.layer.icon(x + width + 4, y + 13, 'ui:arrow/right');
  }

  private addOrderButtons(page: Page, area: Box, monster: Monster): void {
    const place = page.owner.player.team.indexOf(monster);
    across(area, ['earlier', 'later'] as const, 2).forEach(([id, button], index) => {
      const action: ManageAction = { type: 'reorder', monster: monster.id, to: place + (index ? 1 : -1) };
      page.button({
        id,
        box: button,
        icon: index ? 'ui:arrow/down' : 'ui:arrow/up',
        spoken: t(`courtyard.${id}`),
        hint: t(`courtyard.${id}`),
        sound: 'swap',
        repeats: true,
        refusal: objection(page.owner, action),
        onPress: () => {
          if (page.keep(action).length === 0) return;
          page.redraw(t('courtyard.reordered', { name: monsterName(monster), place: action.to + 1 }));
        },
      });
    });
  }

  private addDyeButton(page: Page, area: Box, monster: Monster): void {
    const action: ManageAction = { type: 'dye', monster: monster.id };
    const refusal = objection(page.owner, action);
    const values = { name: monsterName(monster), left: page.owner.player.dyes ?? 0 };
    const hint = refusal ?? t(monster.isDyed ? 'courtyard.undye' : 'courtyard.dye', values);
    page.button({
      id: 'dye',
      box: area,
      icon: 'icons:dye',
      skin: monster.isDyed ? 'go' : 'plain',
      spoken: hint,
      hint,
      refusal,
      onPress: () => {
        if (page.keep(action).length === 0) return;
        this.glad = true;
        page.flair.cry(monster);
        page.redraw();
      },
    });
  }

  private addItemButton(page: Page, area: Box, monster: Monster): void {
    const remedies = remediesFor(page, monster);
    const refusal = remedies.length > 0 ? null : t(monster.hp > 0 ? 'courtyard.noRemedy' : 'courtyard.refusal.fainted');
    page.button({
      id: 'item',
      box: area,
      icon: 'icons:item/petisco',
      label: t('courtyard.item'),
      hint: refusal ?? t('courtyard.itemHint', { name: monsterName(monster) }),
      refusal,
      onPress: () => pickRemedy(page, monster, remedies),
    });
  }

  private addCompanionButton(page: Page, area: Box, monster: Monster): void {
    const { owner } = page;
    const action: ManageAction = { type: 'chooseCompanion', monster: monster.id };
    const chosen = owner.player.companion === monster.id;
    const words = t('courtyard.walksAlong', { name: monsterName(monster), talent: talentWords(owner, monster) });
    const refusal = chosen ? words : objection(owner, action);
    page.button({
      id: 'companion',
      box: area,
      icon: chosen ? 'ui:tick' : 'icons:companion',
      label: t(chosen ? 'courtyard.companion' : 'courtyard.takeAlong'),
      skin: 'go',
      hint:
        refusal ?? t('courtyard.companionHint', { name: monsterName(monster), talent: talentWords(owner, monster) }),
      refusal,
      onPress: () => {
        if (page.keep(action).length === 0) return;
        this.glad = true;
        page.flair.cry(monster);
        page.redraw(words);
      },
    });
  }
}
