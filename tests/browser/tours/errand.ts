import { readRoute } from '../../../src/tools/maps/stored-route';
import { levelNamed } from '../../support/games';
import { savedAfter } from '../kingdom/saves';
import { pressAlong } from '../road/press-along';
import type { Tour } from '../tour';

export const errand: Tour = async (player, look) => {
  const saved = await savedAfter(Infinity);
  Object.assign(saved.campaign!, { morning: 'errand-01', phase: { name: 'order' } });
  await player.open({ saved });
  await player.reach('order');
  await player.frames(240);
  await look('errand-order');
  await player.skipOut('order');
  await player.reach('road');
  await look('errand-start');
  await player.page.evaluate(pressAlong, await readRoute(await levelNamed('errand-01')));
  await player.skipTo('again');
  await player.frames(90);
  await look('errand-finish');
  await player.choose('courtyard');
  await player.choose('gate');
  await player.reach('kingdom');
  await player.frames(200);
  await look('errands-on-the-map');
};
