import { at } from '../../rules/common/lists';
import type { RoadEvent } from '../../rules/road/events';
import { TILE } from '../../rules/road/level';
import { SUB } from '../../rules/road/space';
import { hasTrack, trackSpan } from '../../rules/road/things/tracks';
import type { Frame, Sight } from './sight';
import type { AnyView } from './kind-view';
import { makeView } from './kinds';

/** More than half the widest building, and than anyone runs between two looks. */
const MARGIN = 11 * TILE;
const LOOK_EVERY_TICKS = 12;

/** Keeps a view for each person and thing near the camera, and none for the rest of the level. */
export class Cast {
  private readonly views = new Map<number, AnyView>();
  private looked = { tick: -Infinity, left: 0 };

  constructor(private readonly sight: Sight) {}

  beforeTick(): void {
    for (const view of this.views.values()) view.beforeTick?.();
  }

  react(event: RoadEvent): void {
    if ('id' in event) this.views.get(event.id)?.react?.(event);
  }

  draw(frame: Frame): void {
    const { scrollX: left, width } = this.sight.scene.cameras.main;
    const { tick } = this.sight.road;
    if (tick - this.looked.tick >= LOOK_EVERY_TICKS || Math.abs(left - this.looked.left) > 3 * TILE) {
      this.looked = { tick, left };
      this.lookBetween(left - MARGIN, left + width + MARGIN);
    }
    for (const view of this.views.values()) view.draw?.(frame);
  }

  private lookBetween(left: number, right: number): void {
    const { level, road } = this.sight;
    level.placed.forEach((placed, place) => {
      const actor = at(road.actors, place);
      const x = 'x' in actor ? actor.x / SUB : placed.x;
      const span = hasTrack(placed) ? trackSpan(placed) : { left: x, right: x + placed.width };
      const near = span.left < right && span.right > left;
      const view = this.views.get(placed.id);
      if (view && !near) {
        view.destroy();
        this.views.delete(placed.id);
      } else if (near && !view) {
        const made = makeView(this.sight, actor, placed);
        made?.build?.();
        if (made) this.views.set(placed.id, made);
      }
    });
  }
}
