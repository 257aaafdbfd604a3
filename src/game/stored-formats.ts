// The stored formats, with what their schemas cannot see: ids that must name something in the content.
import { BEW } from '../content/bew';
import { MONSTRINHOMON } from '../content/monstrinhomon';
import { findRace, teamProblems } from '../rules/bew';
import type { Campaign } from '../rules/campaign/campaign';
import type { Tavern } from '../rules/tavern';
import { CHRONICLE, SETTINGS, slotFormat, TAVERN, type Format } from '../save/formats';
import type { Slot } from '../save/settings';

function isSoundCampaign({ player, phase }: Campaign): boolean {
  const foes = phase.name === 'battle' ? phase.battle.foes.map(({ monster }) => monster) : [];
  const species = [...player.team, ...player.box, ...foes].map(({ monsterId }) => monsterId);
  return (
    player.team.length > 0 &&
    [...species, ...player.album.seen, ...player.album.caught].every((id) =>
      Object.hasOwn(MONSTRINHOMON.species, id),
    ) &&
    Object.keys(player.bag).every((id) => Object.hasOwn(MONSTRINHOMON.items, id))
  );
}

function isSoundTavern({ bews, cards, shop, team, match }: Tavern): boolean {
  return (
    [...bews, ...shop.bews].every((id) => findRace(id, BEW)) &&
    [...cards, ...shop.cards].every((id) => BEW.cards.some((card) => card.id === id)) &&
    teamProblems(team, BEW).length === 0 &&
    (!match || BEW.keepers.some(({ id }) => id === match.keeper))
  );
}

function checked<Value>(format: Format<Value>, isSound: (value: Value) => boolean): Format<Value> {
  return { ...format, schema: format.schema.refine(isSound) };
}

export const STORED_SLOTS: Record<Slot, Format<Campaign>> = {
  1: checked(slotFormat(1), isSoundCampaign),
  2: checked(slotFormat(2), isSoundCampaign),
  3: checked(slotFormat(3), isSoundCampaign),
};
export const STORED_TAVERN = checked(TAVERN, isSoundTavern);

/** All that an import takes from a file. */
export const STORED_FORMATS: readonly Format<unknown>[] = [
  ...Object.values(STORED_SLOTS),
  STORED_TAVERN,
  CHRONICLE,
  SETTINGS,
];
