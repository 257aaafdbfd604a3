import type Phaser from 'phaser';
import type { Layer } from '../../../ui/layer';
import type { Point } from '../layout';

/** Ramps of the art's palette, dark to light: each kind of good news has its own. */
const GLOWS = {
  newcomer: [0x16324a, 0x1b6070, 0x259a93, 0x5ad1ae, 0xbdf5cf],
  level: [0x55222b, 0x9c4426, 0xdc7428, 0xf7a845, 0xffdf94],
  evolution: [0x2a1a4a, 0x4b2a7d, 0x7a45b3, 0xb273d9, 0xe7b1f0],
} as const;
export type Glow = keyof typeof GLOWS;

const RAYS = 12;
/** How far each tone reaches, along a ray and between two. The darkest fills the room. */
const REACHES = [
  [640, 640],
  [640, 132],
  [170, 76],
  [98, 50],
  [58, 40],
] as const;
const TURN_MS = 30_000;

/** Rays that fill the screen and turn. They are geometry, so they keep to whole pixels at any angle and size. */
export function addSunburst(layer: Layer, { x, y }: Point, glow: Glow, still: boolean): Phaser.GameObjects.Graphics {
  const { scene } = layer;
  const rays = layer.add(scene.add.graphics({ x, y }));
  const edge = (index: number, reach: number): [number, number] => {
    const angle = (index * Math.PI) / RAYS;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  };
  REACHES.forEach(([along, between], tone) => {
    rays.fillStyle(GLOWS[glow][tone] ?? 0);
    for (let wedge = 0; wedge < RAYS * 2; wedge++) {
      const reach = wedge % 2 === 0 ? along : between;
      rays.fillTriangle(0, 0, ...edge(wedge, reach), ...edge(wedge + 1, reach));
    }
  });
  if (!still) scene.tweens.add({ targets: rays, rotation: 2 * Math.PI, duration: TURN_MS, repeat: -1 });
  return rays;
}
