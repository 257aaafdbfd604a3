import { merchantSprites } from '../court/merchants';
import type { Pack } from '../lib/pack';
import { courtyardRoom, FLAGS } from '../rooms/courtyard';
import { flag } from '../rooms/outdoors';
import { roomPack } from '../rooms/room-pack';

export default function courtyard(): Pack {
  return roomPack(
    courtyardRoom(),
    { ...merchantSprites(), flag: flag() },
    { flag: FLAGS, 'shopkeeper/idle': [[170, 236]], 'trader/idle': [[400, 236]] },
  );
}
