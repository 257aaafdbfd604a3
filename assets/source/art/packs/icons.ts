import { CLASSES } from '../battle/icons/classes';
import { icon, icons } from '../battle/icons/icon';
import { INTENTS, TOKENS } from '../battle/icons/intents';
import { ITEMS } from '../battle/icons/items';
import { RARITIES, SIGNS, STATS, STATUSES } from '../battle/icons/marks';
import { ACTIONS, MENUS, SAVINGS } from '../battle/icons/menus';
import { SKILLS } from '../battle/icons/skills';
import type { Pack } from '../lib/pack';

export default function iconPack(): Pack {
  return {
    sprites: {
      ...icons('class/', 14, CLASSES),
      ...icons('item/', 16, ITEMS),
      ...icons('skill/', 14, SKILLS),
      ...icons('action/', 16, ACTIONS),
      ...icons('intent/', 18, INTENTS),
      ...icons('', 16, TOKENS),
      ...icons('status/', 10, STATUSES),
      ...icons('stat/', 10, STATS),
      ...icons('rarity/', 10, RARITIES),
      ...icons('', 10, SIGNS),
      ...icons('menu/', 16, MENUS),
      savings: icon(SAVINGS, 16),
    },
  };
}
