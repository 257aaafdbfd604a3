import {
  type Chord,
  inChord,
  midi,
  namedPitches,
  type Note,
  type Phrase,
  pitchClass,
  readChords,
  readPhrase,
  words,
} from './notation';
import type { Instrument } from './synth/instruments';

interface Harmony {
  stepsPerBar: number;
  bars: number;
  inScale(pitch: number): boolean;
  chordAt(step: number): Chord;
}

type Line = (harmony: Harmony) => Phrase;
/** The level is in dB, measured while the voice plays. A melody is at 0. */
export type Voice = [instrument: Instrument, level: number, line: Line];
type Section = [chords: string, ...voices: Voice[]];

export interface Piece {
  scale: string;
  stepsPerBar: number;
  stepsPerMinute: number;
  /** Seconds of reverberation. */
  room: number;
  sections: Section[];
}

interface Part {
  instrument: Instrument;
  level: number;
  notes: Note[];
}

/** Notes as written, moved by whole octaves. */
export function tune(text: string, octaves = 0): Line {
  return ({ stepsPerBar }) =>
    readPhrase(text, stepsPerBar, (head) => namedPitches(head).map((pitch) => pitch + 12 * octaves));
}

/** A second voice a third below the tune, or a sixth where a third would leave the chord. */
export function below(text: string, octaves = 0): Line {
  return (harmony) => {
    const { notes, steps } = tune(text, octaves)(harmony);
    const lower = (note: Note): Note => {
      // A note held over the bar line anticipates the chord it ends in.
      const chord = harmony.chordAt(note.start + note.length - 0.01);
      const fits = inChord(note.pitch, chord) ? (pitch: number) => inChord(pitch, chord) : harmony.inScale;
      const interval = [3, 4, 8, 9, 5].find((semitones) => fits(note.pitch - semitones)) ?? 12;
      return { ...note, pitch: note.pitch - interval, marks: note.marks.replace('~', '') };
    };
    return { notes: notes.map(lower), steps };
  };
}

const DEGREES = ['1', '3', '5', '8', '10', '12', '15'];

/**
 * Bars that repeat through the section and follow its chords, no lower than `lowest`. A number is a degree of the
 * chord, `d` and `u` strum it down and up in close position, and `x` is a stroke on `lowest` itself.
 */
export function pattern(text: string, lowest = 'C4'): Line {
  return ({ bars, stepsPerBar, chordAt }) => {
    const floor = midi(lowest);
    const octave = Array.from({ length: 12 }, (_, i) => floor + i);
    const resolve = (head: string, step: number): number[] => {
      const chord = chordAt(step);
      const close = octave.filter((pitch) => inChord(pitch, chord));
      if (head === 'x') return [floor];
      if (head === 'd') return close;
      if (head === 'u') return close.reverse();
      const root = octave.find((pitch) => pitch % 12 === chord.root)!;
      return head.split('+').map((degree) => {
        const index = DEGREES.indexOf(degree);
        return index < 0 ? midi(degree) : root + 12 * Math.floor(index / 3) + chord.intervals[index % 3]!;
      });
    };
    const written = text.split('|');
    return readPhrase(
      Array.from({ length: bars }, (_, bar) => written[bar % written.length]).join('|'),
      stepsPerBar,
      resolve,
    );
  };
}

/** One note or chord held through the section. */
export function pedal(head: string): Line {
  return ({ bars, stepsPerBar }) => readPhrase(`${head}:${bars * stepsPerBar}`);
}

/** A sweep over every string of the scale between two notes, filling the last `length` steps of the section. */
export function glissando(from: string, to: string, length: number): Line {
  return ({ bars, stepsPerBar, inScale }) => {
    const span = midi(to) - midi(from);
    const strings = Array.from({ length: Math.abs(span) + 1 }, (_, i) => midi(from) + i * Math.sign(span)).filter(
      inScale,
    );
    const steps = bars * stepsPerBar;
    const each = length / strings.length;
    return {
      steps,
      notes: strings.map((pitch, i) => ({ pitch, start: steps - length + i * each, length: each, marks: '', turn: 0 })),
    };
  };
}

function ornament(note: Note, { inScale }: Harmony): Note[] {
  if (note.marks.includes('*')) {
    return Array.from({ length: note.length * 2 }, (_, i) => ({
      ...note,
      start: note.start + i / 2,
      length: 0.5,
      marks: i ? '*' : '',
    }));
  }
  if (!note.marks.includes('~')) return [note];
  const flick = Math.min(0.3, note.length / 4);
  return [
    { ...note, length: flick },
    { ...note, pitch: note.pitch + (inScale(note.pitch + 1) ? 1 : 2), start: note.start + flick, length: flick },
    { ...note, start: note.start + 2 * flick, length: note.length - 2 * flick },
  ];
}

export function harmonyOf({ scale, stepsPerBar }: Piece, chords: string): Harmony {
  const bars = readChords(chords);
  const classes = words(scale).map(pitchClass);
  return {
    stepsPerBar,
    bars: bars.length,
    inScale: (pitch) => classes.includes(pitch % 12),
    chordAt(step) {
      const bar = bars[Math.floor(step / stepsPerBar) % bars.length]!;
      return bar[Math.floor(((step % stepsPerBar) / stepsPerBar) * bar.length)]!;
    },
  };
}

/** Lays the sections end to end, with every ornament written out. */
export function arrange(piece: Piece): { parts: Part[]; steps: number } {
  const parts: Part[] = [];
  let steps = 0;
  for (const [index, [chords, ...voices]] of piece.sections.entries()) {
    const harmony = harmonyOf(piece, chords);
    const length = harmony.bars * piece.stepsPerBar;
    for (const [number, [instrument, level, line]] of voices.entries()) {
      const phrase = line(harmony);
      if (phrase.steps !== length) {
        throw new Error(
          `Section ${index + 1}, voice ${number + 1} has ${phrase.steps} steps; its chords have ${length}.`,
        );
      }
      const notes = phrase.notes.flatMap((note) => ornament({ ...note, start: note.start + steps }, harmony));
      parts.push({ instrument, level, notes });
    }
    steps += length;
  }
  return { parts, steps };
}
