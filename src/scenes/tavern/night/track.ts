import { BEW } from '../../../content/bew';
import type { NightRecord } from '../../../rules/tavern';
import type { Layer } from '../../../ui/layer';

const MUG_PITCH = 14;
const CANDLE_PITCH = 11;
const BETWEEN = 8;
export const TRACK_WIDTH = BEW.night.wins * MUG_PITCH + BETWEEN + BEW.night.lives * CANDLE_PITCH;

/** How far along the track the last mug won stands, or the last candle put out. */
export function latestOnTrack({ wins, losses }: NightRecord, won: boolean): number {
  return won ? (wins - 0.5) * MUG_PITCH : TRACK_WIDTH - (losses - 0.5) * CANDLE_PITCH;
}

/** A mug for each win and a candle for each life, from `left` along the line `y`. */
export function addTrack(layer: Layer, left: number, y: number, { wins, losses }: NightRecord): void {
  const { wins: mugs, lives } = BEW.night;
  for (let mug = 0; mug < mugs; mug++)
    layer.icon(left + 7 + mug * MUG_PITCH, y + 1, mug < wins ? 'bew-cards:night/mug' : 'bew-cards:night/mugToWin');
  for (let candle = 0; candle < lives; candle++) {
    const x = left + mugs * MUG_PITCH + BETWEEN + 5 + candle * CANDLE_PITCH;
    if (candle >= lives - losses) layer.icon(x, y, 'bew-cards:night/candleOut');
    else layer.icon(x, y, 'bew-cards:night/candle').anims.setProgress(candle / lives);
  }
}
