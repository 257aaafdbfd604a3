import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { INK, RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, TILE } from '../terrain/blob';
import { SQUARE } from '../terrain/ground';
import type { Kit } from '../terrain/kit';
import { darker, shadow } from '../terrain/materials';

const { amber, blue, cloud, cream, earth, gold, red, rose, steel, teal } = RAMPS;

function cutOut(sheet: Sheet, mask: number): Sheet {
  const shape = blobShape(mask, { ...SQUARE, topRadius: 3 });
  return sheet.map((colour, x, y) => (shape(x, y) ? (onRim(shape, x, y) ? INK : colour) : null));
}

const ROOF = grid(`
  ################ FFFFFFFRFFFFFFFR RRRRRRRrRRRRRRRr qqqqqqqqqqqqqqqq RrrqRrrqRrrqRrrq FRrqRRrqFRrqRRrq RRrqRRrqRRrqRRrq
  rrqQrrqQrrqQrrqQ rqRrrqRrrqRrrqRr rqFRrqRRrqFRrqRR rqRRrqRRrqRRrqRR rQRRrQRRrQRRrQRR QQqqQQqqQQqqQQqq`);
const SASH = grid(`
  ..dddddddd.. 87dIIBdIBd87 66dIBBdBbd66 87dBBbdbbd87 66dddddddd66 87dBbbdbvd87 66dbbvdvvd66 87dbvvdvvd87 ..dddddddd.. .WWWWWWWWWW. ..cccccccc..`);
const WINDOWS = [
  SASH,
  SASH.map((colour) => ({ [teal[3]]: red[3], [teal[2]]: red[2], [teal[1]]: red[1] })[colour] ?? colour),
  SASH.map((colour) => colour).stamp(grid('.i.R..w.i.R. LmLrlLGlmLrl .EEEEEEEEEe. .eeeeeeeeed.'), 0, 7),
  SASH.map((colour) => colour).stamp(grid('#...#. ##.##. #G#G#. #####. .###.#'), 3, 4),
];

/** Even variants have a window, and odd ones timbers. */
export function house(mask: number, variant: number): Sheet {
  const sheet = Sheet.of(TILE, TILE, (x, y) => cream[noise((x >> 2) + variant * 4, y) > 0.93 ? 3 : 4]);
  const [left, right, roofed] = [!joined(mask, -1, 0), !joined(mask, 1, 0), !joined(mask, 0, -1)];
  if (!left && !right && !roofed && variant % 2 === 0)
    sheet.stamp(WINDOWS[[0, 1, 2, 0, 2, 1, 0, 3][variant >> 1]!]!, 2, 2);
  else {
    const timber = (across: number): Colour | undefined => [earth[3], earth[2], cream[3]][across];
    if (left || right || variant % 4 === 3) sheet.fill(0, 0, TILE, 14, (x, y) => timber((right ? 14 - x : x) - y));
    if (!left && !right) sheet.fill(0, 0, TILE, TILE, (x) => timber(x % 14));
  }
  sheet.fill(0, 14, TILE, 2, (_, y) => earth[y === 14 ? 3 : 2]).fill(0, 0, TILE, 1, (x) => darker(sheet.get(x, 0)!));
  if (left) sheet.fill(1, 0, 3, TILE, (x) => earth[x === 1 ? 3 : 2]);
  if (right) sheet.fill(12, 0, 3, TILE, (x) => earth[x === 14 ? 1 : 2]);
  if (roofed)
    sheet.stamp(ROOF, 0, 0).fill(0, 13, TILE, 3, (x, y) => earth[y === 13 ? 0 : y === 14 ? (x % 4 < 2 ? 3 : 1) : 2]);
  if (roofed && variant === 3) shadow(sheet, 6, 8, 8, 4);
  return cutOut(sheet, mask);
}

const CASEMENT = grid(`
  ...wwww... .wwVVVVww. .wVIBVBbw. wwVBbVbvww wVVVVVVVVw wVBbbVbvVw wVbbvVvvVw wVbvvVvvVw wVbvvVvvVw wwwwwwwwww`);
const CASEMENTS = [
  CASEMENT,
  CASEMENT.map((colour) => colour).stamp(grid('0000000000 0.0.00.0.0 0.0.00.0.0 0000000000'), 0, 7),
  CASEMENT.map((colour) => colour).stamp(grid('.R..Y..i.. LrlLGlLmlL .EEEEEEEe.'), 0, 8),
  CASEMENT.map((colour, _, y) => (colour === cloud[4] ? colour : teal[y % 2 ? 1 : 2])),
];

/** A painted house with white corners. Variants with a window come in every other column and row. */
function sobrado(paint: (x: number, y: number) => Colour, roof: Ramp) {
  const tiles = ROOF.map((colour) => roof[red.findIndex((shade) => shade === colour)] ?? colour);
  return (mask: number, variant: number): Sheet => {
    const sheet = Sheet.of(TILE, TILE, (x, y) => paint(x + variant * TILE, y));
    const [left, right, roofed] = [!joined(mask, -1, 0), !joined(mask, 1, 0), !joined(mask, 0, -1)];
    const footed = !joined(mask, 0, 1);
    if (!left && !right && !roofed && !footed && variant % 2 === 0)
      shadow(sheet, 4, 6, 10, 9).stamp(CASEMENTS[(variant >> 1) % CASEMENTS.length]!, 3, 3);
    const quoin = (x: number, y: number): Colour | null =>
      x > (y & 4 ? 3 : 5) ? null : cloud[y % 4 === 3 ? 2 : right ? 3 : 4];
    if (left) sheet.fill(0, 0, TILE, TILE, quoin);
    if (right) sheet.fill(0, 0, TILE, TILE, (x, y) => quoin(15 - x, y));
    if (footed) sheet.fill(0, 10, TILE, 6, (x, y) => cloud[y === 10 ? 4 : y === 12 && x % 4 < 2 ? 1 : y > 13 ? 1 : 3]);
    if (roofed) sheet.stamp(tiles, 0, 0).fill(0, 13, TILE, 3, (x, y) => cloud[y === 13 ? 0 : x % 4 < 2 ? 4 : 2]);
    return cutOut(sheet, mask);
  };
}

function limewash(wall: Colour, stain: Colour): (x: number, y: number) => Colour {
  return (x, y) => (noise(x >> 2, y) > 0.98 ? stain : wall);
}

function azulejos(x: number, y: number): Colour {
  const far = Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5);
  return far === 1 || far === 7 ? blue[3] : far === 4 ? cloud[3] : blue[4];
}

/** Dressed sandstone under a coping, for bridges, towers and the town wall. */
function sandstone(mask: number, variant: number): Sheet {
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const [u, v] = [(x + (y & 8)) % TILE, y % 8];
    if (v === 7 || u === 15) return cream[1];
    if (y < 8 && variant % 4 === 3) return v === 0 ? amber[3] : v === 6 ? amber[1] : earth[4];
    if (v === 6 || u === 14 || noise((x >> 1) + variant * 8, y) > 0.93) return cream[2];
    return cream[v === 0 && u < 11 ? 4 : 3];
  });
  if (!joined(mask, 1, 0)) shadow(sheet, 12, 0, 4, TILE);
  if (!joined(mask, 0, 1)) shadow(sheet, 0, 12, TILE, 4);
  if (!joined(mask, 0, -1))
    shadow(sheet, 0, 6, TILE, 3).fill(
      0,
      0,
      TILE,
      6,
      (x, y) => steel[y === 5 ? 1 : x % 8 === 7 || y === 4 ? 2 : y < 3 ? 4 : 3],
    );
  return cutOut(sheet, mask);
}

const STOREYS = {
  fill: 8,
  side: 1,
  fits: (variant: number, x: number, y: number): boolean => variant % 2 === (x % 2 || y % 2),
};

export const WALLS: Kit['walls'] = {
  Ochre: { ...STOREYS, swatch: gold[3], draw: sobrado(limewash(amber[4], amber[3]), teal) },
  Pink: { ...STOREYS, swatch: rose[3], draw: sobrado(limewash(rose[3], rose[4]), amber) },
  Tiled: { ...STOREYS, swatch: blue[3], draw: sobrado(azulejos, red) },
  Sandstone: { fill: 7, side: 4, swatch: cream[3], draw: sandstone },
};
