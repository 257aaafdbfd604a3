import Phaser from 'phaser';
import type { Game } from '../../game/game';
import type { Games } from '../../game/games';
import { t } from '../../platform/language';
import type { Bank, Piece } from '../../platform/mixer';
import { view } from '../../platform/screen';
import { ROOM } from '../../platform/view';
import { addSprite, loadAtlases, type Art } from '../../ui/art';
import { box } from '../../ui/box';
import { addButton, BUTTON_HEIGHT } from '../../ui/button';
import { withRetry } from '../../ui/html/message';
import { Layer } from '../../ui/layer';
import { Pace } from '../../ui/pace';
import type { PlayableLevel } from '../../tiled/playable-level';
import type { LevelSource } from './level-source';

/** Scenes that open over another, which waits. */
export type OverlayName = 'pause' | 'settings' | 'team' | 'kingdom' | 'slots' | 'ranking' | 'book' | 'roads';

export interface App {
  /** The game on screen, which is not the player's own during a trial. */
  readonly game: Game;
  readonly games: Games;
  levels: {
    readonly current: PlayableLevel;
    readonly source: LevelSource;
    /** The pack that the command is serving from a designer's folder. */
    readonly served?: LevelSource;
  };
  /** Leaves whatever is being played, saved, for a pack's own game. */
  playPack(source: LevelSource, startsOver?: boolean): Promise<void>;
  /** Settles when the overlay has closed. */
  open(overlay: OverlayName): Promise<void>;
  /** Closes the newest overlay. */
  close(): void;
  /** Draws the present scene anew from the state, behind the curtain. */
  reopen(): void;
  /** As `reopen`, but at once if the scene can. */
  redraw(): void;
}

/** What must be there before a scene shows. Sound is asked for, but not waited on. */
export interface Needs {
  atlases: readonly string[];
  sounds?: readonly Bank[];
  /** Asked for only once the scene is showing. */
  laterSounds?: readonly Bank[];
  music?: Piece | null;
}

/** Of Phaser's optional plugins. The game has its own input and loading. */
export const PLUGINS = ['Clock', 'TweenManager'];

/**
 * A scene. It holds no game state, so it can be built again at any moment: that is how it follows a new size of view
 * or a new language. It is laid out in the room's pixels, with the camera on the middle.
 */
export abstract class GameScene extends Phaser.Scene {
  pace!: Pace;
  /** Whether the pause menu opens over it. */
  readonly pausable: boolean = true;

  constructor(
    key: string,
    readonly app: App,
  ) {
    super({ key, plugins: PLUGINS });
  }

  /** For a scene of several rooms: the one that the state calls for. The router has it drawn when it changes. */
  get room(): unknown {
    return undefined;
  }

  abstract needs(): Needs;

  /** `again` is true when the scene was already showing, so that it need not repeat its entrance. */
  protected abstract build(again: boolean): void;

  /** Anything else that has to be awaited before `build`. */
  prepare?(): Promise<void>;

  create({ again = false, focusedId }: { again?: boolean; focusedId?: string }): void {
    this.followView();
    this.pace = new Pace(this);
    if (!again) Layer.forgetPlaces(this);
    this.build(again);
    Layer.forgetPlaces(this);
    if (this.pausable) this.addPauseButton();
    Layer.top?.focus(focusedId);
  }

  /** Whether it can go from that room to the present one only behind the curtain. */
  needsCurtain?(from: unknown): boolean;

  /** Draws the present room. `again` is true when that room was already showing. */
  redraw(again: boolean): void {
    this.scene.restart({ again, focusedId: Layer.top?.focusedId });
  }

  /** Runs at once when the view changes size, ahead of the rebuild. */
  followView(): void {
    this.cameras.main.setSize(view.width, view.height).setScroll(view.left, view.top);
  }

  /** The window lost focus. Nothing is lost by waiting in a room, so only a scene that runs by itself need answer. */
  onInterrupted?(): void;

  /** The key for starting again was pressed. */
  onRetry?(): void;

  /** Another game is about to take the screen, as after a drop. */
  onTakenAway?(): void;

  /** Undoes a subscription when the scene stops. */
  own(unsubscribe: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, unsubscribe);
  }

  /** Loads more art while showing. Like a wait of `pace`, it does not settle if the scene has stopped meanwhile. */
  async fetchArt(atlases: readonly string[]): Promise<void> {
    const { pace } = this;
    await withRetry(() => Promise.all(loadAtlases(this.game, atlases)));
    await (pace === this.pace ? pace.wait(0) : new Promise(() => undefined));
  }

  protected addRoom(art: Art): Phaser.GameObjects.Sprite {
    return addSprite(this, ROOM.centreX, ROOM.height, art);
  }

  private addPauseButton(): void {
    addButton(new Layer(this, { passive: true }), {
      id: 'pause',
      box: box(view.right - BUTTON_HEIGHT - 4, view.top + 4, BUTTON_HEIGHT, BUTTON_HEIGHT),
      icon: 'ui:pause',
      spoken: t('shell.pause'),
      sound: null,
      onPress: () => void this.app.open('pause'),
    });
  }
}
