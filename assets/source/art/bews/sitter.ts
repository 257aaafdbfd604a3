import { grid } from '../lib/grid';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import type { Point } from '../lib/sheet';
import { Carver } from './carver';
import { oval, paired, type Shape } from './shapes';

export type Mood = 'calm' | 'glad' | 'glum';

const { skin, earth, cream } = RAMPS;

/** A face is mostly its middle tone, with a soft light, so these ramps are shorter in range than the palette's. */
export const COMPLEXIONS = {
  fair: [skin[1], skin[3], skin[4], skin[4], cream[4]],
  rosy: [skin[1], skin[2], skin[3], skin[3], skin[4]],
  olive: [earth[1], earth[3], earth[4], earth[4], skin[4]],
  tan: [skin[0], earth[2], skin[2], skin[2], skin[3]],
  brown: [earth[1], earth[2], earth[3], earth[3], earth[4]],
  dark: [earth[0], earth[1], earth[2], earth[2], earth[3]],
} as const satisfies Record<string, Ramp>;

/** The left eye under its brow, `a`; the right one mirrors the brow. */
const EYES = {
  round: '.aaa. ..... .w##. .w##. .w##.',
  keen: 'aa... ..aaa .###. .w##. .w#..',
  lashes: '.aaa. ..... ####. .w##. .w##.',
  sleepy: '..... aaaa. ..... ####. .w##.',
  glad: '.aaa. ..... ..... .##.. #..#.',
  glum: '...aa .aa.. ..... .w##. .B##.',
};
const MOUTHS = {
  smile: '#....# .####.',
  smirk: '.....# .####.',
  flat: '...... .####.',
  lips: 'qrrrrq .qrrq.',
  grin: '###### .#ww#. ..##..',
  glad: '###### #wwww# #qrrq# .####.',
  glum: '...... .####. #....#',
};

/** Sits for a portrait: y runs down from the top of a 40-pixel square, and the face looks a little to the right. */
export class Sitter extends Carver {
  constructor(
    readonly mood: Mood,
    private readonly nod: number,
  ) {
    super(40, 40);
  }

  /** Draws what moves with the head. */
  head(draw: () => unknown): this {
    return this.at([0, this.nod], 0, draw);
  }

  skull(complexion: Ramp, shape: Shape, [earX, earY]: Point): this {
    return this.piece(complexion, paired(oval(earX, earY, 2, 2.6), 20)).piece(complexion, shape);
  }

  eyes(kind: keyof typeof EYES, y: number, brow: Colour, gap = 2): this {
    const eye = grid(EYES[this.mood === 'calm' ? kind : this.mood], { a: brow });
    const [brows, lids] = [eye.crop(0, 0, 5, 2), eye.crop(0, 2, 5, 3)];
    return this.stamp(eye, 16 - gap, y - 3)
      .stamp(brows.flipped(), 21 + gap, y - 3)
      .stamp(lids, 21 + gap, y - 1);
  }

  nose(complexion: Ramp, y: number, size = 1): this {
    return size > 1
      ? this.flat(complexion[1], oval(21.5, y + 0.8, size))
          .flat(complexion[2], oval(21.3, y - 0.2, size - 0.3))
          .line(complexion[4], `20,${y - 1}`)
      : this.line(complexion[1], `22,${y - 1} 22,${y} 21,${y}`);
  }

  mouth(kind: keyof typeof MOUTHS, y: number): this {
    return this.stamp(grid(MOUTHS[this.mood === 'glad' || this.mood === 'glum' ? this.mood : kind]), 18, y);
  }

  /** How far a moustache or a feather rises with the mood, in pixels upwards. */
  get perk(): number {
    return { calm: 0, glad: 2, glum: -4 }[this.mood];
  }
}
