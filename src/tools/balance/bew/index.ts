import { BEW } from '../../../content/bew';
import { seeded } from '../../../rules/common/random';
import type { Target } from '../target';
import { choiceTargets, counterTargets } from './choices';
import { fieldTargets, mirrorTargets } from './field';
import { keeperTargets } from './keepers';
import { nightTargets } from './night';
import { reportTargets } from './report';

/** Each simulation has a seed of its own, so a change to one leaves the others' figures alone. */
export function bewTargets(): Target[] {
  const simulations = [
    fieldTargets,
    mirrorTargets,
    choiceTargets,
    counterTargets,
    keeperTargets,
    reportTargets,
    nightTargets,
  ];
  return simulations.flatMap((simulate, seed) => simulate(seeded(seed), BEW));
}
