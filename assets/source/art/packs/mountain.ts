import type { Pack } from '../lib/pack';
import { backdrop } from '../mountain/backdrop';
import { bakery, tavern } from '../mountain/buildings';
import { field, fieldPad } from '../mountain/field';
import { life } from '../mountain/life';
import { SCENES } from '../mountain/preview';
import { PROPS } from '../mountain/props';
import { mountainTiles } from '../mountain/tiles';
import { fieldPack, regionPack } from '../terrain/region';

export default function mountain(): Map<string, Pack> {
  const art = {
    tiles: mountainTiles(),
    props: PROPS,
    bakery: bakery(),
    tavern: tavern(),
    backdrop: backdrop(),
    life: life(),
    scenes: SCENES,
  };
  return new Map([
    ['mountain', regionPack('mountain', art)],
    ['field-mountain', fieldPack('mountain', field(), fieldPad())],
  ]);
}
