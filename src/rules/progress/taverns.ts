// The Tavern as the game has it: opened from the title or from a door on the road, where a win pays the knight.
import type { Campaign } from '../campaign/campaign';
import { winAtTavern } from '../campaign/step';
import type { Level } from '../road/level';
import { actorWithId, keeperPrize } from '../road/returns';
import {
  resumeNight,
  stepStay,
  stepTavern,
  watchMatch,
  type Stay,
  type StayAction,
  type Tavern,
  type TavernAction,
  type TavernContent,
  type TavernOutcome,
  type Visit,
} from '../tavern';

/** What a player may do in the Tavern. Prizes, and where a match is played, are not his to say. */
export type GuestAction =
  | Exclude<TavernAction, { type: 'challenge' | 'findPrize' | 'dismissMatch' | 'dismissNightMatch' }>
  | StayAction
  | { type: 'playKeeper'; keeper: string };

/** The campaign whose road the player has stepped in from. */
export interface Outside {
  campaign: Campaign;
  level: Level;
}

interface Guest {
  tavern: Tavern;
  stay: Stay;
}

export function doorOf({ road, phase }: Campaign): Pick<Visit, 'keeper' | 'tick'> | null {
  return road && phase.name === 'bew' ? { keeper: phase.keeper, tick: road.tick } : null;
}

export function visitOf({ campaign, level }: Outside): Visit | null {
  const { road, phase } = campaign;
  if (!road || phase.name !== 'bew') return null;
  const actor = actorWithId(road, level, phase.id);
  const hasPaid = actor?.kind === 'Tavern' && actor.beaten;
  return { keeper: phase.keeper, tick: road.tick, prize: hasPaid ? 0 : keeperPrize(level) };
}

function playKeeper(
  { tavern, stay }: Guest,
  keeper: string,
  outside: Outside | null,
  content: TavernContent,
): TavernOutcome {
  const visit = (outside && visitOf(outside)) ?? undefined;
  const fromRoad = keeper === visit?.keeper;
  // One that was left unwatched somewhere else has been paid, and gives way.
  const free: Tavern = { ...tavern, match: null };
  const outcome = stepTavern(free, { type: 'challenge', keeper, fromRoad, visit }, content);
  if (!free.match) return outcome;
  Object.assign(tavern, free);
  if (outside && fromRoad && free.match.outcome === 'won') winAtTavern(outside.campaign, outside.level);
  watchMatch(stay, free.match);
  return outcome;
}

export function stepGuest(
  guest: Guest,
  action: GuestAction,
  outside: Outside | null,
  content: TavernContent,
  drawSeed: () => number,
): TavernOutcome {
  switch (action.type) {
    case 'playKeeper':
      return playKeeper(guest, action.keeper, outside, content);
    case 'editTeam':
    case 'setTeam':
    case 'buyBew':
    case 'buyCard':
    case 'changePersonality':
    case 'draft':
    case 'undoDraft':
      return stepTavern(guest.tavern, action, content);
    case 'beginNight':
    case 'fightNight':
    case 'takePrize':
    case 'closeNight': {
      const outcome = stepTavern(guest.tavern, action, content);
      if (outcome.ok) resumeNight(guest.stay, guest.tavern, content);
      return outcome;
    }
    default:
      return stepStay(guest.stay, guest.tavern, action, content, drawSeed);
  }
}
