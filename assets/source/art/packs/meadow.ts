import type { Pack } from '../lib/pack';
import { backdrop } from '../meadow/backdrop';
import { bakery, tavern } from '../meadow/buildings';
import { life } from '../meadow/life';
import { SCENES } from '../meadow/preview';
import { PROPS } from '../meadow/props';
import { meadowTiles } from '../meadow/tiles';
import { regionPack } from '../terrain/region';

export default function meadow(): Pack {
  return regionPack('meadow', {
    tiles: meadowTiles(),
    props: PROPS,
    bakery: bakery(),
    tavern: tavern(),
    backdrop: backdrop(),
    life: life(),
    scenes: SCENES,
  });
}
