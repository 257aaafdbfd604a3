import type Phaser from 'phaser';
import { view } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import type { Shop } from '../../../rules/morning/basket';
import { addIcon, type Art } from '../../../ui/art';
import { box, centred, type Box } from '../../../ui/box';
import type { ColourName } from '../../../ui/colours';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import { alphaOver, knightOnScreen } from '../../../views/road/clearance';
import { pixels } from '../../../views/glide';
import type { Frame, Sight } from '../../../views/road/sight';
import { OrderGauge } from './order-gauge';
import { PotionGauges } from './potion-gauges';

type Sprite = Phaser.GameObjects.Sprite;

const FLIGHT_MS = 380;
const COUNT_MS = 45;
export const TOAST_MS = 2200;
const SHOUT_MS = 1200;
const SHOUT_ASIDE = 112;

export function besideThePurse(): Box {
  return box(view.left + 61, view.top + 4, 124, 24);
}

/** The purse, the order, and what is called out over the road. */
export class Hud {
  private readonly layer: Layer;
  private readonly purse: Sprite;
  private readonly coins: Label;
  private readonly order: OrderGauge | undefined;
  private readonly potions: PotionGauges;
  private readonly corner = { x: view.left + 4, y: view.top + 4 };
  private toasted: Phaser.GameObjects.Container | undefined;
  private shouted: Phaser.GameObjects.Container | undefined;
  private shownCoins = 0;
  private inFlight = 0;
  private countMs = 0;
  private winceMs = 0;

  constructor(
    private readonly sight: Sight,
    /** An errand has none. */
    shop: Shop | undefined,
  ) {
    const layer = (this.layer = new Layer(sight.scene, { passive: true }));
    const { x, y } = this.corner;
    layer.panel(box(x, y, 54, 24), 'glass');
    this.purse = layer.icon(x + 12, y + 12, 'ui:purse');
    this.coins = layer.label(box(x + 21, y + 3, 29, 16), '', { size: 'title', outlined: true, align: 'centre' });

    this.order = shop && new OrderGauge(layer, besideThePurse(), shop);
    this.potions = new PotionGauges(sight.scene, layer, x, y + 27);
    this.showCoins(sight.road.knight.purse);
  }

  get isOpen(): boolean {
    return this.layer.isOpen;
  }

  /** A coin arcs from a place on the road to the purse, which counts it on arrival. */
  collect(x: number, y: number, coins: number): void {
    const { scene } = this.sight;
    const { scrollX, scrollY } = scene.cameras.main;
    const from = { x: x - scrollX + view.left, y: y - scrollY + view.top };
    const coin = this.layer.icon(from.x, from.y, 'things:coin/flying');
    const fly = (share: number): void => {
      const across = from.x + (this.purse.x - from.x) * share * share;
      coin.setPosition(Math.round(across), Math.round(from.y + (this.purse.y - from.y) * share));
    };
    this.inFlight += coins;
    void scene.pace.run(FLIGHT_MS, fly, 'Sine.InOut').then(() => {
      this.inFlight -= coins;
      coin.destroy();
    });
  }

  wince(): void {
    this.winceMs = 500;
  }

  /** One large word that drops in at the top, on the side where the knight is not. */
  shout(words: string, colour: ColourName): void {
    const { scene, road } = this.sight;
    this.shouted?.destroy();
    const label = new Label(scene, centred(0, 0, 160, 18), words, {
      size: 'title',
      outlined: true,
      colour,
      align: 'centre',
    });
    const top = view.top + 44;
    const isKnightLeft = knightOnScreen(scene, pixels(road.knight.body)).x < view.width / 2;
    const x = ROOM.centreX + (isKnightLeft ? SHOUT_ASIDE : -SHOUT_ASIDE);
    const shout = (this.shouted = this.layer.add(scene.add.container(x, top, [label]).setScale(2)));
    shout.setSize(2 * label.width, 2 * label.height);
    void scene.pace.run(300, (share) => shout.setY(Math.round(top - 12 * (1 - share))), 'Bounce.Out');
    scene.time.delayedCall(SHOUT_MS, () => shout.destroy());
    announce(words);
  }

  /** A short line under the purse. */
  toast(words: string, icon: Art, shownMs = TOAST_MS): void {
    const { scene } = this.sight;
    this.toasted?.destroy();
    const label = new Label(scene, centred(9, 3, 300, 16), words, {
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });
    const width = 2 * Math.ceil(label.width / 2) + 34;
    const parts = [addPanel(scene, centred(0, 0, width, 22), 'glass'), addIcon(scene, 13 - width / 2, 11, icon), label];
    const toast = (this.toasted = this.layer.add(scene.add.container(ROOM.centreX, view.bottom - 30, parts)));
    toast.setSize(width, 22);
    scene.time.delayedCall(shownMs, () => toast.destroy());
    announce(words);
  }

  draw({ elapsedMs, knight }: Frame): void {
    this.thinOver(knightOnScreen(this.sight.scene, knight));
    const { purse, potionTicks } = this.sight.road.knight;
    const gap = Math.max(0, purse - this.inFlight) - this.shownCoins;
    if ((this.countMs -= elapsedMs) <= 0 && gap !== 0) {
      this.countMs = COUNT_MS;
      this.showCoins(this.shownCoins + Math.sign(gap) * Math.ceil(Math.abs(gap) / 6));
    }
    this.winceMs -= elapsedMs;
    const wincing = this.winceMs > 0;
    const lastChance = purse <= this.sight.level.morning.theft;
    this.coins.setColour(wincing || lastChance ? 'salmon' : this.countMs > -80 ? 'gold' : 'white');
    const trembles = wincing || (lastChance && this.winceMs % 900 < -600);
    this.purse.setPosition(
      this.corner.x + 12 + (trembles ? Math.round(Math.sin(this.winceMs / 18)) : 0),
      this.corner.y + (this.countMs > 0 ? 11 : 12),
    );
    this.potions.draw(potionTicks);
  }

  private thinOver(figure: Box): void {
    for (const words of [this.shouted, this.toasted]) {
      if (!words?.active) continue;
      words.setAlpha(alphaOver(centred(words.x - view.left, words.y - view.top, words.width, words.height), figure));
    }
  }

  private showCoins(coins: number): void {
    this.coins.setWords(String(coins));
    this.order?.show(coins);
    this.shownCoins = coins;
  }
}
