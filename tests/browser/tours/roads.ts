import { millFiles, shipped, starterWith, zipOf } from '../../support/zips';
import { add, answer, message, openLibrary, pick, play, untilAsked } from '../roads/library';
import type { Tour } from '../tour';

const one = (id: string, manifest: object) =>
  zipOf({ 'pack.json': JSON.stringify({ id, stops: [{ map: 'a.tmj' }], ...manifest }), 'a.tmj': starterWith() });
const WIDE = 'Wm '.repeat(60);

export const moreRoads: Tour = async (player, look) => {
  const { page } = player;
  await player.open({ saved: {} });
  await openLibrary(player);
  await look('roads-empty');
  await add(player, zipOf({ ...millFiles(), 'arte/país.png': shipped('docs/images/market.png') }), 'flour-mill');
  await add(player, one('long', { title: WIDE.slice(0, 80), picture: 'kingdom' }), 'long');
  for (const region of ['town', 'marsh', 'mountain'])
    await add(player, zipOf({ [`The ${region}/a.tmj`]: starterWith({ region }) }), `the-${region}`);
  await look('roads-second-page');
  const longest = { opener: WIDE.slice(0, 160), sendOff: WIDE.slice(0, 40) };
  await pick(player, {
    name: 'a.zip',
    buffer: one('a', { title: 'A Quiet Walk', stops: [{ map: 'a.tmj', ...longest }] }),
  });
  await untilAsked(page);
  await look('roads-added');
  await answer(player, 1);
  await pick(player, { name: 'cut.zip', buffer: one('b', {}).subarray(0, 300) });
  await message(page).locator('small').waitFor();
  await look('roads-refused');
  await answer(player, 0);
  await player.frames(4);
  await look('roads');
  await player.choose('options-flour-mill');
  await look('roads-options');
  await answer(player, 0);
  await play(player, 'a');
  await player.choose('mago');
  await player.reach('order');
  await player.until(() => document.querySelector('.control[data-id="next"]'));
  await player.frames(240);
  await look('roads-longest-opener');
  await player.skipTo('skip');
  await look('roads-longest-send-off');
};
