import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { ROOM } from '../rooms/materials';
import { dither } from '../terrain/distance';
import * as small from './miniatures';
import { swell } from './relief';

const { blue, cloud, earth, gold, leaf, rose } = RAMPS;
const CLIFF = 7;

/** Positive on land. The island runs off both sides, so that a road can lead on to another sheet. */
function inland(x: number, y: number): number {
  return 112 - Math.abs(y - 162) + (swell(x / 44, y / 60) - 0.5) * 30 + (swell(x / 9, y / 9) - 0.5) * 5;
}

function terrain(x: number, y: number): Colour {
  if (inland(x, y) > 0) {
    if (inland(x, y + 1) <= 0 || inland(x, y - 1) <= 0) return leaf[1];
    if (noise(x, y) > 0.995) return [cloud[4], gold[3], rose[3]][(x + y) % 3]!;
    const slope = swell(x / 40, y / 22) - swell((x - 3) / 40, (y - 4) / 22) + (dither(x, y) - 0.5) * 0.05;
    return leaf[slope > 0.14 ? 4 : slope < -0.13 || noise(x, y >> 1) > 0.98 ? 2 : 3];
  }
  for (let up = 1; up <= CLIFF; up++)
    if (inland(x, y - up) > 0) return earth[up < 2 || up > CLIFF - 2 ? 1 : noise(x >> 1, up >> 2) > 0.5 ? 3 : 2];
  const out = -Math.max(inland(x, y), inland(x, y - CLIFF));
  if (out < 1.6) return cloud[4];
  const depth = out + (dither(x, y) - 0.5) * 8;
  return blue[Math.min(3, (depth < 12 ? 3 : depth < 44 ? 2 : 1) + Number(noise(x >> 2, y) > 0.988))]!;
}

/** Open country, for stops that no picture was drawn for. Its woods keep to the shores. */
export function plainMap(): Sheet {
  const map = Sheet.of(ROOM.w, ROOM.h, terrain);
  const kinds = [small.roundTree(), small.roundTree(), small.PINE];
  for (let row = 0; row < 42; row++) {
    for (let column = 0; column < 72; column++) {
      const x = Math.round(column * 9 + (row & 1) * 4 + noise(column, row) * 4);
      const y = Math.round(row * 7 + noise(row, column) * 3);
      const isAside = y < 92 || y > 256 || (Math.abs(x - 320) > 214 && Math.abs(y - 176) > 58);
      if (isAside && inland(x, y) > 5 && swell(x / 30, y / 24) > 0.36)
        stand(map, kinds[Math.floor(noise(x, y + 1) * 3)]!, x, y);
    }
  }
  return map;
}
