import { filter, type Resonance, resonate } from './filters';
import { fade, generate, mix, normalise, RATE, type Signal, TURN, wobble } from './signal';
import { BRONZE, GLASS, hiss, IRON, pure, ring, SKIN, type Timbre, tone, voice, WOOD } from './sources';

/** Plays one note. The seed makes each playing of it a little different. */
export type Instrument = (pitch: number, seconds: number, seed: number) => Signal;

interface Strings {
  /** Seconds to fall by 60 dB, at the fundamental and at 3 kHz. */
  sustain: [number, number];
  /** Where the finger plucks, as a part of the string's length. */
  pluckAt: number;
  /** How steeply the harmonics weaken: a nail is near 1, a fingertip near 2. */
  softness: number;
  /** Seconds that the string sounds past its written length. */
  overhang: number;
  body: Resonance[];
}

/** Karplus-Strong, with an all-pass filter that supplies the fraction of a sample needed to be in tune. */
function pluck(pitch: number, seconds: number, seed: number, strings: Strings): Signal {
  const lossPerTrip = (sustain: number): number => 0.001 ** (1 / (pitch * sustain));
  const k = (lossPerTrip(strings.sustain[1]) ** -2 - 1) / (2 - 2 * Math.cos((TURN * 3000) / RATE));
  const pole = (2 * k + 1 - Math.sqrt(4 * k + 1)) / (2 * k);
  const angle = (TURN * pitch) / RATE;
  const period = RATE / pitch - Math.atan2(pole * Math.sin(angle), 1 - pole * Math.cos(angle)) / angle;
  const line = new Float32Array(Math.floor(period - 0.5));
  const fraction = period - line.length;
  const allPass = Math.sin(((1 - fraction) * angle) / 2) / Math.sin(((1 + fraction) * angle) / 2);

  const random = wobble(seed);
  const place = strings.pluckAt * (1 + 0.15 * random());
  for (let harmonic = 1; harmonic * pitch < 7000; harmonic++) {
    const strength = Math.sin(Math.PI * harmonic * place) / harmonic ** strings.softness;
    const phase = Math.PI * random();
    for (let i = 0; i < line.length; i++) line[i]! += strength * Math.sin((TURN * harmonic * i) / line.length + phase);
  }

  const loss = lossPerTrip(strings.sustain[0]);
  let damped = 0;
  let tuned = 0;
  return generate(seconds, (_, i) => {
    const value = line[i % line.length]!;
    const before = damped;
    damped = (1 - pole) * value + pole * damped;
    tuned = allPass * (damped - tuned) + before;
    line[i % line.length] = tuned * loss;
    return value;
  });
}

function plucked(strings: Strings, courses = [1]): Instrument {
  return (pitch, seconds, seed) => {
    const length = seconds + strings.overhang;
    const sounding = courses.map((detune, i): [Signal, number] => [
      pluck(pitch * detune, length, seed, strings),
      1 / (1 + i),
    ]);
    const finger = hiss([1400], 0.02, { attack: 0.001, decay: 4, seed });
    const struck = mix(fade(normalise(mix(...sounding)), 0.0015, 0), [finger, 0.15]);
    return normalise(fade(resonate(filter(struck, 'high', 45), strings.body), 0, strings.overhang));
  };
}

/** A lute's strings come in pairs that are never quite in unison. */
export const lute = plucked(
  {
    sustain: [1.8, 0.5],
    pluckAt: 0.14,
    softness: 1,
    overhang: 0.16,
    body: [
      [135, 5, 0.7],
      [310, 4, 0.8],
      [620, 3, 0.5],
      [2100, 2, 0.4],
    ],
  },
  [0.9995, 1.0012],
);
export const harp = plucked({
  sustain: [2.2, 0.6],
  pluckAt: 0.27,
  softness: 1.2,
  overhang: 0.38,
  body: [
    [170, 3, 0.7],
    [420, 3, 0.5],
    [1100, 2, 0.3],
  ],
});
export const guitar = plucked({
  sustain: [2.4, 0.4],
  pluckAt: 0.18,
  softness: 1.05,
  overhang: 0.08,
  body: [
    [102, 6, 1],
    [205, 5, 1],
    [410, 4, 0.6],
  ],
});
export const pizzicato = plucked({
  sustain: [0.8, 0.12],
  pluckAt: 0.22,
  softness: 1.15,
  overhang: 0.12,
  body: [
    [190, 4, 0.9],
    [460, 3, 0.8],
  ],
});

const formant = (frequency: number, centre: number, width: number): number =>
  1 / (1 + ((frequency - centre) / width) ** 2);
const above = (frequency: number, corner: number): number => 1 / (1 + (frequency / corner) ** 4);

function blown(timbre: Timbre, attack: number, vibrato: number, breath: number): Instrument {
  return (pitch, seconds, seed) => {
    const length = seconds + 0.02;
    const rate = 5.3 + 0.4 * wobble(seed)();
    const shape = { attack, release: Math.min(0.07, length / 2), decay: Math.min(0.45, length / 2) };
    return mix(
      tone([pitch], length, { ...shape, timbre, vibrato: [rate, vibrato, 0.45], flutter: [rate, vibrato * 22] }),
      [hiss([Math.min(pitch * 2, 2400)], length, { ...shape, q: 1.6, seed }), breath],
      [hiss([pitch * 3], 0.045, { decay: 3, q: 4, seed }), breath * 2.5],
    );
  };
}

export const nasal: Timbre = (harmonic, frequency) =>
  ((harmonic % 2 ? 1 : 0.55) * (0.5 + 1.6 * formant(frequency, 1150, 350)) * above(frequency, 2900)) / harmonic ** 0.8;
export const brassy: Timbre = (harmonic, frequency) =>
  ((0.6 + formant(frequency, 1000, 600)) * above(frequency, 2800)) / harmonic ** 0.8;
const woody: Timbre = (harmonic, frequency) =>
  ((0.45 + formant(frequency, 470, 170) + 0.35 * formant(frequency, 1150, 250)) * above(frequency, 1600)) /
  harmonic ** 0.7;

export const recorder = blown(
  (harmonic) => [1, 0.13, 0.2, 0.035, 0.04, 0.008][harmonic - 1] ?? 0,
  0.022,
  0.0055,
  0.075,
);
export const crumhorn = blown(nasal, 0.014, 0.0015, 0.02);
export const bassoon = blown(woody, 0.022, 0.002, 0.015);
export const trumpet = blown(brassy, 0.03, 0.004, 0.025);
export const shawm = blown(
  (harmonic, frequency) => ((0.55 + 1.3 * formant(frequency, 1400, 450)) * above(frequency, 3300)) / harmonic ** 0.75,
  0.012,
  0.003,
  0.02,
);
/** A low single reed, hollow because its even harmonics are weak. */
export const chalumeau = blown(
  (harmonic, frequency) => ((harmonic % 2 ? 1 : 0.08) * above(frequency, 1900)) / harmonic ** 0.9,
  0.028,
  0.002,
  0.03,
);
export const horn = blown(
  (harmonic, frequency) => ((0.7 + formant(frequency, 450, 250)) * above(frequency, 1400)) / harmonic,
  0.04,
  0.002,
  0.012,
);

/** A singer who flips from a chest "o" to a head "i" as the tune leaps. */
export const yodel: Instrument = (pitch, seconds) =>
  voice([pitch * 0.96, ...Array<number>(7).fill(pitch)], seconds + 0.03, pitch < 320 ? ['o', 'o'] : ['u', 'i'], {
    vibrato: [5.5, 0.008, 0.3],
  });
export const frog: Instrument = (pitch, seconds) =>
  voice([pitch * 0.94, pitch, pitch, pitch * 1.05], Math.min(seconds, 0.3), ['u', 'o', 'a'], { flutter: [34, 1] });

export const drone: Instrument = (pitch, seconds) => {
  const bowed = { timbre: woody, attack: 0.25, release: 0.4 };
  return mix(tone([pitch], seconds + 0.3, bowed), [tone([pitch * 1.002], seconds + 0.3, bowed), 0.3]);
};

export const chime: Instrument = (pitch, seconds) => ring(pitch, seconds + 0.3, GLASS);
/** Bronze without its minor third, which would sour a major chord. */
export const bell: Instrument = (pitch) =>
  ring(
    pitch,
    2.4,
    BRONZE.filter(([ratio]) => ratio !== 1.2),
  );
export const marimba: Instrument = (pitch, seconds) =>
  ring(pitch, seconds + 0.08, [
    [1, 1],
    [4, 0.2],
  ]);

export const drum: Instrument = (_pitch, _seconds, seed) =>
  mix(
    tone([135, 84, 76, 73, 72], 0.32, { timbre: pure, attack: 0.002, decay: 5 }),
    [ring(128 + 3 * wobble(seed)(), 0.22, SKIN), 0.7],
    [hiss([800, 400], 0.05, { attack: 0.001, decay: 4, seed }), 0.45],
  );

/** The frame drum, struck near its rim. */
export const rim: Instrument = (_pitch, _seconds, seed) =>
  mix(ring(235 + 8 * wobble(seed)(), 0.11, SKIN), [hiss([1900], 0.08, { attack: 0.001, decay: 5, seed }), 0.8]);

export const woodblock: Instrument = (pitch) => ring(pitch, 0.08, WOOD);

export const tambourine: Instrument = (_pitch, _seconds, seed) => {
  const random = wobble(seed);
  const jingles = [0, 0.007, 0.018].map((delay): [Signal, number, number] => [
    ring(4300 + 400 * random(), 0.15, IRON),
    0.25,
    delay,
  ]);
  return mix(hiss([6500], 0.13, { attack: 0.003, decay: 4.5, q: 2, seed }), ...jingles);
};
