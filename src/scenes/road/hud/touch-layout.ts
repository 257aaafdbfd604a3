import type { Button } from '../../../platform/input/bindings';
import type { Point } from '../../../rules/road/space';

export type TouchPlaces = Record<Button, Point>;
interface Edges {
  left: number;
  right: number;
  bottom: number;
}

const DEAD_ZONE = 3;
/** A thumb counts well outside the drawn button, since nobody looks at their thumbs. */
const CROSS_REACH = 96;
const BUTTON_REACH = 52;
const UPRIGHT = 17;

export function touchPlaces({ left, right, bottom }: Edges): TouchPlaces {
  const cross = { x: left + 52, y: bottom - 44 };
  return {
    left: { x: cross.x - 27, y: cross.y },
    right: { x: cross.x + 27, y: cross.y },
    up: { x: cross.x, y: cross.y - 27 },
    down: { x: cross.x, y: cross.y + 27 },
    jump: { x: right - 30, y: bottom - 38 },
    attack: { x: right - 78, y: bottom - 26 },
    use: { x: right - 68, y: bottom - 72 },
  };
}

/** The buttons under a thumb. The cross gives diagonals, and a thumb may slide from one button to the next. */
export function buttonsAt(places: TouchPlaces, x: number, y: number, canUse: boolean): Button[] {
  const [across, down] = [x - places.up.x, y - places.left.y];
  if (Math.hypot(across, down) < CROSS_REACH) {
    const upright = Math.abs(down) > UPRIGHT && Math.abs(down) > Math.abs(across) * 0.8;
    const sideways = Math.abs(across) > DEAD_ZONE && (!upright || Math.abs(across) > Math.abs(down) * 0.6);
    return [
      ...(sideways ? [across < 0 ? 'left' : 'right'] : []),
      ...(upright ? [down < 0 ? 'up' : 'down'] : []),
    ] as Button[];
  }
  const distance = (button: Button): number => Math.hypot(x - places[button].x, y - places[button].y);
  const buttons: Button[] = canUse ? ['jump', 'attack', 'use'] : ['jump', 'attack'];
  return buttons
    .filter((button) => distance(button) < BUTTON_REACH)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 1);
}
