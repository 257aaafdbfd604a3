import type { Campaign, Phase } from '../rules/campaign/campaign';
import type { Chronicle } from '../rules/campaign/chronicle';
import type { Stay, Tavern } from '../rules/tavern';
import type { Settings, Slot } from '../save/settings';

/** The part of the game that the player has gone to. It is not saved: a new visit starts at the title. */
export type Mode = 'title' | 'classes' | 'tavern' | 'table' | 'goodbye' | 'campaign';

export interface GameState {
  place: Mode;
  /** Where a new game will go, while its class is being picked. Until then the slot last played stays the same. */
  newGameSlot: Slot | null;
  /** A saved road has been opened, or an errand begun, and holds still until the player moves. */
  isWaiting: boolean;
  /** He has come from a bout of the tournament, so the courtyard opens on its ladder. */
  isBackFromBout?: boolean;
  /** The game in the slot that the settings name. */
  campaign: Campaign | null;
  otherSlots: Partial<Record<Slot, Campaign>>;
  chronicle: Chronicle;
  tavern: Tavern;
  /** It is not saved. */
  stay: Stay;
  settings: Settings;
}

export type SceneName = Exclude<Mode, 'campaign'> | Exclude<Phase['name'], 'lost' | 'finished'> | 'drill';

/** The state says which scene shows. A lost morning and a finished errand are seen on the road where they ended. */
export function sceneOf({ place, campaign }: GameState): SceneName {
  if (place !== 'campaign') return place;
  if (!campaign) return 'title';
  const { name } = campaign.phase;
  // What happens to the team along the road is told when he is home, or next sets out.
  const isAtRest = name === 'courtyard' || (name === 'road' && campaign.road?.tick === 0);
  if (isAtRest && campaign.news.length > 0) return 'drill';
  return name === 'lost' || name === 'finished' ? 'road' : name;
}
