import type { Pack } from '../lib/pack';
import { backdrop } from '../marsh/backdrop';
import { bakery, tavern } from '../marsh/buildings';
import { field, fieldPad } from '../marsh/field';
import { life } from '../marsh/life';
import { SCENES } from '../marsh/preview';
import { PROPS } from '../marsh/props';
import { marshTiles } from '../marsh/tiles';
import { fieldPack, regionPack } from '../terrain/region';

export default function marsh(): Map<string, Pack> {
  const art = {
    tiles: marshTiles(),
    props: PROPS,
    bakery: bakery(),
    tavern: tavern(),
    backdrop: backdrop(),
    life: life(),
    scenes: SCENES,
  };
  return new Map([
    ['marsh', regionPack('marsh', art)],
    ['field-marsh', fieldPack('marsh', field(), fieldPad())],
  ]);
}
