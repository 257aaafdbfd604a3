import type { Pack } from '../lib/pack';
import { candle, hearthFire } from '../rooms/fire';
import { roomPack } from '../rooms/room-pack';
import { CANDLES, HEARTH, tavernRoom } from '../rooms/tavern';

export default function tavern(): Pack {
  return roomPack(tavernRoom(), { fire: hearthFire(44, 38), candle: candle() }, { fire: [HEARTH], candle: CANDLES });
}
