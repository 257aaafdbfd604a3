import { randomTeam } from '../../../bots/bew/random-team';
import { bewIdOf, cardsOf, PersonalityCode, personalityOf, playBattle, raceOf } from '../../../rules/bew';
import type { BewContent, Race, Team } from '../../../rules/bew';
import { nextSeed, pick, type Random } from '../../../rules/common/random';
import type { Target } from '../target';
import { Tally, target } from './tally';

const BATTLES = 120_000;
const MIRRORS = 40_000;

/** A race's double whose ability never fires. */
function muted(race: Race): Race {
  const rule = { ...race.ability.rule, percent: 0 };
  return { ...race, number: race.number + 100, ability: { ...race.ability, rule } };
}

function withMuted(team: Team, bewId: string, content: BewContent): Team {
  const double = bewIdOf(personalityOf(bewId), muted(raceOf(bewId, content)));
  return { ...team, bews: team.bews.map((member) => (member.bewId === bewId ? { ...member, bewId: double } : member)) };
}

function withoutCard({ bews, map, responses }: Team, card: string): Team {
  return {
    bews: bews.map(({ bewId, item }) => ({ bewId, item: item === card ? null : item })),
    map: map === card ? null : map,
    responses: responses.filter((id) => id !== card),
  };
}

/** Random full teams meet. Each battle is played again less one card, and again less one ability. */
export function fieldTargets(random: Random, content: BewContent): Target[] {
  const withDoubles = { ...content, races: [...content.races, ...content.races.map(muted)] };
  const tally = new Tally();
  for (let left = BATTLES; left > 0; left--) {
    const teams: [Team, Team] = [randomTeam(random, content), randomTeam(random, content)];
    const [team, rival] = teams;
    const seed = nextSeed(random);
    const { winner, turn, by } = playBattle(teams, seed, content).result;
    tally.add('usual', turn >= 8 && turn <= 20);
    tally.add('stopped', by === 'turnLimit');
    tally.add('drawn', winner === null);
    for (const [side, held] of winner === null ? [] : teams.entries()) {
      const races = held.bews.map(({ bewId }) => raceOf(bewId, content).id);
      const personalities = new Set(held.bews.map(({ bewId }) => personalityOf(bewId)));
      for (const id of [...races, ...personalities, ...cardsOf(held)]) tally.add(id, winner === side);
    }

    const gainOver = (lesser: Team): number =>
      Number(winner === 0) - Number(playBattle([lesser, rival], seed, withDoubles).result.winner === 0);
    const card = pick(random, cardsOf(team));
    const { bewId } = pick(random, team.bews);
    tally.add(`gain ${card}`, gainOver(withoutCard(team, card)));
    tally.add(`gain ${raceOf(bewId, content).id}`, gainOver(withMuted(team, bewId, content)));
  }

  const wins = (id: string, min: number, max: number): Target =>
    target(`teams with ${id} win, % of decided`, tally.percent(id), min, max);
  return [
    target('battles of 8 to 20 turns, %', tally.percent('usual'), 97, null),
    target('battles stopped at the last turn, %', tally.percent('stopped'), null, 0.1),
    target('battles drawn, %', tally.percent('drawn'), null, 2),
    ...[...content.races.map(({ id }) => id), ...PersonalityCode.options].map((id) => wins(id, 48, 52)),
    ...content.cards.map(({ id }) => wins(id, 46, 54)),
    ...content.cards.map(({ id }) => target(`${id} against an empty slot, points`, tally.percent(`gain ${id}`), 4, 13)),
    ...content.races
      .filter(({ ability }) => ability.rule.trigger !== 'result')
      .map(({ id }) => target(`ability of ${id} against none, points`, tally.percent(`gain ${id}`), 2, null)),
  ];
}

export function mirrorTargets(random: Random, content: BewContent): Target[] {
  const tally = new Tally();
  for (let left = MIRRORS; left > 0; left--) {
    const team = randomTeam(random, content);
    const { winner } = playBattle([team, team], nextSeed(random), content).result;
    if (winner !== null) tally.add('first', winner === 0);
  }
  return [target('first seat wins mirror matches, % of decided', tally.percent('first'), 49, 51)];
}
