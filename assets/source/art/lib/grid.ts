import { INK, RAMPS, WHITE, type Colour } from './palette';
import { Sheet } from './sheet';

export type Key = Readonly<Record<string, Colour>>;

/** The letters of a ramp, darkest first. */
function letters(names: string, ramp: readonly Colour[]): Key {
  return Object.fromEntries([...names].map((letter, shade) => [letter, ramp[shade]!]));
}

const KEY: Key = {
  '#': INK,
  w: WHITE,
  ...letters('01234', RAMPS.steel),
  ...letters('QqrRF', RAMPS.red),
  ...letters('HhgGY', RAMPS.gold),
  ...letters('VvbBI', RAMPS.blue),
  ...letters('DdeEJ', RAMPS.earth),
  ...letters('ZyzsS', RAMPS.skin),
  ...letters('OopPU', RAMPS.plum),
  ...letters('KklLM', RAMPS.leaf),
  ...letters('XxcCW', RAMPS.cream),
  ...letters('NnmiA', RAMPS.rose),
  ...letters('5678T', RAMPS.teal),
};

/** A picture from text: one letter a colour, `.` for nothing, white space between rows. `extra` adds or replaces letters. */
export function grid(text: string, extra: Key = {}): Sheet {
  const rows = text.trim().split(/\s+/);
  return Sheet.of(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const letter = rows[y]![x] ?? '.';
    const colour = extra[letter] ?? KEY[letter];
    if (!colour && letter !== '.') throw new Error(`No colour for "${letter}" in the row ${rows[y]}`);
    return colour;
  });
}
