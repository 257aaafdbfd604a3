import { readPhrase } from '../notation';
import { play } from '../perform';
import { filter, reverb } from '../synth/filters';
import { brassy, chime, drum, type Instrument, rim, trumpet } from '../synth/instruments';
import { glide, type Layer, mix, normalise, type Signal, wobble } from '../synth/signal';
import {
  buzzy,
  hiss,
  IRON,
  type Material,
  pure,
  ring,
  SILVER,
  SKIN,
  tone,
  voice,
  type Vowel,
  WOOD,
} from '../synth/sources';

/** The level in dB of an effect's loudest tenth of a second, and its recipe. Music averages about -18. */
export type Effect = [level: number, make: () => Signal];
export type Bank = Record<string, Effect>;

export const FAINT = -31;
export const SOFT = -24;
export const PLAIN = -18;
export const LOUD = -14;

export function notes(instrument: Instrument, text: string, stepSeconds: number): Signal {
  return normalise(play(instrument, readPhrase(text).notes, stepSeconds, text.length));
}

export const sparkle = (text: string, stepSeconds = 0.055): Signal => notes(chime, text, stepSeconds);
export const hall = (signal: Signal): Signal => reverb(signal, 0.5, 0.9);

/** Trumpets in a hall, over drums. */
export function flourish(brass: string, drums: string, stepSeconds: number): Signal {
  return hall(mix(notes(trumpet, brass, stepSeconds), [notes(drum, drums, stepSeconds), 0.55]));
}

export function series(delays: number[], make: (index: number) => Signal, falloff = 1): Signal {
  return normalise(mix(...delays.map((delay, index): Layer => [make(index), falloff ** index, delay])));
}

export const every = (seconds: number, count: number): number[] => Array.from({ length: count }, (_, i) => i * seconds);

/** Small things that land unevenly, each quieter than the last. */
export function scatter(count: number, seconds: number, pitch: number, material: Material, ringing = 0.07): Signal {
  const random = wobble(pitch + count);
  const delays = every(seconds / count, count).map((delay, i) => delay + (i ? (0.4 * random() * seconds) / count : 0));
  return series(delays, () => ring(pitch * (1 + 0.22 * random()), ringing, material), 0.35 ** (1 / count));
}

export const burst = (centres: number[], seconds: number): Signal =>
  hiss(centres, seconds, { attack: 0.002, decay: 4.5, release: seconds / 3 });
export const whoosh = (centres: number[], seconds: number): Signal =>
  hiss(centres, seconds, { attack: seconds * 0.45, release: seconds * 0.55, q: 2 });
export const blip = (pitches: number[], seconds: number): Signal =>
  tone(pitches, seconds, { decay: 2.5, release: seconds / 3 });
export const knock = (pitch: number): Signal => mix(ring(pitch, 0.09, WOOD), [burst([pitch * 3], 0.02), 0.4]);
export const clink = (pitch: number, seconds = 0.26): Signal =>
  mix(ring(pitch, seconds, SILVER), [burst([4500], 0.012), 0.25]);
export const clang = (pitch: number, seconds: number): Signal =>
  mix(ring(pitch, seconds, IRON), [burst([2500], 0.03), 0.5]);
export const rumble = (seconds: number): Signal =>
  hiss([320, 110], seconds, { decay: 3, release: seconds / 3, flutter: [17, 0.5] });

/** The skin's overtones carry it on a phone, whose speaker loses the fundamental. */
export function thud(pitch: number, seconds: number): Signal {
  return mix(
    tone([pitch * 2, pitch, pitch * 0.7], seconds, { attack: 0.002, decay: 4.5 }),
    [ring(pitch * 3.4, seconds, SKIN), 0.8],
    [burst([pitch * 7, pitch * 3], seconds * 0.8), 0.7],
  );
}

/** A blow that lands: a thud with a crack on top. */
export const punch = (pitch: number, seconds: number): Signal =>
  mix(thud(pitch, seconds), [burst([2200, 700], seconds * 0.6), 0.9]);

export function bubbles(count: number, seconds: number, pitch: number): Signal {
  const random = wobble(pitch);
  const delays = every(seconds / count, count).map((delay) => delay + 0.015 * Math.abs(random()));
  return series(
    delays,
    () => {
      const start = pitch * 1.5 ** random();
      return tone([start, start * 1.8], 0.06, { timbre: pure, decay: 2.5 });
    },
    0.93,
  );
}

/** One breathed syllable for each pitch: he-he-he. */
export function laugh(pitches: number[], gap: number, vowel: Vowel): Signal {
  const syllable = (i: number): Signal => {
    const pitch = pitches[i]!;
    const length = gap * (i === pitches.length - 1 ? 1.3 : 0.62);
    return mix(
      [voice([pitch], gap * 0.4, [vowel], { breath: 1 }), 0.3],
      [voice([pitch * 1.08, pitch, pitch * 0.86], length, [vowel], { breath: 0.18, decay: 1 }), 1, gap * 0.25],
    );
  };
  return series(every(gap, pitches.length), syllable, 0.93);
}

export function growl(pitches: number[], seconds: number, vowels: Vowel[]): Signal {
  const throat = (ratio: number): Signal =>
    voice(
      pitches.map((pitch) => pitch * ratio),
      seconds,
      vowels,
      { breath: 0.35, flutter: [31 * ratio, 0.7], attack: seconds / 8 },
    );
  return mix(throat(1), [throat(1.43), 0.5]);
}

/** A drum roll that swells. */
export const roll = (seconds: number): Signal =>
  series(every(0.045, Math.round(seconds / 0.045)), (i) => rim(0, 0, i), 4 ** (0.045 / seconds));

export const creak = (pitches: number[], seconds: number): Signal =>
  filter(
    tone(pitches, seconds, { timbre: buzzy, attack: 0.04, release: 0.06, flutter: [27, 0.7], vibrato: [11, 0.04] }),
    'band',
    950,
    2.5,
  );

/** A trombone note whose mute opens and shuts. */
export function wah(pitches: number[], seconds: number, shake: number): Signal {
  const horn = tone(pitches, seconds, { timbre: brassy, attack: 0.04, release: seconds / 3, vibrato: [6, shake, 0.3] });
  return filter(horn, 'low', (part) => glide([350, 1500, 1000, 450], part), 2.5);
}
