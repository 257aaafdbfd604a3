// What the stops of the marsh and the mountain have in common: still water, clouds, soft lights, pointed leaves and a frog.
import { mixed } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import type { Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { ROOM, type Shades } from '../rooms/materials';
import { dither } from '../terrain/distance';

/** Water from `shore` down. It mirrors what is above, and deepens towards the viewer. */
export function stillWater(room: Sheet, shore: number, deep: Colour, ripple: Colour): Sheet {
  return room.fill(0, shore, ROOM.w, ROOM.h - shore, (x, y) => {
    const down = y - shore;
    const sway = Math.round(Math.sin(y * 1.9) * (1 + down / 22));
    const mirrored = room.get(Math.max(0, Math.min(ROOM.w - 1, x + sway)), Math.max(0, shore - 1 - down))!;
    const colour = mixed(mirrored, deep, Math.min(1, 0.4 + Math.floor(down / 16 + (y & 1) * 0.5) * 0.2));
    return y % 3 === 0 && noise((x + y * 13) >> 4, y) > 0.9 ? mixed(colour, ripple, 0.4) : colour;
  });
}

/** Clouds seen from above: a row of billows `size` wide, lit along the top. `sag` lowers the row's middle. */
export function cloudBank(room: Sheet, top: number, size: number, [shade, body, lit]: Shades, sag = 0): Sheet {
  const billow = (x: number, width: number): number =>
    Math.abs(Math.sin((x / width + swell(x / width / 1.5, top)) * Math.PI)) * width * 0.22;
  for (let x = 0; x < ROOM.w; x++) {
    const level = top + sag * Math.sin((x / ROOM.w) * Math.PI) - swell(x / size / 2, top + 1) * size * 0.3;
    const crest = Math.round(level - billow(x + top * 7, size) - billow(x, size / 3) * 0.8);
    const [litTo, bodyTo] = [crest + 2 + billow(x + top * 7 + size / 6, size) * 0.7, level + size * 0.24];
    room.fill(x, crest, 1, ROOM.h - crest, (_, y) => {
      return y < litTo ? lit : y < bodyTo - billow(x + 9, size / 2) + dither(x, y) * size * 0.14 ? body : shade;
    });
  }
  return room;
}

/** A see-through light, to lie over any painting. */
export function halo(radius: number, light: Colour): Sheet {
  return Sheet.of(radius * 2, radius * 2, (x, y) => {
    const near = 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius;
    const alpha = ['18', '38', '60'][Math.min(2, Math.floor(near * 4 - dither(x, y) * 0.6))];
    return alpha && light + alpha;
  });
}

interface Blade {
  from: Point;
  /** In radians, clockwise from straight up. */
  heading: number;
  length: number;
  half: number;
  /** Half its width, from 0 to 1, at each share of its length. A petal's, if left out. */
  profile?: (along: number) => number;
}

const petalProfile = (along: number): number => Math.sin(Math.PI * (0.08 + along * 0.92)) ** 0.8;

/** A petal, a leaf or a crystal. `paint` is told how far along it a pixel is (0 to 1) and how far across (-1 to 1). */
export function blade(
  sheet: Sheet,
  { from: [x0, y0], heading, length, half, profile = petalProfile }: Blade,
  paint: (along: number, across: number) => Colour,
): Sheet {
  const [sin, cos, reach] = [Math.sin(heading), Math.cos(heading), Math.ceil(length + half)];
  return sheet.fill(Math.round(x0) - reach, Math.round(y0) - reach, reach * 2, reach * 2, (x, y) => {
    const [dx, dy] = [x + 0.5 - x0, y + 0.5 - y0];
    const along = (dx * sin - dy * cos) / length;
    if (along < 0 || along >= 1) return null;
    const across = (dx * cos + dy * sin) / (half * profile(along));
    return Math.abs(across) <= 1 ? paint(along, across) : null;
  });
}

export function plumpFrog(): Sheet {
  return grid(`
    ..LLL..LLL.. .Lww#LLww#L. .Lww#LLww#L. .LLLLLLLLLL. LiLKLLLLKLil LLLLKKKKLLll .lLMMMMMMLl. llLMMMMMMLll
    lllLMMMMLlll .LLL.ll.LLL.`).outline();
}
