import { filter } from './filters';
import { fade, generate, glide, type Layer, mix, normalise, RATE, type Signal, TURN, wobble } from './signal';

/** The strength of a harmonic, given its number and its frequency. */
export type Timbre = (harmonic: number, frequency: number) => number;

export const pure: Timbre = (harmonic) => (harmonic === 1 ? 1 : 0);
const round: Timbre = (harmonic) => 1 / harmonic ** 2.5;
export const hollow: Timbre = (harmonic) => (harmonic % 2) / harmonic ** 1.6;
export const buzzy: Timbre = (harmonic) => 1 / harmonic;

interface Shape {
  attack?: number;
  release?: number;
  /** How many times the level falls by a factor of e. Below zero it swells. */
  decay?: number;
  /** The rate in hertz and the depth, from 0 to 1, of a flutter in level. */
  flutter?: [number, number];
}

interface ToneShape extends Shape {
  timbre?: Timbre;
  /** The rate in hertz, the depth as a part of the pitch, and the seconds it takes to set in. */
  vibrato?: [number, number, number?];
}

const HIGHEST_HARMONIC = 9000;
const TABLE_SIZE = 1024;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, i) => Math.sin((TURN * i) / TABLE_SIZE));

function shape(signal: Signal, { attack = 0.004, release = 0.02, decay = 0, flutter }: Shape): Signal {
  const fall = Math.exp(-decay / signal.length);
  for (let i = 0, level = 1; i < signal.length; i++, level *= fall) {
    signal[i]! *= flutter ? level * (1 - flutter[1] * Math.sin((Math.PI * flutter[0] * i) / RATE) ** 2) : level;
  }
  return normalise(fade(signal, attack, release));
}

/** A band-limited oscillator that glides through `pitches`. */
export function tone(pitches: number[], seconds: number, options: ToneShape = {}): Signal {
  const { timbre = round, vibrato: [rate, depth, onset = 0.001] = [0, 0] } = options;
  const top = Math.max(...pitches);
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let harmonic = 1; harmonic * top < HIGHEST_HARMONIC; harmonic++) {
    const strength = timbre(harmonic, harmonic * top);
    // Staggered phases keep the wave from piling up into one spike a cycle.
    const stagger = harmonic * harmonic * 23;
    for (let i = 0; i <= TABLE_SIZE; i++) table[i]! += strength * SINE[(harmonic * i + stagger) % TABLE_SIZE]!;
  }
  let phase = 0;
  const wave = generate(seconds, (time) => {
    const bend = 1 + depth * Math.min(1, time / onset) * Math.sin(TURN * rate * time);
    phase = (phase + (glide(pitches, time / seconds) * bend * TABLE_SIZE) / RATE) % TABLE_SIZE;
    const slot = Math.floor(phase);
    return table[slot]! + (table[slot + 1]! - table[slot]!) * (phase - slot);
  });
  return shape(wave, options);
}

/** Noise in a band whose centre glides through `centres`. */
export function hiss(centres: number[], seconds: number, options: Shape & { q?: number; seed?: number } = {}): Signal {
  const centre = (part: number): number => glide(centres, part);
  const white = generate(seconds, wobble(options.seed ?? centres[0]! + seconds * 1000));
  const band = filter(white, 'band', centre, options.q ?? 1);
  return shape(
    filter(band, 'low', (part) => Math.min(11_000, centre(part) * 2.5)),
    options,
  );
}

/** The partials of a struck thing, as [ratio to the pitch, strength]. */
export type Material = [number, number][];

export const WOOD: Material = [
  [1, 1],
  [2.57, 0.45],
  [4.2, 0.2],
];
export const GLASS: Material = [
  [1, 1],
  [2, 0.18],
  [3, 0.1],
  [4.16, 0.06],
];
export const SILVER: Material = [
  [1, 1],
  [1.004, 0.4],
  [1.73, 0.3],
  [2.33, 0.28],
  [3.1, 0.1],
];
export const IRON: Material = [
  [1, 1],
  [1.47, 0.8],
  [2.09, 0.7],
  [2.56, 0.5],
  [3.39, 0.4],
  [4.81, 0.25],
];
export const BRONZE: Material = [
  [0.5, 0.4],
  [1, 1],
  [1.2, 0.4],
  [1.5, 0.3],
  [2, 0.6],
  [2.66, 0.25],
  [3.01, 0.2],
];
export const SKIN: Material = [
  [1, 1],
  [1.59, 0.6],
  [2.14, 0.45],
  [2.65, 0.3],
  [3.6, 0.2],
];

/** Something struck. Its higher partials die first. */
export function ring(pitch: number, seconds: number, material: Material): Signal {
  const partials = material
    .filter(([ratio]) => ratio * pitch < 11_000)
    .map(([ratio, strength]): Layer => {
      const sine = generate(seconds, (time) => Math.sin(TURN * pitch * ratio * time));
      return [shape(sine, { attack: 0.001, release: seconds / 4, decay: 3 + 1.8 * ratio }), strength];
    });
  return normalise(mix(...partials));
}

const FORMANTS = {
  a: [780, 1250, 2600],
  e: [540, 1850, 2550],
  i: [310, 2250, 3000],
  o: [480, 850, 2500],
  u: [330, 750, 2400],
  m: [250, 1000, 2200],
};
export type Vowel = keyof typeof FORMANTS;

/** A throat: a buzz and some breath, through formants that glide from vowel to vowel. */
export function voice(
  pitches: number[],
  seconds: number,
  vowels: Vowel[],
  options: ToneShape & { breath?: number } = {},
): Signal {
  const { breath = 0.08, vibrato = [7, 0.012] } = options;
  const throat = mix(
    [tone(pitches, seconds, { timbre: buzzy, vibrato }), 1 - breath],
    [generate(seconds, wobble(pitches[0]!)), breath],
  );
  const formants = [1, 0.9, 0.4].map((strength, index): Layer => {
    const path = vowels.map((vowel) => FORMANTS[vowel][index]!);
    return [filter(throat, 'band', (part) => glide(path, part), 5 + 2 * index), strength];
  });
  return shape(filter(mix(...formants), 'low', 4500), { attack: 0.015, release: seconds / 3, ...options });
}
