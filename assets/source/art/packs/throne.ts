import { sleepyGuard } from '../court/guard';
import { heroSprites, purse } from '../court/hero';
import { kingSprites } from '../court/king';
import type { Pack } from '../lib/pack';
import { torch } from '../rooms/fire';
import { roomPack } from '../rooms/room-pack';
import { throneRoom, TORCHES } from '../rooms/throne';

export default function throne(): Pack {
  return roomPack(
    throneRoom(),
    { torch: torch(), ...kingSprites(), ...heroSprites(), 'guard/idle': sleepyGuard(), purse: purse() },
    { torch: TORCHES, 'king/idle': [[410, 226]], 'hero/stand': [[270, 236]], 'guard/idle': [[502, 236]] },
  );
}
