import { bewIdOf, PersonalityCode, RESPONSE_SLOTS, type Race, type Team } from '../../bew';
import { at } from '../../common/lists';
import { nextSeed, pick, seeded, type Random } from '../../common/random';
import type { TavernContent } from '../content';
import { draw } from '../draw';
import type { Night } from './state';

function shuffled<T>(random: Random, options: readonly T[]): T[] {
  return draw(random, options, options.length);
}

function anyBewOf(random: Random, race: Race): string {
  return bewIdOf(pick(random, PersonalityCode.options), race);
}

/** Any bews, and the first cards of a shuffled deck that have a place. */
function dealRival(random: Random, size: { bews: number; cards: number }, content: TavernContent): Team {
  const bews = draw(random, content.races, size.bews).map((race) => ({ bewId: anyBewOf(random, race), item: null }));
  const team: Team = { bews, map: null, responses: [] };
  let left = size.cards;
  for (const { id, kind } of shuffled(random, content.cards)) {
    if (left === 0) break;
    const emptyHanded = team.bews.filter(({ item }) => item === null);
    if (kind === 'item' && emptyHanded.length > 0) pick(random, emptyHanded).item = id;
    else if (kind === 'map' && team.map === null) team.map = id;
    else if (kind === 'response' && team.responses.length < RESPONSE_SLOTS) team.responses.push(id);
    else continue;
    left--;
  }
  return team;
}

/**
 * The number alone decides every rival, shelf and roll, so two friends play the same night whatever they buy.
 * The shelves come off one deck, so nothing is offered twice.
 */
export function dealNight(number: number, content: TavernContent): Night {
  const random = seeded(number);
  const { rivals, bewOffers, cardOffers } = content.night;
  const hosts = shuffled(random, content.keepers);
  const bews = shuffled(random, content.races).map((race) => anyBewOf(random, race));
  const cards = shuffled(random, content.cards).map(({ id }) => id);
  const rounds = rivals.map((size, round) => ({
    host: at(hosts, round % hosts.length).id,
    rival: dealRival(random, size, content),
    bews: bews.splice(0, bewOffers),
    cards: cards.splice(0, cardOffers),
    seed: nextSeed(random),
  }));
  const nobody = (): Team => ({ bews: [], map: null, responses: [] });
  return {
    number,
    rounds,
    won: [],
    team: nobody(),
    opening: nobody(),
    bought: [],
    match: null,
    rewbs: 0,
    isBest: false,
    prizeDue: false,
    taken: null,
  };
}
