import type { Pack } from '../lib/pack';
import { backdrop } from '../town/backdrop';
import { bakery, tavern } from '../town/buildings';
import { field, fieldPad } from '../town/field';
import { life } from '../town/life';
import { SCENES } from '../town/preview';
import { PROPS } from '../town/props';
import { townTiles } from '../town/tiles';
import { fieldPack, regionPack } from '../terrain/region';

export default function town(): Map<string, Pack> {
  const art = {
    tiles: townTiles(),
    props: PROPS,
    bakery: bakery(),
    tavern: tavern(),
    backdrop: backdrop(),
    life: life(),
    scenes: SCENES,
  };
  return new Map([
    ['town', regionPack('town', art)],
    ['field-town', fieldPack('town', field(), fieldPad())],
  ]);
}
