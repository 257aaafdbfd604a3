import { lettering } from '../lib/font';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { amber, cream, earth, gold, steel } = RAMPS;

type Texture = (x: number, y: number) => Colour;

const DARKER = new Map<Colour, Colour>(
  Object.values(RAMPS).flatMap((ramp) => ramp.map((colour, i) => [colour, ramp[Math.max(0, i - 1)]!] as const)),
);

export function darker(colour: Colour): Colour {
  return DARKER.get(colour) ?? colour;
}

/** Casts a shadow on what is already painted. */
export function shadow(sheet: Sheet, left: number, top: number, w: number, h: number): Sheet {
  return sheet.fill(left, top, w, h, (x, y) => {
    const colour = sheet.get(x, y);
    return colour && darker(colour);
  });
}

export const plaster: Texture = (x, y) => cream[noise((x + (y & 1)) >> 2, y) > 0.94 ? 4 : 3];

export function boards(ramp: Ramp, width: number): Texture {
  return (x, y) => ramp[x % width === 0 ? 1 : noise(x, (y + x * 3) >> 2) > 0.86 || x % width === width - 1 ? 2 : 3];
}

/** Dressed stone in courses. `tones` are the joint, a dark block, a block and a lit edge. */
export function ashlar(tones: readonly Colour[], w: number, h: number): Texture {
  return (x, y) => {
    const row = Math.floor(y / h);
    const along = x + (row % 2) * (w >> 1) + Math.floor(noise(row) * 3);
    const own = noise(Math.floor(along / w), row);
    if (y % h === h - 1 || along % w === 0) return tones[own > 0.45 ? 1 : 0]!;
    return tones[own < 0.16 ? 1 : y % h === 0 && own > 0.5 ? 3 : 2]!;
  };
}

export function shingles(ramp: Ramp): Texture {
  return (x, y) => {
    const row = Math.floor(y / 5);
    const along = x + (row % 2) * 3;
    const own = noise(Math.floor(along / 6), row);
    const curve = (y % 5) + [2, 1, 0, 0, 0, 1][along % 6]!;
    return ramp[curve > 3 ? 1 : own > 0.8 || (y % 5 === 1 && along % 6 < 4 && along % 6 > 0 && own > 0.35) ? 3 : 2];
  };
}

export const straw: Texture = (x, y) => {
  const layer = (y + Math.floor(noise(x >> 1, 7) * 3)) % 10;
  const streak = noise(x, Math.floor((y + x * 2) / 5));
  return layer === 9
    ? gold[1]
    : layer < 2
      ? streak > 0.5
        ? gold[2]
        : earth[3]
      : streak > 0.72 && layer > 3
        ? amber[4]
        : streak < 0.22
          ? gold[2]
          : earth[4];
};

export function beam(sheet: Sheet, left: number, top: number, w: number, h: number): Sheet {
  return sheet.fill(
    left,
    top,
    w,
    h,
    (x, y) => earth[(w > h ? y === top : x === left) ? 3 : (w > h ? y === top + h - 1 : x === left + w - 1) ? 1 : 2],
  );
}

export function brace(sheet: Sheet, x0: number, y0: number, x1: number, y1: number): Sheet {
  return sheet
    .line([x0, y0], [x1, y1], earth[2])
    .line([x0 + 1, y0], [x1 + 1, y1], earth[2])
    .line([x0 + 2, y0], [x1 + 2, y1], earth[1]);
}

/** A shape with a round head. */
export function arch(w: number, h: number, paint: Colour | Texture): Sheet {
  return Sheet.of(w, h, paint).map((colour, x, y) =>
    y > w / 2 || Math.hypot(x + 0.5 - w / 2, y + 0.5 - w / 2) <= w / 2 ? colour : null,
  );
}

/** A 20×32 door in a stone surround. */
export function door(ramp: Ramp): Sheet {
  const leaf = arch(20, 32, (x, y) => darker(boards(ramp, 5)(x, y)));
  for (const y of [13, 25]) leaf.fill(0, y, 13, 2, (x, v) => steel[v === y && x % 4 === 1 ? 3 : 0]);
  leaf.stamp(grid('.ddd. dYGGd dGGgd .ddd.'), 8, 5).stamp(grid('.G. g.g .h.'), 15, 18);
  return arch(26, 35, ashlar(steel.slice(1), 7, 5))
    .stamp(arch(22, 33, earth[0]), 2, 2)
    .stamp(leaf, 3, 3);
}

export function litWindow(w: number, h: number): Sheet {
  return Sheet.of(w, h, (x, y) => {
    if (x === 0 || y === 0 || x === w - 1 || y === h - 1) return earth[1];
    if (x === w >> 1 || y === h >> 1) return earth[2];
    return y === 1 || x === w - 2 ? amber[3] : (x + y) % 9 < 2 || x + y < 8 ? gold[4] : gold[3];
  });
}

export function signboard(lines: readonly string[], ink: Colour, face: Colour, frame: Ramp, margin = 4): Sheet {
  const texts = lines.map((line) => lettering(line, ink));
  const w = 2 * Math.ceil(Math.max(...texts.map((text) => text.w)) / 2 + margin);
  const h = lines.length * 10 + 5;
  const sheet = Sheet.of(w, h, frame[1])
    .fill(0, 0, w - 1, h - 1, frame[3])
    .fill(1, 1, w - 2, h - 2, frame[2])
    .fill(2, 2, w - 4, h - 4, face);
  texts.forEach((text, i) => sheet.stamp(text, (w - text.w) >> 1, 3 + i * 10 + (lines.length > 1 ? 0 : 1)));
  return sheet;
}

export function awning(w: number, stripe: Ramp): Sheet {
  return Sheet.of(w, 13, (x, y) => {
    const inset = Math.max(0, 7 - y) * 0.45;
    const along = Math.floor(((x - inset) * w) / (w - inset * 2));
    if (along < 0 || along >= w || y > 12 - [2, 1, 0, 0, 1, 2][along % 6]!) return null;
    const light = y === 7 ? 1 : y > 7 || y === 0 ? -1 : 0;
    return Math.floor(along / 6) % 2 ? cream[Math.min(4, 4 + light)] : stripe[2 + light];
  });
}

export function barrel(): Sheet {
  return Sheet.of(16, 18, (x, y) => {
    const bulge = y < 2 || y > 15 ? 2 : y < 5 || y > 12 ? 1 : 0;
    if (x < bulge || x > 15 - bulge) return null;
    const light = x < 2 ? 2 : x < 6 ? 4 : x < 10 ? 3 : x < 14 ? 2 : 1;
    if (y === 3 || y === 4 || y === 13 || y === 14) return steel[Math.max(0, light - (y % 2 ? 1 : 2))];
    return earth[y === 17 || (x - bulge * (x < 8 ? 1 : -1) + 16) % 4 === 3 ? Math.max(1, light - 1) : light];
  });
}

export const CROWN = grid('Y...Y...G GG.YGG.gg GGGGGGggg GrGGbGgrg ggggghhhh');
