import { TavernContent } from '../../rules/tavern';
import { CARDS } from './cards';
import { KEEPERS } from './keepers';
import { RACES } from './races';
import { STARTING_TEAM } from './teams';
import { MARKERS, PERSONALITIES } from './tempers';
import { TYPES } from './types';

export const BEW: TavernContent = TavernContent.parse({
  types: TYPES,
  personalities: PERSONALITIES,
  markers: MARKERS,
  races: RACES,
  cards: CARDS,
  tuning: {
    floors: { atk: 1, spd: 5, acc: 30, rst: 1, def: 0, crit: 0 },
    maxStrikes: 3,
    maxTurns: 30,
    winRewbs: 25,
    winExpPerBew: 15,
    lossExpPerBew: 10,
  },
  startingTeam: STARTING_TEAM,
  keepers: KEEPERS,
  shop: {
    bewOffers: 3,
    cardOffers: 2,
    bewPrice: 50,
    cardPrice: 30,
    personalityPrice: 20,
    firstRaces: 8,
    racesPerRank: 4,
    expPerRank: 60,
  },
  ladder: { firstWinRewbs: 50, rematchPercent: 20 },
  night: {
    wins: 6,
    lives: 3,
    firstCoins: 6,
    coins: 5,
    bewOffers: 3,
    cardOffers: 2,
    bewPrice: 3,
    cardPrice: 2,
    rivals: [
      { bews: 2, cards: 0 },
      { bews: 3, cards: 1 },
      { bews: 4, cards: 2 },
      { bews: 4, cards: 3 },
      { bews: 4, cards: 3 },
      { bews: 4, cards: 4 },
      { bews: 4, cards: 5 },
      { bews: 4, cards: 5 },
    ],
    rewbsPerWin: 5,
    prizeRewbs: 40,
  },
});
