/** The cross, in the standard layout. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** Past the buttons come the axes, each with a code for its low end and one for its high end. */
const FIRST_AXIS_CODE = 100;

const SIDEWAYS_TILT = 0.35;
// Up and down take more, so that a runner's thumb does not catch ladders.
const UPRIGHT_TILT = 0.6;
/** Longer than a pedal takes to pass through the middle. */
const REST_MS = 250;
/** Some systems give a cross as one axis: eight steps clockwise from up at −1 to 1, and more than 1 when let go. */
const HAT = [[UP], [UP, RIGHT], [RIGHT], [RIGHT, DOWN], [DOWN], [DOWN, LEFT], [LEFT], [LEFT, UP]];
const HAT_AT_REST = 1.1;

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some browsers offer no pads on a plain HTTP page, and a host's Permissions-Policy may forbid them.
    return [];
  }
}

/** "7+" for the high end of the seventh axis. A button has no such name. */
export function axisName(code: number): string | undefined {
  const end = code - FIRST_AXIS_CODE;
  return end < 0 ? undefined : `${Math.floor(end / 2) + 1}${end % 2 ? '+' : '-'}`;
}

/**
 * One device. With no standard mapping it may be a wheel or a throttle, whose pedals rest at an end and whose switches
 * stay on, so each of its axes and buttons counts only once it has been seen at rest.
 */
class Pad {
  private readonly restedButtons = new Set<number>();
  private readonly axisKinds = new Map<number, 'stick' | 'hat'>();
  private readonly tiltedAtMs = new Map<number, number>();

  codesDown({ mapping, buttons, axes }: Gamepad, nowMs: number): number[] {
    const isStandard = mapping === 'standard';
    const codes: number[] = [];
    buttons.forEach(({ pressed }, index) => {
      if (!pressed) this.restedButtons.add(index);
      else if (isStandard || this.restedButtons.has(index)) codes.push(index);
    });
    const tilts = axes.map((value, axis) => {
      const kind = isStandard ? 'stick' : this.kindOf(axis, value, nowMs);
      if (kind === 'hat') codes.push(...(HAT[Math.round(((value + 1) / 2) * (HAT.length - 1))] ?? []));
      return kind === 'stick' ? value : 0;
    });

    // The left stick counts as the cross.
    const [x = 0, y = 0] = tilts;
    if (Math.abs(y) > UPRIGHT_TILT) codes.push(y < 0 ? UP : DOWN);
    if (Math.abs(x) > SIDEWAYS_TILT && Math.abs(x) > Math.abs(y) / 2) codes.push(x < 0 ? LEFT : RIGHT);
    tilts.forEach((tilt, axis) => {
      if (axis > 1 && Math.abs(tilt) > UPRIGHT_TILT) codes.push(FIRST_AXIS_CODE + axis * 2 + Number(tilt > 0));
    });
    return codes;
  }

  private kindOf(axis: number, value: number, nowMs: number): 'stick' | 'hat' | undefined {
    if (value > HAT_AT_REST) this.axisKinds.set(axis, 'hat');
    if (Math.abs(value) > SIDEWAYS_TILT) this.tiltedAtMs.set(axis, nowMs);
    const hasRested = nowMs - (this.tiltedAtMs.get(axis) ?? -Infinity) >= REST_MS;
    if (hasRested && !this.axisKinds.has(axis)) this.axisKinds.set(axis, 'stick');
    return this.axisKinds.get(axis);
  }
}

/** Reads all pads as one. */
export class Pads {
  private known = new Map<string, Pad>();

  /** The codes of what is down on any of them: a button's index in the standard layout, or the end of an axis. */
  codesDown(connected: readonly Gamepad[], nowMs: number): Set<number> {
    const before = this.known;
    this.known = new Map();
    return new Set(
      connected.flatMap((gamepad) => {
        const name = `${gamepad.index} ${gamepad.id}`;
        const pad = before.get(name) ?? new Pad();
        this.known.set(name, pad);
        return pad.codesDown(gamepad, nowMs);
      }),
    );
  }
}
