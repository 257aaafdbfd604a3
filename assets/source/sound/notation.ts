export interface Note {
  /** MIDI note number. */
  pitch: number;
  /** In steps. */
  start: number;
  length: number;
  /** Any of ' (short), ! (accent), ~ (mordent) and * (tremolo). */
  marks: string;
  /** Its turn within a strummed chord. */
  turn: number;
}

export interface Phrase {
  notes: Note[];
  steps: number;
}

export interface Chord {
  root: number;
  /** Semitones above the root. */
  intervals: number[];
}

const LETTERS = 'C D EF G A B';
const QUALITIES: Record<string, number[]> = { '': [0, 4, 7], m: [0, 3, 7], '7': [0, 4, 7, 10] };

export function pitchClass(name: string): number {
  if (!/^[A-G][#b]?$/.test(name)) throw new Error(`"${name}" is not a note name.`);
  return (LETTERS.indexOf(name[0]!) + (name[1] === '#' ? 1 : name[1] === 'b' ? 11 : 0)) % 12;
}

export function midi(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note: write a letter, # or b if needed, and an octave.`);
  return 12 * (Number(octave) + 1) + pitchClass(letter) + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
}

export const words = (text: string): string[] => text.trim().split(/\s+/);
export const namedPitches = (head: string): number[] => head.split('+').map(midi);

/** Reads bars of `HEAD[marks][:steps]`. The head `r` rests, `_` holds the last note, and `resolve` reads any other. */
export function readPhrase(
  text: string,
  stepsPerBar?: number,
  resolve: (head: string, step: number) => number[] = namedPitches,
): Phrase {
  const notes: Note[] = [];
  let sounding: Note[] = [];
  let step = 0;
  for (const [index, bar] of text.split('|').entries()) {
    const barStart = step;
    for (const word of words(bar)) {
      const [, head, marks = '', written = '1'] = /^([^:'!~*]+)(['!~*]*)(?::(\d*\.?\d+))?$/.exec(word) ?? [];
      if (!head) throw new Error(`Bar ${index + 1}: cannot read "${word}".`);
      const length = Number(written);
      if (head === '_') {
        if (sounding.length === 0) throw new Error(`Bar ${index + 1}: "_" has no note to hold.`);
        for (const note of sounding) note.length += length;
      } else {
        sounding =
          head === 'r' ? [] : resolve(head, step).map((pitch, turn) => ({ pitch, start: step, length, marks, turn }));
        notes.push(...sounding);
      }
      step += length;
    }
    if (stepsPerBar !== undefined && step - barStart !== stepsPerBar) {
      throw new Error(`Bar ${index + 1} ("${bar.trim()}") has ${step - barStart} steps, not ${stepsPerBar}.`);
    }
  }
  return { notes, steps: step };
}

/** Reads bars of chord names. Chords in one bar share it equally. */
export function readChords(text: string): Chord[][] {
  return text.split('|').map((bar) =>
    words(bar).map((name) => {
      const [, root, quality = ''] = /^([A-G][#b]?)(m|7)?$/.exec(name) ?? [];
      if (!root) throw new Error(`"${name}" is not a chord: write C, Cm or C7.`);
      return { root: pitchClass(root), intervals: QUALITIES[quality]! };
    }),
  );
}

export const inChord = (pitch: number, { root, intervals }: Chord): boolean =>
  intervals.includes((pitch - root + 12) % 12);
