import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { byId, CardKind } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import { box, inset } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import type { Layer } from '../../../ui/layer';
import { atMost, cells } from '../../../ui/layout';
import { Detail } from '../parts/detail';
import { addHeader, headerEnd } from '../parts/layout';
import { addLarge, addTypeGuide } from '../../../views/bew/pictures';
import { bewName, lessonOf, collectableName, type Collectable } from '../../../views/bew/words';
import type { TavernScreen, RoomNamed } from '../screen';
import { offerCodes } from '../sharing';
import { editAt, partsAt, rivalAt, stockAt, teamAt, titleAt } from './bench';
import { builderFrame } from './frame';
import { Hand } from './hand';
import { addNewTag } from './new-tag';
import { addRivalLineUp } from './rival-line-up';
import { addRivalPanel } from './rival-panel';
import { emptying } from './spots';
import { addTeamPanel } from './team-panel';
import { addTray } from './tray';

const FIGHT_WIDTH = 84;

export function showBuilder(screen: TavernScreen, room: RoomNamed<'builder'>): void {
  new Builder(screen, room).draw(room.bench.kind === 'duel' ? 'ready' : 'fight');
}

class Builder {
  private readonly layer: Layer;
  private readonly detail: Detail;
  private readonly guide: Layer;
  private readonly hand: Hand;
  private readonly tags: Layer;
  private readonly parts: ReturnType<typeof partsAt>;
  private readonly cardKinds: CardKind[];
  private readonly frame: ReturnType<typeof builderFrame>;

  constructor(
    private readonly screen: TavernScreen,
    private readonly room: RoomNamed<'builder'>,
  ) {
    this.parts = partsAt(screen, room.bench);
    this.cardKinds = CardKind.options.filter((kind) => this.parts.open.includes(kind));
    this.frame = builderFrame(this.parts.open);
    this.layer = screen.layer({ name: titleAt(room.bench), guardMs: 250, onBack: () => this.back() });
    this.detail = new Detail(screen);
    this.guide = screen.layer({ passive: true });
    this.tags = screen.layer({ passive: true });
    this.hand = new Hand(screen, {
      layer: this.layer,
      detail: this.detail,
      bins: [this.frame.tray, this.frame.tools],
      draw: (focusedId) => this.draw(focusedId),
      describe: (piece) => this.describe(piece),
      edit: (edit) => editAt(screen, room.bench, edit),
      onPicked: ({ slot, kind }) => {
        if (slot !== null) screen.showing.tab = kind === 'bew' ? 'bews' : 'cards';
      },
    });
  }

  draw(focusedId: string): void {
    const { screen, layer, detail, room, hand, cardKinds } = this;
    const { open: parts, fresh } = this.parts;
    const { bench } = room;
    const { tab } = screen.showing;
    const [team, rival] = [teamAt(screen, bench), rivalAt(screen, bench)];
    const { addSpot } = hand;
    layer.clear();
    this.addTopRow();
    const onTemper = (bewId: string): void => screen.go({ name: 'temper', bewId, bench });
    const boxes = addTeamPanel(layer, this.frame.team, { team, rival, parts, addSpot, detail, onTemper });
    const onPage = (): void => hand.markTargets();
    addTray(layer, this.frame.tray, { tab, cardKinds, stock: stockAt(screen, bench), team, rival, addSpot, onPage });
    this.addTrayButtons();
    const keeper = bench.kind === 'keeper' ? byId(BEW.keepers, bench.keeper) : null;
    if (keeper && !parts.includes('grid')) addRivalLineUp(layer, this.frame.rival, keeper, detail);
    else if (rival) addRivalPanel(layer, this.frame.rival, { team, rival, keeper, detail });
    else this.showGuide(at(team.bews, 0).bewId);
    this.tags.clear();
    const [news] = fresh;
    const place = news === 'grid' ? { ...this.frame.rival, y: this.frame.rival.y + 34 } : news && boxes[news];
    if (place && !hand.held) addNewTag(this.tags, place);
    hand.markTargets();
    layer.focus(focusedId);
  }

  private addTopRow(): void {
    const { screen, layer } = this;
    const { bench } = this.room;
    const hasCodes = this.cardKinds.length > 0;
    addHeader(layer, this.hand.question ?? titleAt(bench), FIGHT_WIDTH + (hasCodes ? 32 : 0));

    if (hasCodes)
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

  /** A part that has just come in; or how to build, until the player has won once; or what this keeper is up to. */
  private advise(): void {
    const { bench } = this.room;
    const { open, fresh } = this.parts;
    const [news] = fresh;
    if (news) return this.detail.note(t(`bew.part.${news}`), t(`bew.partNote.${news}`));
    if (!open.includes('grid')) return this.detail.note(t('bew.howToBuild'), t('bew.firstHint'));
    if (bench.kind === 'keeper' && this.screen.tavern.beaten.length > 0)
      return this.detail.note(...lessonOf(byId(BEW.keepers, bench.keeper)));
    this.detail.note(t('bew.howToBuild'), `${t('bew.buildHint')} ${bench.kind === 'duel' ? '' : t('bew.gridHint')}`);
  }

  private addTrayButtons(): void {
    const { layer, detail, hand } = this;
    const { showing } = this.screen;
    const tools = cells(this.frame.tools, 1, 3);
    const tabs = this.cardKinds.length > 0 ? (['bews', 'cards'] as const) : [];
    tabs.forEach((tab, row) =>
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
          if (hand.held?.slot === null) hand.held = null;
          this.draw(`tab-${tab}`);
        },
      }),
    );
    const removal = hand.held && emptying(hand.held);
    addButton(layer, {
      id: 'remove',
      box: tabs.length > 0 ? at(tools, 2) : this.frame.tools,
      icon: 'ui:cross',
      spoken: t('bew.putAway'),
      disabled: !removal,
      sound: null,
      onFocus: () => detail.note(t('bew.putAway'), removal ? collectableName(removal.piece) : t('bew.putAwayHow')),
      onPress: () => removal && hand.apply(removal, 'bew.takenOut'),
    });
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
    const { screen } = this;
    const { bench } = this.room;
    if (this.hand.putDown()) return;
    if (bench.kind === 'keeper' && bench.keeper === screen.door?.keeper)
      screen.go({ name: 'greeting', keeper: bench.keeper });
    else if (bench.kind === 'duel' && bench.seat === 1) screen.go({ name: 'cover' });
    else screen.go({ name: 'hall' }, { keeper: 'team', duel: 'duel', code: 'codes' }[bench.kind]);
  }
}
