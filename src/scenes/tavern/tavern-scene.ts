import type Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import type { Outcome } from '../../rules/common/outcome';
import { actorWithId, keeperPrize } from '../../rules/road/returns';
import {
  matchToResume,
  type Tavern,
  type TavernAction,
  type TavernEvent,
  type TavernReason,
  type Visit,
} from '../../rules/tavern';
import { addSprite } from '../../ui/art';
import { COLOURS } from '../../ui/colours';
import { Layer, type LayerOptions } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { showBuilder } from './builder/builder';
import { boutOf, watching } from './match/bout';
import { showMatch } from './match/match';
import { showReport } from './match/report';
import { showResult } from './match/result';
import { showCollection } from './rooms/collection';
import { newDuel, showCover } from './rooms/cover';
import { showGreeting } from './rooms/greeting';
import { showHall } from './rooms/hall';
import { showLadder } from './rooms/ladder';
import { showShop } from './rooms/shop';
import { showTemper } from './rooms/temper';
import type { Duel, TavernScreen, TavernRoom, RoomNamed } from './screen';
import { linkedChallenge } from './sharing';

// prettier-ignore
const CANDLES = [[284, 84], [308, 87], [332, 87], [356, 84], [134, 118], [497, 189]] as const;

/** How each screen is drawn, and how far the room dims behind it. */
const SCREENS: {
  [Name in TavernRoom['name']]: [show: (host: TavernScreen, screen: RoomNamed<Name>) => void, dim: number];
} = {
  hall: [showHall, 0],
  greeting: [showGreeting, 0],
  cover: [showCover, 0],
  match: [showMatch, 0],
  result: [showResult, 0],
  ladder: [showLadder, 0.55],
  shop: [showShop, 0.3],
  collection: [showCollection, 0.55],
  temper: [showTemper, 0.55],
  builder: [showBuilder, 0.65],
  report: [showReport, 0.55],
};

/** The Tavern, from the title or from a door on the road. It shows one screen at a time, in the same room. */
export class TavernScene extends GameScene implements TavernScreen {
  speed: number | undefined;
  duel: Duel = newDuel();
  private screen: TavernRoom = { name: 'hall' };
  private layers: Layer[] = [];
  private dimmer!: Phaser.GameObjects.Rectangle;

  get tavern(): Tavern {
    return this.app.game.state.tavern;
  }

  get door(): Visit | null {
    const { game } = this.app;
    if (game.state.place !== 'campaign') return null;
    const { road, phase } = game.campaign;
    if (!road || phase.name !== 'bew') return null;
    const { level } = game.context;
    const actor = actorWithId(road, level, phase.id);
    const hasPaid = actor?.kind === 'Tavern' && actor.beaten;
    return { keeper: phase.keeper, tick: road.tick, prize: hasPaid ? 0 : keeperPrize(level) };
  }

  needs(): Needs {
    return { atlases: ['tavern', 'bews', 'bew-cards', 'keepers'], sounds: ['bew'], music: 'tavern' };
  }

  go(screen: TavernRoom, focusedId?: string): void {
    for (const layer of this.layers.splice(0)) layer.destroy();
    this.time.removeAllEvents();
    this.tweens.killAll();
    this.pace.setSpeed(1);
    // A jingle may have been cut short.
    mixer.duck(1);
    this.screen = screen;
    const [show, dim] = SCREENS[screen.name];
    this.dimmer.setAlpha(dim);
    (show as (host: TavernScreen, shown: TavernRoom) => void)(this, screen);
    Layer.top?.focus(focusedId);
  }

  layer(options?: LayerOptions): Layer {
    const layer = new Layer(this, options);
    this.layers.push(layer);
    return layer;
  }

  act(action: TavernAction): Outcome<TavernEvent, TavernReason> {
    return this.app.game.dispatch({ type: 'tavern', action }) as Outcome<TavernEvent, TavernReason>;
  }

  leave(): void {
    this.app.game.dispatch(this.door ? { type: 'leaveTavern' } : { type: 'goTo', place: 'title' });
  }

  override onInterrupted(): void {
    if (this.screen.name === 'match' && !this.screen.playback.held) void this.app.open('pause');
  }

  protected build(again: boolean): void {
    this.addRoom('tavern:room');
    addSprite(this, 166, 180, 'tavern:fire');
    CANDLES.forEach(([x, y], index) =>
      addSprite(this, x, y, 'tavern:candle').anims.setProgress(index / CANDLES.length),
    );
    this.dimmer = this.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink).setOrigin(0);
    this.go(again ? this.screen : this.entrance());
  }

  private entrance(): TavernRoom {
    const { door, tavern } = this;
    const linked = door ? null : linkedChallenge(this);
    if (linked) return linked;
    const match = matchToResume(tavern, door);
    if (match) return watching(boutOf(match));
    return door ? { name: 'greeting', keeper: door.keeper } : { name: 'hall' };
  }
}
