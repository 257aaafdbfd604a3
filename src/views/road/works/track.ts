import type Phaser from 'phaser';
import type { Level } from '../../../rules/road/level';
import { approach, type Point } from '../../../rules/road/space';
import type { Hazard } from '../../../rules/road/things/hazard-paths';
import type { Platform } from '../../../rules/road/things/platform';
import { trackOf } from '../../../rules/road/things/tracks';
import type { Art } from '../../../ui/art';

type Sprite = Phaser.GameObjects.Sprite;

const LINK_PIXELS = 7;
const IDLE_ALPHA = 0.35;
const LIGHTING_MS = 450;

/** Those that go the same way. The first of them draws what they have in common. */
export function fellowsOf<Mover extends Platform | Hazard>(mover: Mover, { placed }: Level): Mover[] {
  const wayOf = ({ x, y, width, line, properties }: Mover): string =>
    JSON.stringify(line ? [line, properties.look] : [x, y, width, { ...properties, phasePercent: 0 }]);
  const way = wayOf(mover);
  return (placed.filter(({ kind }) => kind === mover.kind) as unknown as Mover[]).filter(
    (other) => wayOf(other) === way,
  );
}

/** The chain that something follows. While that is idle it is dim, and it lights up link by link. */
export class Chain {
  private readonly links: Sprite[];
  private lit = NaN;

  /** `drop` is how far under the mover's own point the chain runs. */
  constructor(mover: Platform | Hazard, drop: number, add: (at: Point, art: Art) => Sprite) {
    const { links, pulleys } = trackOf(mover, LINK_PIXELS);
    const lay = (points: readonly Point[], art: Art): Sprite[] =>
      points.map(({ x, y }) => add({ x, y: y + drop }, art).setOrigin(0.5));
    this.links = lay(links.length > 1 ? links : [], 'hazards:platform/link');
    lay(pulleys, 'hazards:platform/pulley');
  }

  draw(isLive: boolean, elapsedMs: number): void {
    const goal = Number(isLive);
    if (this.lit === goal) return;
    this.lit = Number.isNaN(this.lit) ? goal : approach(this.lit, goal, elapsedMs / LIGHTING_MS);
    this.links.forEach((link, index) => link.setAlpha(index < this.lit * this.links.length ? 1 : IDLE_ALPHA));
  }
}
