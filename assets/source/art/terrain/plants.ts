import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { TILE } from './blob';

const { cream, earth, leaf } = RAMPS;

export function swaying(draw: (lean: number) => Sheet): Animation {
  return loop(3, [0, 1, 0, -1].map(draw));
}

export function tuft(seed: number, tallest: number, lean = 0): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (let x = 2; x < 14; x++) {
    if (noise(x, seed) < 0.4) continue;
    const tall = 1 + Math.floor(noise(seed, x + 20) * tallest);
    const bend = tall > 2 ? (x < 8 ? -1 : 1) + lean : 0;
    sheet.line([x, 15], [x + bend, 16 - tall], (_, y) => leaf[y === 16 - tall ? 4 : x % 3 ? 3 : 2]);
  }
  return sheet;
}

export const BLOOMS = [
  '..w.. .wwW. wwGwW .WwW. ..W..',
  '.R.r. RrQrr .rrq.',
  '.BI.. BIBb. .Bb.. b.Bb. ..b..',
  '.YG.. YGgG. .Gg..',
  '..U.. .PU.. .UPp. .Pp.. .PPp. ..p..',
  'A.i.i Aiiim .imm.',
].map((text) => grid(text));

export function flowers(kind: number, lean: number): Sheet {
  const sheet = tuft(kind + 40, 3, lean);
  for (const [x, tall] of [
    [4 + (kind % 2), 4 + (kind % 3)],
    [11, 7 - (kind % 3) * 2],
  ] as const) {
    const bloom = BLOOMS[kind]!;
    sheet.line([x, 15], [x + lean, 15 - tall], leaf[2]).set(x + 1, 13, leaf[3]);
    sheet.stamp(bloom, x + lean - 2, 17 - tall - bloom.h);
  }
  return sheet;
}

export const MUSHROOMS = [
  '..RRr....... .RwRrrq..... RRrrwrq..Rr. qqqqqqq.Rwrq ..WCc....Cc. ..WCc....Cc.',
  '......T8.. .....T887. .T8..7776. T887..C... .Cc...Cc.. .Cc...Cc..',
].map((text) => grid(text));

export function fence(part: string): Sheet {
  const [from, to] = [part === 'left' ? 8 : 0, part === 'right' ? 8 : TILE];
  const sheet = new Sheet(TILE, TILE);
  for (const y of [6, 11]) sheet.fill(from, y, to - from, 2, (_, v) => cream[v === y ? 2 : 1]);
  sheet
    .fill(6, 4, 4, 12, (x) => cream[[3, 2, 2, 1][x - 6]!])
    .fill(7, 3, 2, 1, cream[3])
    .set(8, 7, cream[0])
    .set(8, 12, cream[0]);
  return sheet.stamp(tuft(from + to, 3), 0, 0);
}

export function roots(seed: number): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (const [start, length] of [
    [6, 5 + seed * 3],
    [9, 11 - seed * 3],
  ] as const) {
    for (let y = 0; y < length; y++) {
      const x = start + Math.round(((start - 7.5) * y) / 4 + Math.sin((y * (2 + seed)) / 4) * 0.8);
      sheet.set(x, y, earth[y < 2 ? 1 : 2]).set(x + 1, y, y < length / 2 ? earth[1] : null);
    }
  }
  return sheet;
}

export function vine(length: number): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (let y = 0; y < length; y++) sheet.set(7 + Math.round(Math.sin((y * Math.PI) / 8)), y, leaf[1]);
  for (let y = 1; y < length - 1; y += 4) {
    const blade = grid('LLl. .llk');
    sheet.stamp(y & 4 ? blade.flipped() : blade, y & 4 ? 8 : 4, y);
  }
  return sheet;
}
