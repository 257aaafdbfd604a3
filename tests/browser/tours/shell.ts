import type { Tour } from '../tour';

export const shell: Tour = async (player, look) => {
  await player.open();
  await player.frames(90);
  await look('title');
  await player.choose('start');
  await player.reach('classes');
  await player.focus('cacador');
  await look('classes');
  await player.choose('cacador');
  await player.reach('order');
  await player.frames(150);
  await look('order');
  await player.skipTo('skip');
  await player.reach('road');
  await look('road-gate');
  await (player.hands.device === 'touch' ? player.choose('pause') : player.press('pause'));
  await player.reach('pause');
  await look('pause');
};
