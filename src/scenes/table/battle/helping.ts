// The pages for asking and giving help in a battle.
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import {
  type BattleAction,
  blowTargets,
  Boost,
  canBoost,
  fallenSeats,
  foeSlot,
  joinedDamage,
  partnerSeats,
  sameSlot,
  seatSlot,
} from '../../../rules/monstrinhomon';
import { boosters, type Bout, type Child, isOverdue, seated } from '../../../rules/table';
import { box, type Box } from '../../../ui/box';
import { BUTTON_HEIGHT } from '../../../ui/button';
import type { Errand, Turn } from '../../../views/battle/menus/company';
import { fleeErrand } from '../../../views/battle/menus/errands';
import { Page } from '../../../views/battle/menus/page';
import { refusalWords } from '../../../views/battle/words';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt, sitterOf } from '../words';
import { offerTiles, type Tile } from './tiles';

const BOOSTER = { width: 44, pitch: 46, inARow: 2 };

export class Helping {
  /** Whether the boost that is being given was asked for. */
  wasAsked = false;

  constructor(
    private readonly screen: TableScreen,
    private readonly bout: Bout,
  ) {}

  errand(turn: Turn): Errand {
    const [fallen] = this.fallen(turn);
    return {
      id: 'friends',
      name: t('together.friends'),
      icon: fallen ? 'journey:lift' : 'journey:together',
      hint: fallen?.hint ?? t('together.friendsHint'),
      skin: fallen ? 'go' : 'plain',
      onChosen: () => this.openFriends(turn),
    };
  }

  /** A tile for each friend who could be helped up. */
  fallen({ show, answer }: Turn): Tile[] {
    return fallenSeats(show.arena.field).map((seat) => {
      const child = this.childAt(seat);
      return {
        ...this.faceOf(child, `lift-${seat}`),
        badge: 'journey:lift',
        hint: t('together.liftHint', { name: this.nameOf(child) }),
        skin: 'go',
        onChosen: () => answer({ type: 'lift', seat }),
      };
    });
  }

  /** The faces of those who may give a boost. Whoever should go next hops. */
  addBoosters(page: Page, turn: Turn): void {
    const { group } = this.screen;
    boosters(group, TABLE).forEach((child, place) => {
      const id = `booster-${child.id}`;
      const isCalled = place === 0 || isOverdue(group, this.bout, child, TABLE);
      const name = this.nameOf(child);
      const face = page.offer({
        id,
        box: this.boosterPlace(turn, place),
        skin: isCalled ? 'go' : 'plain',
        name,
        hint: t('together.boosterHint', { name }),
        onChosen: () => this.openBoosts(turn, child, false, turn.backTo(id)),
      });
      face.icon(13, 11, childArt(child, 'face'));
      const badge = face.icon(BOOSTER.width - 11, 12, 'journey:boost/cheer');
      if (isCalled) turn.show.flair.beckon(badge);
    });
  }

  /** Behind a lone fighter, or else beside the column of cards, from the top so that the fighter stays in sight. */
  private boosterPlace({ show: { layout } }: Turn, place: number): Box {
    const { width, pitch, inARow } = BOOSTER;
    const card = layout.card(seatSlot(0));
    const step = BUTTON_HEIGHT + 2;
    if (layout.isCrowded('players')) return box(card.x + card.width, card.y + place * step, width, BUTTON_HEIGHT);
    const [column, row] = [place % inARow, Math.floor(place / inARow)];
    return box(card.x + column * pitch, layout.caption.y - (row + 1) * step, width, BUTTON_HEIGHT);
  }

  private openFriends(turn: Turn): void {
    const { show, answer, backTo } = turn;
    const page = new Page(show, backTo('friends'));
    const back = (): void => {
      show.arena.sync();
      this.openFriends(turn);
    };
    const pass: Tile = {
      id: 'pass',
      name: t('together.pass'),
      icon: 'journey:pass',
      hint: t('together.passHint'),
      onChosen: () => answer({ type: 'pass' }),
    };
    const asking = this.bout.battle.kind === 'wild' ? this.askTile(turn, back) : this.joinTile(turn, back);
    offerTiles(page, [...this.fallen(turn).slice(0, 3), asking, pass, fleeErrand(turn)]);
    page.open();
  }

  private askTile(turn: Turn, back: () => void): Tile {
    const friends = boosters(this.screen.group, TABLE);
    return {
      id: 'ask',
      name: t('together.ask'),
      icon: 'journey:ask',
      hint: t('together.askHint'),
      refusal: friends.length > 0 ? null : t('together.nobodyToAsk'),
      onChosen: () => this.pickFriend(turn, friends, back, (child) => this.openBoosts(turn, child, true, back)),
    };
  }

  private joinTile(turn: Turn, back: () => void): Tile {
    const friends = partnerSeats(turn.show.arena.field).map((seat) => this.childAt(seat));
    return {
      id: 'join',
      name: t('together.join'),
      icon: 'journey:join',
      hint: t('together.joinHint'),
      refusal: friends.length > 0 ? null : t('together.nobodyToJoin'),
      onChosen: () => this.pickFriend(turn, friends, back, (child) => this.askToJoin(turn, child, back)),
    };
  }

  private pickFriend({ show }: Turn, friends: readonly Child[], back: () => void, then: (child: Child) => void): void {
    if (friends.length === 1) return then(at(friends, 0));
    const page = new Page(show, back);
    const tile = (child: Child): Tile => ({
      ...this.faceOf(child, `friend-${child.id}`),
      hint: t('together.whom'),
      onChosen: () => then(child),
    });
    offerTiles(page, friends.map(tile));
    page.open();
  }

  /** The sign and the question go to the friend, who is free to say no. */
  private turnTo({ show }: Turn, friend: Child, question: string, back: () => void): Page {
    show.arena.showSitter(sitterOf(this.screen.group, friend));
    this.screen.say(question);
    return new Page(show, back);
  }

  private openBoosts(turn: Turn, friend: Child, asked: boolean, back: () => void): void {
    const { show, menu, answer } = turn;
    const names = { name: this.nameOf(friend), friend: this.nameOf(this.childAt(menu.seat)) };
    const question = t(asked ? 'together.willYouHelp' : 'together.howHelp', names);
    const page = this.turnTo(turn, friend, question, back);
    const tiles = Boost.options.map((boost): Tile => ({
      id: `boost-${boost}`,
      name: t(`together.boost.${boost}`),
      icon: `journey:boost/${boost}`,
      hint: `${question} ${t(`together.boostHint.${boost}`)}`,
      refusal: canBoost(show.arena.field, menu.seat, boost) ? null : refusalWords('noEffect'),
      onChosen: () => {
        this.wasAsked = asked;
        answer({ type: 'boost', boost, from: friend.id });
      },
    }));
    offerTiles(page, asked ? [...tiles, this.noTile(back)] : tiles);
    page.open();
  }

  private askToJoin(turn: Turn, friend: Child, back: () => void): void {
    const { show, menu, answer } = turn;
    const { field } = show.arena;
    const seat = this.bout.children.indexOf(friend.id);
    const targets = blowTargets(field, seatSlot(menu.seat));
    const target = targets.find((slot) => sameSlot(slot, show.arena.outFront('foes'))) ?? targets[0] ?? foeSlot(0);
    const { damage } = joinedDamage(field, seatSlot(seat), menu.seat, target, false);
    const question = t('together.willYouJoin', {
      name: this.nameOf(friend),
      friend: this.nameOf(this.childAt(menu.seat)),
    });
    const page = this.turnTo(turn, friend, question, back);
    const action: BattleAction = { type: 'join', seat, target };
    const yes: Tile = {
      id: 'yes',
      name: t('together.yes'),
      icon: 'journey:big/together',
      hint: `${question} ${t('together.joinedBlow', { damage })}`,
      skin: 'go',
      onChosen: () => answer(action),
    };
    offerTiles(page, [yes, this.noTile(back)]);
    page.open();
  }

  private noTile(back: () => void): Tile {
    return { id: 'no', name: t('table.notNow'), icon: 'ui:cross', hint: t('together.noIsFine'), onChosen: back };
  }

  private faceOf(child: Child, id: string): Pick<Tile, 'id' | 'name' | 'icon'> {
    return { id, name: this.nameOf(child), icon: childArt(child, 'face') };
  }

  private childAt(seat: number): Child {
    return at(seated(this.screen.group, this.bout), seat);
  }

  private nameOf(child: Child): string {
    return childName(this.screen.group, child);
  }
}
