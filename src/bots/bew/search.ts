import { bewIdOf, editTeam, PersonalityCode, personalityOf, playBattle, raceOf, RESPONSE_SLOTS } from '../../rules/bew';
import type { BewContent, Team, TeamEdit } from '../../rules/bew';
import { at, clamp, sum } from '../../rules/common/lists';
import { nextSeed, pick, roll, type Random } from '../../rules/common/random';
import { cardIds, randomTeam } from './random-team';

function randomEdit(random: Random, team: Team, content: BewContent): TeamEdit {
  const anySlot = (): number => roll(random, 0, team.bews.length - 1);
  const slot = anySlot();
  const { bewId } = at(team.bews, slot);
  const newRace = (): TeamEdit => ({
    type: 'placeBew',
    slot,
    bewId: bewIdOf(personalityOf(bewId), pick(random, content.races)),
  });
  return pick<() => TeamEdit>(random, [
    newRace,
    newRace,
    newRace,
    () => ({ type: 'placeBew', slot, bewId: bewIdOf(pick(random, PersonalityCode.options), raceOf(bewId, content)) }),
    () => ({ type: 'moveBew', slot, to: anySlot() }),
    () => ({ type: 'setItem', slot, card: pick(random, cardIds('item', content)) }),
    () => ({ type: 'setMap', card: pick(random, cardIds('map', content)) }),
    () => ({ type: 'setResponse', slot: slot % RESPONSE_SLOTS, card: pick(random, cardIds('response', content)) }),
  ])();
}

/** Winning by more life than this is no better: the aim is to win often. */
const CLEAR_WIN = 60;

/** Our life left less theirs. Unlike a count of wins, it tells two good teams apart in a few battles. */
function margin(teams: [Team, Team], seed: number, content: BewContent): number {
  const lives = playBattle(teams, seed, content).armies.map(({ bews }) => sum(bews.map(({ life }) => life)));
  return clamp(at(lives, 0) - at(lives, 1), -CLEAR_WIN, CLEAR_WIN);
}

/** How far behind, in life, a change may be after one battle. The allowance grows as the luck in a total does. */
const SLACK = 45;

/**
 * Starts from a random team and keeps each small change that does better in one battle with each of `rivals`.
 * Most changes are bad, so one that falls clearly behind is dropped without the rest of its battles.
 */
export function searchTeam(random: Random, rivals: readonly Team[], tries: number, content: BewContent): Team {
  const seed = nextSeed(random);
  let best = randomTeam(random, content);
  let bestMargins = rivals.map((rival, run) => margin([best, rival], seed + run, content));

  for (let left = tries; left > 0; left--) {
    const team = editTeam(best, randomEdit(random, best, content)) ?? best;
    const margins = [...bestMargins];
    // Starting elsewhere each time, a team that was lucky in the first battles does not block all others.
    const first = roll(random, 0, rivals.length - 1);
    let lead = 0;
    for (let played = 0; played < rivals.length && lead >= -SLACK * Math.sqrt(played); played++) {
      const run = (first + played) % rivals.length;
      margins[run] = margin([team, at(rivals, run)], seed + run, content);
      lead += at(margins, run) - at(bestMargins, run);
    }
    if (lead > 0) [best, bestMargins] = [team, margins];
  }
  return best;
}
