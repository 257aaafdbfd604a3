import Phaser from 'phaser';
import { isHazard, isWall, terrainAt } from '../../../rules/road/ground';
import { Terrain, TILE } from '../../../rules/road/level';
import { addSprite, show } from '../../../ui/art';
import { DEPTH, type Frame, type Sight } from '../sight';

interface Creature {
  sprite: Phaser.GameObjects.Sprite;
  kind: 'bird' | 'butterfly';
  x: number;
  y: number;
  /** How long a bird has been in flight. */
  flownMs: number;
}

const EVERY_TILES = 13;
const STARTLE_PIXELS = 46;

/** Birds that take off as the knight runs by, and butterflies. They are only seen. */
export class Wildlife {
  private readonly creatures = new Map<number, Creature | undefined>();

  constructor(private readonly sight: Sight) {}

  draw(frame: Frame): void {
    const { scrollX, width } = this.sight.scene.cameras.main;
    const [first, last] = [scrollX - 32, scrollX + width + 32].map((x) => Math.floor(x / TILE / EVERY_TILES)) as [
      number,
      number,
    ];
    for (const [stretch, creature] of this.creatures) {
      if (stretch >= first - 1 && stretch <= last + 1) continue;
      creature?.sprite.destroy();
      this.creatures.delete(stretch);
    }
    for (let stretch = first; stretch <= last; stretch++)
      if (!this.creatures.has(stretch)) this.creatures.set(stretch, this.hatch(stretch));
    for (const creature of this.creatures.values()) if (creature) this.move(creature, frame);
  }

  private hatch(stretch: number): Creature | undefined {
    const { ground, level, scene } = this.sight;
    const column = stretch * EVERY_TILES + Phaser.Math.Between(0, EVERY_TILES - 1);
    const row = Array.from({ length: level.height }, (_, index) => index).find(
      (index) => terrainAt(ground, column, index) !== Terrain.empty,
    );
    if (!row || !isWall(ground, column, row) || isHazard(ground, column, row - 1)) return undefined;
    const kind = stretch % 2 === 0 ? 'bird' : 'butterfly';
    const [x, y] = [column * TILE + TILE / 2, row * TILE];
    const sprite = addSprite(scene, x, y, kind === 'bird' ? 'things:life/birdPeck' : 'things:life/butterfly').setDepth(
      DEPTH.signs,
    );
    return { sprite, kind, x, y, flownMs: 0 };
  }

  private move(creature: Creature, { knight, timeMs, elapsedMs }: Frame): void {
    const { sprite, x, y } = creature;
    if (creature.kind === 'butterfly') {
      const phase = timeMs / 900 + x;
      sprite
        .setPosition(Math.round(x + Math.sin(phase) * 22), Math.round(y - 22 + Math.sin(phase * 2.7) * 8))
        .setFlipX(Math.cos(phase) < 0);
    } else if (creature.flownMs > 0 || Phaser.Math.Distance.Between(knight.x, knight.y, x, y) < STARTLE_PIXELS) {
      if (creature.flownMs === 0) show(sprite, 'things:life/bird').setFlipX(knight.x > x);
      const seconds = (creature.flownMs += elapsedMs) / 1000;
      sprite.setPosition(
        Math.round(x + (sprite.flipX ? -150 : 150) * seconds),
        Math.round(y - 70 * seconds - 30 * seconds * seconds),
      );
    }
  }
}
