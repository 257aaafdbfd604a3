import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { allMonsters, type Child, type Gift, giftRefusal, helpfulGift, present } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { button, div, type Part, row, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { portraitArt } from '../../../views/battle/assets';
import { itemName, monsterName } from '../../../views/battle/words';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt, refusalWords } from '../words';
import { sittingTools } from './marks';

interface Present {
  id: string;
  gift: Gift;
  art: Art;
  name: string;
  /** The class that could fight with it. */
  classId?: Child['class'];
}

function presentsOf(giver: Child): Present[] {
  return [
    ...allMonsters(giver).map((monster) => ({
      id: monster.id,
      gift: { monster: monster.id },
      art: portraitArt(monster),
      name: monsterName(monster),
      classId: monster.class,
    })),
    ...Object.keys(giver.bag).map((item) => ({
      id: item,
      gift: { item },
      art: artFor(`icons:item/${item}`),
      name: itemName(item),
    })),
  ];
}

function hand(screen: TableScreen, giver: Child, taker: Child, { gift, art, name }: Present): void {
  Sheet.closeAll();
  if (!screen.act({ type: 'give', from: giver.id, to: taker.id, gift })) return;
  const words = t('together.gave', {
    name: childName(screen.group, giver),
    friend: childName(screen.group, taker),
    gift: name,
  });
  screen.flair.sound('trade');
  screen.say(words);
  new Sheet({ id: 'given-gift', size: 'small', focus: 'ok' }, (sheet) => ({
    title: t('together.gift'),
    tools: sittingTools(screen),
    body: [
      div('line cheer', picture(childArt(giver, 'glad')), picture(art, 2), picture(childArt(taker, 'glad'))),
      div('stack centre', words),
    ],
    foot: [
      button({
        id: 'ok',
        skin: 'go',
        icon: childArt(taker, 'face'),
        label: t('together.thanks'),
        onPress: () => sheet.close(),
      }),
    ],
  }));
}

/** Starts on a catch that a friend could fight with, if there is one. Only the giver's own button gives it. */
export function openGift(screen: TableScreen, from?: Child): void {
  const { group } = screen;
  const children = present(group);
  if (children.length < 2) return toast(t('together.needsTwo'), 'journey:gift');
  const idea = helpfulGift(group);
  let giver = from ?? idea?.giver ?? at(children, 0);
  let taker = idea?.giver === giver ? idea.taker : at(children, children[0] === giver ? 1 : 0);
  let chosen = idea?.giver === giver ? idea.monster.id : undefined;

  const faces = (side: string, wanted: Child, choose: (child: Child) => void): Part =>
    row(
      ...children.map((child) =>
        button({
          id: `${side}-${child.id}`,
          skin: 'tile',
          icon: childArt(child, 'face'),
          spoken: childName(group, child),
          on: child === wanted,
          onPress: () => choose(child),
        }),
      ),
    );
  const setPair = (one: Child, other: Child): void => {
    if (one !== giver) chosen = undefined;
    [giver, taker] = [one, other];
  };
  const tile = ({ id, gift, art, name, classId }: Present): Part => {
    const refusal = giftRefusal(giver, taker, gift, TABLE);
    return button(
      {
        id: `gift-${id}`,
        skin: 'tile',
        on: id === chosen,
        refusal: refusal && refusalWords(refusal),
        onPress: () => (chosen = id),
      },
      span('', picture(art), classId === taker.class && picture('ui:star/full')),
      span('name', name),
    );
  };
  new Sheet({ id: 'gift' }, () => {
    const presents = presentsOf(giver);
    const picked = presents.find(({ id }) => id === chosen);
    const names = { name: childName(group, giver), friend: childName(group, taker) };
    return {
      title: t('together.gift'),
      tools: sittingTools(screen),
      body: [
        div(
          'trade',
          faces('from', giver, (child) => setPair(child, child === taker ? giver : taker)),
          span('', picture('journey:gift'), picture('journey:pass')),
          faces('to', taker, (child) => setPair(child === giver ? taker : giver, child)),
        ),
        div('columns six', ...presents.map(tile)),
      ],
      foot: [
        span('grow aside', picked?.classId === taker.class && t('together.couldFight', names)),
        button({
          id: 'give',
          skin: 'go',
          icon: childArt(giver, 'face'),
          label: t('together.give', names),
          refusal: !picked && t('together.pickGift'),
          onPress: () => picked && hand(screen, giver, taker, picked),
        }),
      ],
    };
  });
}
