import { CAMPAIGN } from '../../content/campaign';
import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { local, t } from '../../platform/language';
import { CLASS_IDS, damageOf, newMonster, skillsOf, speciesName, type ClassId } from '../../rules/monstrinhomon';
import { addSprite, show } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { Bar } from '../../ui/bar';
import { addHeading } from '../../ui/board';
import { box, cell, middle } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { Label } from '../../ui/label';
import { Layer } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { Parade } from '../../views/parade';

const FIRST_CARD = box(128, 90, 104, 41);
const SHEET = box(344, 86, 172, 182);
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
    addHeading(layer, t('shell.pickClass'), 62, 200);

    const take = addButton(layer, {
      id: 'take',
      box: box(SHEET.x, 272, SHEET.width, BUTTON_HEIGHT),
      skin: 'go',
      onPress: () => game.dispatch({ type: 'newGame', classId: this.shown }),
    });
    // Enter takes the card that has the focus. On their way here the arrows would pick every card that they crossed.
    take.control.element.tabIndex = -1;
    CLASS_IDS.forEach((classId, index) => {
      const { name, starter, description } = MONSTRINHOMON.classes[classId];
      const card = cell(FIRST_CARD, index, 2, 4);
      const starterName = local(speciesName(starter, 1, MONSTRINHOMON));
      const { face } = addButton(layer, {
        id: classId,
        box: card,
        skin: 'card',
        spoken: `${local(name)}, ${starterName}. ${local(description)} ${t(`road.${CAMPAIGN.talents[classId]}`)}`,
        picks: true,
        onFocus: () => {
          this.shown = classId;
          this.describe(sheet, classId);
          sheet.icon(card.x + card.width - 9, card.y + card.height - 12, 'ui:tick');
          take.label.setWords(t('shell.pickThis', { name: starterName }));
          take.control.setSpoken(take.label.words);
        },
        onPress: () => game.dispatch({ type: 'newGame', classId }),
      });
      face.add([
        addSprite(this, card.x + 17, card.y + 31, artFor(`smalls:${starter}/small/idle`)),
        new Label(this, box(card.x + 32, card.y + 6, 70, 13), local(name), { colour: 'ink' }),
        new Label(this, box(card.x + 32, card.y + 20, 70, 10), starterName, { size: 'small', colour: 'faded' }),
      ]);
    });
    addButton(layer, {
      id: 'back',
      box: box(FIRST_CARD.x, 272, 104, BUTTON_HEIGHT),
      label: t('shell.back'),
      sound: 'back',
      onPress: back,
    });
    layer.focus(this.shown);
  }

  override update(timeMs: number): void {
    this.parade.update(timeMs);
  }

  private describe(sheet: Layer, classId: ClassId): void {
    const { name, description, starter, base } = MONSTRINHOMON.classes[classId];
    const { x, y, width } = SHEET;
    sheet.clear();
    sheet.panel(SHEET);
    sheet.icon(x + 20, y + 18, `icons:class/${classId}`);
    sheet.label(box(x + 31, y + 9, width - 42, 16), local(name), { size: 'title', colour: 'darkRed' });
    const frame = box(x + 11, y + 29, 76, 64);
    sheet.panel(frame, 'slot');
    const creature = sheet.sprite(middle(frame).x, frame.y + frame.height - 6, artFor(`starters:${starter}/0/cheer`));
    this.time.delayedCall(600, () => creature.active && show(creature, artFor(`starters:${starter}/0/idle`)));
    const figures = { ...base, atk: hardestBlow(classId) };
    STATS.forEach(([stat, most, colour], row) => {
      sheet.icon(x + 97, y + 38 + row * 15, `icons:stat/${stat}`);
      sheet.add(new Bar(this, box(x + 105, y + 35 + row * 15, 55, 7), colour, figures[stat] / most));
    });
    sheet.label(box(x + 12, y + 96, width - 24, 28), local(description));
    sheet.panel(box(x + 10, y + 127, width - 20, 45), 'slot');
    sheet.icon(x + 20, y + 136, 'icons:companion');
    sheet.label(box(x + 28, y + 130, 120, 10), t('shell.talent'), { size: 'small', colour: 'darkBlue' });
    sheet.label(box(x + 15, y + 142, width - 30, 27), t(`road.${CAMPAIGN.talents[classId]}`));
  }
}
