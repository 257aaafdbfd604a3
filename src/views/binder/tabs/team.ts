import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type ManageAction, type Monster, TEAM_SIZE } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, type Box, cell } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { Label } from '../../../ui/label';
import { fitName, monsterName, sentences } from '../../battle/words';
import { BODY, type Page, type Screen } from '../binder';
import { addHealthBar, addMiniature, className, monsterWords } from '../../monstrinho';
import { objection } from '../owner';
import { giveRemedy, heldItems, heldWords, itemDescription, itemFace } from './items';
import { drawMonsterSheet, sheetWords, talentWords } from './monster-sheet';
import { askNickname } from './nickname';

const FIRST_CARD = box(BODY.x, BODY.y, 108, 27);
const SHEET = box(BODY.x + 116, BODY.y, 276, 146);
const ACTIONS_TOP = SHEET.y + SHEET.height + 2;

function classRule({ host: { player } }: Page, monster: Monster): string {
  const values = { name: monsterName(monster), class: className(player) };
  return t(monster.class === player.class ? 'courtyard.fights' : 'courtyard.watches', values);
}

function remediesFor({ host }: Page, monster: Monster): string[] {
  return heldItems(host.player).filter((item) => !objection(host, { type: 'useItem', item, monster: monster.id }));
}

/** The button that the keys go to from a card: one that can be pressed. */
function firstAction(page: Page, monster: Monster): string {
  const { host } = page;
  if (remediesFor(page, monster).length > 0) return 'item';
  const mayWalk = host.talents && host.player.companion !== monster.id && host.allows('chooseCompanion');
  return mayWalk ? 'companion' : 'nickname';
}

function pickRemedy(page: Page, monster: Monster, remedies: readonly string[]): void {
  const { player } = page.host;
  const { layer, area } = page.popUp(
    t('courtyard.whichItem', { name: monsterName(monster) }),
    Math.max(2.5, remedies.length) * 94 + 23,
    108,
  );
  const note = layer.label(box(area.x + 12, area.y + 72, area.width - 24, 28), '', {
    align: 'centre',
    valign: 'middle',
  });
  const first = box(area.x + Math.floor((area.width - remedies.length * 94 + 2) / 2), area.y + 22, 92, 48);
  remedies.forEach((item, index) => {
    const card = cell(first, index, remedies.length, 2);
    const onPress = (): void => {
      layer.destroy();
      void giveRemedy(page, item, monster);
    };
    const { face } = addButton(layer, {
      id: `item-${item}`,
      box: card,
      skin: 'card',
      spoken: heldWords(player, item),
      previewFirst: true,
      onFocus: () => note.setWords(itemDescription(item)),
      onPress,
    });
    face.add(itemFace(page.scene, card, player, item));
  });
  layer.focus(`item-${remedies[0]}`);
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
    const { team } = page.host.player;
    const shown = team.find(({ id }) => id === this.picked) ?? at(team, 0);
    this.picked = shown.id;
    for (let place = 0; place < TEAM_SIZE; place++) {
      const [monster, card] = [team[place], cell(FIRST_CARD, place, 1, 2)];
      if (monster) this.addCard(page, card, monster);
      else page.layer.panel(card, 'darkSlot').setAlpha(0.85);
    }
    drawMonsterSheet(page, SHEET, shown, this.glad);
    this.glad = false;
    this.addOrderButtons(page, shown);
    page.button({
      id: 'nickname',
      box: box(SHEET.x + 52, ACTIONS_TOP, 28, BUTTON_HEIGHT),
      label: 'Aa',
      spoken: t('courtyard.nickname'),
      hint: t('courtyard.nickname'),
      onPress: () => askNickname(page, shown),
    });
    this.addItemButton(page, shown);
    if (page.host.talents) this.addCompanionButton(page, shown);
    page.hint(classRule(page, shown));
  }

  private addCard(page: Page, card: Box, monster: Monster): void {
    const { scene, host } = page;
    const { x, y } = card;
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
        talentWords(host, monster),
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
      fitName(new Label(scene, box(x + 30, y + 2, 74, 13), '', { colour: 'ink' }), monsterName(monster)),
      addHealthBar(scene, box(x + 30, y + 16, 50, 6), monster),
    ]);
    if (monster.class === host.player.class) face.add(addIcon(scene, x + 87, y + 19, 'icons:stat/atk'));
    if (host.talents && monster.id === host.player.companion)
      face.add(addIcon(scene, x + 99, y + 19, 'icons:companion'));
    if (monster.id === this.picked) page.layer.icon(x + card.width + 4, y + 13, 'ui:arrow/right');
  }

  private addOrderButtons(page: Page, monster: Monster): void {
    const place = page.host.player.team.indexOf(monster);
    (['earlier', 'later'] as const).forEach((id, index) => {
      const action: ManageAction = { type: 'reorder', monster: monster.id, to: place + (index ? 1 : -1) };
      page.button({
        id,
        box: box(SHEET.x + index * 26, ACTIONS_TOP, 24, BUTTON_HEIGHT),
        icon: index ? 'ui:arrow/down' : 'ui:arrow/up',
        spoken: t(`courtyard.${id}`),
        hint: t(`courtyard.${id}`),
        sound: 'swap',
        repeats: true,
        refusal: objection(page.host, action),
        onPress: () => {
          if (page.keep(action).length === 0) return;
          page.redraw(t('courtyard.reordered', { name: monsterName(monster), place: action.to + 1 }));
        },
      });
    });
  }

  private addItemButton(page: Page, monster: Monster): void {
    const remedies = remediesFor(page, monster);
    const refusal = remedies.length > 0 ? null : t(monster.hp > 0 ? 'courtyard.noRemedy' : 'courtyard.refusal.fainted');
    page.button({
      id: 'item',
      box: box(SHEET.x + 82, ACTIONS_TOP, 80, BUTTON_HEIGHT),
      icon: 'icons:item/petisco',
      label: t('courtyard.item'),
      hint: refusal ?? t('courtyard.itemHint', { name: monsterName(monster) }),
      refusal,
      onPress: () => pickRemedy(page, monster, remedies),
    });
  }

  private addCompanionButton(page: Page, monster: Monster): void {
    const { host } = page;
    const action: ManageAction = { type: 'chooseCompanion', monster: monster.id };
    const chosen = host.player.companion === monster.id;
    const words = t('courtyard.walksAlong', { name: monsterName(monster), talent: talentWords(host, monster) });
    const refusal = chosen ? words : objection(host, action);
    page.button({
      id: 'companion',
      box: box(SHEET.x + 164, ACTIONS_TOP, SHEET.width - 164, BUTTON_HEIGHT),
      icon: chosen ? 'ui:tick' : 'icons:companion',
      label: t(chosen ? 'courtyard.companion' : 'courtyard.takeAlong'),
      skin: 'go',
      hint: refusal ?? t('courtyard.companionHint', { name: monsterName(monster), talent: talentWords(host, monster) }),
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
