import type { Campaign, Phase } from '../rules/campaign/campaign';
import type { Tavern } from '../rules/tavern';
import type { Settings } from '../save/formats';

/** The part of the game that the player has gone to. It is not saved: a new visit starts at the title. */
export type Place = 'title' | 'classes' | 'tavern' | 'table' | 'campaign';

export interface GameState {
  place: Place;
  campaign: Campaign | null;
  tavern: Tavern;
  settings: Settings;
}

export type SceneName = Exclude<Place, 'campaign'> | Exclude<Phase['name'], 'lost'>;

/** The state says which scene shows. A lost morning is seen on the road where it was lost. */
export function sceneOf({ place, campaign }: GameState): SceneName {
  if (place !== 'campaign') return place;
  if (!campaign) return 'title';
  return campaign.phase.name === 'lost' ? 'road' : campaign.phase.name;
}
