import { loop, type Animation } from '../../lib/pack';
import { Sheet } from '../../lib/sheet';

type Foot = readonly [forward: number, up: number];
const DOWN: Foot = [0, 0];

/** The bottom rows of the picture are its feet: their back and front halves step in turn under a bobbing body. */
export function roadAnimations(look: Sheet, size: number): Record<'idle' | 'walk', Animation> {
  const feet = size / 12;
  const [hip, half] = [look.h - feet, look.w >> 1];
  const frame = (sink: number, hop: number, back: Foot, front: Foot): Sheet => {
    const [left, top] = [(size - 2 - look.w) >> 1, size - 2 - look.h - hop];
    return new Sheet(size - 2, size - 2)
      .stamp(look.crop(0, hip, half, feet), left + back[0], top + hip - back[1])
      .stamp(look.crop(half, hip, look.w - half, feet), left + half + front[0], top + hip - front[1])
      .stamp(look.crop(0, 0, look.w, hip), left, top + sink)
      .outline();
  };
  const hop = look.h < size - 2 ? 1 : 0;
  return {
    idle: loop(3, [frame(0, 0, DOWN, DOWN), frame(1, 0, DOWN, DOWN)]),
    walk: loop(9, [
      frame(0, 0, [-1, 0], [1, 0]),
      frame(0, hop, [0, 1], DOWN),
      frame(0, 0, [1, 0], [-1, 0]),
      frame(0, hop, DOWN, [0, 1]),
    ]),
  };
}
