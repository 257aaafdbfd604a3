import type Phaser from 'phaser';
import type { Scenery } from '../../content/region-record';
import { looks, view } from '../../platform/screen';
import { groundOf } from '../../rules/road/road';
import type { Point } from '../../rules/road/space';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { GameScene } from '../scene/game-scene';
import { pixels } from '../glide';
import { DEPTH } from '../road/depth';
import { Haunts } from './haunts';
import { drift, drifter, wrapped } from './motion';
import { Swarm } from './swarm';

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

/** A region's birds, insects, smoke and weather. They are only seen, and are all made at the start. */
export class Life {
  private readonly kinds: { swarm: Swarm; move: (scroll: Point, timeMs: number) => void }[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly region: string,
    { drifts, haunts, smokes }: Scenery['life'],
    nearest: Band,
  ) {
    drifts.forEach((kind, index) => {
      const members = Array.from({ length: kind.count }, (_, member) => drifter(index * 100 + member));
      this.kinds.push({
        swarm: new Swarm(scene, members, this.art(kind.art)).setDepth(DRIFT_DEPTH).setScrollFactor(0),
        move: (scroll, timeMs) => {
          for (const member of members) drift(member, kind, scroll, Math.round(view.height / 2), timeMs);
        },
      });
    });
    if (smokes.length > 0) this.light(smokes, nearest);
    this.settle(haunts);
  }

  update(scrollX: number, timeMs: number): void {
    const shown = !looks.fewerEffects && !looks.reducedMotion;
    const scroll = { x: scrollX, y: this.scene.cameras.main.scrollY };
    for (const { swarm, move } of this.kinds) {
      swarm.setVisible(shown);
      if (!shown) continue;
      move(scroll, timeMs);
      swarm.pose(timeMs);
    }
  }

  /** Until the next update. */
  hide(): void {
    for (const { swarm } of this.kinds) swarm.setVisible(false);
  }

  private light(chimneys: readonly Point[], band: Band): void {
    const members = chimneys.map((chimney) => ({ x: 0, y: 0, leftwards: false, alpha: 1, chimney }));
    this.kinds.push({
      swarm: new Swarm(this.scene, members, this.art('smoke')).setDepth(band.depth).setScrollFactor(0),
      move: () => {
        for (const smoke of members) {
          smoke.x = wrapped(smoke.chimney.x - band.tilePositionX, band.width);
          smoke.y = band.y + smoke.chimney.y;
        }
      },
    });
  }

  /** The title has a backdrop too, but no terrain to live on. */
  private settle(kinds: Scenery['life']['haunts']): void {
    const { scene } = this;
    if (!(scene instanceof GameScene) || scene.sys.settings.key !== 'road') return;
    const { road } = scene.app.game.campaign;
    if (!road) return;
    for (const kind of kinds) {
      const haunts = new Haunts(kind, groundOf(road, scene.app.levels.current.level));
      const flying = this.art(kind.does === 'perch' ? `${kind.art}Flying` : kind.art);
      this.kinds.push({
        swarm: new Swarm(scene, haunts.creatures, this.art(kind.art), flying).setDepth(HAUNT_DEPTH),
        move: (scroll, timeMs) => haunts.update(scroll.x, pixels(road.knight.body), timeMs),
      });
    }
  }

  private art(name: string): Art {
    return artFor(`${this.region}:life/${name}`);
  }
}
