import { roll, seeded, type Random } from '../../rules/common/random';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';

/** A tenth of a second. */
export const LATEST_TICKS = 6;
const BUTTONS = Object.keys(NO_INPUT) as (keyof RoadInput)[];

/** Makes each change of the buttons late, by a different number of ticks each time. None is lost or out of order. */
export class LateHands {
  private readonly random: Random;
  private readonly pending: { due: number; input: RoadInput }[] = [];
  private meant = NO_INPUT;
  private held = NO_INPUT;
  private ticks = 0;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  /** What they do on a tick when this is wanted. */
  press(input: RoadInput): RoadInput {
    this.ticks++;
    if (BUTTONS.some((button) => input[button] !== this.meant[button])) {
      this.pending.push({ due: this.ticks + roll(this.random, 0, LATEST_TICKS), input });
    }
    this.meant = { ...input, jump: false, attack: false, use: false };
    const isDue = (this.pending[0]?.due ?? Infinity) <= this.ticks;
    const made = (isDue && this.pending.shift()?.input) || this.held;
    this.held = { ...made, jump: false, attack: false, use: false };
    return made;
  }

  /** Forgets what they have not yet done. */
  changeMind(): void {
    this.pending.length = 0;
    this.meant = this.held;
  }
}
