import type Phaser from 'phaser';
import type { Scenery } from '../../../content/scenery';
import { looks, view } from '../../../platform/screen';
import { groundOf } from '../../../rules/road/road';
import type { Point } from '../../../rules/road/space';
import { addSprite, show, type Art } from '../../../ui/art';
import { Stage } from '../../stage';
import { pixels } from '../glide';
import { DEPTH } from '../sight';
import { Haunts } from './haunts';
import { drift, luck, type Pose } from './motion';

type Sprite = Phaser.GameObjects.Sprite;

/** A band of the backdrop as it lies now. */
interface Band {
  y: number;
  depth: number;
  tilePositionX: number;
  width: number;
}

/** Behind the map, so that nothing blows across a hazard or into a cave. */
const DRIFT_DEPTH = -100;
const HAUNT_DEPTH = DEPTH.buildings + 1;

function place(sprite: Sprite, { x, y, leftwards, alpha }: Pose): void {
  sprite.setPosition(Math.round(x), Math.round(y)).setFlipX(leftwards).setAlpha(alpha);
}

/** A region's birds, insects, smoke and weather. They are only seen, and their sprites are all made at the start. */
export class Life {
  private readonly sprites: Sprite[] = [];
  private readonly movers: ((scroll: Point, timeMs: number) => void)[] = [];
  private readonly pose: Pose = { x: 0, y: 0, leftwards: false, alpha: 1 };
  private shown = true;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly region: string,
    { drifts, haunts, smokes }: Scenery['life'],
    nearest: Band,
  ) {
    drifts.forEach((kind, index) => {
      for (let seed = index * 100; seed < index * 100 + kind.count; seed++) {
        const sprite = this.add(kind.art, DRIFT_DEPTH).setScrollFactor(0);
        this.movers.push((scroll, timeMs) => {
          drift(this.pose, kind, seed, scroll, Math.round(view.height / 2), timeMs);
          place(sprite, this.pose);
        });
      }
    });
    for (const { x, y } of smokes) {
      const sprite = this.add('smoke', nearest.depth).setScrollFactor(0);
      const span = nearest.width;
      this.movers.push(() => sprite.setPosition((((x - nearest.tilePositionX) % span) + span) % span, nearest.y + y));
    }
    this.settle(haunts);
  }

  update(scrollX: number, timeMs: number): void {
    const shown = !looks.fewerEffects && !looks.reducedMotion;
    if (shown !== this.shown) for (const sprite of this.sprites) sprite.setVisible(shown).setActive(shown);
    this.shown = shown;
    if (!shown) return;
    const scroll = { x: scrollX, y: this.scene.cameras.main.scrollY };
    for (const move of this.movers) move(scroll, timeMs);
  }

  /** The title has a backdrop too, but no terrain to live on. */
  private settle(kinds: Scenery['life']['haunts']): void {
    const { scene } = this;
    if (!(scene instanceof Stage) || scene.sys.settings.key !== 'road') return;
    const { road } = scene.app.game.campaign;
    if (!road) return;
    for (const kind of kinds) {
      const haunts = new Haunts(kind, groundOf(road, scene.app.levels.current.level));
      const [resting, flying] = [this.art(kind.art), this.art(`${kind.art}Flying`)];
      this.movers.push((scroll, timeMs) => haunts.update(scroll.x, pixels(road.knight.body), timeMs));
      for (const creature of haunts.creatures) {
        const sprite = this.add(kind.art, HAUNT_DEPTH);
        this.movers.push(() => place(show(sprite, creature.flying ? flying : resting), creature));
      }
    }
  }

  private art(name: string): Art {
    return `${this.region}:life/${name}`;
  }

  private add(name: string, depth: number): Sprite {
    const sprite = addSprite(this.scene, 0, 0, this.art(name)).setDepth(depth);
    // Out of step with each other.
    if (sprite.anims.isPlaying) sprite.anims.setProgress(luck(this.sprites.length, 5));
    this.sprites.push(sprite);
    return sprite;
  }
}
