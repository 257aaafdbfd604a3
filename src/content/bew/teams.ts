import { bewIdOf, byId, type PersonalityCode, type Team } from '../../rules/bew';
import { RACES } from './races';

type Recruit = [personality: PersonalityCode, race: string, item?: string];

/** A team written with its races' names in place of their numbers. */
export function team(recruits: Recruit[], map: string | null = null, responses: string[] = []): Team {
  const bews = recruits.map(([personality, race, item = null]) => ({
    bewId: bewIdOf(personality, byId(RACES, race)),
    item,
  }));
  return { bews, map, responses };
}

export const STARTING_TEAM = team(
  [
    ['COR', 'psytal', 'dagger'],
    ['COR', 'rulio'],
    ['COR', 'brasito'],
    ['COR', 'tuim'],
  ],
  null,
  ['soup'],
);
