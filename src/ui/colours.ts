/** From the art's palette. */
export const COLOURS = {
  ink: 0x1b1226,
  white: 0xfffdf5,
  cream: 0xecd7ae,
  brown: 0x53303a,
  faded: 0x80493d,
  grey: 0xa3a7c4,
  night: 0x352b52,
  gold: 0xfbd64c,
  amber: 0xf7a845,
  red: 0xd13f3f,
  darkRed: 0x8f2438,
  salmon: 0xf2794f,
  green: 0x7bbf48,
  darkGreen: 0x26603f,
  lime: 0xc5e067,
  blue: 0x5fb7ea,
  darkBlue: 0x27479c,
  plum: 0xb273d9,
  rose: 0xf79bb0,
} as const;
export type ColourName = keyof typeof COLOURS;
