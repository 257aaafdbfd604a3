import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Colour } from './palette';
import { Sheet } from './sheet';

export type FontName = 'Galmuri7' | 'Galmuri9' | 'Galmuri11' | 'Galmuri11-Bold';

export interface Glyph {
  /** One string of `0` and `1` a row. */
  rows: string[];
  left: number;
  /** From the baseline up to the glyph's top. */
  rise: number;
  advance: number;
}

const fonts = new Map<FontName, Map<string, Glyph>>();
const GLYPH = /^ENCODING (\d+)\n.*\nDWIDTH (\d+) .*\nBBX (\d+) (\d+) (-?\d+) (-?\d+)\nBITMAP\n([\dA-F\n]*?)ENDCHAR/gm;

/** The glyphs of one of Galmuri's pixel fonts, from its BDF file. */
export function readFont(name: FontName): Map<string, Glyph> {
  const known = fonts.get(name);
  if (known) return known;
  const text = readFileSync(createRequire(import.meta.url).resolve(`galmuri/dist/${name}.bdf`), 'utf8');
  const glyphs = new Map<string, Glyph>();
  for (const [, code, advance, w, h, left, bottom, bitmap] of text.replaceAll('\r', '').matchAll(GLYPH)) {
    const rows = (bitmap!.match(/\w+/g) ?? []).map((hex) =>
      parseInt(hex, 16)
        .toString(2)
        .padStart(hex.length * 4, '0')
        .slice(0, Number(w)),
    );
    const glyph = { rows, left: Number(left), rise: Number(bottom) + Number(h), advance: Number(advance) };
    glyphs.set(String.fromCodePoint(Number(code)), glyph);
  }
  // Korean sets the ellipsis at mid-height.
  const [ellipsis, stop] = [glyphs.get('…')!, glyphs.get('.')!];
  ellipsis.rise = stop.rise - stop.rows.length + ellipsis.rows.length;
  fonts.set(name, glyphs);
  return glyphs;
}

/** A pixel thicker, but for where that would close a gap. */
function emboldened({ rows, advance, ...place }: Glyph): Glyph {
  return { ...place, advance: advance + 1, rows: rows.map((row) => `${row}0`.replace(/10(?!1)/g, '11')) };
}

/** The smallest size has no Greek or Cyrillic and the bold has little but Latin-1, so they borrow from the next. */
export function glyphOf(name: FontName, letter: string): Glyph | undefined {
  const own = readFont(name).get(/\s/.test(letter) ? ' ' : letter);
  if (own || name === 'Galmuri11') return own;
  const borrowed = glyphOf(name === 'Galmuri7' ? 'Galmuri9' : 'Galmuri11', letter);
  return borrowed && name === 'Galmuri11-Bold' && /\p{L}/u.test(letter) ? emboldened(borrowed) : borrowed;
}

/** One line of text as a picture, cut to its ink. */
export function lettering(text: string, colour: Colour, name: FontName = 'Galmuri7'): Sheet {
  const font = readFont(name);
  const glyphs = [...text].map((letter) => font.get(letter) ?? font.get('?')!);
  const rise = Math.max(...glyphs.map((glyph) => glyph.rise));
  const drop = Math.max(0, ...glyphs.map((glyph) => glyph.rows.length - glyph.rise));
  const sheet = new Sheet(
    glyphs.reduce((width, glyph) => width + glyph.advance, -1),
    rise + drop,
  );
  let pen = 0;
  for (const { rows, left, rise: top, advance } of glyphs) {
    rows.forEach((row, y) =>
      [...row].forEach((bit, x) => bit === '1' && sheet.set(pen + left + x, rise - top + y, colour)),
    );
    pen += advance;
  }
  return sheet;
}
