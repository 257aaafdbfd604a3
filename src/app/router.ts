import Phaser from 'phaser';
import type { Game } from '../game/game';
import type { Games } from '../game/games';
import { sceneOf } from '../game/state';
import type { Command } from '../platform/input/bindings';
import { input } from '../platform/input/input';
import { languageChanged, t, textsInUse } from '../platform/language';
import { Listeners } from '../platform/listeners';
import { mixer } from '../platform/mixer';
import { view, viewChanged } from '../platform/screen';
import { loadAtlases } from '../ui/art';
import { lettersArrived, loadFonts, loadLettersFor } from '../ui/fonts';
import { showLoading } from '../ui/html/loading';
import { messageClosed, showMessage, showNotice, withRetry } from '../ui/html/message';
import { Layer } from '../ui/layer';
import type { App, OverlayName, GameScene } from '../views/scene/game-scene';
import type { LevelSource } from '../views/scene/level-source';
import type { Curtain } from './curtain';
import { adviseOnDevice } from './device-advice';
import type { Levels } from './levels';
import { Scenes, type AnySceneName } from './scenes';

/** A load shorter than this shows no bar, which would only flash. */
const PATIENCE_MS = 400;
/** A window being dragged gives many sizes; scenes are built for the last. */
const SETTLE_MS = 120;
const LOOK_EVERY_MS = 20;
const MUSIC_UNDER_OVERLAY = 0.45;

interface Showing {
  scene: GameScene;
  /** Which of its rooms was last drawn. */
  room?: unknown;
  /** The view or the language has changed since it was built. */
  stale: boolean;
  onClosed?: () => void;
}

/** Keeps the scene and the room that the state names on screen, with any overlays above it. */
export class Router implements App {
  readonly scenes: Scenes;
  /** `showing` has changed. */
  readonly moved = new Listeners();
  /** The scene first, then its overlays. */
  private stack: Showing[] = [];
  private busy = true;
  private mustReopen = false;
  /** The player was called away while no scene could answer. */
  private owesInterruption = false;
  private settling: Phaser.Time.TimerEvent | undefined;

  constructor(
    readonly games: Games,
    readonly levels: Levels,
    private readonly phaser: Phaser.Game,
    private readonly curtain: Curtain,
  ) {
    this.scenes = new Scenes(phaser, this);
  }

  get game(): Game {
    return this.games.current;
  }

  /** The name of the scene or overlay in front; none while the curtain moves. */
  get showing(): string | undefined {
    return this.busy ? undefined : this.stack.at(-1)?.scene.scene.key;
  }

  async start(): Promise<void> {
    await this.load(() => [...loadAtlases(this.phaser, ['ui']), ...loadFonts(this.curtain)]);
    this.curtain.hang();
    mixer.loadBank('ui');

    this.games.subscribe(() => this.follow());
    input.onCommand((command) => this.onCommand(command));
    input.interrupted.add(() => this.interrupt());
    input.retried.add(
      () => this.busy || document.querySelector('dialog:modal') || this.stack.at(-1)?.scene.onRetry?.(),
    );
    messageClosed.add(() => Layer.refresh());
    viewChanged.add(() => this.onViewChanged());
    languageChanged.add(() => this.rebuildSoon(0));
    lettersArrived.add(() => this.rebuildSoon(0));
    this.phaser.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => this.interrupt());
    this.phaser.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.rebuildSoon(0));
    adviseOnDevice(this.games.own, this.phaser.canvas);
    this.onViewChanged();
    await this.change();
  }

  async open(overlay: OverlayName): Promise<void> {
    const below = this.stack.at(-1);
    if (this.busy || !below || this.stack.some(({ scene }) => scene.scene.key === overlay)) return;
    this.hold(below.scene);
    if (this.game.state.place === 'campaign') this.game.save('campaign');
    mixer.play(overlay === 'pause' ? 'pause' : 'open');
    mixer.duck(overlay === 'settings' ? 1 : MUSIC_UNDER_OVERLAY);
    const showing = await this.enter(await this.ready(overlay));
    this.busy = this.owesInterruption = false;
    this.moved.tell();
    await new Promise<void>((resolve) => (showing.onClosed = resolve));
  }

  close(): void {
    const closing = this.stack.length > 1 ? this.stack.pop() : undefined;
    if (!closing) return;
    closing.scene.sys.scenePlugin.manager.stop(closing.scene);
    input.releaseAll();
    mixer.duck(this.stack.length > 1 ? MUSIC_UNDER_OVERLAY : 1);
    this.stack.at(-1)?.scene.sys.resume();
    Layer.refresh();
    this.rebuildIfStale();
    this.moved.tell();
    closing.onClosed?.();
  }

  playPack(source: LevelSource, startsOver?: boolean): Promise<void> {
    return this.changeGame(() => this.games.playPack(this.levels.contentFrom(source), startsOver));
  }

  /** Waits until a scene is showing: the state must not be swapped under one that is being loaded. */
  async changeGame(swap: () => void): Promise<void> {
    while (this.showing === undefined) await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    this.stack[0]?.scene.onTakenAway?.();
    for (const sheet of document.querySelectorAll<HTMLDialogElement>('dialog.sheet')) sheet.close();
    swap();
    this.reopen();
  }

  reopen(): void {
    this.mustReopen = true;
    this.follow();
  }

  redraw(): void {
    const [base, overlay] = this.stack;
    if (this.busy || !base || overlay || base.scene.needsCurtain?.(base.room)) return this.reopen();
    const { scene, room } = base;
    base.room = scene.room;
    this.playMusicOf(scene);
    scene.redraw(room === scene.room);
  }

  private follow(): void {
    const [base] = this.stack;
    if (this.busy || !base) return;
    if (base.scene.scene.key !== sceneOf(this.game.state) || this.mustReopen) {
      for (const { scene } of this.stack) this.hold(scene);
      void this.curtain.close().then(() => this.change());
    } else if (base.room !== base.scene.room) this.redraw();
  }

  private playMusicOf(scene: GameScene): void {
    const { music } = scene.needs();
    if (music !== undefined) mixer.music(music);
  }

  /** With the curtain closed. */
  private async change(): Promise<void> {
    this.mustReopen = false;
    for (const { scene } of this.stack.splice(0).reverse()) this.phaser.scene.stop(scene);
    await this.loadMorning();
    await this.load(() => [loadLettersFor(this.curtain, textsInUse() + this.levels.words)]);
    const scene = await this.ready(sceneOf(this.game.state));
    this.playMusicOf(scene);
    (await this.enter(scene)).room = scene.room;
    showLoading(null);
    this.busy = false;
    this.moved.tell();
    await this.curtain.open();
    if (this.owesInterruption) this.interrupt();
    this.follow();
  }

  private async loadMorning(): Promise<void> {
    const { game } = this;
    if (game.state.place !== 'campaign') return;
    const reason = await withRetry(() => this.levels.load(game.campaign.morning, game.content));
    if (reason) {
      await new Promise<void>((onPress) => showMessage(reason, [{ label: t('shell.toStart'), onPress }]));
      game.dispatch({ type: 'goTo', place: 'title' });
    } else if (game.useLevel(this.levels.current.level, this.levels.current.picture.origin))
      showNotice(t('shell.mapChanged'));
    if (!reason && game.isTrial) game.dispatch({ type: 'setOut' });
  }

  private async ready(name: AnySceneName): Promise<GameScene> {
    this.scenes.stopFetchingAhead();
    await this.load(() => [this.scenes.get(name)]);
    const scene = await this.scenes.get(name);
    const { atlases, sounds = [] } = scene.needs();
    await this.load(() => [...loadAtlases(this.phaser, atlases), scene.prepare?.() ?? Promise.resolve()]);
    for (const bank of sounds) mixer.loadBank(bank);
    return scene;
  }

  private async enter(scene: GameScene): Promise<Showing> {
    // Between two frames, so that no scene starts in the middle of another's update.
    await new Promise((resolve) => this.phaser.events.once(Phaser.Core.Events.POST_RENDER, resolve));
    const showing = { scene, stale: false };
    this.stack.push(showing);
    input.releaseAll();
    this.phaser.scene.start(scene, {});
    this.phaser.scene.bringToTop(scene).bringToTop(this.curtain);
    if (this.stack.length > 1) showLoading(null);
    void this.scenes.fetchAhead(scene.scene.key as AnySceneName);
    return showing;
  }

  private async load(start: () => Promise<unknown>[]): Promise<void> {
    let progress = 0;
    let impatient = this.stack.length === 0 && !this.curtain.children.length;
    const timer = setTimeout(() => {
      impatient = true;
      showLoading(progress);
    }, PATIENCE_MS);
    await withRetry(() => {
      const loads = start();
      progress = 0;
      const advance = (): void => {
        progress += 1 / loads.length;
        if (impatient) showLoading(progress);
      };
      return Promise.all(loads.map((load) => load.then(advance)));
    });
    clearTimeout(timer);
  }

  private hold(scene: GameScene): void {
    this.busy = true;
    input.releaseAll();
    if (scene.sys.isActive()) scene.sys.pause();
    Layer.refresh();
    this.moved.tell();
  }

  private onCommand(command: Command): boolean {
    // A message that came before the first scene listens after this does.
    if (document.querySelector('dialog:modal')) return false;
    if (this.busy) return true;
    if (Layer.top?.handle(command)) return true;
    if (command !== 'pause') return false;
    if (this.showing === 'pause') this.close();
    else if (this.stack.at(-1)?.scene.pausable) void this.open('pause');
    return true;
  }

  private interrupt(): void {
    if (this.game.state.place === 'campaign') this.game.save('campaign');
    this.owesInterruption = this.busy;
    if (!this.busy) this.stack.at(-1)?.scene.onInterrupted?.();
  }

  private onViewChanged(): void {
    this.phaser.scale.resize(view.width, view.height);
    for (const { scene } of this.stack) scene.followView();
    this.rebuildSoon(SETTLE_MS);
  }

  private rebuildSoon(delayMs: number): void {
    for (const showing of this.stack) showing.stale = true;
    this.settling?.remove();
    this.settling = this.curtain.time.delayedCall(delayMs, () => this.rebuildIfStale());
  }

  private rebuildIfStale(): void {
    const top = this.stack.at(-1);
    if (this.busy || !top?.stale) return;
    top.stale = false;
    top.scene.scene.restart({ again: true, focusedId: Layer.top?.focusedId });
  }
}
