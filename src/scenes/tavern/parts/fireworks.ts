import { looks } from '../../../platform/screen';
import { ROOM } from '../../../platform/view';
import { addBurst } from '../../../ui/art';
import type { Layer } from '../../../ui/layer';
import { hop } from '../../../views/bew/pictures';

const SPARK_MS = 260;

/** Cups on the cloth and sparks over it. */
export function addFireworks(layer: Layer): void {
  const { scene } = layer;
  for (const side of [-1, 1]) hop(layer.sprite(ROOM.centreX + side * 156, 226, 'bew-cards:tool/ladder'), -1);
  if (looks.reducedMotion) return;
  let count = 0;
  const spark = (): void => {
    const [x, y] = [ROOM.centreX - 180 + ((++count * 139) % 360), 150 + ((count * 17) % 40)];
    layer.add(addBurst(scene, x, y, count % 2 ? 'bew-cards:fx/critical' : 'bew-cards:fx/effective'));
  };
  scene.time.addEvent({ delay: SPARK_MS, repeat: 23, callback: spark });
}
