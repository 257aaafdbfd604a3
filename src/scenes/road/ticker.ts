import { TICKS_A_SECOND } from '../../rules/road/space';

const TICK_MS = 1000 / TICKS_A_SECOND;
/** Browsers round their clocks. A frame this near to one tick is one tick, or a 60 Hz screen would stutter. */
const JITTER_MS = 1.1;
/** A longer frame is a pause, which is dropped and not caught up. */
const LONGEST_FRAME_MS = 120;
const ROUNDING = 1e-4;

/** Turns the screen's frames into the road's fixed ticks. It runs up to one tick ahead, so a press shows at once. */
export class Ticker {
  private lastMs: number | undefined;
  private owedTicks = 0;

  /** How far the picture is from the last tick but one to the last, from 0 to 1. */
  get share(): number {
    return Math.min(1, 1 + this.owedTicks);
  }

  /** How many ticks to play for a frame at this time. `speed` is 1 for the usual pace. */
  advance(nowMs: number, speed = 1): number {
    const elapsedMs = nowMs - (this.lastMs ?? nowMs - TICK_MS);
    this.lastMs = nowMs;
    const isOneTick = Math.abs(elapsedMs - TICK_MS) < JITTER_MS || elapsedMs > LONGEST_FRAME_MS || elapsedMs < 0;
    this.owedTicks += (isOneTick ? 1 : elapsedMs / TICK_MS) * speed;
    const ticks = Math.max(0, Math.ceil(this.owedTicks - ROUNDING));
    this.owedTicks -= ticks;
    return ticks;
  }
}
