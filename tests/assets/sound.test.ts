import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BANKS } from '../../assets/source/sound/effects';
import { PIECES } from '../../assets/source/sound/music';
import { inChord, midi, readChords, readPhrase } from '../../assets/source/sound/notation';
import { loopMs, perform } from '../../assets/source/sound/perform';
import { arrange, below, harmonyOf, pattern, tune, type Piece } from '../../assets/source/sound/score';
import { bankSprite, finish, loopSprite, type Span } from '../../assets/source/sound/sprites';
import * as instruments from '../../assets/source/sound/synth/instruments';
import { hertz, peak, RATE, samples, TURN, type Signal } from '../../assets/source/sound/synth/signal';
import { SKILLS } from '../../src/content/monstrinhomon/skills';

const folder = new URL('../../assets/sound/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, folder));
const manifest: { music: Record<string, { loop: Span }>; effects: Record<string, Record<string, Span>> } = JSON.parse(
  read('manifest.json').toString(),
);
const pitches = ({ notes }: { notes: { pitch: number }[] }) => notes.map(({ pitch }) => pitch);
const sketch = (...sections: Piece['sections']): Piece => ({
  scale: 'C D E F G A B',
  stepsPerBar: 4,
  stepsPerMinute: 240,
  room: 1,
  sections,
});

/** From the encoder's header: the count of frames, less the padding at each end. */
function mp3Ms(path: string) {
  const bytes = read(path);
  const header = bytes.toString('latin1').search(/Xing|Info/);
  const padding = bytes.readUIntBE(header + 141, 3);
  return ((bytes.readUInt32BE(header + 8) * 1152 - (padding >> 12) - (padding & 0xfff)) / RATE) * 1000;
}

/** How far the strongest frequency within a semitone of `pitch` lies from it. */
function centsOff(signal: Signal, pitch: number) {
  const windowed = signal.map((value, i) => value * Math.sin((Math.PI * i) / signal.length) ** 2);
  const power = (cents: number) => {
    const twice = 2 * Math.cos((TURN * pitch * 2 ** (cents / 1200)) / RATE);
    let last = 0;
    let before = 0;
    for (let i = 0; i < windowed.length; i++) {
      const next = windowed[i] + twice * last - before;
      before = last;
      last = next;
    }
    return last * last + before * before - twice * last * before;
  };
  const powers = Array.from({ length: 201 }, (_, i) => power(i - 100));
  return powers.indexOf(Math.max(...powers)) - 100;
}

describe('notation', () => {
  it('reads pitches, lengths, marks, chords, rests and ties', () => {
    const { notes, steps } = readPhrase(`A4:1.5 C#5':.5 r Bb3+D4 | _:2 r:2`, 4);
    expect(steps).toBe(8);
    expect(notes.map(({ pitch, start, length, marks }) => [pitch, start, length, marks])).toEqual([
      [69, 0, 1.5, ''],
      [73, 1.5, 0.5, "'"],
      [58, 3, 3, ''],
      [62, 3, 3, ''],
    ]);
  });

  it('says what is wrong with bad notation', () => {
    expect(() => readPhrase('C4:4 | C4:3', 4)).toThrow('Bar 2 ("C4:3") has 3 steps, not 4.');
    expect(() => readPhrase('H4')).toThrow('"H4" is not a note');
    expect(() => readPhrase('C4:x')).toThrow('cannot read "C4:x"');
    expect(() => readPhrase('r _')).toThrow('no note to hold');
    expect(() => readChords('C | Csus')).toThrow('"Csus" is not a chord');
    expect(() => arrange(sketch(['C | G', [instruments.lute, 0, tune('C4:4')]]))).toThrow(
      'Section 1, voice 1 has 4 steps; its chords have 8.',
    );
  });

  it('fits patterns and second voices to the chords', () => {
    const harmony = harmonyOf(sketch(), 'C | Am G');
    expect(pitches(pattern('1 3 5 8', 'C3')(harmony))).toEqual('C3 E3 G3 C4 A3 C4 D4 G4'.split(' ').map(midi));
    expect(pitches(below('G4 F4 E4 C4')(harmony))).toEqual('E4 D4 C4 E3'.split(' ').map(midi));
  });
});

/** A chase and the endings are soon over. */
const SECONDS: Record<string, [number, number]> = {
  chase: [35, 45],
  honours: [35, 45],
  accepted: [30, 40],
  banished: [35, 45],
};

describe.each(Object.entries(PIECES))('the piece %s', (name, piece) => {
  const [shortest, longest] = SECONDS[name] ?? [55, 75];

  it(`has full bars, voices of one length and a loop of ${shortest} to ${longest} s`, () => {
    expect(loopMs(piece)).toBeGreaterThanOrEqual(shortest * 1000);
    expect(loopMs(piece)).toBeLessThanOrEqual(longest * 1000);
  });

  it('starts every bar of its melody on a note of the chord', () => {
    for (const [chords, [, , melody]] of piece.sections) {
      const harmony = harmonyOf(piece, chords);
      const downbeats = melody(harmony).notes.filter(({ start }) => start % piece.stepsPerBar === 0);
      expect(downbeats.length).toBeGreaterThan(0);
      expect(downbeats.filter(({ pitch, start }) => !inChord(pitch, harmony.chordAt(start)))).toEqual([]);
    }
  });

  it('matches the manifest and its file', () => {
    expect(manifest.music[name].loop).toEqual([500, loopMs(piece)]);
    expect(mp3Ms(`music/${name}.mp3`)).toBeCloseTo(loopMs(piece) + 1000, 0);
  });
});

describe('the synthesiser', () => {
  it.each([
    'lute',
    'harp',
    'guitar',
    'recorder',
    'crumhorn',
    'bassoon',
    'trumpet',
    'drone',
    'chime',
    'marimba',
    'pizzicato',
    'shawm',
    'chalumeau',
    'horn',
    'bell',
  ] as const)('plays the %s within 3 cents', (name) => {
    for (const note of ['D2', 'G3', 'A4', 'F#5', 'G6']) {
      const pitch = hertz(midi(note));
      expect(Math.abs(centsOff(instruments[name](pitch, 0.6, 1), pitch)), note).toBeLessThanOrEqual(3);
    }
  });

  it('measures a note that is out of tune', () => {
    expect(centsOff(instruments.harp(440 * 2 ** (20 / 1200), 0.6, 1), 440)).toBe(20);
  });

  it('renders the same loop every time, with the tail wrapped round to the start', () => {
    const piece = sketch(['C', [instruments.harp, 0, tune('r:3 C4')]]);
    const loop = perform(piece);
    expect(Buffer.from(perform(piece).buffer).equals(Buffer.from(loop.buffer))).toBe(true);
    expect(peak(loop.subarray(0, samples(0.05)))).toBeGreaterThan(peak(loop) / 10);
    expect(Math.abs(loop[0] - loop.at(-1)!)).toBeLessThan(peak(loop) / 10);
    const sprite = loopSprite(loop);
    expect(sprite.findIndex((value, i) => i < samples(1) && value !== sprite[i + loop.length])).toBe(-1);
  });
});

describe('effects', () => {
  const effects = Object.values(BANKS).flatMap((bank) => Object.entries(bank));

  it('have unique names', () => {
    expect(new Set(effects.map(([name]) => name)).size).toBe(effects.length);
  });

  it.each(Object.keys(BANKS))('of %s are in the manifest, apart, and inside their file', (bank) => {
    expect(Object.keys(manifest.effects[bank])).toEqual(Object.keys(BANKS[bank]));
    let end = 0;
    for (const [start, length] of Object.values(manifest.effects[bank])) {
      expect(start).toBeGreaterThan(end);
      end = start + length;
    }
    expect(mp3Ms(`effects/${bank}.mp3`)).toBeCloseTo(end + 80, 0);
  });

  it.each(Object.keys(BANKS))('of %s lie where the manifest says, with no click or offset', (bank) => {
    expect(bankSprite(BANKS[bank]).spans).toEqual(manifest.effects[bank]);
    for (const [name, effect] of Object.entries(BANKS[bank])) {
      const sound = finish(effect);
      expect(peak(sound), name).toBeGreaterThan(0.02);
      expect(Math.abs(sound[0]) + Math.abs(sound.at(-1)!), name).toBeLessThan(0.001);
      expect(Math.abs(sound.reduce((sum, value) => sum + value) / sound.length), name).toBeLessThan(0.001);
    }
  });

  it('give every skill a sound', () => {
    const sounds = Object.keys(manifest.effects.battle).filter((name) => name.startsWith('skill/'));
    expect(sounds.sort()).toEqual(
      Object.keys(SKILLS)
        .map((id) => `skill/${id}`)
        .sort(),
    );
  });

  it('cost the first play under 190 kB', () => {
    expect(read('effects/ui.mp3').length + read('effects/road.mp3').length).toBeLessThan(190_000);
  });
});

it('keeps all the music within its share of the build, 16,000 kB', () => {
  const bytes = Object.keys(PIECES).reduce((sum, name) => sum + read(`music/${name}.mp3`).length, 0);
  expect(bytes).toBeLessThan(16_000_000);
});

it('ships exactly the files that the sources and the manifest name', () => {
  for (const [kind, sources] of [
    ['music', PIECES],
    ['effects', BANKS],
  ] as const) {
    expect(Object.keys(manifest[kind])).toEqual(Object.keys(sources));
    expect(readdirSync(new URL(kind, folder)).sort()).toEqual(
      Object.keys(sources)
        .map((name) => `${name}.mp3`)
        .sort(),
    );
  }
});
