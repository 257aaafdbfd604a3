import { addInto, RATE, samples, type Signal, toDecibels, TURN } from './signal';

type Kind = 'low' | 'high' | 'band';

/** A state-variable filter, which stays stable while its frequency sweeps. */
export function filter(signal: Signal, kind: Kind, frequency: number | ((part: number) => number), q = 0.707): Signal {
  const output = new Float32Array(signal.length);
  const slope = (hz: number): number => Math.tan((TURN * hz) / RATE / 2);
  let g = typeof frequency === 'number' ? slope(frequency) : 0;
  let first = 0;
  let second = 0;
  for (let i = 0; i < signal.length; i++) {
    if (typeof frequency !== 'number' && i % 8 === 0) g = slope(frequency(i / signal.length));
    const band = (first + g * (signal[i]! - second)) / (1 + g * (g + 1 / q));
    const low = second + g * band;
    first = 2 * band - first;
    second = 2 * low - second;
    output[i] = kind === 'low' ? low : kind === 'band' ? band / q : signal[i]! - band / q - low;
  }
  return output;
}

export type Resonance = [frequency: number, q: number, gain: number];

/** Adds the resonances of an instrument's body. */
export function resonate(signal: Signal, body: Resonance[]): Signal {
  const output = signal.slice();
  for (const [frequency, q, gain] of body) addInto(output, filter(signal, 'band', frequency, q), 0, gain);
  return output;
}

const ECHO_SECONDS = [0.0253, 0.0297, 0.0331, 0.0371, 0.0411, 0.0437, 0.0479, 0.0533];
const DIFFUSER_SECONDS = [0.0126, 0.0077, 0.0051, 0.0017];

/** A Schroeder room: damped echoes side by side, then all-pass diffusers. The result is `seconds` longer. */
export function reverb(signal: Signal, wet: number, seconds: number): Signal {
  const dry = new Float32Array(signal.length + samples(seconds));
  dry.set(signal);
  const input = filter(dry, 'high', 220);
  const room = new Float32Array(dry.length);
  for (const echo of ECHO_SECONDS) {
    const line = new Float32Array(samples(echo));
    const feedback = 0.001 ** (echo / seconds);
    let damped = 0;
    for (let i = 0; i < room.length; i++) {
      const slot = i % line.length;
      damped += 0.6 * (line[slot]! - damped);
      room[i]! += damped / ECHO_SECONDS.length;
      line[slot] = input[i]! + damped * feedback;
    }
  }
  for (const diffuser of DIFFUSER_SECONDS) {
    const line = new Float32Array(samples(diffuser));
    for (let i = 0; i < room.length; i++) {
      const delayed = line[i % line.length]!;
      const fed = room[i]! + 0.6 * delayed;
      line[i % line.length] = fed;
      room[i] = delayed - 0.6 * fed;
    }
  }
  addInto(dry, room, 0, wet);
  return dry;
}

/** The level in dB of each window, overlapping by three quarters, weighted roughly as the ear hears. */
export function levels(signal: Signal, windowSeconds: number): number[] {
  const heard = resonate(filter(signal, 'high', 70, 0.5), [[4500, 0.4, 0.58]]);
  const size = samples(windowSeconds);
  const found = [];
  for (let start = 0; start < heard.length; start += size / 4) {
    let energy = 0;
    for (let i = start; i < Math.min(start + size, heard.length); i++) energy += heard[i]! * heard[i]!;
    found.push(toDecibels(Math.sqrt(energy / size)));
  }
  return found;
}
