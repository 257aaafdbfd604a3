import Phaser from 'phaser';
import { GOODS } from '../../content/road';
import { t } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { lookUp } from '../../rules/common/lists';
import type { Mishap, RoadEvent } from '../../rules/road/events';
import { TILE } from '../../rules/road/level';
import { isAccident } from '../../rules/road/people/person';
import { addIcon } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import type { ColourName } from '../../ui/colours';
import { announce } from '../../ui/html/announce';
import { pixels } from '../../views/glide';
import type { Hud } from './hud/hud';
import { DEPTH } from '../../views/road/depth';
import { burst, floatWords, playAt, type Sight } from '../../views/road/sight';

/** Coins taken within this many ticks of each other climb a scale. */
const RUN_TICKS = 50;
/** It comes every few screens, and lies over the road. */
const FOUNTAIN_TOAST_MS = 1300;
/** These coins lie on the road, or fly to the thief. */
const SEEN_TO_GO: readonly Mishap[] = ['baker', 'barrel', 'magpie', 'tax', 'pickpocket', 'ghost', 'piggyBank'];
const SCALE = [1, 9 / 8, 5 / 4, 4 / 3, 3 / 2, 5 / 3];

/** The sparks, sounds and numbers for events that belong to no one figure. */
export class Reactions {
  private coinRun = { length: 0, tick: -Infinity };

  constructor(
    private readonly sight: Sight,
    private readonly hud: Hud,
  ) {}

  react(event: RoadEvent): void {
    const { sight, hud } = this;
    const knight = pixels(sight.road.knight.body);
    const { x, y } = 'at' in event ? pixels(event.at) : { x: knight.x, y: knight.y - 12 };
    switch (event.type) {
      case 'coinsGained':
        this.clink(event.coins);
        burst(sight, x, y, 'effects:fx/sparkle');
        hud.collect(x, y, event.coins);
        break;
      case 'coinsStolen':
        mixer.play('hurt');
        mixer.play(event.by === 'witch' ? 'hex' : event.by === 'baker' ? 'coinsScatter' : 'coinsLost');
        sight.scene.pace.shake(3, 160);
        if (event.by === 'witch') burst(sight, x, y, 'effects:fx/hex');
        else if (!SEEN_TO_GO.includes(event.by)) this.spill(x, y, event.coins);
        this.pay(event.coins);
        break;
      case 'theftBlocked':
        if (sight.scene.app.game.errand) break;
        mixer.play(sight.road.knight.potionTicks.shieldPotion > 0 ? 'shieldBlock' : 'block');
        burst(sight, x, y + 2, 'effects:fx/shield');
        this.float(t('road.blocked'), 'blue');
        break;
      case 'almsGiven':
      case 'debtPaid':
      case 'switchWorked':
        this.pay(event.coins);
        break;
      case 'goodBought':
        mixer.play('sale');
        if (!event.useless) this.drinkPotion(x, y);
        this.pay(event.coins);
        hud.toast(t(lookUp(GOODS, event.good).name), artFor(`things:good/${event.good}`));
        break;
      case 'drinkBought':
        mixer.play('sale');
        mixer.play('gulp');
        this.pay(event.coins);
        hud.toast(t('road.drink'), 'hazards:tankard');
        break;
      case 'breadBatted':
      case 'spellBatted':
        mixer.play(event.type === 'breadBatted' ? 'breadBat' : 'spellBat', { vary: 0.06 });
        burst(sight, x, y, 'effects:fx/hit');
        sight.scene.pace.shake(2, 90);
        break;
      case 'breadBroke':
        playAt(sight, x, 'breadBreak', { vary: 0.12 });
        burst(sight, x, y - 4, 'hazards:bread/crumbs');
        break;
      case 'coinsVanished':
        playAt(sight, x, 'coinsVanish');
        burst(sight, x, y - 5, 'effects:fx/poof');
        break;
      case 'warned':
        this.warnOfChase(event.id);
        break;
      case 'chaseEscaped':
        hud.shout(t('road.escaped'), 'lime');
        break;
      case 'frogMended':
        burst(sight, x, y - 5, 'effects:fx/hex');
        break;
      case 'frogCaught':
        mixer.play('croak', { rate: 1.4 });
        hud.toast(t(lookUp(GOODS, 'frog').name), 'things:good/frog');
        break;
      case 'beaten':
        playAt(sight, x, event.by === 'bounce' ? 'bounce' : 'hit', { vary: 0.06 });
        playAt(sight, x, 'dizzy', { volume: 0.7 });
        burst(sight, x, y, 'effects:fx/hit');
        if (!isAccident(event.by)) sight.scene.pace.shake(2, 90);
        break;
      case 'ranOff':
        mixer.play('flee', { volume: 0.5 });
        break;
      case 'parried':
      case 'spellReturned':
        mixer.play('block');
        burst(sight, x, y, 'effects:fx/hit');
        break;
      case 'spellEnded':
        burst(sight, x, y, 'effects:fx/hex');
        break;
      case 'croaked':
        playAt(sight, x, 'croak', { vary: 0.25, volume: 0.7 });
        break;
      case 'fell':
        if (event.into !== 'spikes') mixer.play(event.into === 'water' ? 'splash' : 'fall');
        if (event.into === 'water')
          burst(sight, x, Math.floor((knight.y - 8) / TILE) * TILE + 3, 'effects:fx/splash').setOrigin(0.5, 1);
        break;
      case 'secretFound':
        mixer.play('secret');
        hud.toast(t('road.secret'), 'ui:secret');
        break;
      case 'fountainReached':
        void this.tellOfFountain();
        break;
      case 'wallBroken':
        mixer.play('rubble');
        sight.map.removeTile(event.column, event.row);
        burst(sight, (event.column + 0.5) * TILE, (event.row + 0.5) * TILE, 'effects:fx/rubble');
        sight.scene.pace.shake(3, 160);
        break;
      case 'battleWanted':
        mixer.play('encounter');
        break;
      case 'bewWanted':
      case 'bakeryEntered':
        mixer.play('door');
        break;
    }
  }

  /** It says that the game is saved only once it is. */
  private async tellOfFountain(): Promise<void> {
    const { game } = this.sight.scene.app;
    const isSaved = !game.isTrial && (await game.saved());
    if (this.hud.isOpen)
      this.hud.toast(t(isSaved ? 'road.fountainSaved' : 'road.fountain'), 'ui:tick', FOUNTAIN_TOAST_MS);
  }

  private drinkPotion(x: number, y: number): void {
    // A vendor sells potions on a road that has nothing else from this bank.
    mixer.loadBank('hazards');
    mixer.play('potion');
    burst(this.sight, x, y, 'effects:fx/sparkle');
    burst(this.sight, x, y + 11, 'effects:fx/ring');
  }

  private warnOfChase(id: number): void {
    const placed = this.sight.level.placed.find((other) => other.id === id);
    if (placed?.kind === 'Chase')
      this.hud.shout(t(placed.properties.look === 'dough' ? 'road.climb' : 'road.run'), 'gold');
  }

  private clink(coins: number): void {
    const { tick } = this.sight.road;
    this.coinRun = { length: tick - this.coinRun.tick < RUN_TICKS ? this.coinRun.length + 1 : 0, tick };
    mixer.play(coins >= 5 ? 'bigCoin' : 'coin', { rate: SCALE[Math.min(this.coinRun.length, SCALE.length - 1)] });
  }

  private pay(coins: number): void {
    if (coins === 0) return;
    this.float(`−${coins}`, 'salmon');
    this.hud.wince();
    announce(t('road.paid', { count: coins, left: this.sight.road.knight.purse }));
  }

  private float(words: string, colour: ColourName): void {
    floatWords(this.sight, pixels(this.sight.road.knight.body), words, colour);
  }

  /** These coins are gone: they only fall out of sight. */
  private spill(x: number, y: number, coins: number): void {
    const { scene } = this.sight;
    for (let index = 0; index < Math.min(coins, 8); index++) {
      const coin = addIcon(scene, x, y, 'things:coin/flying').setDepth(DEPTH.effects);
      const [across, up] = [Phaser.Math.Between(-40, 40), Phaser.Math.Between(90, 140)];
      const fly = (share: number): void => {
        coin
          .setPosition(Math.round(x + across * share), Math.round(y - up * share * (1 - share * 1.15)))
          .setAlpha(share > 0.75 ? 0.5 : 1);
      };
      void scene.pace.run(520, fly).then(() => coin.destroy());
    }
  }
}
