import type Phaser from 'phaser';
import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { ladderOf, recordOf } from '../../../rules/tavern';
import { addIcon, addSprite } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, cell } from '../../../ui/box';
import { addButton, type ButtonOptions } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { numberOfDay } from '../night/calendar';
import { addFooter, addHeader, addNews, addWallet, bands } from '../parts/layout';
import { tokenOf } from '../../../views/bew/art-names';
import { addCard, addLarge, addLineUp } from '../../../views/bew/pictures';
import type { TavernScreen, TavernRoom } from '../screen';
import { offerCodes, offerReplays } from '../sharing';

type Picture = Phaser.GameObjects.GameObject[];

function progressOf({ tavern }: TavernScreen, name: string): string {
  const [beaten, all] = [tavern.beaten.length, BEW.keepers.length];
  return t(beaten === 0 ? 'bew.welcome' : beaten < all ? 'bew.progress' : 'bew.allBeaten', { name, beaten, all });
}

function canBuy({ tavern: { rewbs, shop } }: TavernScreen): boolean {
  return (shop.bews.length > 0 && rewbs >= BEW.shop.bewPrice) || (shop.cards.length > 0 && rewbs >= BEW.shop.cardPrice);
}

/** A night has been begun, or tonight's has yet to be won in. */
function isNightWaiting({ tavern }: TavernScreen): boolean {
  return tavern.night !== null || (tavern.beaten.length > 0 && !recordOf(tavern, numberOfDay(new Date(Date.now()))));
}

export function showHall(screen: TavernScreen): void {
  const { tavern, door } = screen;
  const layer = screen.layer({ name: t('shell.tavern'), onBack: () => screen.leave() });
  const rungs = ladderOf(tavern, BEW);
  const { keeper } = rungs.find(({ status }) => status === 'open') ?? at(rungs, rungs.length - 1);
  const [offer = at(tavern.bews, 0)] = tavern.shop.bews;
  addHeader(layer, t('shell.tavern'), undefined, door ? 'back' : 'leave');
  addWallet(layer, screen);
  announce(t('bew.wallet', { rewbs: tavern.rewbs, exp: tavern.exp }));

  const doors: ['ladder' | 'night' | 'shop' | 'collection' | 'duel', TavernRoom, (x: number, y: number) => Picture][] =
    [
      [
        'ladder',
        { name: 'ladder' },
        (x, y) => [
          addSprite(screen, x - 5, y, artFor(`keepers:${keeper.id}/idle`)),
          addSprite(screen, x + 23, y, 'bew-cards:tool/ladder'),
        ],
      ],
      ['night', { name: 'nights' }, (x, y) => [addSprite(screen, x, y, 'bew-cards:night/window')]],
      [
        'shop',
        { name: 'shop' },
        (x, y) => [
          addLarge(screen, x - 4, y, { kind: 'bew', id: offer }),
          addSprite(screen, x + 24, y, 'bew-cards:tool/shop'),
        ],
      ],
      [
        'collection',
        { name: 'collection' },
        (x, y) => [
          addCard(screen, x - 12, y - 22, at(tavern.cards, tavern.cards.length - 1)),
          ...tavern.bews
            .slice(-2)
            .map((id, place) => addSprite(screen, x + 20, y - place * 22, tokenOf({ kind: 'bew', id }))),
        ],
      ],
      [
        'duel',
        { name: 'cover' },
        (x, y) => [
          addSprite(screen, x - 15, y, 'keepers:knight/idle'),
          addSprite(screen, x + 15, y, 'keepers:guest/idle').setFlipX(true),
        ],
      ],
    ];
  const { body } = bands();
  doors.forEach(([id, room, draw], place) => {
    const tile = cell(box(body.x, body.y + 4, 76, 76), place, doors.length, 3);
    const { face } = addButton(layer, {
      id,
      box: tile,
      skin: 'card',
      spoken: t(`bew.${id}`),
      onPress: () => (id === 'night' ? screen.act({ type: 'resumeNight' }) : screen.go(room)),
    });
    face.add(draw(tile.x + 38, tile.y + 55));
    face.add(new Label(screen, box(tile.x + 3, tile.y + 57, tile.width - 6, 14), t(`bew.${id}`), { align: 'centre' }));
    if ((id === 'shop' && canBuy(screen)) || (id === 'night' && isNightWaiting(screen)))
      face.add(addIcon(screen, tile.x + tile.width - 11, tile.y + 11, 'ui:star/full'));
  });

  addLineUp(
    layer,
    tavern.team.bews.map(({ bewId }) => bewId),
    234,
  );
  addNews(layer, 'ui:star/full', progressOf(screen, t(keeper.name)));
  const bench = { kind: 'keeper', keeper: door && door.prize > 0 ? door.keeper : keeper.id } as const;
  const buttons: Omit<ButtonOptions, 'box'>[] = [
    {
      id: 'team',
      icon: 'bew-cards:tool/team',
      label: t('bew.team'),
      onPress: () => screen.go({ name: 'builder', bench }),
    },
    { id: 'codes', icon: 'bew-cards:tool/code', label: t('bew.codes'), onPress: () => offerCodes(screen, bench) },
    { id: 'replays', icon: 'bew-cards:tool/replay', label: t('bew.replays'), onPress: () => offerReplays(screen) },
  ];
  if (door) buttons.push({ id: 'leave', skin: 'go', label: t('bew.toRoad'), onPress: () => screen.leave() });
  addFooter(layer, buttons);
  layer.focus('ladder');
}
