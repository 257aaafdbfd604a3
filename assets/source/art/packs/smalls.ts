import type { Pack } from '../lib/pack';
import rare from './rare';
import rarest from './rarest';
import starters from './starters';
import uncommon from './uncommon';

/** Every species as it is on the road, which so need not download their battle pictures. */
export default function smalls(): Pack {
  const packs = [starters, uncommon, rare, rarest].flatMap((draw) => [...draw().values()]);
  const sprites = packs.flatMap((pack) => Object.entries(pack.sprites ?? {}));
  return { sprites: Object.fromEntries(sprites.filter(([name]) => name.includes('/small/'))) };
}
