import { roomPoint } from '../../../platform/screen';
import type { Box } from '../../../ui/box';

interface Point {
  x: number;
  y: number;
}

export interface Drag {
  onMove: (point: Point) => void;
  /** With `null` when the browser took the pointer away. */
  onEnd: (point: Point | null) => void;
}

/** A finger may wander this far and still be tapping. */
const SLOP = 6;

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Calls `begin` when a pointer that went down on the element starts to travel. The drag dies with the element. */
export function watchDrags(element: HTMLElement, begin: () => Drag): void {
  element.addEventListener('pointerdown', (down) => {
    if (down.button !== 0) return;
    const start = roomPoint(down);
    const listening = new AbortController();
    let drag: Drag | undefined;
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      if (!element.isConnected) return listening.abort();
      const point = roomPoint(event);
      if (event.type !== 'pointermove') {
        listening.abort();
        return drag?.onEnd(event.type === 'pointerup' ? point : null);
      }
      if (Math.hypot(point.x - start.x, point.y - start.y) > SLOP) drag ??= begin();
      drag?.onMove(point);
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      window.addEventListener(type, follow, { signal: listening.signal });
  });
}
