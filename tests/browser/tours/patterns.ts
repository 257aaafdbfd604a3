import { enter, gameInBattle, play } from '../battle/battles';
import { savedAfter } from '../kingdom/saves';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { raiseTeam, stepManage } from '../../../src/rules/monstrinhomon';
import type { Tour } from '../tour';

export const patternsWild: Tour = async (player, look) => {
  const { game, foe } = await gameInBattle({ foes: [['cascudim', 4]], patterns: true });
  foe.hp = foe.hpMax = 60;
  await enter(player, game);
  await player.skipTo('attack');
  await look('pattern-attack');
  await play(player, 'attack');
  await player.skipTo('attack');
  await player.frames(24);
  await look('pattern-wind-up');
  await play(player, 'skill:escudo:def');
  await player.skipTo('attack');
  await look('pattern-open');
  await play(player, 'attack');
  await player.skipTo('attack');
  await player.frames(20);
  await player.focus('skill:golpeEspada');
  await look('pattern-guard');
  await play(player, 'log');
  await player.frames(10);
  await look('battle-log');
};

export const patternsBoss: Tour = async (player, look) => {
  const team: [string, number][] = [
    ['capiflor', 20],
    ['orvalim', 20],
  ];
  const { game } = await gameInBattle({
    classId: 'curandeiro',
    kind: 'boss',
    team,
    foes: [['cucaldeira', 21]],
    patterns: true,
  });
  await enter(player, game);
  await player.skipTo('attack');
  await player.frames(24);
  await look('pattern-curse');
};

export const tournament: Tour = async (player, look) => {
  const saved = await savedAfter(Infinity);
  const { player: keeper } = saved.campaign!;
  stepManage(keeper, { type: 'takeGift' }, MONSTRINHOMON);
  raiseTeam(keeper, 36, MONSTRINHOMON);
  keeper.team[0].isDyed = true;
  saved.campaign!.rungsWon = 6;
  await player.open({ saved });
  await player.reach('courtyard');
  await look('courtyard-tournament');
  await player.choose('tournament');
  // Species are drawn when their atlases have come.
  await player.page.waitForTimeout(400);
  await player.frames(10);
  await look('tournament');
  await player.choose('rung-5');
  await player.frames(10);
  await look('tournament-rematch');
  await player.choose('rung-6');
  await player.choose('fight');
  await player.reach('battle');
  await player.skipTo('attack');
  await look('tournament-bout');
};
