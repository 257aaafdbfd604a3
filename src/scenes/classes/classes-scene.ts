import { CAMPAIGN } from '../../content/campaign';
import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { t } from '../../platform/language';
import { CLASS_IDS, damageOf, newMonster, skillsOf, speciesName, type ClassId } from '../../rules/monstrinhomon';
import { addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { Bar } from '../../ui/bar';
import { addHeading } from '../../ui/board';
import { box, inset, middle, type Box } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { addGrid } from '../../ui/grid';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { atMost, columns, REST, rows, usable } from '../../ui/layout';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';

const CARD_HEIGHT = 41;
const LARGEST = { width: 560, height: 310 };
/** Each stat's bar is full at this figure. */
const STATS = [
  ['hp', 28, 'green'],
  ['atk', 9, 'salmon'],
  ['def', 12, 'blue'],
  ['spd', 9, 'gold'],
] as const;

const USUAL_DEF = 9;

/** The starter's hardest blow. ATK alone would mislead: it is highest in the classes that have no damage skill. */
function hardestBlow(classId: ClassId): number {
  const { starter, basicPower, base } = MONSTRINHOMON.classes[classId];
  const uses = skillsOf(newMonster(starter, 1, MONSTRINHOMON), MONSTRINHOMON).flatMap((skill) => skill.uses);
  const power = Math.max(basicPower, ...uses.map((use) => (use.kind === 'damage' ? use.power : 0)));
  return damageOf(power, base.atk, USUAL_DEF, 0, false);
}

/** The knight picks a class, and with it his first monstrinho. */
export class ClassesScene extends GameScene {
  override readonly pausable = false;
  private parade!: Parade;
  private shown: ClassId = CLASS_IDS[0];

  needs(): Needs {
    return { atlases: [...Parade.atlases, 'icons', 'starters', 'smalls'], music: 'main' };
  }

  protected build(): void {
    const { game } = this.app;
    this.parade = new Parade(this, false);
    const back = (): void => void game.dispatch({ type: 'goTo', place: 'title' });
    const layer = new Layer(this, { name: t('shell.pickClass'), onBack: back });
    const sheet = new Layer(this, { passive: true });
    const [heading, body, foot] = rows(atMost(usable(4, 2), LARGEST), [22, REST, BUTTON_HEIGHT + 2], 2);
    const [cards, page] = columns(body, [{ share: 212 }, { share: 172 }], 4);
    addHeading(layer, t('shell.pickClass'), heading.y, 200);

    const take = addButton(layer, {
      id: 'take',
      box: box(page.x, foot.y + 1, page.width, BUTTON_HEIGHT),
      skin: 'go',
      onPress: () => game.dispatch({ type: 'newGame', classId: this.shown }),
    });
    // Enter takes the card that has the focus. On their way here the arrows would pick every card that they crossed.
    take.control.element.tabIndex = -1;
    const addClass = (classId: ClassId, card: Box): void => {
      const { name, starter, description } = MONSTRINHOMON.classes[classId];
      const { y } = atMost(card, { height: CARD_HEIGHT });
      const starterName = t(speciesName(starter, 1, MONSTRINHOMON));
      const { face } = addButton(layer, {
        id: classId,
        box: card,
        skin: 'card',
        spoken: `${t(name)}, ${starterName}. ${t(description)} ${t(`road.${CAMPAIGN.talents[classId]}`)}`,
        picks: true,
        onFocus: () => {
          this.shown = classId;
          this.describe(sheet, page, classId);
          sheet.icon(card.x + card.width - 9, card.y + card.height - 12, 'ui:tick');
          take.label.setWords(t('shell.pickThis', { name: starterName }));
          take.control.setSpoken(take.label.words);
        },
        onPress: () => game.dispatch({ type: 'newGame', classId }),
      });
      face.add([
        addSprite(this, card.x + 17, y + 31, artFor(`smalls:${starter}/small/idle`)),
        new Label(this, box(card.x + 32, y + 6, card.width - 34, 13), t(name), { colour: 'ink' }),
        new Label(this, box(card.x + 32, y + 20, card.width - 34, 10), starterName, { size: 'small', colour: 'faded' }),
      ]);
    };
    const cell = { width: 104, height: CARD_HEIGHT };
    addGrid(layer, {
      id: 'classes',
      area: inset(cards, 0, 2),
      cell,
      gap: 4,
      items: CLASS_IDS,
      idOf: String,
      draw: addClass,
    });
    addButton(layer, {
      id: 'back',
      box: box(cards.x, foot.y + 1, 104, BUTTON_HEIGHT),
      label: t('shell.back'),
      sound: 'back',
      onPress: back,
    });
    layer.focus(this.shown);
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  private describe(sheet: Layer, page: Box, classId: ClassId): void {
    const { name, description, starter, base } = MONSTRINHOMON.classes[classId];
    const { x, y, width } = page;
    const [, top, words, talent] = rows(inset(page, 10), [17, { share: 65 }, { share: 29 }, { share: 45 }], 2);
    const [frame, bars] = columns(top, [REST, REST], 2);
    sheet.clear();
    sheet.panel(page);
    sheet.icon(x + 20, y + 18, `icons:class/${classId}`);
    sheet.label(box(x + 31, y + 9, width - 42, 16), t(name), { size: 'title', colour: 'darkRed' });
    sheet.panel(frame, 'slot');
    const creature = sheet.sprite(middle(frame).x, frame.y + frame.height - 6, artFor(`starters:${starter}/0/cheer`));
    this.time.delayedCall(600, () => creature.active && show(creature, artFor(`starters:${starter}/0/idle`)));
    const figures = { ...base, atk: hardestBlow(classId) };
    STATS.forEach(([stat, most, colour], row) => {
      const line = middle(bars).y - 23 + row * 15;
      sheet.icon(bars.x + 9, line, `icons:stat/${stat}`);
      sheet.add(new Bar(this, box(bars.x + 17, line - 3, bars.width - 19, 7), colour, figures[stat] / most));
    });
    sheet.label(inset(words, 2, 0), t(description));
    sheet.panel(talent, 'slot');
    sheet.icon(x + 20, talent.y + 9, 'icons:companion');
    sheet.label(box(x + 28, talent.y + 3, 120, 10), t('shell.talent'), { size: 'small', colour: 'darkBlue' });
    sheet.label(box(x + 15, talent.y + 15, width - 30, talent.height - 18), t(`road.${CAMPAIGN.talents[classId]}`));
  }
}
