import { randomTeam } from '../../../bots/bew/random-team';
import { at } from '../../../rules/common/lists';
import type { Random } from '../../../rules/common/random';
import type { TavernContent } from '../../../rules/tavern';
import type { Target } from '../target';
import { target, winShare } from './tally';

const BATTLES = 4000;

export function keeperTargets(random: Random, content: TavernContent): Target[] {
  const { keepers, startingTeam } = content;
  const first = winShare(random, BATTLES, () => [startingTeam, at(keepers, 0).team], content);
  const { team } = at(keepers, keepers.length - 1);
  const last = winShare(random, BATTLES, () => [team, randomTeam(random, content)], content);
  return [
    target('the first keeper loses to the starting team, %', first, 85, null),
    target('the last keeper wins, %', last, 70, null),
  ];
}
