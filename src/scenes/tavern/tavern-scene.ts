import type Phaser from 'phaser';
import { needTexts } from '../../platform/language';
import { mixer } from '../../platform/mixer';
import { ROOM } from '../../platform/view';
import type { Outcome } from '../../rules/common/outcome';
import { visitOf, type GuestAction } from '../../rules/progress/taverns';
import type { Bout, Night, Room, Stay, Tavern, TavernEvent, TavernReason, Visit } from '../../rules/tavern';
import { addSprite } from '../../ui/art';
import { COLOURS } from '../../ui/colours';
import { Layer, type LayerOptions } from '../../ui/layer';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { showBuilder } from './builder/builder';
import { showMatch } from './match/match';
import { showReport } from './match/report';
import { showResult } from './match/result';
import { studyOf } from './match/studies';
import { showDraft } from './night/draft';
import { openNightLink } from './night/invitation';
import { showNightEnd } from './night/night-end';
import { showNights } from './night/nights';
import { showPrize } from './night/prize';
import { showCollection } from './rooms/collection';
import { showCover } from './rooms/cover';
import { showGreeting } from './rooms/greeting';
import { showHall } from './rooms/hall';
import { showLadder } from './rooms/ladder';
import { showShop } from './rooms/shop';
import { showTemper } from './rooms/temper';
import type { RoomNamed, Showing, TavernScreen } from './screen';
import { openTeamLink } from './sharing';

// prettier-ignore
const CANDLES = [[284, 84], [308, 87], [332, 87], [356, 84], [134, 118], [497, 189]] as const;
/** At this pace a study is over within a second, which is about as soon as the report can be reached. */
const STUDY_STEPS_A_FRAME = 2;
const DIM_UNDER_LOG = 0.55;

/** How each room is drawn, and how far the hall dims behind it. */
const ROOMS: {
  [Name in Room['name']]: [show: (screen: TavernScreen, room: RoomNamed<Name>) => void, dim: number];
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
  nights: [showNights, 0.3],
  draft: [showDraft, 0.3],
  prize: [showPrize, 0.55],
  nightEnd: [showNightEnd, 0.15],
};

function freshShowing(): Showing {
  return { tab: 'bews', index: 0, furthest: 0, held: false, reading: false, counted: false };
}

/** The Tavern, from the title or from a door on the road. It shows the room that the state names, before one hall. */
export class TavernScene extends GameScene implements TavernScreen {
  speed: number | undefined;
  showing = freshShowing();
  private layers: Layer[] = [];
  private dimmer!: Phaser.GameObjects.Rectangle;

  get tavern(): Tavern {
    return this.app.game.state.tavern;
  }

  get stay(): Stay {
    return this.app.game.state.stay;
  }

  get bout(): Bout {
    if (!this.stay.bout) throw new Error('No match has been played');
    return this.stay.bout;
  }

  get night(): Night {
    if (!this.tavern.night) throw new Error('No night has begun');
    return this.tavern.night;
  }

  get door(): Visit | null {
    const { outside } = this.app.game;
    return outside && visitOf(outside);
  }

  override get room(): Room {
    return this.stay.room;
  }

  needs(): Needs {
    return { atlases: ['tavern', 'bews', 'bew-cards', 'keepers'], sounds: ['bew'], music: 'tavern' };
  }

  go(room: Room, focusedId?: string): void {
    this.act({ type: 'goToRoom', room });
    Layer.top?.focus(focusedId);
  }

  layer(options?: LayerOptions): Layer {
    const layer = new Layer(this, options);
    this.layers.push(layer);
    return layer;
  }

  act(action: GuestAction): Outcome<TavernEvent, TavernReason> {
    return this.app.game.dispatch({ type: 'tavern', action }) as Outcome<TavernEvent, TavernReason>;
  }

  leave(): void {
    this.app.game.dispatch(this.door ? { type: 'leaveTavern' } : { type: 'goTo', place: 'title' });
  }

  override onInterrupted(): void {
    if (this.room.name === 'match' && !this.showing.held) void this.app.open('pause');
  }

  /** The report's reruns are played while the match is watched, so that nobody waits for them. */
  override update(): void {
    const { bout } = this.stay;
    for (let step = 0; bout && step < STUDY_STEPS_A_FRAME; step++) studyOf(bout.log).advance();
  }

  /** The hall and its fire stay as they are. */
  override redraw(again: boolean): void {
    this.showRoom(again);
  }

  override prepare(): Promise<void> {
    return needTexts('tavern');
  }

  protected build(again: boolean): void {
    this.addRoom('tavern:room');
    addSprite(this, 166, 180, 'tavern:fire');
    CANDLES.forEach(([x, y], index) =>
      addSprite(this, x, y, 'tavern:candle').anims.setProgress(index / CANDLES.length),
    );
    this.dimmer = this.add.rectangle(0, 0, ROOM.width, ROOM.height, COLOURS.ink).setOrigin(0);
    if (!again && !this.door) {
      openNightLink(this);
      openTeamLink(this);
    }
    this.showRoom(again);
  }

  private showRoom(again: boolean): void {
    for (const layer of this.layers.splice(0)) layer.destroy();
    this.time.removeAllEvents();
    this.tweens.killAll();
    this.pace.setSpeed(1);
    // A jingle may have been cut short.
    mixer.duck(1);
    if (!again) this.showing = freshShowing();
    const [show, dim] = ROOMS[this.room.name];
    this.dimmer.setAlpha(this.showing.reading ? DIM_UNDER_LOG : dim);
    (show as (screen: TavernScreen, room: Room) => void)(this, this.room);
  }
}
