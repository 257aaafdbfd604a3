import { advance, enterArena, playUntil } from '../road/arena';
import type { Tour } from '../tour';

/** Whose duel, the hits and the move at which its save is taken up, and the moment to look at. */
const MOMENTS = [
  ['ratazao', 2, 'heaveRed', ({ move, ticks }) => move === 'hurl' && ticks === 44],
  ['cucaldeira', 4, 'split', ({ move, ticks }) => move === 'taste' && ticks === 16],
  ['fornalhao', 4, 'scoop', ({ move, ticks }) => move === 'blaze' && ticks === 10],
] as const;

export const duels: Tour = async (player, look) => {
  const meadow = await enterArena(player, 'touraco');
  await playUntil(player, meadow, ({ move, ticks }) => move === 'roar' && ticks === 40);
  await look('duel-title');
  await playUntil(player, meadow, ({ move, ticks, blows }) => move === 'dazed' && ticks === 80 && blows > 1, true);
  await look('duel-hint');

  for (const [species, hitsBefore, from, moment] of MOMENTS) {
    const level = await enterArena(player, species, (road, map) =>
      advance(road, map, ({ hits, move }) => hits === hitsBefore && move === from),
    );
    await playUntil(player, level, moment);
    await look(`duel-${species}`);
  }

  await enterArena(player, 'cucaldeira', (road, map) => advance(road, map, ({ move }) => move === 'bluster'));
  await player.frames(70);
  await look('duel-won');
  await player.hands.set('right', true);
  await player.until(() => window.beggars.scene === 'battle');
  await player.hands.set('right', false);
  await player.until(() => window.beggars.text().texts.some((text) => text.includes('25%')));
  await player.frames(30);
  await look('duel-battle');
  await enterArena(player, 'touraco', (road, map) =>
    advance(road, map, ({ losses, move }) => losses === 1 && move === 'bluster', true),
  );
  await player.frames(110);
  await look('duel-offer');
};
