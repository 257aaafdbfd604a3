import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import type { TeamEdit } from '../../../rules/bew';
import { coinsLeft, roundOf, scoreOf, type Night, type TavernReason } from '../../../rules/tavern';
import { artFor } from '../../../ui/art-name';
import { box, inset, middle, type Box } from '../../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { atMost, columns, REST, rows } from '../../../ui/layout';
import { keeperName, type Collectable } from '../../../views/bew/words';
import { Hand } from '../builder/hand';
import { Detail } from '../parts/detail';
import { addBack, addHeader, headerEnd, LEFT, titleBox, wholeBands, WIDTH } from '../parts/layout';
import type { TavernScreen } from '../screen';
import { addOurSide, addPairArrows, addRivalSide } from './cloth';
import { addShelf } from './shelf';
import { addTrack, TRACK_WIDTH } from './track';
import { scoreWords } from './words';

const FIGHT_WIDTH = 84;
const COUNTER_WIDTH = 92;
/** The shelf hangs on the wall, clear of the heads on the table. */
const SHELF = { bottom: 164, tallest: 80 };

export function showDraft(screen: TavernScreen): void {
  const { night } = screen;
  new Draft(screen, night).draw(night.team.bews.length === 0 ? 'offer-0' : 'fight');
}

/** A round of a night: the shelf on the wall, and both teams on the table. */
class Draft {
  private readonly layer: Layer;
  private readonly detail: Detail;
  private readonly arrows: Layer;
  private readonly hand: Hand;
  private isOpening = true;

  constructor(
    private readonly screen: TavernScreen,
    private readonly night: Night,
  ) {
    const onBack = (): unknown => this.hand.putDown() || screen.go({ name: 'nights' });
    this.layer = screen.layer({ name: t('bew.night'), guardMs: 300, onBack });
    this.detail = new Detail(screen);
    this.arrows = screen.layer({ passive: true });
    this.hand = new Hand(screen, {
      layer: this.layer,
      detail: this.detail,
      bins: [],
      draw: (focusedId) => this.draw(focusedId),
      describe: (piece) => this.describe(piece),
      edit: (edit) => this.edit(edit),
    });
  }

  draw(focusedId: string): void {
    const { layer, night, hand, detail } = this;
    const { rival } = roundOf(night);
    const { y: top } = wholeBands().body;
    const wall = atMost(box(LEFT, top, WIDTH, SHELF.bottom - top), { height: SHELF.tallest });
    const [shelf, counter] = columns(wall, [REST, COUNTER_WIDTH], 3);
    layer.clear();
    this.addTopRow();
    addShelf(layer, shelf, night, hand.addSpot, detail);
    this.addCounter(counter);
    addOurSide(layer, night.team, rival, hand.addSpot);
    addRivalSide(layer, rival, (piece) => {
      this.arrows.clear();
      detail.piece(piece);
    });
    hand.markTargets();
    layer.focus(focusedId);
    if (this.isOpening) this.advise();
    this.isOpening = false;
  }

  private addTopRow(): void {
    const { layer, night } = this;
    const { question } = this.hand;
    if (question) addHeader(layer, question, FIGHT_WIDTH);
    else {
      const area = titleBox(FIGHT_WIDTH);
      const [words, track] = columns(inset(area, 8, 3), [REST, TRACK_WIDTH], 4);
      addBack(layer);
      layer.panel(area, 'dark');
      layer.label(words, this.roundWords(), { size: 'title', outlined: true, colour: 'gold', valign: 'middle' });
      addTrack(layer, track.x, middle(track).y, scoreOf(night));
    }
    addButton(layer, {
      id: 'fight',
      box: headerEnd(FIGHT_WIDTH),
      skin: 'go',
      size: 'title',
      icon: 'bew-cards:tool/duel',
      label: t('bew.fight'),
      spoken: `${t('bew.fight')} ${this.roundWords()}. ${scoreWords(scoreOf(night))}`,
      disabled: night.team.bews.length === 0,
      onFocus: () => this.advise(),
      onRefused: () => this.detail.refuse('noBews'),
      onPress: () => this.screen.act({ type: 'fightNight' }),
    });
  }

  /** The coins and the way to take a purchase back, over the rival's portrait. */
  private addCounter(area: Box): void {
    const { layer, night, detail } = this;
    const { host } = roundOf(night);
    const [top, plate] = rows(area, [BUTTON_HEIGHT, REST], 2);
    const [purse, undo] = columns(top, [REST, BUTTON_HEIGHT + 4], 2);
    const coins = coinsLeft(night, BEW);
    layer.panel(purse, 'dark');
    layer.icon(purse.x + 17, middle(purse).y, 'ui:purse');
    const style = { outlined: true, align: 'centre', valign: 'middle' } as const;
    layer.label(box(purse.x + 26, purse.y + 3, 22, 18), String(coins), { ...style, size: 'title', colour: 'gold' });
    addButton(layer, {
      id: 'undo',
      box: undo,
      icon: 'bew-cards:tool/undo',
      spoken: `${t('shell.coins', { count: coins })}. ${t('bew.night.undo')}`,
      disabled: JSON.stringify(night.team) === JSON.stringify(night.opening) && night.bought.length === 0,
      sound: 'back',
      onFocus: () => detail.note(t('bew.night.undo'), t('bew.night.undoHow')),
      onPress: () => {
        this.screen.act({ type: 'undoDraft' });
        this.hand.held = null;
        this.draw('undo');
      },
    });
    const [name, portrait] = columns(inset(plate, 3), [REST, 38]);
    layer.panel(plate, 'ribbon');
    layer.sprite(middle(portrait).x, portrait.y + portrait.height, artFor(`keepers:${host}/idle`));
    layer.label(name, keeperName(host), { ...style, size: 'small' });
  }

  private roundWords(): string {
    return t('bew.night.round', { number: this.night.won.length + 1 });
  }

  private advise(): void {
    const { night } = this;
    const { length } = night.team.bews;
    const canBuy = coinsLeft(night, BEW) >= BEW.night.cardPrice;
    const advice = length === 0 ? 'first' : canBuy ? 'spend' : 'ready';
    this.arrows.clear();
    this.detail.note(t('bew.against', { name: keeperName(roundOf(night).host) }), t(`bew.night.advice.${advice}`));
  }

  private describe(piece: Collectable): void {
    this.detail.piece(piece);
    this.arrows.clear();
    // While a place is being chosen, the arrows stay those of the bew in hand.
    const { kind, id } = this.hand.held ?? piece;
    if (kind === 'bew' && id) addPairArrows(this.arrows, id, roundOf(this.night).rival);
  }

  private edit(edit: TeamEdit): TavernReason | null {
    const { night } = this;
    const before = night.bought.length;
    const outcome = this.screen.act({ type: 'draft', edit });
    if (night.bought.length > before) {
      mixer.play('rewbs');
      announce(t('shell.coins', { count: coinsLeft(night, BEW) }));
    }
    return outcome.ok ? null : outcome.reason;
  }
}
