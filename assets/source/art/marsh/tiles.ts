import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times } from '../lib/pack';
import { INK, RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, TILE } from '../terrain/blob';
import { CARPENTRY, planks, type Water } from '../terrain/fixtures';
import { caveWall, hemAt, profile, SQUARE } from '../terrain/ground';
import { tilesOf } from '../terrain/kit';
import { roots, swaying } from '../terrain/plants';
import { rubble } from '../terrain/rubble';
import type { Tileset } from '../terrain/tileset';
import { FOOTING } from './footing';
import { cattails, mossStrands, WOOD } from './growth';

const { cream, earth, haze, leaf, night, plum, rose, teal } = RAMPS;

/** Clods of peat. Most tiles have a root, which surfaces and sinks again inside the tile, so all variants join. */
function peat(ramp: readonly Colour[], seed: number, light: (x: number, y: number) => number): Sheet {
  const sheet = rubble(ramp.slice(0, 3), seed, (x, y) => Math.min(1, light(x, y)));
  if (seed % 4 === 3) return sheet;
  const [slope, phase] = [noise(seed, 1) * 1.5 - 0.75, noise(seed, 2) * 6];
  for (let x = 0; x < TILE; x++) {
    const y = Math.round(8 + (x - 8) * slope + Math.sin(x / 2.4 + phase) * 1.5);
    const level = light(x, y);
    if (level < 0.35) continue;
    const girth = Math.ceil(Math.sin(((x + 0.5) * Math.PI) / TILE) * (level > 0.7 ? 3 : 1));
    sheet.fill(x, y, 1, girth + 1, (_, v) => ramp[v === y + girth ? 0 : v === y && girth > 1 ? 4 : 3]);
    if (x === 4 + (seed % 7)) sheet.line([x, y + 2], [x - 3, y + 6], ramp[3]);
  }
  return sheet;
}

const DRIPS = ['5566599655567655', '556bb65566558855', '5677655aa6555665', '5558865566dd6555', '5665556776555965'];

function moss(mask: number, variant: number, x: number, y: number): Colour | undefined {
  const hem = hemAt(mask, profile(DRIPS, variant)(x), x, y);
  if (hem === undefined || y > hem) return undefined;
  if (y === hem) return night[0];
  const cushion = y + [1, 0, 0, 0, 1][(x + variant) % 5]!;
  return leaf[y > 4 || y === hem - 1 ? 1 : cushion < 2 && noise(x >> 1, variant) > 0.5 ? 4 : cushion < 3 ? 3 : 2];
}

const KNOTS = [
  '..xccx.. .cDDDDx. cDDDDDDx cDYDDYDx cDGDDGDx xDDDDDDX xDDDDDDX .xDDDDX. ..cccx..',
  '.UUUP... UPPPPp.. .ooo.... ........ ...UUUP. ..UPPPPp ...oooo.',
  '..ccx.. .cddxX. cdxxdX. cdxDdX. xdddXX. .xXXX..',
].map((text) => grid(text));

/** A giant trunk, mossy on top. */
function trunk(mask: number, variant: number): Sheet {
  const burl = profile(['0001122211100000', '0000000111221100', '0112211000011000'], variant);
  const shape = blobShape(mask, { ...SQUARE, side: burl, topRadius: 3 });
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const twist =
      Math.sin((y * Math.PI) / 8) * 1.1 +
      Math.sin((y * Math.PI) / TILE) ** 2 * Math.sin((x * Math.PI) / TILE) * ((variant % 4) - 1.5) * 1.6;
    const ridge = [1, 4, 3, 3, 2, 0, 3, 3, 2, 1, 4, 3, 3, 3, 2, 2][Math.round(x + twist + TILE) % TILE]!;
    const side = !joined(mask, 1, 0) && x > 7 ? -1 : !joined(mask, -1, 0) && x < 7 ? 1 : 0;
    return WOOD[Math.max(0, Math.min(4, ridge + side - (noise(x + variant * 16, y >> 1) > 0.88 ? 1 : 0)))];
  });
  const knot = KNOTS[variant - 7];
  if (knot) sheet.stamp(knot, 4, 3);
  return sheet.map((colour, x, y) =>
    shape(x, y) ? (onRim(shape, x, y) ? INK : (moss(mask, variant, x, y) ?? colour)) : null,
  );
}

function vineLadder(part: string): Sheet {
  const sheet = new Sheet(TILE, TILE);
  for (const y of [0, 8])
    sheet.stamp(grid('########## CCCCCCCCCC ccxccccxcc ##########'), 3, y + (part === 'top' && !y ? 0 : 1));
  for (const left of [1, 11])
    sheet.fill(left, 0, 4, TILE, (x, y) =>
      x === left || x === left + 3 || (part === 'top' && !y) ? INK : leaf[[4, 3, 3, 1][(x + y) % 4]!],
    );
  return sheet.stamp(grid('ML. Llk'), 0, 5).stamp(grid('.ML lLk'), 13, 13);
}

function thorns(): Sheet {
  return grid(`
    ...#........#... ..#w#......#w#.. ..#w#...#..#w#.. .#wAm#.#w#.#Am#. .#Aim#.#A##Aim#. .#Aim##Aim#Aim#. #Aiimn#imn#iimn# #immnn#mnn#mmnn#
    nmnNnmmnNnmnNnmn NnNNNnnNNNnNNNnN`).padded(TILE, TILE);
}

const BOG: Water = {
  surface: (variant) =>
    loop(
      5,
      times(4, (frame) => {
        const sheet = Sheet.of(TILE, TILE, (x, y) => {
          const depth = y - Math.round(3 + Math.sin(((x + frame * 4) * Math.PI) / 8) * 0.7);
          if (depth < 0) return null;
          return depth < 2
            ? [RAMPS.cloud[4], teal[4]][depth]
            : teal[y < 7 || (y < 9 && (x + y) & 1) ? 3 : y < 13 || (y < 15 && (x + y) & 1) ? 2 : 1];
        });
        const bubble = grid(['T', '.T. T.T .T.', '.TT. T..8 T..8', 'T...T ..... T...T'][(frame + variant * 2) % 4]!);
        return sheet.stamp(bubble, 4 + variant * 6 - (bubble.w >> 1), [11, 6, 0, 0][(frame + variant * 2) % 4]!);
      }),
    ),
  body: (variant) => {
    const sheet = Sheet.of(TILE, TILE, teal[1]);
    const sunk = ['', '.7. 7.7 .7.', '8... .... ...7', '.M....M. MKM..MKM .M....M.'][variant];
    return sunk ? sheet.stamp(grid(sunk), 9 - variant * 2, 1 + variant * 3) : sheet;
  },
};

function addDecoration(tiles: Tileset): void {
  times(4, (seed) =>
    tiles.add(
      'grass',
      swaying((lean) => cattails(TILE, TILE, seed, lean, seed ? 0.4 : 0.9)),
    ),
  );
  for (const glow of [plum, teal, rose])
    tiles.add(
      'flowers',
      loop(
        2,
        times(2, (frame) =>
          grid('.bbb...... bcbba..... aaaaa..bc. ..C...bbba ..C....C.. ..c....c..', {
            a: glow[2],
            b: glow[3],
            c: frame ? glow[4] : RAMPS.gold[4],
          }).padded(TILE, TILE),
        ),
      ),
    );
  for (const thing of ['..PPp..Y.Y .PpoPp.c.c .PpPpp.CC. CCCCCCCCc.', '..7887.... .322221.7. 3222211121'])
    tiles.add('floor', grid(thing).padded(TILE, TILE));
  for (const [i, part] of ['left', 'middle', 'right'].entries()) {
    const stakes = new Sheet(TILE, TILE)
      .line([i ? 0 : 4, 9], [8, 10], cream[1])
      .line([8, 10], [i < 2 ? 15 : 12, 9], cream[1]);
    for (const [x, lean] of [
      [4, i - 1],
      [11, 1 - i * 2],
    ] as const)
      stakes.line([x, 15], [x + lean, 4 + (x % 3)], cream[1]).line([x + 1, 15], [x + 1 + lean, 5 + (x % 3)], cream[0]);
    tiles.add(`fence/${part}`, stakes);
  }
  times(2, (seed) => tiles.add('hanging', roots(seed)));
  times(2, (seed) => tiles.add('hanging', mossStrands(new Sheet(TILE, TILE), [4, 0], 8, 13, haze, seed)));
  const strand = (length: number): Sheet =>
    new Sheet(TILE, TILE).fill(6, 0, 4, length, (x, y) => ((x + (y >> 1)) % 4 ? haze[x === 7 ? 2 : 0] : null));
  tiles.add('vine/top', strand(TILE));
  tiles.add('vine/end', strand(7).stamp(grid('.PU. PUUP PUPp .pp.'), 6, 7));
  tiles.thin('flowers', 0.45);
  tiles.thin('grass', 0.2);
}

export const marshTiles = tilesOf({
  name: 'marsh',
  swatches: { ground: leaf[2], masonry: cream[1], cave: teal[1] },
  soil: { ramp: [night[0], night[1], night[2], earth[1], earth[2]], texture: peat, cap: moss },
  buried: [
    '......oo.... .....oo.o... .....ooo.... ....oooo.... ....hhGhh... ...oooooo... oooooooooooo',
    '..x..x..x... cx.x.x.x.xx. .cccccccccXc cx.x.x.x.xxx ..x..x..x...',
  ],
  masonry: { draw: trunk, fill: 10, side: 4 },
  cave: {
    draw: (mask, variant) =>
      caveWall([teal[0], leaf[0], teal[1]], mask, variant, (ramp, seed, light) =>
        peat([ramp[0]!, ramp[0]!, ramp[1]!, ramp[1]!, ramp[3]!], seed, light),
      ),
    fill: 8,
    side: 1,
  },
  fixtures: {
    ...CARPENTRY,
    plank: planks(
      '################ WCCc#CCCc#WCLML# Cccx#Cccx#CccLl# c1cx#c1cx#c1cxl# xxxX#xxxX#xxxXX# ################ .......lk....... .......k........',
    ),
    ladder: vineLadder,
    spikes: thorns,
  },
  water: BOG,
  addDecoration,
  ...FOOTING,
});
