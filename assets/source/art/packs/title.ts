import type { Pack } from '../lib/pack';
import { crownedLoaf, logo, logoShine } from '../rooms/logo';

export default function title(): Pack {
  return { sprites: { logo: logo(), 'logo/shine': logoShine() }, images: { icon: crownedLoaf() } };
}
