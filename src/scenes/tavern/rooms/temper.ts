import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { bewIdOf, PersonalityCode, personalityOf, raceOf, TURNS_BEFORE_PASSING } from '../../../rules/bew';
import type { TavernReason } from '../../../rules/tavern';
import { box, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost } from '../../../ui/layout';
import { editAt, teamAt } from '../builder/bench';
import { Detail } from '../parts/detail';
import { Figure } from '../../../views/bew/figure';
import { addHeader, addWallet, wholeBands } from '../parts/layout';
import { addPrice, badge } from '../../../views/bew/pictures';
import { bewName, temperWords } from '../../../views/bew/words';
import type { TavernScreen, RoomNamed } from '../screen';

const TILE = { width: 95, height: 75 };
/** In a larger tile the price stands clear of the bew: beside it, or under its name. */
const WIDE_TILE = { width: 112, height: 75 };
const TALL_TILE = { width: 95, height: 88 };

/** One bew with each of the eight faces. A change costs rewbs, except for a friendly match. */
export function showTemper(screen: TavernScreen, { bewId, bench, fromShop }: RoomNamed<'temper'>): void {
  const race = raceOf(bewId, BEW);
  const title = t('bew.temperOf', { name: bewName(bewId) });
  const isFree = bench !== null && bench.kind !== 'keeper';
  const slot = bench ? teamAt(screen, bench).bews.findIndex((member) => member.bewId === bewId) : -1;
  const onBack = (): void =>
    bench
      ? screen.go({ name: 'builder', bench }, `temper-${slot}`)
      : screen.go({ name: 'collection', fromShop }, `own-${race.id}`);
  const layer = screen.layer({ name: title, onBack });
  const detail = new Detail(screen);
  addHeader(layer, title);
  addWallet(layer, screen);

  const change = (personality: PersonalityCode): TavernReason | null => {
    if (isFree) return editAt(screen, bench, { type: 'placeBew', slot, bewId: bewIdOf(personality, race) });
    const outcome = screen.act({ type: 'changePersonality', bewId, personality });
    return outcome.ok ? null : outcome.reason;
  };
  const addFace = (code: PersonalityCode, area: Box): void => {
    const isTall = area.height >= TALL_TILE.height;
    const tile = atMost(area, isTall ? TALL_TILE : WIDE_TILE);
    const priceTag = isTall
      ? box(middle(tile).x - 24, tile.y + 70, 49, 16)
      : box(tile.x + tile.width - 52, tile.y + 38, 49, 16);
    const price = code === personalityOf(bewId) ? t('bew.present') : isFree ? null : BEW.shop.personalityPrice;
    const button = addButton(layer, {
      id: `temper-${code}`,
      box: area,
      skin: 'card',
      spoken: `${temperWords(code)} ${typeof price === 'number' ? t('bew.price', { price }) : (price ?? '')}`,
      previewFirst: true,
      sound: null,
      onFocus: () => detail.note(temperWords(code), t('bew.passRule', { turns: TURNS_BEFORE_PASSING })),
      onPress: () => {
        const reason = change(code);
        if (reason) return detail.refuse(reason);
        mixer.play(isFree ? 'bewPlace' : 'rewbs');
        announce(`${bewName(bewId)}: ${temperWords(code)}`);
        onBack();
      },
    });
    button.face.add([
      new Figure(screen, tile.x + (isTall ? 38 : 29), tile.y + 54, bewIdOf(code, race)),
      new Label(screen, box(tile.x + 3, tile.y + 56, tile.width - 6, 14), t(BEW.personalities[code].name), {
        align: 'centre',
      }),
    ]);
    badge(button, tile.x + tile.width - (isTall ? 16 : 27), tile.y + 17, `bews:temper/${code}`);
    if (price !== null) addPrice(button, priceTag, price, screen.tavern.rewbs);
  };
  addGrid(layer, {
    id: 'tempers',
    area: wholeBands().body,
    cell: TILE,
    most: { width: 156, height: 104 },
    gap: 4,
    items: PersonalityCode.options,
    idOf: (code) => `temper-${code}`,
    startAt: PersonalityCode.options.indexOf(personalityOf(bewId)),
    draw: addFace,
  }).focus();
}
