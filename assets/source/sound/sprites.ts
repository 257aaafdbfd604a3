import type { Bank, Effect } from './effects/kit';
import { filter, levels } from './synth/filters';
import { amplify, fade, fromDecibels, type Layer, mix, peak, RATE, samples, type Signal } from './synth/signal';

export type Span = [startMs: number, lengthMs: number];

export const LOOP_MARGIN_MS = 500;
/** A decoder that keeps the encoder's padding plays everything 35 ms late, so a span ends with this much silence. */
const SLACK_MS = 40;
const GAP_MS = 80;
const CEILING = fromDecibels(-3);
const INAUDIBLE = fromDecibels(-46);

/** Takes off rumble, harsh highs and the inaudible tail, then sets the level. */
export function finish([level, make]: Effect): Signal {
  const raw = filter(filter(mix(make(), new Float32Array(samples(0.1))), 'high', 55), 'low', 7500);
  const floor = peak(raw) * INAUDIBLE;
  const sound = fade(
    raw.subarray(
      0,
      raw.findLastIndex((value) => Math.abs(value) > floor),
    ),
    0.001,
    0.008,
  );
  return amplify(sound, Math.min(fromDecibels(level - Math.max(...levels(sound, 0.1))), CEILING / peak(sound)));
}

export function bankSprite(bank: Bank): { signal: Signal; spans: Record<string, Span> } {
  const spans: Record<string, Span> = {};
  const layers: Layer[] = [];
  let start = GAP_MS;
  for (const [name, effect] of Object.entries(bank)) {
    const sound = finish(effect);
    const length = Math.ceil((sound.length / RATE) * 1000) + SLACK_MS;
    spans[name] = [start, length];
    layers.push([sound, 1, start / 1000]);
    start += length + GAP_MS;
  }
  return { signal: mix(new Float32Array(samples(start / 1000)), ...layers), spans };
}

/** Repeats a little of the loop at each end, so that it stays seamless whatever delay the decoder adds. */
export function loopSprite(loop: Signal): Signal {
  const margin = samples(LOOP_MARGIN_MS / 1000);
  const sprite = new Float32Array(loop.length + 2 * margin);
  sprite.set(loop.subarray(-margin));
  sprite.set(loop, margin);
  sprite.set(loop.subarray(0, margin), margin + loop.length);
  return sprite;
}
