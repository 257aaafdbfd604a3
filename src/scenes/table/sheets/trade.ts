import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { type Monster, owned } from '../../../rules/monstrinhomon';
import {
  allMonsters,
  type Child,
  childOf,
  helpfulGift,
  helpfulTrades,
  type Offer,
  present,
  spareFor,
  tradeEffect,
} from '../../../rules/table';
import { portraitArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import { className, monsterWords } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { button, div, element, type Part, row, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { childName } from '../names';
import { childArt } from '../words';
import { openGift } from './gift';
import { sittingTools } from './marks';

interface Hand {
  child: Child;
  monster: Monster;
}

const MOST_IDEAS = 4;

/** The likeliest offer: one that the other could fight with, else one that cannot fight at home. */
function firstOffer(giver: Child, taker: Child): Offer {
  const all = allMonsters(giver);
  const monster = spareFor(giver, taker) ?? all.find((one) => one.class !== giver.class) ?? at(all, 0);
  return { child: giver.id, monster: monster.id };
}

/** Both sides in sight, and a yes from each child. Any change to the offer takes both yeses back. */
class Trade {
  private offers: [Offer, Offer];
  private readonly agreed = new Set<string>();

  constructor(
    private readonly screen: TableScreen,
    one: Child,
    other: Child,
  ) {
    this.offers = [firstOffer(one, other), firstOffer(other, one)];
    new Sheet({ id: 'trade' }, (sheet) => ({
      title: t('table.trade'),
      tools: [
        button({
          id: 'gift',
          skin: helpfulGift(screen.group) ? 'go' : 'plain',
          icon: 'journey:gift',
          label: t('together.gift'),
          onPress: () => {
            sheet.close();
            openGift(screen);
          },
        }),
        ...sittingTools(screen),
      ],
      body: [this.ideas(), div('trade', this.side(0), picture('table:trade'), this.side(1))],
      foot: [this.yes(0, sheet), this.yes(1, sheet)],
    }));
  }

  private handOf({ child: id, monster }: Offer): Hand {
    const child = childOf(this.screen.group, id);
    return { child, monster: owned(child, monster) ?? at(child.team, 0) };
  }

  private propose(offers: [Offer, Offer]): void {
    this.offers = offers;
    this.agreed.clear();
  }

  private ideas(): Part {
    const ideas = helpfulTrades(this.screen.group).slice(0, MOST_IDEAS);
    const idea = (offers: [Offer, Offer], index: number): Part => {
      const hands = offers.map((offer) => this.handOf(offer));
      const spoken = hands
        .map(({ child, monster }) => `${childName(this.screen.group, child)}: ${monsterName(monster)}`)
        .join(', ');
      const [left, right] = hands.map(({ child }) => picture(childArt(child, 'face')));
      return button(
        { id: `idea-${index}`, skin: 'card', spoken, onPress: () => this.propose(offers) },
        left,
        picture('table:trade'),
        right,
      );
    };
    return ideas.length > 0 && row(picture('ui:star/full'), span('good', t('table.helpsBoth')), ...ideas.map(idea));
  }

  private side(side: 0 | 1): Part {
    const { group } = this.screen;
    const { child, monster } = this.handOf(this.offers[side]);
    const across = this.handOf(at(this.offers, 1 - side));
    const chooseChild = (chosen: Child): void => {
      // Choosing the child who sits opposite makes the two change sides.
      const opposite = chosen === across.child ? child : across.child;
      const [mine, theirs] = [firstOffer(chosen, opposite), firstOffer(opposite, chosen)];
      this.propose(side === 0 ? [mine, theirs] : [theirs, mine]);
    };
    const childChoice = (one: Child): Part =>
      button({
        id: `side${side}-${one.id}`,
        skin: 'tile',
        icon: childArt(one, 'face'),
        spoken: childName(group, one),
        on: one === child,
        onPress: () => chooseChild(one),
      });
    const monsterChoice = (one: Monster): Part =>
      button(
        {
          id: `give${side}-${one.id}`,
          skin: 'tile',
          spoken: monsterWords(one),
          on: one === monster,
          onPress: () => this.propose(this.offers.with(side, { child: child.id, monster: one.id }) as [Offer, Offer]),
        },
        span('', picture(portraitArt(one)), picture(`icons:class/${one.class}`)),
      );
    const effect = tradeEffect(child, monster, across.monster);
    return div(
      'stack',
      row(...present(group).map(childChoice)),
      div(
        'line slot',
        picture(portraitArt(monster), 2),
        span(
          'grow',
          element('b', '', t('table.gives', { name: childName(group, child) })),
          div('', monsterName(monster)),
          div('aside', `${className(monster)} • ${t('battle.level', { level: monster.level })}`),
        ),
      ),
      div(`aside ${effect}`, picture(`icons:class/${child.class}`), ' ', t(`table.effect.${effect}`)),
      row(...allMonsters(child).map(monsterChoice)),
    );
  }

  private yes(side: 0 | 1, sheet: Sheet): Part {
    const { agreed } = this;
    const { child } = this.handOf(this.offers[side]);
    const made = button({
      id: `yes${side}`,
      skin: agreed.has(child.id) ? 'go' : 'plain',
      icon: childArt(child, 'face'),
      label: t('table.saysYes', { name: childName(this.screen.group, child) }),
      on: agreed.has(child.id),
      onPress: () => {
        if (!agreed.delete(child.id)) agreed.add(child.id);
        if (agreed.size === this.offers.length) this.close(sheet);
      },
    });
    made.classList.add('grow');
    return made;
  }

  private close(sheet: Sheet): void {
    const { screen, offers } = this;
    const [one, other] = [this.handOf(offers[0]), this.handOf(offers[1])];
    sheet.close();
    if (!screen.act({ type: 'trade', offers, agreed: [...this.agreed] })) return;
    screen.flair.sound('trade');
    const gets = (child: Child, monster: Monster): Part =>
      div(
        'stack centre',
        div('line cheer', picture(childArt(child, 'glad')), picture(portraitArt(monster), 2)),
        t('table.gets', { name: childName(screen.group, child), monster: monsterName(monster) }),
      );
    new Sheet({ id: 'traded', size: 'small', focus: 'ok' }, (news) => ({
      title: t('table.traded'),
      tools: sittingTools(screen),
      body: [div('columns', gets(one.child, other.monster), gets(other.child, one.monster))],
      foot: [button({ id: 'ok', skin: 'go', label: t('table.hooray'), onPress: () => news.close() })],
    }));
  }
}

/** Starts on a trade that helps both, if there is one. With `wanting`, on somebody who has a fighter for that child. */
export function openTrade(screen: TableScreen, wanting?: Child): void {
  const { group } = screen;
  const children = present(group);
  const [idea] = helpfulTrades(group);
  const one = wanting ?? (idea ? childOf(group, idea[0].child) : children[0]);
  const others = children.filter((child) => child !== one);
  const helper = idea && !wanting ? childOf(group, idea[1].child) : others.find((child) => one && spareFor(child, one));
  const other = helper ?? others[0];
  if (one && other) new Trade(screen, one, other);
  else toast(t('table.needsTwo'), 'table:trade');
}
