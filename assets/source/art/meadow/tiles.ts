import { times } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { TILE } from '../terrain/blob';
import { CARPENTRY, pebbles, pond } from '../terrain/fixtures';
import { caveWall } from '../terrain/ground';
import { tilesOf } from '../terrain/kit';
import { BLOOMS, fence, flowers, MUSHROOMS, roots, swaying, tuft, vine } from '../terrain/plants';
import type { Tileset } from '../terrain/tileset';
import { FOOTING } from './footing';
import { BURIED, masonry, SOIL } from './ground';

const { blue, leaf, night, steel } = RAMPS;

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

export const meadowTiles = tilesOf({
  name: 'meadow',
  swatches: { ground: leaf[3], masonry: steel[3], cave: night[3] },
  soil: SOIL,
  buried: BURIED,
  masonry: { draw: masonry, fill: 6, side: 4 },
  cave: { draw: (mask, variant) => caveWall([night[1], night[2], night[3]], mask, variant), fill: 8, side: 1 },
  fixtures: CARPENTRY,
  water: pond(blue),
  addDecoration,
  ...FOOTING,
});
