import { BEW, CARD_KINDS, STAT_NAMES } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { raceOf } from '../../../rules/bew';
import { box, inset, type Box } from '../../../ui/box';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import type { TavernScreen } from '../screen';
import { wholeBands } from './layout';
import { statArt } from '../../../views/bew/art-names';
import { addCard } from '../../../views/bew/pictures';
import {
  collectableName,
  collectableRules,
  RACE_STATS,
  refusal,
  typeNames,
  type Collectable,
} from '../../../views/bew/words';

const TITLE_HEIGHT = 14;
/** Below this, the parchment's border would take the room of a line. */
const ROOMY = 64;

/** The panel at the foot of a screen, which puts into words whatever has the focus. */
export class Detail {
  private readonly layer: Layer;

  constructor(screen: TavernScreen) {
    this.layer = screen.layer({ passive: true });
  }

  note(title: string, words: string): void {
    this.write(this.wipe(), title, words);
  }

  refuse(reason: Parameters<typeof refusal>[0]): void {
    const area = this.wipe();
    mixer.play('refuse');
    this.layer.label(area, refusal(reason), { colour: 'darkRed', align: 'centre', valign: 'middle' });
    announce(refusal(reason));
  }

  piece(piece: Collectable): void {
    const { layer } = this;
    const area = this.wipe();
    if (piece.kind !== 'bew') {
      layer.add(addCard(layer.scene, area.x + 19, area.y + Math.floor(area.height / 2), piece.id));
      const title = `${collectableName(piece)} • ${t(CARD_KINDS[piece.kind].name)}`;
      return this.write({ ...area, x: area.x + 44, width: area.width - 44 }, title, collectableRules(piece));
    }
    this.write(area, collectableName(piece), collectableRules(piece));
    const race = raceOf(piece.id, BEW);
    race.types.forEach((type, place) => {
      const left = area.x + 48 + place * 69;
      layer.icon(left + 6, area.y + 7, `bew-cards:type/${type}`);
      layer.label(box(left + 14, area.y + 2, 55, 10), typeNames([type]), { size: 'small' });
    });
    RACE_STATS.forEach((stat, place) => {
      const left = area.x + 186 + place * 47;
      layer.icon(left + 5, area.y + 7, statArt(stat));
      layer.label(box(left + 11, area.y + 2, 38, 10), `${t(STAT_NAMES[stat])} ${race[stat]}`, { size: 'small' });
    });
  }

  private write(area: Box, title: string, words: string): void {
    this.layer.label({ ...area, height: TITLE_HEIGHT }, title, { colour: 'darkBlue' });
    this.layer.label({ ...area, y: area.y + TITLE_HEIGHT, height: area.height - TITLE_HEIGHT }, words);
  }

  /** Gives the room inside a blank panel. */
  private wipe(): Box {
    const { detail } = wholeBands();
    const roomy = detail.height >= ROOMY;
    this.layer.clear();
    this.layer.panel(detail, roomy ? 'parchment' : 'bubble');
    return roomy ? inset(detail, 9, 7) : inset(detail, 6, 3);
  }
}
