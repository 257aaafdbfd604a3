import { keeperAtAFountain, keeperInTheCourtyard } from '../courtyard/keepers';
import { savedOf } from '../../support/games';
import type { Player } from '../player';
import type { Tour } from '../tour';

/** Species are drawn when their atlases have come. */
async function settle(player: Player) {
  await player.page.waitForTimeout(120);
  await player.frames(4);
}

export const courtyardTeam: Tour = async (player, look) => {
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  await player.reach('courtyard');
  await look('courtyard');
  await player.choose('team');
  await player.choose('item');
  await look('courtyard-remedies');
  await player.choose('item-petisco');
  await player.frames(16);
  await look('courtyard-remedy');
  await player.skipTo('tab-box');
  await player.choose('monster-knight-3');
  await look('courtyard-team');
  await player.choose('tab-box');
  await settle(player);
  await look('courtyard-box');
  await player.choose('monster-knight-7');
  await look('courtyard-box-full');
  await player.choose('cancel');
  await player.choose('tab-bag');
  await look('courtyard-bag');
};

export const courtyardStalls: Tour = async (player, look) => {
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  await player.choose('shop');
  await player.choose('item-pena');
  await look('courtyard-amount');
  await player.choose('deal');
  await player.frames(60);
  await look('courtyard-shop');
  await player.choose('back');
  await player.choose('trader');
  await look('courtyard-gift');
  await player.choose('gift');
  await player.until(() => document.querySelector('[data-id="next"]'));
  await player.frames(60);
  await look('courtyard-welcome');
  await player.choose(await player.skipTo('cancel'));
  await player.focus('monster-knight-3');
  await settle(player);
  await look('courtyard-trader');
  await player.choose('back');
  await player.choose('album');
  await settle(player);
  await look('courtyard-album');
  await player.choose('species-cucaldeira');
  await settle(player);
  await look('courtyard-album-bosses');
};

export const teamOnTheRoad: Tour = async (player, look) => {
  await player.open({ saved: savedOf(await keeperAtAFountain()) });
  await player.reach('road');
  await (player.hands.device === 'touch' ? player.choose('pause') : player.press('pause'));
  await player.choose('team');
  await player.reach('team');
  await look('team-overlay');
};
