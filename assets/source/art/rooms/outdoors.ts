import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, tone } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet, type Bead, type Point } from '../lib/sheet';
import { tint } from './light';
import { arch, block, masonry, paving, ROOM, shingles, type Shades, type Texture } from './materials';

const { sky, cloud, leaf, earth, night, red, gold, blue, cream, teal } = RAMPS;

export function morningSky(horizon: number, clouds: Bead[]): Sheet {
  const sheet = Sheet.of(ROOM.w, ROOM.h, (x, y) => tone(sky, (y + ((x + y) & 1) * 3) / horizon));
  for (const [x, y, r] of clouds) {
    cluster(sheet, [cloud[2], cloud[2], cloud[3], cloud[4], cloud[4]], {
      x,
      y,
      rx: r,
      ry: r / 6,
      count: 12,
      size: r / 3.2,
      squash: 0.7,
    });
  }
  return sheet;
}

export function tree(sheet: Sheet, [x, ground]: Point, size: number): Sheet {
  const top = ground - size * 1.9;
  sheet.fill(x - size, Math.round(top), size * 2, ground + 3 - Math.round(top), (u, y) => {
    const up = (ground - y) / size;
    const half = size * (0.14 + 0.2 * Math.exp(-up * 7) + Math.max(0, up - 0.8) * 0.3);
    const across = (u - x - Math.sin(up * 4) * 2) / half;
    if (Math.abs(across) > 1 || y > ground + Math.cos(across * 7) * 2 - Math.abs(across) * 2) return null;
    const bark = across + (noise(u >> 1, (y + u * 3) >> 3) - 0.5) * 0.7 + Math.max(0, up - 0.7) * 3;
    return earth[bark > 0.45 ? 1 : bark > -0.35 ? 2 : 3];
  });
  return cluster(sheet, leaf, { x, y: top, rx: size, ry: size * 0.68, count: 32, size: size * 0.33, rough: 0.5 });
}

export function battlements(w: number, h: number, stone: Shades): Sheet {
  const wall = new Sheet(w, h).fill(0, 10, w, h, masonry(stone, 20, 10, 0.45));
  for (let x = 0; x < w; x += 22) wall.stamp(block(14, 11, stone), x, 0);
  for (let x = 3; x < w; x += 11) wall.stamp(block(5, 7, stone), x, 14).fill(x + 5, 15, 6, 4, stone[0]);
  return wall.stamp(block(w, 5, stone), 0, 10);
}

export function tower(w: number, h: number, stone: Shades, roof: Shades): Sheet {
  const cone = Math.round(w * 0.95);
  const sheet = new Sheet(w + 10, h).fill(5, cone, w, h, masonry(stone, 12, 8, 0.3));
  sheet.polygon(
    [
      [w / 2 + 5, 0],
      [w * 0.8 + 5, cone * 0.6],
      [w + 10, cone + 1],
      [0, cone + 1],
      [w * 0.2 + 5, cone * 0.6],
    ],
    shingles(roof),
  );
  sheet.fill(0, 0, w + 10, h, (x, y) => {
    const edge = w / 2 + 5 + (y < cone ? y / cone : 1) * w * 0.24;
    return x > edge || (y > cone && y < cone + 5) ? tint(sheet, -1)(x, y) : null;
  });
  for (let y = cone + 12; y < h - 40; y += 38)
    sheet.stamp(
      arch(w > 30 ? 6 : 4, w > 30 ? 13 : 9, w > 40 ? night[2] : RAMPS.far[0]).outline(stone[2]),
      w / 2 - 1,
      y,
    );
  return sheet;
}

export function flagstones(horizon: number): Texture {
  return paving(horizon, (column, row, joint) => {
    const own = noise(column, row);
    return joint ? cream[own > 0.6 ? 3 : 2] : cream[own > 0.9 ? 4 : 3];
  });
}

export function bunting(sheet: Sheet, [left, from]: Point, [right, to]: Point, sag: number): Sheet {
  const height = (x: number): number => {
    const along = (x - left) / (right - left);
    return Math.round(from + (to - from) * along + Math.sin(along * Math.PI) * sag);
  };
  for (let x = left; x < right; x++) {
    const [u, cloth] = [(x - left) % 11, [red, gold, blue, teal][Math.floor((x - left) / 11) % 4]!];
    sheet
      .fill(x, height(x), 1, Math.max(0, 10 - Math.abs(u - 5) * 2.4), cloth[u > 5 ? 2 : 3])
      .set(x, height(x), earth[1]);
  }
  return sheet;
}

export const FLOWERS = ['.w. wGw .w. .k.', '.R. RYR .R. .k.', '.i. iYi .i. .k.', '.Y. YhY .Y. .k.'].map((petals) =>
  grid(petals),
);
export const TUFT = grid('..l..l. l.l.l.. .lll.ll');

export function flag(): Animation {
  return loop(
    8,
    times(6, (frame) => {
      const sheet = new Sheet(44, 26)
        .fill(21, 2, 1, 24, earth[3])
        .fill(22, 2, 1, 24, earth[1])
        .stamp(grid('YG Gg'), 21, 0);
      for (let u = 0; u < 20; u++) {
        const phase = u / 2.8 - (frame / 6) * Math.PI * 2;
        const top = 3 + Math.round(Math.sin(phase) * Math.min(1.6, u / 5));
        sheet.fill(23 + u, top, 1, 10, (_, y) => {
          const off = Math.abs(y - top - 4.5);
          return u > 14 + off * 1.2
            ? null
            : (off + Math.abs(u - 6) < 3.6 ? gold.slice(1) : RAMPS.plum)[Math.cos(phase) > 0.3 ? 1 : 2];
        });
      }
      return sheet;
    }),
  );
}
