import type { Note } from './notation';
import { arrange, type Piece } from './score';
import { filter, levels, reverb } from './synth/filters';
import type { Instrument } from './synth/instruments';
import { addInto, fromDecibels, hertz, type Layer, mix, RATE, samples, type Signal, wobble } from './synth/signal';

/** An MP3 frame at our rate. A loop of whole frames is cut up alike at both ends, so they decode alike. */
const FRAME_MS = (1152 / RATE) * 1000;
const STRUM_SECONDS = 0.011;
const LATEST_SECONDS = 0.007;
const TAIL_SECONDS = 1.5;

/** Plays notes as a person would: never twice at quite the same strength, nor exactly on time. */
export function play(instrument: Instrument, notes: Note[], stepSeconds: number, seed: number): Signal {
  const random = wobble(seed);
  return mix(
    ...notes.map(({ pitch, start, length, marks, turn }, index): Layer => {
      const held = length * stepSeconds * (marks.includes("'") ? 0.5 : 0.96);
      const stress = marks.includes('!') ? 1.35 : marks.includes('*') ? 0.6 : Number.isInteger(start) ? 1 : 0.85;
      const delay = start * stepSeconds + turn * STRUM_SECONDS + (start > 0 ? Math.abs(random()) * LATEST_SECONDS : 0);
      return [instrument(hertz(pitch), held, seed * 1000 + index), stress * (1 + 0.12 * random()), delay];
    }),
  );
}

export function loopMs(piece: Piece): number {
  return Math.round(((arrange(piece).steps / piece.stepsPerMinute) * 60_000) / FRAME_MS) * FRAME_MS;
}

/** The mean level of a voice, leaving out its rests. */
function playingLevel(signal: Signal): number {
  const windows = levels(signal, 0.4);
  const gate = Math.max(...windows) - 12;
  const playing = windows.filter((level) => level > gate);
  return 10 * Math.log10(playing.reduce((sum, level) => sum + 10 ** (level / 10), 0) / playing.length);
}

/** One turn of the loop. Whatever still rings at the end is wrapped round to the start. */
export function perform(piece: Piece): Signal {
  const { parts, steps } = arrange(piece);
  const seconds = loopMs(piece) / 1000;
  const stepSeconds = seconds / steps;
  const dry = new Float32Array(samples(seconds + TAIL_SECONDS));
  for (const [index, { instrument, level, notes }] of parts.entries()) {
    const entry = Math.floor(notes[0]!.start);
    const voice = play(
      instrument,
      notes.map((note) => ({ ...note, start: note.start - entry })),
      stepSeconds,
      index + 1,
    );
    addInto(dry, voice, samples(entry * stepSeconds), fromDecibels(level - 24 - playingLevel(voice)));
  }
  const wet = filter(reverb(dry, 0.55, piece.room), 'high', 40);
  const loop = wet.slice(0, samples(seconds));
  addInto(loop, wet.subarray(loop.length), 0);
  return loop;
}
