export { Battle, BattleAction, BattleResult, Boost, type Pattern, Phase, Slot } from './battle';
export { blowDamage, joinedDamage } from './blows';
export { captureLines } from './capture';
export * from './choices';
export * from './classes';
export * from './companion';
export * from './content';
export { Effect, hasBoost, hasEffect, type Stat, statOf, Status } from './effects';
export { hatch } from './egg';
export * from './encounter';
export { hasGotAway } from './ending';
export type * from './events';
export { blowTargets, type Field, foeSlot, monsterAt, sameSlot, seatSlot, standing } from './fight';
export * from './formulas';
export type { GrowthEvent, StatLine, XpMark } from './growth';
export { addToBag, countOf } from './items';
export * from './manage';
export { drillNews, evolutions } from './make-news';
export * from './medals';
export { type KnownSkill, Monster, newMonster, skillsOf, speciesName } from './monster';
export { asLastSeen, type BattleNews, DrillNews, type NewsOf } from './news';
export { foeAnswered, patternAt } from './patterns';
export type { BattleRefusal } from './plan';
export {
  adopt,
  canFight,
  companionClass,
  fightersOf,
  type Home,
  newPlayer,
  owned,
  Player,
  raiseTeam,
  restTeam,
  standingFighters,
  TEAM_SIZE,
} from './player';
export { turnOrder } from './rounds';
export * from './start';
export { stepBattle } from './step';
export { canBoost, fallenSeats, partnerSeats } from './together';
