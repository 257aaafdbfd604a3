import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

export const RATE = 32_000;
export const TURN = 2 * Math.PI;

export type Signal = Float32Array;
/** A signal, its gain and its delay in seconds. */
export type Layer = Signal | [signal: Signal, gain: number, delay?: number];

export const samples = (seconds: number): number => Math.round(seconds * RATE);
export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20);
export const toDecibels = (gain: number): number => 20 * Math.log10(gain);
export const hertz = (midi: number): number => 440 * 2 ** ((midi - 69) / 12);

/** Repeatable numbers between -1 and 1. */
export function wobble(seed: number): () => number {
  const generator = mersenne(Math.round(seed));
  return () => uniformFloat32(generator) * 2 - 1;
}

export function generate(seconds: number, valueAt: (time: number, index: number) => number): Signal {
  const signal = new Float32Array(samples(seconds));
  for (let i = 0; i < signal.length; i++) signal[i] = valueAt(i / RATE, i);
  return signal;
}

export function peak(signal: Signal): number {
  let highest = 0;
  for (let i = 0; i < signal.length; i++) highest = Math.max(highest, Math.abs(signal[i]!));
  return highest;
}

export function amplify(signal: Signal, gain: number): Signal {
  const louder = new Float32Array(signal.length);
  addInto(louder, signal, 0, gain);
  return louder;
}

export const normalise = (signal: Signal): Signal => amplify(signal, 1 / peak(signal));

export function addInto(target: Signal, source: Signal, offset: number, gain = 1): void {
  const count = Math.min(source.length, target.length - offset);
  for (let i = 0; i < count; i++) target[offset + i]! += source[i]! * gain;
}

export function mix(...layers: Layer[]): Signal {
  const placed = layers.map((layer) => {
    const [signal, gain, delay = 0] = Array.isArray(layer) ? layer : [layer, 1];
    return { signal, gain, offset: samples(delay) };
  });
  const sum = new Float32Array(Math.max(...placed.map(({ signal, offset }) => offset + signal.length)));
  for (const { signal, gain, offset } of placed) addInto(sum, signal, offset, gain);
  return sum;
}

/** Eases both ends to zero, so that nothing clicks. */
export function fade(signal: Signal, attack: number, release: number): Signal {
  const faded = signal.slice();
  const ease = (part: number): number => 0.5 - 0.5 * Math.cos(Math.PI * part);
  const [rise, fall] = [samples(attack), samples(release)];
  for (let i = 0; i < Math.min(rise, faded.length); i++) faded[i]! *= ease(i / rise);
  for (let i = 0; i < Math.min(fall, faded.length); i++) faded[faded.length - 1 - i]! *= ease(i / fall);
  return faded;
}

/** The frequency at `part` (0 to 1) of a glide through evenly spaced points. */
export function glide(points: number[], part: number): number {
  const position = part * (points.length - 1);
  const from = points[Math.floor(position)]!;
  const to = points[Math.ceil(position)]!;
  return from === to ? from : from * (to / from) ** (position % 1);
}
