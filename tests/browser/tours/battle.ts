import { enter, gameInBattle, loadDice, play, untilShown } from '../battle/battles';
import { untilText, type Tour } from '../tour';

export const battleWild: Tour = async (player, look) => {
  const { game, keeper, foe } = await gameInBattle({
    team: [
      ['cascudim', 9],
      ['corujuz', 4],
      ['jabutim', 3],
    ],
    bag: { pocaoGrande: 1, cristal: 2, pena: 1, escudo: 1, orbeRaro: 1 },
  });
  keeper.team[0].hp -= 9;
  keeper.team[0].xp = 130;
  foe.hp = 9;
  loadDice(
    game,
    [{ type: 'attack' }],
    (events) =>
      events.filter(({ type }) => type === 'hit').length === 2 && !events.some(({ type }) => type === 'critical'),
  );
  await enter(player, game);
  await player.skipTo('attack');
  await look('battle-menu');
  await play(player, 'bag');
  await look('battle-bag');
  await play(player, 'back', 'swap');
  await player.frames(20);
  await player.focus('fighter:1');
  await look('battle-switch');
  await play(player, 'back', 'attack');
  await untilShown(player, /^−\d/);
  await player.frames(4);
  await look('battle-blow');
  await play(player, 'capture');
  await look('battle-orbs');
  await play(player, 'item:orbe');
  await player.frames(165);
  await look('battle-orb');
  await untilText(player, 'battle.gotcha');
  await player.skipTo('next');
  await player.frames(40);
  await look('battle-welcome');
  await play(player, 'next');
  await player.skipTo('next');
  await look('battle-spoils');
  await play(player, 'next');
  await player.skipTo('next');
  await look('battle-level-up');
  await play(player, 'next');
  await player.frames(118);
  await look('battle-evolving');
  await player.skipTo('next');
  await look('battle-evolved');
};

export const battleBoss: Tour = async (player, look) => {
  const { game, keeper } = await gameInBattle({
    classId: 'curandeiro',
    kind: 'boss',
    team: [['capiflor', 25]],
    foes: [['fornalhao', 25]],
    bag: { reroll: 2 },
    enteredRolls: 'players',
  });
  keeper.team[0].hp = 30;
  keeper.team[0].activeEffects = [
    { kind: 'regen', turns: 2 },
    { kind: 'weaken', turns: 2 },
  ];
  await enter(player, game);
  await untilText(player, 'species.fornalhao.name1');
  await player.frames(20);
  await look('battle-boss-entrance');
  await play(player, 'attack');
  await player.skipTo('roll');
  await look('battle-roll');
  await play(player, 'roll:1');
  await player.skipTo('reroll');
  await look('battle-reroll');
  await play(player, 'reroll', 'roll:20');
  await untilText(player, 'battle.critical');
  await player.frames(26);
  await look('battle-critical');
  await player.skipTo('attack');
  await look('battle-wind-up');
};

export const battleTrainer: Tour = async (player, look) => {
  const { game, keeper } = await gameInBattle({
    classId: 'mago',
    kind: 'trainer',
    team: [['corujuz', 12]],
    foes: [
      ['quatino', 12],
      ['tucanto', 12],
    ],
  });
  keeper.team[0].hp = 1;
  loadDice(game, [{ type: 'skill', skill: 'magiaElemental' }], (events) => events.at(-1)?.type === 'ended');
  await enter(player, game);
  await player.skipTo('attack');
  await look('battle-trainer');
  await play(player, 'skill:magiaElemental');
  await player.skipTo('next');
  await look('battle-lost');
};
