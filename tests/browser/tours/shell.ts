import type { Tour } from '../tour';

export const shell: Tour = async (player, look) => {
  await player.open();
  await player.frames(90);
  await look('title');
  await player.choose('settings');
  await player.reach('settings');
  await look('settings');
};
