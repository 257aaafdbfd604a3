import type { Game } from '../../game/game';
import { listed, t } from '../../platform/language';
import type { Rung } from '../../rules/campaign/rung';
import { at } from '../../rules/common/lists';
import { addIcon, type Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, type Box, inset, middle } from '../../ui/box';
import { BUTTON_HEIGHT } from '../../ui/button';
import { Label } from '../../ui/label';
import { cells, columns, REST, rows } from '../../ui/layout';
import { intentIcon, poseArt } from '../../views/battle/assets';
import { monsterName, sentences } from '../../views/battle/words';
import type { Page, Screen } from '../../views/binder/binder';
import { addCreature, silhouette } from '../../views/monstrinho';
import { rivalPoses, rungName, rungWords } from '../../views/tournament/rivals';

const COLUMNS = 5;
const ROWS = 3;
const FULL_HEIGHT = { rival: 72, boss: 90 };

function smallFigure(species: string): Art {
  return artFor(`smalls:${species}/small/idle`);
}

/** The ladder, and a sheet for the rung that is picked. */
export class TournamentScreen implements Screen {
  readonly id = 'tournament';
  readonly icon = 'icons:trophy';
  private picked: number;

  constructor(private readonly game: Game) {
    this.picked = Math.min(this.won, game.content.tournament.length - 1);
  }

  private get won(): number {
    return this.game.campaign.rungsWon ?? 0;
  }

  title(): string {
    return t('tournament.name');
  }

  draw(page: Page): void {
    const { tournament } = this.game.content;
    const [ladder, sheet] = columns(page.frame.body, [{ share: 210 }, { share: 176 }], 4);
    const places = cells(ladder, COLUMNS, ROWS, 2);
    tournament.forEach((rung, index) => this.addRung(page, at(places, index), rung, index));
    const [first, last] = [at(places, tournament.length), at(places, places.length - 1)];
    this.addCup(page, { ...first, width: last.x + last.width - first.x });
    this.drawSheet(page, sheet, at(tournament, this.picked));
    page.hint(this.standing());
    page.layer.focus(page.layer.focusedId ?? 'fight');
  }

  private standing(): string {
    const { length } = this.game.content.tournament;
    return this.won === length ? t('tournament.champion') : t('tournament.rule');
  }

  private addRung(page: Page, area: Box, rung: Rung, index: number): void {
    const { scene } = page;
    const { x } = middle(area);
    const [isWon, isOpen] = [index < this.won, index <= this.won];
    const level = t('battle.level', { level: rung.level });
    const closed = t('tournament.closed', {
      name: rungName(at(this.game.content.tournament, Math.min(this.won, index))),
    });
    const { face } = page.button({
      id: `rung-${index}`,
      box: area,
      skin: 'card',
      spoken: isOpen ? sentences(`${rungName(rung)}, ${level}.`, isWon && t('tournament.won')) : `${level}. ${closed}`,
      hint: isOpen ? this.standing() : closed,
      refusal: isOpen ? null : closed,
      onPress: () => {
        this.picked = index;
        page.redraw();
        page.layer.focus('fight');
      },
    });
    const art = rivalPoses(rung)?.idle ?? smallFigure(rung.id);
    const foot = area.y + area.height - 13;
    face.add([
      addCreature(scene, x, foot, art, (sprite) => {
        // The tallest show only as much as the tile holds.
        const over = Math.max(0, sprite.height - (foot - area.y - 2));
        const aside = Math.max(0, (sprite.width - area.width + 4) >> 1);
        sprite.setCrop(aside, 0, sprite.width - 2 * aside, sprite.height - over).setY(over);
        if (!isOpen) silhouette(sprite);
      }),
      new Label(scene, box(area.x + 2, foot, area.width - 4, 10), level, { size: 'small', align: 'centre' }),
    ]);
    if (isWon) face.add(addIcon(scene, area.x + area.width - 8, area.y + 8, 'ui:star/full'));
    if (index === this.picked) page.layer.icon(x, area.y, 'ui:arrow/down');
  }

  private addCup({ layer }: Page, area: Box): void {
    const { length } = this.game.content.tournament;
    const { x, y } = middle(area);
    layer.panel(area, 'dark');
    const cup = layer.icon(x - 20, y, 'icons:trophy').setScale(2);
    if (this.won < length) cup.setAlpha(0.45);
    const style = { outlined: true, colour: 'gold', align: 'centre', valign: 'middle' } as const;
    layer.label(box(x - 2, y - 8, 38, 16), `${this.won}/${length}`, style);
  }

  /** At full size where the slot is tall enough. */
  private drawTeam({ layer, scene }: Page, stage: Box, rung: Rung): void {
    const isTall = stage.height >= FULL_HEIGHT[rung.kind === 'boss' ? 'boss' : 'rival'];
    const figures = rung.foes.map(({ species, level }) =>
      isTall ? poseArt({ monsterId: species, level }, 'idle') : smallFigure(species),
    );
    layer.panel(stage, 'slot');
    cells(inset(stage, 8, 0), figures.length, 1).forEach((place, index) => {
      const y = stage.y + stage.height - 3;
      layer.add(addCreature(scene, middle(place).x, y, at(figures, index), (sprite) => sprite.setFlipX(true)));
    });
  }

  private drawSheet(page: Page, sheet: Box, rung: Rung): void {
    const { layer } = page;
    const isWon = this.picked < this.won;
    const [title, stage, pattern, words, foot] = rows(inset(sheet, 8, 7), [16, REST, 18, 28, BUTTON_HEIGHT], 1);
    layer.panel(sheet);
    layer.label(title, rungName(rung), { size: 'title', colour: 'darkRed', align: 'centre', valign: 'middle' });
    this.drawTeam(page, stage, rung);
    rung.steps.forEach((step, index) =>
      layer.icon(middle(pattern).x + (index - (rung.steps.length - 1) / 2) * 20, pattern.y + 9, intentIcon(step)),
    );
    layer.label(words, rungWords(rung, isWon), { align: 'centre', valign: 'middle' });
    const team = listed(rung.foes.map(({ species, level }) => monsterName({ monsterId: species, level, name: '' })));
    const moves = listed(rung.steps.map((step) => t(`battle.intent.${step}`)));
    const label = t(isWon ? 'tournament.again' : 'tournament.fight');
    page.button({
      id: 'fight',
      box: foot,
      skin: 'go',
      label,
      spoken: sentences(`${label}: ${rungName(rung)}.`, rungWords(rung, isWon), `${team}. ${moves}.`),
      hint: this.standing(),
      onPress: () => void this.game.dispatch({ type: 'challenge', rung: this.picked }),
    });
  }
}
