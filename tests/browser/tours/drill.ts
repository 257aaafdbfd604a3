import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { adopt, newMonster } from '../../../src/rules/monstrinhomon';
import { gameAtTheDrill, meet, savedOf } from '../../support/games';
import type { Tour } from '../tour';

export const drill: Tour = async (player, look) => {
  const game = await gameAtTheDrill((keeper) => {
    for (const species of ['quatino', 'capiflor', 'boitata', 'tucanto', 'botom'])
      adopt(keeper, newMonster(species, 3 + keeper.team.length, MONSTRINHOMON));
    keeper.team[1].name = 'Wanderléia Maria';
  });
  await player.open({ saved: savedOf(game) });
  await player.skipTo('next');
  await look('drill');
  await player.choose('next');
  await player.skipTo('next');
  await look('drill-evolved');
};

export const waysBack: Tour = async (player, look) => {
  const game = await gameAtTheDrill();
  game.campaign.news = [];
  await player.open({ saved: savedOf(game), stay: true });
  await player.choose('continue');
  await player.reach('road');
  await look('road-waiting');
  await (player.hands.device === 'touch' ? player.choose('pause') : player.press('pause'));
  await player.reach('pause');
  await look('pause-courtyard');
  await player.choose('courtyard');
  await look('pause-courtyard-question');

  Object.assign(meet(game, 'Fountain').campaign.road!.knight, { purse: 1, talent: null });
  await player.open({ saved: savedOf(meet(game, 'Beggar')) });
  await player.skipTo('courtyard');
  await look('road-lost-courtyard');
};
