import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { type ManageAction, type Monster, newMonster, traderSpecies } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, type Box, centred, middle } from '../../../ui/box';
import { confirm } from '../../../ui/dialogue';
import { Label } from '../../../ui/label';
import { addRibbon } from '../../battle/story/banner';
import { monsterName } from '../../battle/words';
import { BODY, type Page, type Screen } from '../binder';
import { addKind, addPortrait, sheetArt, TILE, tileFace, tileOptions } from '../../monstrinho';
import { type BinderOwner, objection } from '../owner';
import { Shelf } from '../shelf';
import { bringIn } from './box';
import { Merchant } from './merchant';
import { welcome } from './welcome';

const CORNER = box(BODY.x, BODY.y, 98, 127);
const TABLE = box(BODY.x + 102, BODY.y, 290, 127);
const GIFT: ManageAction = { type: 'takeGift' };

export function giftIsReady(host: BinderOwner): boolean {
  return objection(host, GIFT) === null;
}

function offerFor({ player }: BinderOwner, given: Monster): Monster | null {
  const species = traderSpecies(player, given.rarity, MONSTRINHOMON);
  return species ? newMonster(species, given.level, MONSTRINHOMON) : null;
}

function addSide({ scene, details }: Page, side: 'youGive' | 'youGet', monster: Monster | null): void {
  const x = middle(TABLE).x + (side === 'youGive' ? -70 : 72);
  const slot = centred(x, TABLE.y + 12, 96, 78);
  if (monster) {
    addPortrait(scene, details, slot, sheetArt(monster, 'idle'), (sprite) => sprite.setFlipX(side === 'youGet'));
    const name = `${monsterName(monster)}, ${t('battle.level', { level: monster.level })}`;
    details.label(centred(x, TABLE.y + 91, 132, 13), name, { colour: 'darkRed', align: 'centre' });
    addKind(details, x - 65, TABLE.y + 104, monster);
  } else {
    details.panel(slot, 'slot');
    details.icon(x, middle(slot).y, 'ui:lock');
  }
  const tag = centred(x, TABLE.y - 1, 76, 15);
  details.panel(tag, 'ribbon');
  details.label(tag, t(`courtyard.${side}`), { size: 'small', outlined: true, align: 'centre', valign: 'middle' });
}

/** Swaps a monstrinho of another class for one of the player's own. A scene that shows it needs the `courtyard` atlas. */
export class TraderScreen implements Screen {
  readonly id = 'trader';
  readonly icon = 'icons:menu/trader';
  private readonly shelf = new Shelf({ ...TILE, x: BODY.x + 29, y: BODY.y + BODY.height - TILE.height });
  private readonly trader: Merchant;

  constructor(host: BinderOwner) {
    this.trader = new Merchant(
      'courtyard:trader/idle',
      giftIsReady(host)
        ? ['courtyard.traderGift']
        : ['courtyard.traderHello1', 'courtyard.traderHello2', 'courtyard.traderHello3'],
    );
  }

  title(): string {
    return t('courtyard.trader');
  }

  draw(page: Page): void {
    const { host, layer, details } = page;
    const { player } = host;
    const others = [...player.team, ...player.box].filter((monster) => monster.class !== player.class);
    this.trader.draw(page, CORNER);
    layer.panel(TABLE);
    details.icon(middle(TABLE).x, TABLE.y + 30, this.icon);
    details.label(box(TABLE.x + 24, TABLE.y + 44, TABLE.width - 48, 60), t('courtyard.howToTrade'), {
      align: 'centre',
      valign: 'middle',
    });
    this.shelf.draw(page, giftIsReady(host) ? ['gift' as const, ...others] : others, (offer, area) =>
      offer === 'gift' ? this.addGift(page, area) : this.addSwap(page, area, offer),
    );
    page.hint(t(others.length > 0 ? 'courtyard.pickToTrade' : 'courtyard.nothingToTrade'));
  }

  private addGift(page: Page, area: Box): void {
    const { scene, details } = page;
    const { face } = page.button({
      id: 'gift',
      box: area,
      skin: 'go',
      spoken: `${t('courtyard.gift')} ${t('courtyard.giftHint')}`,
      onFocus: () => {
        const { x, y } = middle(TABLE);
        details.clear();
        const rays = details.icon(x, y, 'battle:fx/evolve');
        if (page.flair.gentle) rays.stop();
        details
          .icon(x, y, 'battle:orb/orbeRaro/shake')
          .play({ key: 'battle:orb/orbeRaro/shake', repeat: -1, repeatDelay: 500 });
        for (const side of [-1, 1])
          details
            .icon(x + side * 84, y + side * 18, 'battle:fx/twinkle')
            .play({ key: 'battle:fx/twinkle', repeat: -1 });
        addRibbon(details, centred(x, TABLE.y + TABLE.height - 34, 110, 26), t('courtyard.gift'));
        page.hint(t('courtyard.giftHint'));
      },
      onPress: () => void this.receive(page, GIFT),
    });
    face.add([
      addIcon(scene, middle(area).x, area.y + 15, 'icons:item/orbeRaro'),
      new Label(scene, box(area.x + 2, area.y + 25, area.width - 4, 12), t('courtyard.gift'), {
        size: 'small',
        outlined: true,
        align: 'centre',
      }),
    ]);
  }

  private addSwap(page: Page, area: Box, given: Monster): void {
    const { scene, host, details } = page;
    const action: ManageAction = { type: 'trade', monster: given.id };
    const got = offerFor(host, given);
    const names = { given: monsterName(given), got: got ? monsterName(got) : '' };
    const refusal = objection(host, action);
    const hint = refusal ?? t('courtyard.tradeHint', names);
    const options = tileOptions(given, area);
    const { face } = page.button({
      ...options,
      spoken: `${options.spoken} ${hint}`,
      previewFirst: true,
      refusal,
      onFocus: () => {
        details.clear();
        addSide(page, 'youGive', given);
        addSide(page, 'youGet', got);
        details.icon(middle(TABLE).x + 1, TABLE.y + 52, got ? this.icon : 'ui:cross');
        page.hint(hint);
      },
      onPress: () =>
        void confirm(scene, t('courtyard.tradeAsk', names)).then((yes) =>
          yes ? this.receive(page, action) : undefined,
        ),
    });
    face.add(tileFace(scene, area, given));
  }

  private async receive(page: Page, action: ManageAction): Promise<void> {
    const [event] = page.keep(action);
    if (event?.type !== 'received') return;
    this.trader.say(event.given ? 'courtyard.traderThanks' : 'courtyard.traderGave');
    await welcome(page, event);
    page.redraw();
    // A fighter in the box would neither fight nor grow.
    if (event.home === 'box') bringIn(page, event.monster);
  }
}
