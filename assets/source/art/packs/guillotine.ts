import { crowdSprites } from '../court/crowd';
import { crow, executionerSprites, floatingPlume } from '../court/executioner';
import { shornHero } from '../court/hero';
import type { Pack } from '../lib/pack';
import { roomPack } from '../rooms/room-pack';
import { blade, scaffoldYard } from '../rooms/scaffold';

export default function guillotine(): Pack {
  return roomPack(
    scaffoldYard(),
    {
      blade: blade(),
      ...executionerSprites(),
      plume: floatingPlume(),
      crow: crow(),
      'hero/shorn': shornHero(),
      ...crowdSprites(),
    },
    { blade: [[320, 110]], 'executioner/idle': [[379, 236]], crow: [[270, 151]], 'crowd/watch': [[320, 360]] },
  );
}
