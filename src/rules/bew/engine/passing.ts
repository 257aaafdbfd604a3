import { chance } from '../../common/random';
import type { PassReason } from '../events';
import { TURNS_BEFORE_PASSING } from '../formulas';
import { cure } from './actions';
import { runChain } from './chain';
import { duellists, isBehind, isLow, isOver, record, standing, type Battle, type Fighter } from './state';
import { announce } from './triggers';

function mayPass(battle: Battle, bew: Fighter): boolean {
  return bew.life > 0 && bew.field_turns >= TURNS_BEFORE_PASSING && standing(battle.armies[bew.ref.side]) > 1;
}

/** Why a bew passes whatever its foe decides, or `null` if it stays. */
function ownReason(battle: Battle, bew: Fighter, foe: Fighter): PassReason | null {
  if (!mayPass(battle, bew)) return null;
  const { personalities } = battle.content;
  if (foe.life > 0 && personalities[foe.personality].forcesLowFoe && isLow(bew)) return 'forced';

  const { passes } = personalities[bew.personality];
  switch (passes.when) {
    case 'whim':
      return chance(battle.random, passes.percent) ? 'whim' : null;
    case 'hurt':
      return bew.life * 100 <= bew.status.rst * passes.percent ? 'hurt' : null;
    case 'behind':
      return isBehind(bew, foe) ? 'behind' : null;
    case 'foeFainted':
      return bew.sawFoeFaint ? 'foeFainted' : null;
    case 'foePasses':
    case 'never':
      return null;
  }
}

function follows(battle: Battle, bew: Fighter): boolean {
  return battle.content.personalities[bew.personality].passes.when === 'foePasses' && mayPass(battle, bew);
}

function leave(battle: Battle, bew: Fighter, cause: number | null): void {
  const { queue } = battle.armies[bew.ref.side];
  queue.shift();
  if (bew.life > 0) queue.push(bew);
  bew.onField = false;
  record(battle, { kind: 'leave', turn: battle.turn, cause, bew: bew.ref, queue: queue.map(({ ref }) => ref.slot) });
}

/** Both decide at once, and the spiteful last. Rules that answer a pass run before the bew is gone. */
export function settlePasses(battle: Battle, step: number): void {
  const [first, second] = duellists(battle);
  const firstWhy = ownReason(battle, first, second);
  const secondWhy = ownReason(battle, second, first);
  if (!firstWhy && !secondWhy) return;

  const passes: { bew: Fighter; event: number }[] = [];
  const pass = (bew: Fighter, why: PassReason, cause: number): number => {
    const event = record(battle, { kind: 'pass', turn: battle.turn, cause, bew: bew.ref, why });
    passes.push({ bew, event });
    announce(battle, 'pass', bew, event);
    return event;
  };
  const firstPass = firstWhy && pass(first, firstWhy, step);
  const secondPass = secondWhy && pass(second, secondWhy, step);
  const stayer = firstWhy ? second : first;
  if (passes.length === 1 && follows(battle, stayer)) pass(stayer, 'foePasses', firstPass ?? secondPass ?? step);

  runChain(battle);
  if (isOver(battle)) return;
  for (const { bew, event } of passes) {
    if (bew.life === 0) continue;
    cure(battle, bew, event);
    leave(battle, bew, event);
  }
}

/** The fainted leave and newcomers enter, until two stand on the field or the battle is over. */
export function fillField(battle: Battle, cause: number): void {
  while (!isOver(battle)) {
    for (const bew of duellists(battle)) if (bew.life === 0) leave(battle, bew, bew.faintedAt);
    const pair = duellists(battle);
    if (pair[0].onField && pair[1].onField) return;

    for (const bew of pair) {
      if (bew.onField) continue;
      bew.onField = true;
      bew.field_turns = 0;
      bew.sawFoeFaint = false;
      announce(battle, 'enter', bew, record(battle, { kind: 'enter', turn: battle.turn, cause, bew: bew.ref }));
    }
    runChain(battle);
  }
}
