import { arrowDrafter, playNight, randomDrafter, type Drafter } from '../../../bots/bew/drafter';
import type { Random } from '../../../rules/common/random';
import { isFinished, type TavernContent } from '../../../rules/tavern';
import type { Target } from '../target';
import { Tally, target } from './tally';

const NIGHTS = 3000;

export function nightTargets(random: Random, content: TavernContent): Target[] {
  const finishes = (drafter: Drafter): number => {
    const tally = new Tally();
    for (let number = 1; number <= NIGHTS; number++)
      tally.add('finished', isFinished(playNight(number, drafter, random, content), content));
    return tally.percent('finished');
  };
  return [
    target('a random drafter finishes a night, %', finishes(randomDrafter), null, 20),
    target('a drafter who follows the arrows finishes a night, %', finishes(arrowDrafter), 40, 65),
  ];
}
