import { climb } from '../../../bots/bew/climber';
import { randomTeam } from '../../../bots/bew/random-team';
import { withoutCards } from '../../../rules/bew';
import { at } from '../../../rules/common/lists';
import type { Random } from '../../../rules/common/random';
import type { TavernContent } from '../../../rules/tavern';
import type { Target } from '../target';
import { Tally, target, winShare } from './tally';

const BATTLES = 6000;
const CLIMBS = 200;
/** The keepers up to this one each win clearly more than the one before. The rest are near the most that a team can. */
const STEEP_RUNGS = 9;
const LEAST_RISE = 4;

export function keeperTargets(random: Random, content: TavernContent): Target[] {
  const { keepers, startingTeam } = content;
  const first = winShare(random, BATTLES, () => [withoutCards(startingTeam), at(keepers, 0).team], content);
  const wins = keepers.map(({ team }) => winShare(random, BATTLES, () => [team, randomTeam(random, content)], content));
  const rises = keepers.slice(1).map(({ id }, below) => {
    const rise = at(wins, below + 1) - at(wins, below);
    return target(`the ladder rises at ${id}, points`, rise, below + 1 < STEEP_RUNGS ? LEAST_RISE : 0, null);
  });
  const tally = new Tally();
  for (let left = CLIMBS; left > 0; left--)
    tally.add('top', climb(random, content).filter(({ firstWin }) => firstWin).length === keepers.length);
  return [
    target('the first keeper loses to the starting team, %', first, 85, null),
    ...rises,
    target('the last keeper wins, %', at(wins, keepers.length - 1), 70, null),
    target('a climber who picks by type reaches the top, %', tally.percent('top'), 75, null),
  ];
}
