// The game's pixel font for HTML pages: letters of Galmuri, traced into a WOFF file.
import { zlibSync } from 'fflate';
import { glyphOf, type FontName, type Glyph } from '../lib/font';
import { times } from '../lib/pack';

const PIXEL = 100;
const [EM, ASCENT, DESCENT] = [12 * PIXEL, 14 * PIXEL, 3 * PIXEL];
const FAMILY = 'Game Pixels';

const words = (...values: number[]): Buffer =>
  Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const longs = (...values: number[]): Buffer => words(...values.flatMap((value) => [value >>> 16, value & 0xffff]));
const padded = (data: Buffer): Buffer => Buffer.concat([data, Buffer.alloc(-data.length & 3)]);

/** A clockwise rectangle for each run of pixels in a row. Its left bearing is the glyph's own. */
function outlineOf({ rows, left, rise }: Glyph): { data: Buffer; bearing: number } {
  const points = rows.flatMap((row, down) =>
    [...row.matchAll(/1+/g)].flatMap(({ index, 0: run }) => {
      const [x0, x1, y1] = [left + index, left + index + run.length, rise - down];
      return [
        [x0, y1 - 1],
        [x0, y1],
        [x1, y1],
        [x1, y1 - 1],
      ];
    }),
  );
  if (points.length === 0) return { data: Buffer.alloc(0), bearing: 0 };
  const [xs = [], ys = []] = [0, 1].map((axis) => points.map((point) => point[axis]! * PIXEL));
  const steps = (values: number[]): number[] => values.map((value, i) => value - (values[i - 1] ?? 0));
  const data = Buffer.concat([
    words(points.length / 4, Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)),
    words(...times(points.length / 4, (i) => i * 4 + 3), 0),
    Buffer.alloc(points.length, 1),
    words(...steps(xs), ...steps(ys)),
  ]);
  return { data: padded(data), bearing: Math.min(...xs) };
}

/** The fields by which a reader searches a sorted list by halves. */
function searchFields(count: number, size: number): number[] {
  const halvings = Math.floor(Math.log2(count));
  return [size << halvings, halvings, count * size - (size << halvings)];
}

function cmap(codes: readonly number[]): Buffer {
  const ends = [...codes, 0xffff];
  const deltas = [...codes.map((code, i) => i + 1 - code), 1];
  const body = words(
    ends.length * 2,
    ...searchFields(ends.length, 2),
    ...ends,
    0,
    ...ends,
    ...deltas,
    ...ends.map(() => 0),
  );
  return Buffer.concat([words(0, 1, 3, 1), longs(12), words(4, body.length + 6, 0), body]);
}

/** TrueType tables, in the order of their tags, each compressed where that makes it shorter. */
function woff(tables: Record<string, Buffer>): Buffer {
  const entries = Object.entries(tables).map(([tag, data]) => {
    const squeezed = Buffer.from(zlibSync(data, { level: 9 }));
    return { tag, data, stored: squeezed.length < data.length ? squeezed : data };
  });
  let offset = 44 + entries.length * 20;
  let unpacked = 12 + entries.length * 16;
  const directory = entries.map(({ tag, data, stored }) => {
    const whole = padded(data);
    const checksum = times(whole.length / 4, (i) => whole.readUInt32BE(i * 4)).reduce(
      (sum, long) => (sum + long) >>> 0,
    );
    const entry = Buffer.concat([Buffer.from(tag), longs(offset, stored.length, data.length, checksum)]);
    offset += padded(stored).length;
    unpacked += whole.length;
    return entry;
  });
  const heading = [Buffer.from('wOFF'), longs(0x10000, offset), words(entries.length, 0), longs(unpacked, 0x10000)];
  return Buffer.concat([...heading, Buffer.alloc(20), ...directory, ...entries.map(({ stored }) => padded(stored))]);
}

/** `letters` are in the order of their codes. */
export function webFont(source: FontName, letters: readonly string[], weight: number): Buffer {
  const drawn = letters.flatMap((letter) => {
    const glyph = glyphOf(source, letter);
    return glyph ? { code: letter.charCodeAt(0), glyph } : [];
  });
  const codes = drawn.map(({ code }) => code);
  const glyphs = [glyphOf(source, ' ')!, ...drawn.map(({ glyph }) => glyph)].map((glyph) => ({
    ...outlineOf(glyph),
    advance: glyph.advance * PIXEL,
  }));
  const offsets = glyphs.reduce((all, { data }) => [...all, all.at(-1)! + data.length], [0]);
  const name = words(...[...FAMILY].map((letter) => letter.charCodeAt(0)));
  const zeros = (count: number): number[] => times(count, () => 0);
  return woff({
    'OS/2': words(
      1,
      7 * PIXEL,
      weight,
      5,
      ...zeros(28),
      codes[0]!,
      codes.at(-1)!,
      ASCENT,
      -DESCENT,
      0,
      ASCENT,
      DESCENT,
      0,
      1,
      0,
      0,
    ),
    cmap: cmap(codes),
    glyf: Buffer.concat(glyphs.map(({ data }) => data)),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM, ...zeros(8), -PIXEL, -DESCENT, EM, ASCENT, 0, 8, 2, 1, 0),
    hhea: words(1, 0, ASCENT, -DESCENT, 0, EM, -PIXEL, 0, EM, 1, ...zeros(7), glyphs.length),
    hmtx: words(...glyphs.flatMap(({ advance, bearing }) => [advance, bearing])),
    loca: longs(...offsets),
    maxp: words(1, 0, glyphs.length, 256, 64, 0, 0, 2, ...zeros(8)),
    name: Buffer.concat([words(0, 1, 18, 3, 1, 0x409, 1, name.length, 0), name]),
    post: words(3, 0, 0, 0, -PIXEL, PIXEL, ...zeros(10)),
  });
}
