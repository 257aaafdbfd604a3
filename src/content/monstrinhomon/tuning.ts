import type { Tuning } from '../../rules/monstrinhomon';
import { steps } from './steps';

/** The figures that the rule book leaves open. `npm run balance` says whether a change still plays well. */
export const TUNING: Tuning = {
  start: { level: 5, bag: { orbe: 5, petisco: 3 } },
  xpBase: { campaign: 50, table: 15 },
  statPercent: { comum: 100, incomum: 108, raro: 118, mistico: 132, lendario: 150 },
  fleeTarget: 6,
  highRoll: 18,
  healRegenTurns: 2,
  criticalItem: 'petisco',
  wild: { levelsPerHp: 3, levelsPerAtk: 5 },
  trainer: { hpPercent: 60, soloFoes: 2, prize: { coins: 10, coinsPerLevel: 1, items: [['petisco', 'orbe']] } },
  boss: {
    hp: 67,
    levelsPerHp: 3,
    atk: 4,
    levelsPerAtk: 2,
    def: 11,
    levelsPerDef: 4,
    hpPercentPerAlly: 70,
    beginner: { belowLevel: 8, hpPercent: 80 },
    sweeps: [
      { fromLevel: 1, everyTurns: 4 },
      { fromLevel: 10, everyTurns: 3 },
      { fromLevel: 20, everyTurns: 2 },
    ],
    prize: { coins: 30, coinsPerLevel: 2, items: [['orbeRaro'], ['pocaoGrande']] },
  },
  patterns: {
    trainer: steps('AWAG'),
    windUpPower: { wild: 24, trainer: 48, boss: 48 },
    counterPower: 24,
    bossPower: 12,
    hpPercentPerAlly: 100,
    mostFighters: 3,
    stoppedPercent: 25,
    openTimes: { usual: 2, support: 3 },
    curseTurns: 3,
  },
  gentlePercent: 40,
  companion: { watcherPercent: 30, fighterPercent: 2, heartsAt: [3, 12, 30] },
  together: {
    cheer: { atkPercent: 30, turns: 1 },
    shieldPercent: 50,
    snackPercent: 20,
    liftPercent: 40,
    joinPercent: 175,
  },
  tableLevelsUnder: { wild: 1, trainer: 1, boss: 2 },
  medalXp: { bronze: 20, prata: 50, ouro: 150 },
};
