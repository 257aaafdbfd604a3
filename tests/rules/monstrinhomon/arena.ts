import { expect } from 'vitest';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import { steps } from '../../../src/content/monstrinhomon/steps';
import {
  adopt,
  type BattleAction,
  type BattleEvent,
  battleMenu,
  type ClassId,
  type Encounter,
  foeSlot,
  type ManageAction,
  monsterAt,
  type MonstrinhomonContent,
  newMonster,
  newPlayer,
  type Player,
  raiseTeam,
  seatSlot,
  startBattle,
  stepBattle,
  stepManage,
} from '../../../src/rules/monstrinhomon';

export const content = MONSTRINHOMON;

interface Kit {
  level?: number;
  bag?: Player['bag'];
  /** Species that join the starter. */
  with?: string[];
}

export function player(classId: ClassId, { level = 5, bag = {}, with: others = [] }: Kit = {}) {
  const made = newPlayer(classId, content, { id: classId });
  made.bag = bag;
  raiseTeam(made, level, content);
  for (const species of others) adopt(made, newMonster(species, level, content));
  return made;
}

interface Setup {
  kind?: Encounter['kind'];
  level?: number;
  seed?: number;
  skillPercent?: number;
  /** Letters, for foes that show their moves at their usual POWER; `true` for their own patterns. */
  pattern?: string | true;
  gentle?: boolean;
}

/** A battle in which the test names every roll. Foes only attack, unless given a `skillPercent`. */
export function arena(who: Player | Player[], species: string | string[], setup: Setup = {}) {
  const { kind = 'wild', level = 5, seed = 1, skillPercent = 0, pattern, gentle } = setup;
  const players = [who].flat();
  const rules: MonstrinhomonContent = { ...content, regions: { meadow: { ...content.regions.meadow!, skillPercent } } };
  const foes = [species].flat().map((id) => ({ species: id, level }));
  const { battle, events } = startBattle(players, { kind, region: 'meadow', foes }, seed, rules, {
    enteredRolls: 'all',
    gentle,
    patterns: typeof pattern === 'string' ? { steps: steps(pattern), powerPercent: 100 } : pattern,
  });
  if (typeof pattern === 'string') for (const foe of battle.foes) foe.pattern!.powerPercent = 100;
  const field = { battle, players, content: rules };

  const step = (action: BattleAction) => {
    const outcome = stepBattle(battle, players, action, rules);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.reason}`);
    events.push(...outcome.events);
  };
  const game = {
    ...field,
    events,
    step,
    mine: (seat = 0) => monsterAt(field, seatSlot(seat)),
    foe: (index = 0) => monsterAt(field, foeSlot(index)),
    menu: () => battleMenu(field)!,
    all: <Type extends BattleEvent['type']>(type: Type) =>
      events.filter((event): event is BattleEvent & { type: Type } => event.type === type),
    /** Acts, enters these rolls, and makes any further roll a 1. */
    play(action: BattleAction, ...rolls: number[]) {
      step(action);
      while (battle.phase.type === 'roll') step({ type: 'roll', natural: rolls.shift() ?? 1 });
      expect(rolls).toEqual([]);
    },
    attack: (...rolls: number[]) => game.play({ type: 'attack' }, ...rolls),
    skill: (skill: string, ...rolls: number[]) => game.play({ type: 'skill', skill }, ...rolls),
    /** Gives the reason, having checked that nothing changed. */
    refusal(action: BattleAction) {
      const before = structuredClone({ battle, players });
      const outcome = stepBattle(battle, players, action, rules);
      expect({ battle, players }).toEqual(before);
      return outcome.ok ? null : outcome.reason;
    },
    /** Gives the foe so much HP that the battle lasts. */
    endless() {
      for (const { monster } of battle.foes) monster.hp = monster.hpMax = 1000;
      return game;
    },
    win() {
      for (const { monster } of battle.foes) monster.hp = 1;
      while (!battle.result) game.attack(19);
      return game;
    },
  };
  return game;
}

/** Gives the refusal, having checked that nothing changed, or null if it was done. */
export function keep(who: Player, action: ManageAction) {
  const before = structuredClone(who);
  const outcome = stepManage(who, action, content);
  if (outcome.ok) return null;
  expect(who).toEqual(before);
  return outcome.reason;
}

export function knockOut(monster: Player['team'][number]) {
  monster.hp = 0;
  monster.status = 'fainted';
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
