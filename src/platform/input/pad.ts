const SIDEWAYS_TILT = 0.35;
// Up and down take more, so that a runner's thumb does not catch ladders.
const UPRIGHT_TILT = 0.6;

export function connectedPads(): Gamepad[] {
  // Some browsers offer no pads on a plain HTTP page.
  return (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.connected === true);
}

/** The buttons that are down on any pad, by standard index. The left stick counts as the cross. */
export function buttonsDownOn(pads: readonly Gamepad[]): Set<number> {
  const down = new Set<number>();
  for (const pad of pads) {
    pad.buttons.forEach((button, index) => button.pressed && down.add(index));
    const [x = 0, y = 0] = pad.axes;
    if (y < -UPRIGHT_TILT) down.add(12);
    if (y > UPRIGHT_TILT) down.add(13);
    if (Math.abs(x) > SIDEWAYS_TILT && Math.abs(x) > Math.abs(y) / 2) down.add(x < 0 ? 14 : 15);
  }
  return down;
}
