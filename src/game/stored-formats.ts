// The stored formats, with what their schemas cannot see: ids that must name something in the content.
import { BEW } from '../content/bew';
import { MONSTRINHOMON } from '../content/monstrinhomon';
import { findRace, teamProblems } from '../rules/bew';
import type { Campaign } from '../rules/campaign/campaign';
import type { Chronicle } from '../rules/campaign/chronicle';
import type { Night, Tavern } from '../rules/tavern';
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

function isSoundNight({ rounds, team, opening }: Night): boolean {
  const teams = [team, opening, ...rounds.map(({ rival }) => rival)];
  return (
    teams.every((held) => teamProblems(held, BEW).every(({ reason }) => reason === 'noBews')) &&
    rounds.every(
      ({ host, bews, cards }) =>
        BEW.keepers.some(({ id }) => id === host) &&
        bews.every((id) => findRace(id, BEW)) &&
        cards.every((id) => BEW.cards.some((card) => card.id === id)),
    )
  );
}

function isSoundTavern({ bews, cards, shop, team, match, night, bestNight }: Tavern): boolean {
  return (
    (!night || isSoundNight(night)) &&
    (!bestNight || teamProblems(bestNight.team, BEW).length === 0) &&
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

/** Those of the player's own game. */
export const STORED_FORMATS: readonly Format<unknown>[] = [
  ...Object.values(STORED_SLOTS),
  STORED_TAVERN,
  CHRONICLE,
  SETTINGS,
];

export const PACK_PREFIX = 'pack/';
const PACK_KEY = /^pack\/([^/]{1,60})\/(?:game|tavern|chronicle)$/u;

interface PackFormats {
  campaign: Format<Campaign>;
  tavern: Format<Tavern>;
  chronicle: Format<Chronicle>;
}

/** A pack's game is kept as the player's own is, under keys that hold its id. */
export function packFormats(id: string): PackFormats {
  const under = <Value>(name: string, format: Format<Value>): Format<Value> => ({
    ...format,
    key: `${PACK_PREFIX}${id}/${name}`,
  });
  return {
    campaign: under('game', STORED_SLOTS[1]),
    tavern: under('tavern', STORED_TAVERN),
    chronicle: under('chronicle', CHRONICLE),
  };
}

/** The ids of the packs that have a record among these. */
export function packsAmong(keys: readonly string[]): string[] {
  return [...new Set(keys.flatMap((key) => PACK_KEY.exec(key)?.[1] ?? []))];
}

/** All that an import takes from a file with these keys. */
export function formatsAmong(keys: readonly string[]): Format<unknown>[] {
  return [
    ...STORED_FORMATS,
    ...packsAmong(keys).flatMap((id) => Object.values<Format<unknown>>({ ...packFormats(id) })),
  ];
}
