import type { Tour } from '../tour';

export const editorOverlay: Tour = async (player, look) => {
  await player.open({ query: 'level=starter' });
  await player.skipTo('overlay');
  await player.frames(200);
  await look('editor-overlay');
};
