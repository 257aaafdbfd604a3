import { times } from '../lib/pack';
import type { Colour } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { ALL_CORNERS, BLOB_MASKS, blobWangId, cornerWangId, openSides, SURROUNDED } from './blob';
import { addConveyors, CONVEYOR_COLOURS, type Conveyor } from './conveyor';
import type { Fixtures, Water } from './fixtures';
import { buriedJoke, deepGround, ground, type Soil } from './ground';
import { glaze, type Glaze } from './ice';
import { addShoots, ivy, type Creeper } from './ivy';
import { addSlopes, SLOPE_COLOURS } from './slopes';
import { Tileset, type Picture } from './tileset';

interface Blobs {
  draw: (mask: number, variant: number) => Picture;
  /** How many variants the surrounded tile has, and how many each plain side. */
  fill: number;
  side: number;
  /** Keeps a variant to some cells, so that windows line up. */
  fits?: (variant: number, x: number, y: number) => boolean;
}

/** A region's looks for the ground that changes how he moves. */
export interface Footing {
  /** What grows on slopes, at most 6×5 each. */
  sprigs: readonly Sheet[];
  ivy: Creeper;
  ice: Glaze;
  conveyor: Conveyor;
}

/** What a region draws for its tileset. */
export interface Kit extends Footing {
  name: string;
  swatches: Record<'ground' | 'masonry' | 'cave', Colour>;
  soil: Soil;
  /** Grids of at most 12×10, found now and then deep in the ground. */
  buried: readonly string[];
  masonry: Blobs;
  cave: Blobs;
  /** More kinds of solid wall, by the name of their brush. */
  walls?: Record<string, Blobs & { swatch: Colour }>;
  fixtures: Fixtures;
  water: Water;
  addDecoration: (tiles: Tileset) => void;
}

/** The commoner a mask is, the more variants it gets. */
function addBlobs(tiles: Tileset, set: string, { draw, fill, side, fits }: Blobs, type?: string): void {
  for (const mask of BLOB_MASKS) {
    const plainSide = openSides(mask) === 1 && blobWangId(mask).filter(Boolean).length === 5;
    const strip = mask === 0b01000100 || (type === 'ivy' && mask === 0b00010001);
    const count = mask === SURROUNDED ? fill : plainSide || strip ? side : 1;
    for (let variant = 0; variant < count; variant++) {
      const probability = variant < count / 2 ? 1 : 0.7;
      tiles.add(`${set.toLowerCase()}/${mask}`, draw(mask, variant), {
        type,
        probability,
        fits: fits && count > 1 ? (x, y) => fits(variant, x, y) : undefined,
        wang: { set, id: blobWangId(mask) },
      });
    }
  }
}

function addDepths(tiles: Tileset, { soil, buried }: Kit): void {
  for (let corners = 1; corners <= ALL_CORNERS; corners++) {
    const options = { type: 'solid', wang: { set: 'Ground', id: cornerWangId(corners) } };
    const count = corners === ALL_CORNERS ? 12 : corners % 3 === 0 ? 5 : 2;
    for (let variant = 0; variant < count; variant++)
      tiles.add(`deep/${corners}`, deepGround(soil, corners, variant), options);
    if (corners < ALL_CORNERS) continue;
    for (const joke of buried) tiles.add(`deep/${corners}`, buriedJoke(soil, joke), { ...options, probability: 0.07 });
  }
}

function addFixtures(tiles: Tileset, { fixtures, water }: Kit): void {
  const { plank, ladder, spikes, cracked, post, rope, bracket } = fixtures;
  tiles.add('plank/left', plank(true, false), { type: 'plank' });
  tiles.add('plank/middle', plank(false, false), { type: 'plank' });
  tiles.add('plank/right', plank(false, true), { type: 'plank' });
  tiles.add('plank/single', plank(true, true), { type: 'plank' });
  for (const part of ['top', 'middle', 'foot'] as const) tiles.add(`ladder/${part}`, ladder(part), { type: 'ladder' });
  tiles.add('spikes', spikes(), { type: 'spikes' });
  tiles.add('cracked', cracked(), { type: 'cracked' });
  times(2, (variant) => tiles.add('water/surface', water.surface(variant), { type: 'water' }));
  [3, 1, 1, 0.2].forEach((probability, variant) =>
    tiles.add('water/body', water.body(variant), { type: 'water', probability }),
  );
  tiles.add('water/behind', water.body(0));
  tiles.add('post/top', post(true));
  tiles.add('post/middle', post(false));
  tiles.add('rope/knot', rope(true));
  tiles.add('rope/middle', rope(false));
  tiles.add('bracket/left', bracket());
  tiles.add('bracket/right', bracket().flipped());
}

function assemble(kit: Kit): Tileset {
  const { name, swatches, soil } = kit;
  const walls = Object.entries(kit.walls ?? {});
  const tiles = new Tileset(name, {
    Ground: { colours: { Ground: swatches.ground, 'Deep ground': soil.ramp[1], ...SLOPE_COLOURS } },
    Masonry: { colours: { Masonry: swatches.masonry } },
    Cave: { colours: { 'Cave wall': swatches.cave } },
    ...Object.fromEntries(walls.map(([set, { swatch }]) => [set, { colours: { [set]: swatch } }])),
    Ivy: { colours: { Ivy: kit.ivy.ramp[3] } },
    Ice: { colours: { [kit.ice.name]: kit.ice.ramp[2] } },
    Conveyor: { colours: CONVEYOR_COLOURS, type: 'edge' },
  });
  addFixtures(tiles, kit);
  kit.addDecoration(tiles);
  addBlobs(tiles, 'Ground', { draw: (mask, variant) => ground(soil, mask, variant), fill: 15, side: 8 }, 'solid');
  addDepths(tiles, kit);
  addBlobs(tiles, 'Masonry', kit.masonry, 'solid');
  addBlobs(tiles, 'Cave', kit.cave);
  for (const [set, blobs] of walls) addBlobs(tiles, set, blobs, 'solid');
  addSlopes(tiles, soil, kit.sprigs);
  addBlobs(tiles, 'Ivy', { draw: (mask, variant) => ivy(kit.ivy, mask, variant), fill: 3, side: 3 }, 'ivy');
  addBlobs(tiles, 'Ice', { draw: (mask, variant) => glaze(kit.ice, mask, variant), fill: 3, side: 3 }, 'ice');
  addConveyors(tiles, kit.conveyor);
  addShoots(tiles, kit.ivy);
  return tiles;
}

/** The tileset is drawn once, when it is first asked for. */
export function tilesOf(kit: Kit): () => Tileset {
  let drawn: Tileset | undefined;
  return () => (drawn ??= assemble(kit));
}
