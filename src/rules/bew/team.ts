import { z } from 'zod';
import { findRace, rowOf, type BewContent, type CardKind } from './content';
import { BewId, Id, RESPONSE_SLOTS, TEAM_SIZE } from './terms';

export const Member = z.strictObject({ bewId: BewId, item: Id.nullable() });
export type Member = z.infer<typeof Member>;

/** The first bew is the first in the queue. */
export const Team = z.strictObject({
  bews: z.array(Member).min(1).max(TEAM_SIZE),
  map: Id.nullable(),
  responses: z.array(Id).max(RESPONSE_SLOTS),
});
export type Team = z.infer<typeof Team>;

export type TeamReason =
  | 'noBews'
  | 'tooManyBews'
  | 'tooManyResponses'
  | 'unknownRace'
  | 'unknownCard'
  | 'wrongCardKind'
  | 'raceTwice'
  | 'cardTwice';

interface TeamProblem {
  reason: TeamReason;
  /** The bewId or the card at fault. */
  id?: string;
}

export function cardsOf(team: Team): string[] {
  return [...team.bews.map(({ item }) => item), team.map, ...team.responses].filter((id) => id !== null);
}

/** Its bewIds, then its cards. */
export function piecesOf(team: Team): string[] {
  return [...team.bews.map(({ bewId }) => bewId), ...cardsOf(team)];
}

export function withoutCards(team: Team): Team {
  return { bews: team.bews.map(({ bewId }) => ({ bewId, item: null })), map: null, responses: [] };
}

/** Everything that keeps a team from playing. A legal team has no problems. */
export function teamProblems(team: Team, content: BewContent): TeamProblem[] {
  const problems: TeamProblem[] = [];
  const rows: number[] = [];
  const cards: string[] = [];
  const checkCard = (id: string | null, kind: CardKind): void => {
    if (id === null) return;
    const card = content.cards.find((candidate) => candidate.id === id);
    if (!card) problems.push({ reason: 'unknownCard', id });
    else if (card.kind !== kind) problems.push({ reason: 'wrongCardKind', id });
    else if (cards.includes(id)) problems.push({ reason: 'cardTwice', id });
    cards.push(id);
  };

  if (team.bews.length === 0) problems.push({ reason: 'noBews' });
  if (team.bews.length > TEAM_SIZE) problems.push({ reason: 'tooManyBews' });
  if (team.responses.length > RESPONSE_SLOTS) problems.push({ reason: 'tooManyResponses' });
  for (const { bewId, item } of team.bews) {
    const row = rowOf(bewId);
    if (!findRace(bewId, content)) problems.push({ reason: 'unknownRace', id: bewId });
    else if (rows.includes(row)) problems.push({ reason: 'raceTwice', id: bewId });
    rows.push(row);
    checkCard(item, 'item');
  }
  checkCard(team.map, 'map');
  for (const id of team.responses) checkCard(id, 'response');
  return problems;
}
