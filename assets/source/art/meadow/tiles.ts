import { times } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { ALL_CORNERS, BLOB_MASKS, blobWangId, cornerWangId, openSides, SURROUNDED, TILE } from '../terrain/blob';
import { Tileset } from '../terrain/tileset';
import {
  bracket,
  cracked,
  ladder,
  pebbles,
  plank,
  post,
  rope,
  spikes,
  stillWater,
  waterBody,
  waterSurface,
} from './fixtures';
import { buriedJokes, caveWall, deepGround, ground, masonry } from './ground';
import { BLOOMS, fence, flowers, MUSHROOMS, roots, swaying, tuft, vine } from './plants';

/** The commoner a mask is, the more variants it gets. */
function addBlobs(
  tiles: Tileset,
  set: string,
  draw: (mask: number, variant: number) => Sheet,
  variants: { fill: number; side: number },
  type?: string,
): void {
  for (const mask of BLOB_MASKS) {
    const plainSide = openSides(mask) === 1 && blobWangId(mask).filter(Boolean).length === 5;
    const ledge = mask === 0b01000100;
    const count = mask === SURROUNDED ? variants.fill : plainSide || ledge ? variants.side : 1;
    for (let variant = 0; variant < count; variant++) {
      const probability = variant < count / 2 ? 1 : 0.7;
      tiles.add(`${set.toLowerCase()}/${mask}`, draw(mask, variant), {
        type,
        probability,
        wang: { set, id: blobWangId(mask) },
      });
    }
  }
}

function addDepths(tiles: Tileset): void {
  for (let corners = 1; corners <= ALL_CORNERS; corners++) {
    const options = { type: 'solid', wang: { set: 'Ground', id: cornerWangId(corners) } };
    const count = corners === ALL_CORNERS ? 12 : corners % 3 === 0 ? 5 : 2;
    for (let variant = 0; variant < count; variant++)
      tiles.add(`deep/${corners}`, deepGround(corners, variant), options);
    if (corners < ALL_CORNERS) continue;
    for (const joke of buriedJokes()) tiles.add(`deep/${corners}`, joke, { ...options, probability: 0.07 });
  }
}

function addFixtures(tiles: Tileset): void {
  tiles.add('plank/left', plank(true, false), { type: 'plank' });
  tiles.add('plank/middle', plank(false, false), { type: 'plank' });
  tiles.add('plank/right', plank(false, true), { type: 'plank' });
  tiles.add('plank/single', plank(true, true), { type: 'plank' });
  for (const part of ['top', 'middle', 'foot'] as const) tiles.add(`ladder/${part}`, ladder(part), { type: 'ladder' });
  tiles.add('spikes', spikes(), { type: 'spikes' });
  tiles.add('cracked', cracked(), { type: 'cracked' });
  times(2, (variant) => tiles.add('water/surface', waterSurface(variant), { type: 'water' }));
  [3, 1, 1, 0.2].forEach((probability, variant) =>
    tiles.add('water/body', waterBody(variant), { type: 'water', probability }),
  );
  tiles.add('water/behind', stillWater());
  tiles.add('post/top', post(true));
  tiles.add('post/middle', post(false));
  tiles.add('rope/knot', rope(true));
  tiles.add('rope/middle', rope(false));
  tiles.add('bracket/left', bracket());
  tiles.add('bracket/right', bracket().flipped());
}

function addDecoration(tiles: Tileset): void {
  times(4, (seed) => tiles.add('grass', tuft(seed, 4)));
  times(2, (seed) =>
    tiles.add(
      'grass',
      swaying((lean) => tuft(seed + 9, 8, lean)),
    ),
  );
  BLOOMS.forEach((_, kind) =>
    tiles.add(
      'flowers',
      swaying((lean) => flowers(kind, lean)),
    ),
  );
  for (const thing of [pebbles(), ...MUSHROOMS]) tiles.add('floor', thing.padded(TILE, TILE));
  for (const part of ['left', 'middle', 'right']) tiles.add(`fence/${part}`, fence(part));
  times(3, (seed) => tiles.add('hanging', roots(seed)));
  tiles.add('vine/top', vine(TILE));
  tiles.add('vine/end', vine(11));
}

let drawn: Tileset | undefined;

export function meadowTiles(): Tileset {
  if (drawn) return drawn;
  drawn = new Tileset('meadow', {
    Ground: { Ground: RAMPS.leaf[3], 'Deep ground': RAMPS.earth[1] },
    Masonry: { Masonry: RAMPS.steel[3] },
    Cave: { 'Cave wall': RAMPS.night[3] },
  });
  addFixtures(drawn);
  addDecoration(drawn);
  addBlobs(drawn, 'Ground', ground, { fill: 15, side: 8 }, 'solid');
  addDepths(drawn);
  addBlobs(drawn, 'Masonry', masonry, { fill: 6, side: 4 }, 'solid');
  addBlobs(drawn, 'Cave', caveWall, { fill: 8, side: 1 });
  return drawn;
}
