import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import type { Colour, Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { blobShape, joined, TILE } from './blob';
import type { Tileset } from './tileset';

/** What climbs a region's walls. */
export interface Creeper {
  ramp: Ramp;
  /** A grid of at most 8×8 in `a` to `e`, the ramp from dark to light. */
  leaf: string;
  stem: readonly [dark: Colour, light: Colour];
  /** Flowers or berries, at most 6×6. */
  blooms: readonly Sheet[];
}

const LEAF = 8;
/** Top left corners, from the back leaf to the front one. A leaf crosses one border at most. */
const PLACES: readonly Point[] = [
  [1, 12],
  [8, 11],
  [-3, 7],
  [13, 7],
  [4, 6],
  [8, 2],
  [0, 1],
  [1, -4],
  [8, -5],
];
const inset = (): number => 1;

/** Shoots that stray out of the left of a tile, in the leaf's letters, with `s` for the stem. */
const SHOOTS = [
  '..aa... .aeda.. aeedca. saddca. .aaca.. ...a... ....... ....... ....... aa..... eda.... dca.... aa.....',
  '....... ....... aa..... eda.... dca.... aa..... s...... .s.aa.. ..aeda. .aeddca ..adca. ...aca. ....a..',
  '....... ....... ....... .aa.... aeda... eddca.. adcca.. .aca... s.a.... .s..... ..ss... ...s...',
];
const TRAILS = [
  '...s.....adca. ..aaa.....aa.. .aeeda....s... .aedca...aaa.. ..aca...aeda.. ...a.....aca.. ..........a...',
  '..adca...s.... ...aa...aaa... ...s...aeeda.. ....s..aedca.. ....s...aca... ...aaa...a.... ..aeda........ ...aca........ ....a.........',
];

function leaves({ ramp, stem }: Creeper, text: string, shade = 0): Sheet {
  const tones = [...'abcde'].map((letter, step) => [letter, ramp[Math.max(0, step - shade)]!] as const);
  return grid(text, { ...Object.fromEntries(tones), s: stem[1] });
}

/** Only pictures, for the cells beside and under ivy, where they soften its edge. Each is named for where it lies. */
export function addShoots(tiles: Tileset, creeper: Creeper): void {
  for (const text of SHOOTS) {
    const shoot = new Sheet(TILE, TILE).stamp(leaves(creeper, text), 0, 1);
    tiles.add('shoots/right', shoot);
    tiles.add('shoots/left', shoot.flipped());
  }
  for (const text of TRAILS) tiles.add('shoots/under', new Sheet(TILE, TILE).stamp(leaves(creeper, text), 1, 0));
}

/** Leaves that hang over whatever wall lies under them. Those on a border are alike in every variant, so all join. */
export function ivy(creeper: Creeper, mask: number, variant: number): Sheet {
  const thicket = blobShape(mask, { top: inset, side: inset, bottom: inset, topRadius: 3, bottomRadius: 3 });
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const across = x - Math.round(Math.sin((y * Math.PI) / 8) * 2.5);
    const stem = [3, 4, 11, 12].includes(across) ? creeper.stem[across % 2] : undefined;
    return thicket(x, y) ? (stem ?? creeper.ramp[0]) : null;
  });
  const crossed = (at: number): number => (at < 0 ? -1 : at > TILE - LEAF ? 1 : 0);
  const inside = (at: number): number => Math.max(0, Math.min(TILE - LEAF, at));
  PLACES.forEach(([x, y], place) => {
    const [dx, dy] = [crossed(x), crossed(y)];
    const shared = (dx !== 0 || dy !== 0) && joined(mask, dx, dy);
    const roll = (salt: number): number => noise(variant * 9 + place, mask + salt);
    const blade = leaves(creeper, creeper.leaf, shared ? Number(x !== 1) : Number(!dx && !dy && roll(0) < 0.2));
    if (shared) sheet.stamp(blade, x, y);
    else sheet.stamp(roll(1) < 0.4 ? blade.flipped() : blade, inside(x), inside(y + Math.round(roll(2) * 2 - 1)));
  });
  const bloom = creeper.blooms[(variant + mask) % 3];
  return bloom ? sheet.stamp(bloom, 2 + Math.floor(noise(mask, variant) * 7), 3 + variant * 2) : sheet;
}
