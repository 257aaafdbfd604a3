import { bakerSprites } from '../court/baker';
import type { Pack } from '../lib/pack';
import { bakeryRoom, counter, OVEN_FIRE } from '../rooms/bakery';
import { hearthFire } from '../rooms/fire';
import { roomPack } from '../rooms/room-pack';

export default function bakery(): Pack {
  return roomPack(
    bakeryRoom(),
    { ...bakerSprites(), counter: counter(), 'oven/fire': hearthFire(40, 34) },
    { 'oven/fire': [OVEN_FIRE], 'baker/idle': [[462, 244]], counter: [[462, 262]] },
  );
}
