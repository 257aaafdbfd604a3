import type { Player } from '../player';
import { enter } from '../road/proving-ground';
import { runTo } from '../road/run-to';
import type { Tour } from '../tour';

const untilMode = (player: Player, kind: string, mode: string) =>
  player.until(
    (wanted) => window.beggars.state.campaign.road.actors.some((one) => `${one.kind} ${one.mode}` === wanted),
    `${kind} ${mode}`,
  );

export const roadPieces: Tour = async (player, look) => {
  const sail = { look: 'sail', path: 'circle', acrossTiles: 4, periodTicks: 360 };
  await enter(player, {
    things: [
      ['Start', 8],
      ['Crate', 3, 0, 1, 2],
      ['Spring', 5, 0, 2, 2, { look: 'haystack' }],
      ['Crumble', 9, 3, 3, 1],
      ['Platform', 16, 5, 2, 1, sail],
      ['Platform', 16, 5, 2, 1, { ...sail, phasePercent: 50 }],
      ['Chest', 11, 0, 1, 1, { prize: 'bew', locked: true }],
    ],
  });
  await runTo(player, 10.6);
  await player.frames(8);
  await look('road-mill');
  const prizeArt = player.page.waitForResponse(/bews.*\.png/);
  await player.press('use');
  await (await prizeArt).finished();
  await player.page.waitForTimeout(300);
  await player.frames(70);
  await look('road-prize');

  await enter(player, {
    region: 'marsh',
    rows: [`${'#'.repeat(12)}${'~'.repeat(9)}${'#'.repeat(29)}`],
    things: [
      ['Start', 9],
      ['Spring', 2, 2, 3, 1, { look: 'mushroom' }],
      ['Updraft', 6, 0, 2, 7],
      ['Crumble', 12, -1, 2, 1, { look: 'lilyPad' }],
      ['Platform', 15, -1, 2, 1, { look: 'lilyPad', acrossTiles: 3 }],
      ['Witch', 22, 0, 1, 1, { fierce: true, range: 6 }],
      ['Fog', 0, -2, 40, 11],
    ],
  });
  await runTo(player, 12.6);
  await player.frames(20);
  await look('road-fog');
  await player.until(() => window.beggars.purse < 40);
  await player.frames(8);
  await look('road-water');
};

export const roadSellers: Tour = async (player, look) => {
  await enter(player, {
    region: 'town',
    things: [
      ['Start', 6],
      ['Spring', 2, 2, 3, 1, { look: 'awning' }],
      ['Platform', 7, 5, 3, 1, { look: 'cart' }],
      ['PotionSeller', 13],
      ['Tavern', 26, 0, 1, 1, { pushy: true }],
      ['Trainer', 38],
    ],
    change: ({ knight }) => (knight.potionTicks.speedPotion = 200),
  });
  await runTo(player, 8.4);
  await player.frames(30);
  await look('road-potion-seller');
  await player.press('use');
  await runTo(player, 22.5);
  await look('road-keeper');
  await player.until(() => window.beggars.state.campaign.road.knight.hiccupTicks > 0);
  await player.frames(44);
  await look('road-hiccups');
  await runTo(player, 35);
  await player.frames(80);
  await look('road-trainer');

  await enter(player, {
    things: [
      ['Start', 8],
      ['Baker', 16, 0, 1, 1, { barrage: 3, warningTicks: 70 }],
    ],
  });
  await look('road-baker');
  await player.until(() => window.beggars.purse < 40);
  await player.frames(14);
  await look('road-bread');
};

export const roadChases: Tour = async (player, look) => {
  await enter(player, {
    things: [
      ['Start', 18],
      ['Chase', 20, 0, 18, 10],
      ['Boss', 52],
    ],
  });
  await runTo(player, 21);
  await player.frames(55);
  await look('road-chase-warning');
  await untilMode(player, 'Chase', 'run');
  await runTo(player, 31);
  await look('road-chase');
  await runTo(player, 48.5);
  await player.frames(20);
  await look('road-boss');

  await enter(player, {
    region: 'town',
    things: [
      ['Start', 18],
      ['Spring', 12, 0, 2, 1, { look: 'dough' }],
      ['Crumble', 21, 2, 3, 1, { look: 'biscuit' }],
      ['Platform', 15, 4, 3, 1, { look: 'peel', acrossTiles: 0, downTiles: -3 }],
      ['Chase', 10, 0, 18, 12, { look: 'dough' }],
    ],
  });
  await untilMode(player, 'Chase', 'run');
  await player.frames(90);
  await look('road-dough');
};
