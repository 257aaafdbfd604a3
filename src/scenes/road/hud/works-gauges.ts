import type Phaser from 'phaser';
import { view } from '../../../platform/screen';
import { isDuelling } from '../../../rules/road/duels/duel';
import { TICKS_A_SECOND } from '../../../rules/road/space';
import { addIcon, show, type Art } from '../../../ui/art';
import { frameAt } from '../../../ui/art-name';
import { box } from '../../../ui/box';
import { Label } from '../../../ui/label';
import { Layer } from '../../../ui/layer';
import { addPanel } from '../../../ui/panel';
import type { Sight } from '../../../views/road/sight';
import { clockFace, clockHop } from '../../../views/road/works/clocks';
import { ticksLeft, timersOf, type Timer } from '../../../views/road/works/timers';

/** Beside the order. The smallest view has room for four. */
const ROW = { left: 188, top: 4, width: 42, gap: 3, most: 4 };
const URGENT_TICKS = 2 * TICKS_A_SECOND;

interface Gauge {
  root: Phaser.GameObjects.Container;
  icon: Phaser.GameObjects.Sprite;
  count: Label;
}

/** The keys that he carries, and the seconds left on each clock that is running. */
export class WorksGauges {
  private readonly layer: Layer;
  private readonly timers: Timer[];
  private readonly gauges: Gauge[] = [];
  private used = 0;

  constructor(private readonly sight: Sight) {
    this.layer = new Layer(sight.scene, { passive: true });
    this.timers = timersOf(sight.level, sight.road);
  }

  draw(): void {
    const { road } = this.sight;
    this.used = 0;
    if (road.knight.keys > 0) this.next(frameAt('works:key', 0), road.knight.keys, 0, false);
    for (const timer of this.timers) {
      const left = ticksLeft(timer, road);
      if (left > 0)
        this.next(
          clockFace(timer, road),
          Math.ceil(left / TICKS_A_SECOND),
          clockHop(timer, road),
          left <= URGENT_TICKS,
        );
    }
    // A duel's gauge takes their place.
    if (this.used > 0 && isDuelling(road.actors)) this.used = 0;
    this.gauges.forEach(({ root }, index) => root.setVisible(index < this.used));
  }

  private next(art: Art, number: number, hop: number, isUrgent: boolean): void {
    if (this.used === ROW.most) return;
    const { icon, count } = (this.gauges[this.used] ??= this.addGauge(art));
    this.used++;
    show(icon, art).setY(12 - hop);
    count.setWords(String(number)).setColour(isUrgent ? 'salmon' : 'white');
  }

  private addGauge(art: Art): Gauge {
    const { scene } = this.sight;
    const panel = addPanel(scene, box(0, 0, ROW.width, 24), 'glass');
    const icon = addIcon(scene, 12, 12, art);
    const count = new Label(scene, box(20, 3, 20, 16), '', { size: 'title', outlined: true, align: 'centre' });
    const x = view.left + ROW.left + this.used * (ROW.width + ROW.gap);
    return { icon, count, root: this.layer.add(scene.add.container(x, view.top + ROW.top, [panel, icon, count])) };
  }
}
