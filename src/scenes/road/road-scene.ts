import { input } from '../../platform/input/input';
import { mixer } from '../../platform/mixer';
import { looks, view } from '../../platform/screen';
import { shopOf } from '../../rules/campaign/campaign';
import { ghostOn } from '../../rules/campaign/chronicle';
import { type Monster, owned } from '../../rules/monstrinhomon';
import type { Trail } from '../../rules/morning/trail';
import type { RoadEvent } from '../../rules/road/events';
import { Terrain } from '../../rules/road/level';
import { pursuitOn } from '../../rules/road/people/chase';
import { hasLost } from '../../rules/road/purse';
import { groundOf, type Road } from '../../rules/road/road';
import { GameScene, type Needs } from '../../views/scene/game-scene';
import { FLOOR_SHARE, RoadCamera } from './camera';
import { Director } from './director';
import { DuelFraming } from './duel/duel-framing';
import { DuelHud } from './duel/duel-hud';
import { ErrandClock } from './errand/errand-clock';
import { showFinish } from './errand/finish-panel';
import { GuestMusic } from './guest-music';
import { Ghost } from './ghost';
import { areIdle, readHands } from './hands';
import { Finds } from './hud/finds';
import { Hud } from './hud/hud';
import { showLoss } from './hud/lost-panel';
import { TouchPad } from './hud/touch-pad';
import { UseHint } from './hud/use-hint';
import { WaitingSign } from './hud/waiting-sign';
import { WorksGauges } from './hud/works-gauges';
import { loadImages, type Images } from './map/map-textures';
import { MapView } from './map/map-view';
import { Reactions } from './reactions';
import { RoomDressing } from './room-dressing';
import { Shutters } from './shutters';
import type { Frame, Sight } from '../../views/road/sight';
import { Speech } from '../../views/road/speech';
import { Ticker } from './ticker';
import { Cast } from '../../views/road/cast';
import { CompanionView } from '../../views/road/companion';
import { Covers } from '../../views/road/covers';
import { KnightView } from '../../views/road/knight';
import { LooseViews } from '../../views/road/loose';
import { needsOf } from '../../views/road/needs';
import { Clocks } from '../../views/road/works/clocks';
import { inDoorway } from '../../views/road/works/door';
import { CarriedKeys } from '../../views/road/works/key';

/** Something on the road's screen. */
interface Part {
  beforeTick?(): void;
  react?(event: RoadEvent): void;
  draw?(frame: Frame): void;
}

const SLOW_GAME = 0.7;
const LOOK_DOWN_MS = 250;

export class RoadScene extends GameScene {
  private images: Images = new Map();
  private sight!: Sight & { map: MapView };
  private knight!: KnightView;
  private dressing!: RoomDressing;
  private shutters!: Shutters;
  private director!: Director;
  private camera!: RoadCamera;
  private framing!: DuelFraming;
  private ticker!: Ticker;
  private parts: Part[] = [];
  private downMs = 0;

  private get road(): Road {
    const { road } = this.app.game.campaign;
    if (!road) throw new Error('The knight is not on the road');
    return road;
  }

  private get companion(): Monster | undefined {
    const { player } = this.app.game.campaign;
    return owned(player, player.companion);
  }

  /** Only on a morning that this knight has finished. */
  private get bestTrail(): Trail | undefined {
    const { campaign, state } = this.app.game;
    const isShown = state.settings.ghost && campaign.records[campaign.morning]?.stars;
    return isShown ? ghostOn(state.chronicle, this.app.levels.current.level)?.trail : undefined;
  }

  needs(): Needs {
    const { game, levels } = this.app;
    const needs = needsOf(levels.current, game.campaign.road);
    return game.errand ? { ...needs, atlases: [...needs.atlases, 'kingdom'] } : needs;
  }

  override async prepare(): Promise<void> {
    const { picture, readFile } = this.app.levels.current;
    this.images = await loadImages(picture, readFile);
  }

  protected build(): void {
    const { road, companion } = this;
    const { level, picture } = this.app.levels.current;
    const map = new MapView(this, picture, this.images);
    for (const [cell, terrain] of Object.entries(road.changedCells)) {
      if (terrain === Terrain.empty && level.cells[Number(cell)] === Terrain.cracked)
        map.removeTile(Number(cell) % level.width, Math.floor(Number(cell) / level.width));
    }
    const sight = (this.sight = {
      scene: this,
      road,
      level,
      ground: groundOf(road, level),
      map,
      speech: new Speech(this),
    });
    const { errand, context } = this.app.game;
    const hud = new Hud(sight, errand ? undefined : shopOf(context));
    this.knight = new KnightView(sight);
    this.parts = [
      this.knight,
      ...(companion ? [new CompanionView(sight, companion)] : []),
      ...(this.bestTrail ? [new Ghost(sight, this.bestTrail)] : []),
      new Cast(sight),
      new Covers(sight, picture),
      new LooseViews(sight),
      new CarriedKeys(sight),
      new Clocks(sight),
      new WorksGauges(sight),
      new Reactions(sight, hud),
      new UseHint(sight),
      new TouchPad(sight),
      new Finds(sight, hud),
      new WaitingSign(sight),
      new DuelHud(sight, hud),
      hud,
      ...(errand ? [new ErrandClock(sight, errand, () => this.onRetry())] : []),
      { draw: ({ elapsedMs, knight }) => sight.speech.draw(elapsedMs, knight, road) },
      new GuestMusic(sight),
    ];
    this.dressing = new RoomDressing(sight, this.app.levels.current);
    this.shutters = new Shutters(sight);
    this.camera = new RoadCamera(pursuitOn(level, road.actors));
    this.director = new Director(this.camera, road, sight.ground);
    this.framing = new DuelFraming(sight);
    this.ticker = new Ticker();
    this.own(input.deviceChanged.add(() => sight.speech.hush()));
    this.draw(0, 0);
    if (hasLost(road)) void showLoss(this);
    this.showAnyFinish(false);
  }

  override followView(): void {
    this.cameras.main.setSize(view.width, view.height);
  }

  override onInterrupted(): void {
    if (this.app.game.campaign.phase.name === 'road') void this.app.open('pause');
  }

  /** An errand starts again at once, with no question and no curtain. */
  override onRetry(): void {
    const { app } = this;
    if (!app.game.errand || !app.game.dispatch({ type: 'retry', from: 'start' }).ok) return;
    mixer.play('back');
    input.takePresses();
    app.redraw();
  }

  private showAnyFinish(isNews: boolean): void {
    const { errand, campaign } = this.app.game;
    if (errand && campaign.phase.name === 'finished') void showFinish(this, errand, () => this.onRetry(), isNews);
  }

  override update(timeMs: number, elapsedMs: number): void {
    const { game } = this.app;
    const speed = game.state.settings.slowGame ? SLOW_GAME : 1;
    for (let ticks = this.ticker.advance(timeMs, speed); ticks > 0 && this.sys.isActive(); ticks--) {
      const hands = readHands(this.sight.road.offer);
      if (game.state.isWaiting && areIdle(hands)) break;
      if (game.state.isWaiting) game.dispatch({ type: 'takeUp' });
      for (const part of this.parts) part.beforeTick?.();
      const outcome = game.dispatch({ type: 'tick', input: hands });
      if (outcome.ok) for (const event of outcome.events) this.react(event);
    }
    this.draw(timeMs, elapsedMs);
  }

  private react(event: RoadEvent): void {
    for (const part of this.parts) part.react?.(event);
    if (event.type === 'doorLeft') this.director.cut();
    if (event.type === 'morningLost') void showLoss(this);
    if (event.type === 'bakeryEntered') this.showAnyFinish(true);
    if (event.type === 'teamWanted') void this.changeTeam();
  }

  private async changeTeam(): Promise<void> {
    const before = this.companion;
    await this.app.open('team');
    if (this.companion !== before) this.app.reopen();
  }

  private draw(timeMs: number, elapsedMs: number): void {
    const { road, map } = this.sight;
    const { share } = this.ticker;
    const knight = inDoorway(this.sight, this.knight.place(share));
    this.downMs = input.isHeld('down') && road.knight.body.vx === 0 ? this.downMs + elapsedMs : 0;
    this.camera.floorShare = input.device === 'touch' ? FLOOR_SHARE.thumbs : FLOOR_SHARE.usual;
    const frame = { share, elapsedMs, timeMs, knight };
    const looksDown = this.downMs > LOOK_DOWN_MS;
    const take = { ...frame, view, looksDown, reducedMotion: looks.reducedMotion };
    const shot = this.framing.frame(this.director.shoot(take), take, this.camera.floorShare);
    this.cameras.main.setScroll(shot.x, shot.y);
    this.dressing.draw(shot, this.director.room, frame);
    this.shutters.draw(shot, frame);
    map.update(timeMs);
    for (const part of this.parts) part.draw?.(frame);
  }
}
