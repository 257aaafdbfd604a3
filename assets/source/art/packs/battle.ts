import { BANES } from '../battle/banes';
import { BLOWS } from '../battle/blows';
import { BOONS } from '../battle/boons';
import { CEREMONY } from '../battle/ceremony';
import { DIE } from '../battle/die';
import { EGG } from '../battle/egg';
import { ORB_SPRITES } from '../battle/orbs';
import type { Pack } from '../lib/pack';

export default function battle(): Pack {
  return { sprites: { ...BLOWS, ...BOONS, ...BANES, ...CEREMONY, ...ORB_SPRITES, ...DIE, ...EGG } };
}
