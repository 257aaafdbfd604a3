/** `rrggbb`, or `rrggbbaa` for the few things that are see-through. */
export type Colour = string;
/** Dark to light. Shadows lean violet and lights lean yellow. */
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour];

export const INK = '1b1226';

export const RAMPS = {
  sky: ['4a7fd0', '62a3e3', '8cc8ee', 'c4e4f0', 'fdeccb'],
  cloud: ['8791c4', 'a9b9e0', 'd3dcf2', 'f4f1f4', 'fffdf5'],
  far: ['5d70ad', '7189c2', '86a0d0', 'a6bde0', 'e4ecf7'],
  haze: ['3f6f83', '4b8592', '5a9c94', '77b59c', '9ccba4'],
  leaf: ['1d3b3f', '26603f', '3f8f42', '7bbf48', 'c5e067'],
  earth: ['2e1c2b', '53303a', '80493d', 'ad7047', 'd6a066'],
  steel: ['2f2b47', '4d4a6b', '74749a', 'a3a7c4', 'dde1ee'],
  red: ['4f1631', '8f2438', 'd13f3f', 'f2794f', 'ffb982'],
  gold: ['6b3a24', 'b3691f', 'e8a42b', 'fbd64c', 'fff6b0'],
  skin: ['4f2836', '7a3f3f', 'c2765a', 'eeac7e', 'fdd9b0'],
  plum: ['2a1a4a', '4b2a7d', '7a45b3', 'b273d9', 'e7b1f0'],
  blue: ['1c2556', '27479c', '3679d1', '5fb7ea', 'b5ecf7'],
  cream: ['5c4550', '8c6f68', 'c4a68a', 'ecd7ae', 'fff4d9'],
  rose: ['55204f', '9c3a72', 'dd5f94', 'f79bb0', 'ffd9d2'],
  teal: ['16324a', '1b6070', '259a93', '5ad1ae', 'bdf5cf'],
  amber: ['55222b', '9c4426', 'dc7428', 'f7a845', 'ffdf94'],
  night: ['1b1226', '261d3b', '352b52', '4b4070', '6c6199'],
} as const satisfies Record<string, Ramp>;

export const WHITE = RAMPS.cloud[4];

/** The ramp's colour at `t`, from 0 (darkest) to 1. */
export function tone(ramp: readonly Colour[], t: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(t * ramp.length)))]!;
}
