import type Phaser from 'phaser';
import { mixer } from '../../platform/mixer';
import { looks } from '../../platform/screen';
import { addSprite, show } from '../../ui/art';
import { pointAlong, turned, wayBetween, type Path } from './chart/paths';
import type { Position } from './chart/places';
import { DEPTH } from './markers';

const PATH_MS = 520;
const STEPS_A_PATH = 3;
/** He steps up behind a marker, so that it can be read. */
const LIFT = 6;

/** Walks the paths of one sheet to the stop that is picked. */
export class MapKnight {
  private readonly sprite: Phaser.GameObjects.Sprite;
  /** The paths still to walk, and how much of the first is behind him. */
  private way: Path[] = [];
  private share = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly sheet: number,
    private readonly paths: readonly Path[],
    public goal: Position,
  ) {
    this.sprite = addSprite(scene, 0, 0, 'people:knight/idle').setDepth(DEPTH.knight);
  }

  /** Where no path leads, he is simply there. */
  walkTo(goal: Position): void {
    const [current] = this.way;
    const onward = wayBetween(current?.to ?? this.goal, goal, this.paths);
    this.goal = goal;
    if (!onward || !current) [this.way, this.share] = [onward ?? [], 0];
    else if (onward[0]?.to !== current.from) this.way = [current, ...onward];
    else [this.way, this.share] = [[turned(current), ...onward.slice(1)], 1 - this.share];
  }

  update(elapsedMs: number): void {
    if (this.way.length > 0) this.stride(elapsedMs);
    const [path] = this.way;
    const [x, y] = path ? pointAlong(path, this.share) : this.goal.spot;
    const heading = path ? pointAlong(path, this.share + 0.1)[0] - x : 1;
    if (heading !== 0) this.sprite.setFlipX(heading < 0);
    const lift = Math.round(Math.max(0, 1 - (this.way.length - this.share) * 6) * LIFT);
    show(this.sprite, path ? 'people:knight/run' : 'people:knight/idle')
      .setPosition(x, y - lift)
      .setVisible(this.goal.sheet === this.sheet);
  }

  /** The farther he has to go, the faster. */
  private stride(elapsedMs: number): void {
    const left = this.way.length - this.share;
    const walked = this.share + (looks.reducedMotion ? left : (elapsedMs / PATH_MS) * Math.max(1, left * 1.5));
    if (Math.floor(walked * STEPS_A_PATH) !== Math.floor(this.share * STEPS_A_PATH))
      mixer.play('mapStep', { vary: 0.1 });
    this.way = looks.reducedMotion ? [] : this.way.slice(Math.floor(walked));
    this.share = this.way.length > 0 ? walked % 1 : 0;
  }
}
