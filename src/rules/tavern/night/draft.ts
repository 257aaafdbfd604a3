import { editTeam, piecesOf, teamProblems, type TeamEdit } from '../../bew';
import { sum } from '../../common/lists';
import { done, refuse } from '../../common/outcome';
import type { TavernOutcome } from '../actions';
import type { TavernContent } from '../content';
import { coinsLeft, priceOf, roundOf } from './standing';
import type { Night } from './state';

/** Moving is free. What is new to the team is bought from the shelf, and what it replaces is gone. */
export function draft(night: Night, edit: TeamEdit, content: TavernContent): TavernOutcome {
  const team = editTeam(night.team, edit);
  if (!team) return refuse('noSuchSlot');
  const { bews, cards } = roundOf(night);
  const held = piecesOf(night.team);
  const wanted = piecesOf(team).filter((id) => !held.includes(id));
  const problem = teamProblems(team, content).find(({ reason }) => reason !== 'noBews');
  if (problem) return refuse(problem.reason);
  if (wanted.some((id) => ![...bews, ...cards].includes(id) || night.bought.includes(id))) return refuse('notInShop');
  const left = coinsLeft(night, content) - sum(wanted.map((id) => priceOf(night, id, content)));
  if (left < 0) return refuse('tooFewCoins');
  if (team.bews.length === 0 && left < content.night.bewPrice) return refuse('noBews');

  night.team = team;
  night.bought.push(...wanted);
  return done([{ type: 'nightChanged' }]);
}

/** Nothing is hidden while shopping, so taking it all back gives no edge. */
export function undoDraft(night: Night): TavernOutcome {
  night.team = structuredClone(night.opening);
  night.bought = [];
  return done([{ type: 'nightChanged' }]);
}
