import { cardsOf, editTeam, withoutCards } from '../bew';
import { refuse } from '../common/outcome';
import { seeded } from '../common/random';
import type { TavernAction, TavernOutcome } from './actions';
import { findPrize, setTeam } from './collection';
import type { TavernContent } from './content';
import { challenge, dismissMatch } from './ladder';
import { stepNight } from './night/step';
import { buyBew, buyCard, changePersonality, renewShop } from './shop';
import type { Tavern } from './state';

export function newTavern(seed: number, content: TavernContent): Tavern {
  const team = withoutCards(content.startingTeam);
  const tavern: Tavern = {
    random: seeded(seed),
    rewbs: 0,
    exp: 0,
    bestExp: 0,
    bews: team.bews.map(({ bewId }) => bewId),
    cards: cardsOf(content.startingTeam),
    team,
    shop: { bews: [], cards: [] },
    beaten: [],
    parts: [],
    match: null,
    night: null,
    nightRecords: [],
    bestNight: null,
  };
  renewShop(tavern, content);
  return tavern;
}

export function stepTavern(tavern: Tavern, action: TavernAction, content: TavernContent): TavernOutcome {
  switch (action.type) {
    case 'editTeam': {
      const team = editTeam(tavern.team, action.edit);
      return team ? setTeam(tavern, team, content) : refuse('noSuchSlot');
    }
    case 'setTeam':
      return setTeam(tavern, action.team, content);
    case 'buyBew':
      return buyBew(tavern, action.bewId, content);
    case 'buyCard':
      return buyCard(tavern, action.card, content);
    case 'changePersonality':
      return changePersonality(tavern, action.bewId, action.personality, content);
    case 'findPrize':
      return findPrize(tavern, action, content);
    case 'challenge':
      return challenge(tavern, action, content);
    case 'dismissMatch':
      return dismissMatch(tavern);
    default:
      return stepNight(tavern, action, content);
  }
}
