/** How a region's backdrop is put together. Its pictures are in the atlas of the region's name. */
export interface Scenery {
  /** From far to near. `top` is measured from the horizon, and `below` is the colour that goes on under the picture. */
  bands: readonly { frame: string; top: number; parallax: number; below: number }[];
  sky: { top: number; above: number; below: number };
  sun?: { x: number; y: number };
  clouds: number;
  /** The mouths of the chimneys, from each building's door. */
  chimneys: Record<'bakery' | 'tavern', { x: number; y: number }>;
}

export const SCENERY: Readonly<Record<string, Scenery>> = {
  meadow: {
    bands: [
      { frame: 'far', top: -95, parallax: 0.05, below: 0xa6bde0 },
      { frame: 'middle', top: -15, parallax: 0.16, below: 0x77b59c },
      { frame: 'near', top: 15, parallax: 0.36, below: 0x3f6f83 },
    ],
    sky: { top: -180, above: 0x4a7fd0, below: 0xffb982 },
    sun: { x: 0.2, y: -15 },
    clouds: 4,
    chimneys: { bakery: { x: 42, y: -138 }, tavern: { x: 30, y: -116 } },
  },
  town: {
    bands: [
      { frame: 'far', top: -105, parallax: 0.05, below: 0xa6bde0 },
      { frame: 'middle', top: -50, parallax: 0.16, below: 0x86a0d0 },
      { frame: 'near', top: 0, parallax: 0.36, below: 0x5d70ad },
    ],
    sky: { top: -180, above: 0x3679d1, below: 0xe4ecf7 },
    sun: { x: 0.34, y: -92 },
    clouds: 4,
    chimneys: { bakery: { x: 56, y: -140 }, tavern: { x: 32, y: -126 } },
  },
  marsh: {
    bands: [
      { frame: 'far', top: -70, parallax: 0.05, below: 0x5a9c94 },
      { frame: 'middle', top: -70, parallax: 0.16, below: 0x4b8592 },
      { frame: 'near', top: -40, parallax: 0.36, below: 0x4b4070 },
    ],
    sky: { top: -180, above: 0x261d3b, below: 0x9ccba4 },
    sun: { x: 0.66, y: -58 },
    clouds: 3,
    chimneys: { bakery: { x: 40, y: -134 }, tavern: { x: 32, y: -106 } },
  },
  mountain: {
    bands: [
      { frame: 'far', top: -110, parallax: 0.05, below: 0xf0b5bb },
      { frame: 'middle', top: -95, parallax: 0.16, below: 0xcf93b0 },
      { frame: 'near', top: -30, parallax: 0.36, below: 0x5b437a },
    ],
    sky: { top: -180, above: 0x5b437a, below: 0xfff6b0 },
    sun: { x: 0.22, y: -20 },
    clouds: 4,
    chimneys: { bakery: { x: 48, y: -140 }, tavern: { x: 32, y: -116 } },
  },
};
