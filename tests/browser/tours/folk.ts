import { MEETINGS } from '../road/folk';
import { enter } from '../road/proving-ground';
import type { Tour } from '../tour';

export const roadFolk: Tour = async (player, look) => {
  for (const { ground, play } of Object.values(MEETINGS)) {
    await enter(player, ground);
    await play(player, look);
  }
};
