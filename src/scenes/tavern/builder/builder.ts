import { BEW, CARD_KINDS } from '../../../content/bew';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { byId } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { addBurst } from '../../../ui/art';
import { box, inset, middle } from '../../../ui/box';
import { addButton, type Button } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import type { Layer } from '../../../ui/layer';
import { atMost, cells } from '../../../ui/layout';
import { addFrame } from '../../../ui/panel';
import { Detail } from '../parts/detail';
import { addHeader, headerEnd } from '../parts/layout';
import { addLarge, addTypeGuide, hop } from '../../../views/bew/pictures';
import { bewName, lessonOf, collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { TavernScreen, RoomNamed } from '../screen';
import { offerCodes } from '../sharing';
import { editAt, rivalAt, stockAt, teamAt, titleAt } from './bench';
import { contains, watchDrags, type Drag } from './drag';
import { builderFrame } from './frame';
import { addRivalPanel } from './rival-panel';
import { emptying, joining, pieceIn, type AddSpot, type Placing, type Spot } from './spots';
import { addTeamPanel } from './team-panel';
import { addTray } from './tray';

const FIGHT_WIDTH = 84;

export function showBuilder(screen: TavernScreen, room: RoomNamed<'builder'>): void {
  new Builder(screen, room).draw(room.bench.kind === 'duel' ? 'ready' : 'fight');
}

/** One hand does it all: pick a spot and then another, in either order, or drag from the one to the other. */
class Builder {
  private readonly layer: Layer;
  private readonly detail: Detail;
  private readonly guide: Layer;
  /** The arrows over the places that would take what is in hand, and the piece being dragged. */
  private readonly above: Layer;
  private readonly frame = builderFrame();
  private spots = new Map<Spot, Button>();
  private inHand: Spot | null = null;

  constructor(
    private readonly screen: TavernScreen,
    private readonly room: RoomNamed<'builder'>,
  ) {
    this.layer = screen.layer({ name: titleAt(room.bench), guardMs: 250, onBack: () => this.back() });
    this.detail = new Detail(screen);
    this.guide = screen.layer({ passive: true });
    this.above = screen.layer({ passive: true });
  }

  draw(focusedId: string): void {
    const { screen, layer, detail, room, inHand } = this;
    const { bench } = room;
    const { tab } = screen.showing;
    const [team, rival] = [teamAt(screen, bench), rivalAt(screen, bench)];
    const addSpot: AddSpot = (...spot) => this.addSpot(...spot);
    layer.clear();
    this.spots = new Map();
    this.addTopRow();
    const onTemper = (bewId: string): void => screen.go({ name: 'temper', bewId, bench });
    addTeamPanel(layer, this.frame.team, { team, addSpot, detail, onTemper });
    const onPage = (): void => this.markTargets(this.inHand);
    addTray(layer, this.frame.tray, { tab, stock: stockAt(screen, bench), team, rival, addSpot, onPage });
    this.addTrayButtons();
    const keeper = bench.kind === 'keeper' ? byId(BEW.keepers, bench.keeper) : null;
    if (rival) addRivalPanel(layer, this.frame.rival, { team, rival, keeper, detail });
    else this.showGuide(at(team.bews, 0).bewId);
    this.markTargets(inHand);
    layer.focus(focusedId);
  }

  private addTopRow(): void {
    const { screen, layer, inHand } = this;
    const { bench } = this.room;
    const held = inHand && pieceIn(inHand);
    const question = held ? t('bew.whereTo', { name: collectableName(held) }) : t('bew.whichOne');
    addHeader(layer, inHand ? question : titleAt(bench), FIGHT_WIDTH + 32);
    if (inHand) announce(question);

    addButton(layer, {
      id: 'codes',
      box: headerEnd(28, FIGHT_WIDTH + 4),
      icon: 'bew-cards:tool/code',
      spoken: t('bew.codes'),
      onPress: () => offerCodes(screen, bench),
    });
    addButton(layer, {
      id: bench.kind === 'duel' ? 'ready' : 'fight',
      box: headerEnd(FIGHT_WIDTH),
      skin: 'go',
      size: 'title',
      icon: 'bew-cards:tool/duel',
      label: t(bench.kind === 'duel' ? 'bew.ready' : 'bew.fight'),
      onFocus: () => this.advise(),
      onPress: () => this.finish(),
    });
  }

  /** How to build, until the player has won once. From then on, what this keeper is up to. */
  private advise(): void {
    const { bench } = this.room;
    if (bench.kind === 'keeper' && this.screen.tavern.beaten.length > 0)
      return this.detail.note(...lessonOf(byId(BEW.keepers, bench.keeper)));
    this.detail.note(t('bew.howToBuild'), `${t('bew.buildHint')} ${bench.kind === 'duel' ? '' : t('bew.gridHint')}`);
  }

  private addTrayButtons(): void {
    const { layer, detail } = this;
    const { showing } = this.screen;
    const tools = cells(this.frame.tools, 1, 3);
    (['bews', 'cards'] as const).forEach((tab, row) =>
      addButton(layer, {
        id: `tab-${tab}`,
        box: at(tools, row),
        skin: tab === showing.tab ? 'card' : 'plain',
        icon: tab === 'bews' ? 'bew-cards:tool/team' : 'bew-cards:card/dagger/small',
        spoken: t(`bew.${tab}`),
        sound: 'tick',
        onFocus: () => detail.note(t(`bew.${tab}`), t('bew.buildHint')),
        onPress: () => {
          showing.tab = tab;
          if (this.inHand?.slot === null) this.inHand = null;
          this.draw(`tab-${tab}`);
        },
      }),
    );
    const removal = this.inHand && emptying(this.inHand);
    addButton(layer, {
      id: 'remove',
      box: at(tools, 2),
      icon: 'ui:cross',
      spoken: t('bew.putAway'),
      disabled: !removal,
      sound: null,
      onFocus: () => detail.note(t('bew.putAway'), removal ? collectableName(removal.piece) : t('bew.putAwayHow')),
      onPress: () => removal && this.apply(removal, 'bew.takenOut'),
    });
  }

  private addSpot(...[spot, look, remark = '']: Parameters<AddSpot>): Button {
    const piece = pieceIn(spot);
    const { kind, slot } = spot;
    const [place, use] =
      kind === 'bew'
        ? [t('bew.place', { number: (slot ?? 0) + 1 }), t('bew.placeUse')]
        : [t(CARD_KINDS[kind].name), t(CARD_KINDS[kind].use)];
    const button = addButton(this.layer, {
      ...look,
      id: spot.controlId,
      box: spot.box,
      spoken: `${slot === null ? '' : `${place}: `}${piece ? spokenCollectable(piece) : t('bew.empty')} ${remark}`,
      sound: null,
      // Else reading one's bews with a finger would shuffle them.
      previewFirst: slot !== null && piece !== null && !this.inHand,
      onFocus: () => (piece ? this.describe(piece) : this.detail.note(place, use)),
      onPress: () => this.press(spot),
    });
    if (piece) watchDrags(button.control.element, () => this.drag(spot, piece));
    this.spots.set(spot, button);
    return button;
  }

  private describe(piece: Collectable): void {
    this.detail.piece(piece);
    if (piece.kind === 'bew' && this.room.bench.kind === 'duel') this.showGuide(piece.id);
  }

  /** Stands in for the grid while the rival is unseen. */
  private showGuide(bewId: string): void {
    const { guide } = this;
    const area = atMost(inset(this.frame.rival, 7, 4), { height: 148 });
    guide.clear();
    guide.panel(this.frame.rival, 'dark');
    guide.add(addLarge(this.screen, area.x + 28, area.y + 50, { kind: 'bew', id: bewId }));
    guide.label(box(area.x + 62, area.y, 72, 52), bewName(bewId), { size: 'title', outlined: true, valign: 'middle' });
    addTypeGuide(guide, { ...area, y: area.y + 54, height: 76 }, bewId);
    const foot = box(area.x, area.y + 132, area.width, 14);
    guide.label(foot, t('bew.unseen'), {
      size: 'small',
      outlined: true,
      colour: 'grey',
      align: 'centre',
      valign: 'middle',
    });
  }

  private targetsOf(spot: Spot): Spot[] {
    const { slot, id, kind } = spot;
    // A piece points at the team's slots; an empty slot points at the tray.
    const isTarget = (other: Spot): boolean =>
      other.kind === kind && (other.slot === null) === (slot !== null && id === null);
    return [...this.spots.keys()].filter((other) => isTarget(other) && joining(spot, other));
  }

  private markTargets(spot: Spot | null): void {
    this.above.clear();
    // The tray's last page has left the screen.
    for (const [old, { control }] of this.spots) if (!control.element.isConnected) this.spots.delete(old);
    if (!spot) return;
    if ([...this.spots.keys()].some(({ controlId }) => controlId === spot.controlId))
      this.above.add(addFrame(this.screen, inset(spot.box, -1), 'focus'));
    for (const target of this.targetsOf(spot))
      hop(this.above.icon(middle(target.box).x, target.box.y + 2, 'ui:arrow/down'), -1);
  }

  private press(spot: Spot): void {
    const placing = this.inHand && joining(this.inHand, spot);
    if (placing) return this.apply(placing, 'bew.placed');
    this.inHand = this.inHand?.controlId === spot.controlId ? null : spot;
    mixer.play(this.inHand ? 'bewPick' : 'back');
    if (this.inHand && spot.slot !== null) this.screen.showing.tab = spot.kind === 'bew' ? 'bews' : 'cards';
    this.draw(spot.controlId);
    // Keys and pads are carried to where the piece can go.
    if (!this.inHand || input.device === 'touch' || (spot.slot !== null && spot.id !== null)) return;
    const targets = this.targetsOf(spot);
    this.layer.focus((targets.find(({ id }) => id === null) ?? targets[0])?.controlId);
    const piece = pieceIn(spot);
    if (piece) this.describe(piece);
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
        const removal =
          point && [this.frame.tray, this.frame.tools].some((area) => contains(area, point)) && emptying(spot);
        if (removal) this.apply(removal, 'bew.takenOut');
        else if (placing) this.apply(placing, 'bew.placed');
        else this.markTargets(this.inHand);
      },
    };
  }

  private apply({ edit, piece, target }: Placing, news: 'bew.placed' | 'bew.takenOut'): void {
    const reason = editAt(this.screen, this.room.bench, edit);
    this.inHand = null;
    this.draw(target.controlId);
    if (reason) return this.detail.refuse(reason);
    mixer.play('bewPlace');
    announce(t(news, { name: collectableName(piece) }));
    const { x, y } = middle(target.box);
    this.above.add(addBurst(this.screen, x, y, news === 'bew.placed' ? 'bew-cards:fx/up' : 'bew-cards:fx/poof'));
    for (const [spot, { face }] of this.spots) if (spot.slot !== null && spot.id === piece.id) hop(face);
  }

  private finish(): void {
    const { bench } = this.room;
    const outcome = this.screen.act(
      bench.kind === 'keeper'
        ? { type: 'playKeeper', keeper: bench.keeper }
        : bench.kind === 'duel'
          ? { type: 'readyForDuel', seat: bench.seat }
          : { type: 'playFriendly', kind: 'code' },
    );
    if (!outcome.ok) this.detail.refuse(outcome.reason);
  }

  private back(): void {
    const { screen, inHand } = this;
    const { bench } = this.room;
    this.inHand = null;
    if (inHand) this.draw(inHand.controlId);
    else if (bench.kind === 'keeper' && bench.keeper === screen.door?.keeper)
      screen.go({ name: 'greeting', keeper: bench.keeper });
    else if (bench.kind === 'duel' && bench.seat === 1) screen.go({ name: 'cover' });
    else screen.go({ name: 'hall' }, { keeper: 'team', duel: 'duel', code: 'codes' }[bench.kind]);
  }
}
