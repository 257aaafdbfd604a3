import { CARD_KINDS } from '../../../content/bew';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import type { TeamEdit } from '../../../rules/bew';
import type { TavernReason } from '../../../rules/tavern';
import { addBurst } from '../../../ui/art';
import { inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { addFrame } from '../../../ui/panel';
import { addLarge, hop } from '../../../views/bew/pictures';
import { collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import { addBareButton, type Pressable } from '../parts/bare-button';
import type { Detail } from '../parts/detail';
import type { TavernScreen } from '../screen';
import { contains, watchDrags, type Drag } from './drag';
import { emptying, joining, pieceIn, type AddSpot, type Placing, type Spot } from './spots';

/** The screen that a hand works on. */
export interface Workplace {
  layer: Layer;
  detail: Detail;
  /** A piece of the team that is dropped on one of these is taken out. */
  bins: Box[];
  draw(focusedId: string): void;
  describe(piece: Collectable): void;
  /** Gives the reason if the edit is refused. */
  edit(edit: TeamEdit): TavernReason | null;
  onPicked?(spot: Spot): void;
}

/** One hand does it all: pick a spot and then another, in either order, or drag from the one to the other. */
export class Hand {
  held: Spot | null = null;
  /** The arrows over the places that would take what is in hand, and the piece being dragged. */
  private readonly above: Layer;
  private readonly spots = new Map<Spot, Pressable>();

  constructor(
    private readonly screen: TavernScreen,
    private readonly place: Workplace,
  ) {
    this.above = screen.layer({ passive: true });
  }

  /** What the header asks while something is in hand. */
  get question(): string | null {
    if (!this.held) return null;
    const piece = pieceIn(this.held);
    return piece ? t('bew.whereTo', { name: collectableName(piece) }) : t('bew.whichOne');
  }

  readonly addSpot: AddSpot = (spot, { bare, ...look }, remark = '') => {
    const { layer, detail } = this.place;
    const piece = pieceIn(spot);
    const { kind, slot } = spot;
    const [name, use] =
      kind === 'bew'
        ? [t('bew.place', { number: (slot ?? 0) + 1 }), t('bew.placeUse')]
        : [t(CARD_KINDS[kind].name), t(CARD_KINDS[kind].use)];
    const button = (bare ? addBareButton : addButton)(layer, {
      ...look,
      id: spot.controlId,
      box: spot.box,
      spoken: `${slot === null ? '' : `${name}: `}${piece ? spokenCollectable(piece) : t('bew.empty')} ${remark}`,
      sound: null,
      // Else reading one's bews with a finger would shuffle them.
      previewFirst: slot !== null && piece !== null && !this.held,
      onFocus: () => (piece ? this.place.describe(piece) : detail.note(name, use)),
      onPress: () => this.press(spot),
    });
    if (look.disabled) return button;
    if (piece) watchDrags(button.control.element, () => this.drag(spot, piece));
    this.spots.set(spot, button);
    return button;
  };

  /** Call after drawing, and after turning a page. */
  markTargets(spot = this.held): void {
    this.above.clear();
    for (const [old, { control }] of this.spots) if (!control.element.isConnected) this.spots.delete(old);
    if (!spot) return;
    if ([...this.spots.keys()].some(({ controlId }) => controlId === spot.controlId))
      this.above.add(addFrame(this.screen, inset(spot.box, -1), 'focus'));
    for (const target of this.targetsOf(spot))
      hop(this.above.icon(middle(target.box).x, target.box.y + 2, 'ui:arrow/down'), -1);
  }

  /** False if there was nothing to put down. */
  putDown(): boolean {
    const { held } = this;
    this.held = null;
    if (held) this.place.draw(held.controlId);
    return held !== null;
  }

  apply({ edit, piece, target }: Placing, news: 'bew.placed' | 'bew.takenOut'): void {
    const reason = this.place.edit(edit);
    this.held = null;
    this.place.draw(target.controlId);
    if (reason) return this.place.detail.refuse(reason);
    mixer.play('bewPlace');
    announce(t(news, { name: collectableName(piece) }));
    const { x, y } = middle(target.box);
    this.above.add(addBurst(this.screen, x, y, news === 'bew.placed' ? 'bew-cards:fx/up' : 'bew-cards:fx/poof'));
    for (const [spot, { face }] of this.spots) if (spot.slot !== null && spot.id === piece.id) hop(face);
  }

  private targetsOf(spot: Spot): Spot[] {
    const { slot, id, kind } = spot;
    // A piece points at the team's slots; an empty slot points at the tray.
    const isTarget = (other: Spot): boolean =>
      other.kind === kind && (other.slot === null) === (slot !== null && id === null);
    return [...this.spots.keys()].filter((other) => isTarget(other) && joining(spot, other));
  }

  private press(spot: Spot): void {
    const placing = this.held && joining(this.held, spot);
    if (placing) return this.apply(placing, 'bew.placed');
    this.held = this.held?.controlId === spot.controlId ? null : spot;
    mixer.play(this.held ? 'bewPick' : 'back');
    if (this.held) this.place.onPicked?.(spot);
    this.place.draw(spot.controlId);
    if (this.question) announce(this.question);
    // Keys and pads are carried to where the piece can go.
    if (!this.held || input.device === 'touch' || (spot.slot !== null && spot.id !== null)) return;
    const targets = this.targetsOf(spot);
    this.place.layer.focus((targets.find(({ id }) => id === null) ?? targets[0])?.controlId);
    const piece = pieceIn(spot);
    if (piece) this.place.describe(piece);
  }

  private drag(spot: Spot, piece: Collectable): Drag {
    mixer.play('bewPick');
    this.markTargets(spot);
    const ghost = this.above.add(this.screen.add.container(0, 0, [addLarge(this.screen, 0, 14, piece)]));
    return {
      onMove: ({ x, y }) => ghost.setPosition(Math.round(x), Math.round(y)),
      onEnd: (point) => {
        const under = point && [...this.spots.keys()].find((other) => contains(other.box, point));
        const placing = under && joining(spot, under);
        const removal = point && this.place.bins.some((area) => contains(area, point)) && emptying(spot);
        if (removal) this.apply(removal, 'bew.takenOut');
        else if (placing) this.apply(placing, 'bew.placed');
        else this.markTargets();
      },
    };
  }
}
