import type { Tour } from '../tour';
import { readFile } from 'node:fs/promises';

/** The lesson's signs for the three moves. */
export const moveSigns: Tour = async (player, look) => {
  const { layers } = JSON.parse(await readFile(new URL('../../../maps/tutorial.tmj', import.meta.url), 'utf8'));
  const signs = layers.flatMap(({ objects = [] }) => objects);
  for (const move of ['thrust', 'kick', 'slide']) {
    const { id } = signs.find(({ properties = [] }) => properties.some(({ value }) => value === move));
    await player.open({ query: `level=tutorial&from=${id}&overlay=off` });
    await player.reach('road');
    await look(`sign-${move}`);
  }
};
