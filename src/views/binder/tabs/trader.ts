import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import { type ManageAction, type Monster, newMonster, TEAM_SIZE, traderSpecies } from '../../../rules/monstrinhomon';
import { addIcon } from '../../../ui/art';
import { box, type Box, centred, middle } from '../../../ui/box';
import { confirm } from '../../../ui/dialogue';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost, columns, REST, rows } from '../../../ui/layout';
import { addRibbon } from '../../battle/story/banner';
import { monsterName } from '../../battle/words';
import type { Page, Screen } from '../binder';
import { addKind, addPortrait, LARGE_TILE, sheetArt, TILE, tileFace, tileId, tileOptions } from '../../monstrinho';
import { type BinderOwner, objection } from '../owner';
import { bringIn } from './box';
import { Merchant } from './merchant';
import { welcome } from './welcome';

/** What is drawn on the trader's table keeps to its middle. */
const DISPLAY = { width: 290, height: 127 };
const GIFT: ManageAction = { type: 'takeGift' };

export function giftIsReady(owner: BinderOwner): boolean {
  return objection(owner, GIFT) === null;
}

function offerFor({ player }: BinderOwner, given: Monster): Monster | null {
  const species = traderSpecies(player, given.rarity, MONSTRINHOMON);
  return species ? newMonster(species, given.level, MONSTRINHOMON) : null;
}

function addSide({ scene, details }: Page, display: Box, side: 'youGive' | 'youGet', monster: Monster | null): void {
  const x = middle(display).x + (side === 'youGive' ? -70 : 72);
  const slot = centred(x, display.y + 12, 96, 78);
  if (monster) {
    addPortrait(scene, details, slot, sheetArt(monster, 'idle'), (sprite) => sprite.setFlipX(side === 'youGet'));
    const name = `${monsterName(monster)}, ${t('battle.level', { level: monster.level })}`;
    details.label(centred(x, display.y + 91, 132, 13), name, { colour: 'darkRed', align: 'centre' });
    addKind(details, x - 65, display.y + 104, monster);
  } else {
    details.panel(slot, 'slot');
    details.icon(x, middle(slot).y, 'ui:lock');
  }
  const tag = centred(x, display.y - 1, 76, 15);
  details.panel(tag, 'ribbon');
  details.label(tag, t(`courtyard.${side}`), { size: 'small', outlined: true, align: 'centre', valign: 'middle' });
}

/** Swaps a monstrinho of another class for one of the player's own. A scene that shows it needs the `courtyard` atlas. */
export class TraderScreen implements Screen {
  readonly id = 'trader';
  readonly icon = 'icons:menu/trader';
  private readonly trader: Merchant;

  constructor(owner: BinderOwner) {
    this.trader = new Merchant(
      'courtyard:trader/idle',
      giftIsReady(owner)
        ? ['courtyard.traderGift']
        : ['courtyard.traderHello1', 'courtyard.traderHello2', 'courtyard.traderHello3'],
    );
  }

  title(): string {
    return t('courtyard.trader');
  }

  draw(page: Page): void {
    const { owner, layer, details } = page;
    const { player } = owner;
    const others = [...player.team, ...player.box].filter((monster) => monster.class !== player.class);
    const { body } = page.frame;
    const [top, shelf] = rows(body, [DISPLAY.height + Math.floor((body.height - 172) / 3), REST], 3);
    const [corner, table] = columns(top, [REST, { share: 3 }], 4);
    const display = atMost(table, DISPLAY);
    this.trader.draw(page, corner);
    layer.panel(table);
    details.icon(middle(display).x, display.y + 30, this.icon);
    details.label(box(display.x + 24, display.y + 44, display.width - 48, 60), t('courtyard.howToTrade'), {
      align: 'centre',
      valign: 'middle',
    });
    addGrid(layer, {
      id: 'offers',
      area: shelf,
      cell: TILE,
      most: LARGE_TILE,
      items: giftIsReady(owner) ? ['gift' as const, ...others] : others,
      roomFor: TEAM_SIZE,
      idOf: (offer) => (offer === 'gift' ? offer : tileId(offer)),
      draw: (offer, area) =>
        offer === 'gift' ? this.addGift(page, display, area) : this.addSwap(page, display, area, offer),
      drawEmpty: (area) => layer.panel(area, 'darkSlot').setAlpha(0.3),
    });
    page.hint(t(others.length > 0 ? 'courtyard.pickToTrade' : 'courtyard.nothingToTrade'));
  }

  private addGift(page: Page, display: Box, area: Box): void {
    const { scene, details } = page;
    const { face } = page.button({
      id: 'gift',
      box: area,
      skin: 'go',
      spoken: `${t('courtyard.gift')} ${t('courtyard.giftHint')}`,
      onFocus: () => {
        const { x, y } = middle(display);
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
        addRibbon(details, centred(x, display.y + display.height - 34, 110, 26), t('courtyard.gift'));
        page.hint(t('courtyard.giftHint'));
      },
      onPress: () => void this.receive(page, GIFT),
    });
    face.add([
      addIcon(scene, middle(area).x, middle(area).y - 6, 'icons:item/orbeRaro'),
      new Label(scene, box(area.x + 2, middle(area).y + 4, area.width - 4, 12), t('courtyard.gift'), {
        size: 'small',
        outlined: true,
        align: 'centre',
      }),
    ]);
  }

  private addSwap(page: Page, display: Box, area: Box, given: Monster): void {
    const { scene, owner, details } = page;
    const action: ManageAction = { type: 'trade', monster: given.id };
    const got = offerFor(owner, given);
    const names = { given: monsterName(given), got: got ? monsterName(got) : '' };
    const refusal = objection(owner, action);
    const hint = refusal ?? t('courtyard.tradeHint', names);
    const options = tileOptions(given, area);
    const { face } = page.button({
      ...options,
      spoken: `${options.spoken} ${hint}`,
      previewFirst: true,
      refusal,
      onFocus: () => {
        details.clear();
        addSide(page, display, 'youGive', given);
        addSide(page, display, 'youGet', got);
        details.icon(middle(display).x + 1, display.y + 52, got ? this.icon : 'ui:cross');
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
