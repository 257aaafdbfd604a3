import type { Pack } from '../lib/pack';
import { backdrop } from '../meadow/backdrop';
import { bakery, tavern } from '../meadow/buildings';
import { previews } from '../meadow/preview';
import { meadowProps } from '../meadow/props';
import { meadowTiles } from '../meadow/tiles';
import { propCollection } from '../terrain/tileset';

export default function meadow(): Pack {
  const sprites = { 'building/bakery': bakery(), 'building/tavern': tavern(), ...backdrop() };
  const props = meadowProps();
  const [tiles, collection] = [meadowTiles().output(), propCollection('meadow', props)];
  return {
    sprites,
    images: { ...tiles.images, ...collection.images },
    files: { ...tiles.files, ...collection.files },
    previews: previews({ ...sprites, ...props }),
  };
}
