// Which foes are suggested for a group that plays together, or is on the journey.
import { at, lookUp } from '../common/lists';
import { pick, type Random, roll } from '../common/random';
import { type Encounter, Rarity, type Species } from '../monstrinhomon';
import type { TableContent } from './content';
import { groupAlbum } from './jar';
import { foesAhead, journeyOf, stopOf } from './journey';
import { type Child, type Group, present } from './state';

/** A secret species roams once the children have befriended it at its stop. */
function roaming(group: Group, content: TableContent): string[] {
  const { species } = content.monstrinhomon;
  const ahead = foesAhead(group, content);
  const roles = group.config.journey ? ['wild', 'secret'] : ['wild'];
  return Object.keys(species).filter((id) => roles.includes(lookUp(species, id).role) && !ahead.includes(id));
}

/** One that somebody here could fight with, as often a friend as the catcher. What nobody has caught comes first. */
function wantedWild(group: Group, catcher: Child, random: Random, content: TableContent): string {
  const speciesOf = (id: string): Species => lookUp(content.monstrinhomon.species, id);
  const all = roaming(group, content);
  const owner = roll(random, 0, 1) === 0 ? catcher : pick(random, present(group));
  const isStranger = (group.battles + 1) % content.strangerEvery === 0;
  const fitting = isStranger ? all : all.filter((id) => speciesOf(id).class === owner.class);
  const { caught } = isStranger ? groupAlbum(group) : owner.album;
  const missing = fitting.filter((id) => !caught.includes(id));
  const rank = (id: string): number => Rarity.options.indexOf(speciesOf(id).rarity);
  // The secret ones are met while the group is still near their homes. The others come from the commonest up.
  const secret = missing.filter((id) => speciesOf(id).role === 'secret');
  const commonest = missing.filter((id) => missing.every((other) => rank(id) <= rank(other)));
  return pick(random, [secret, commonest].find((some) => some.length > 0) ?? fitting);
}

/** The stop's own until it is beaten, and then a friend from the road so far. */
function journeyBoss(group: Group, random: Random, { stops }: TableContent): string {
  const { stop, foeBeaten } = journeyOf(group);
  return (foeBeaten ? pick(random, stops.slice(0, stop + 1)) : at(stops, stop)).foe;
}

/** Changes the book's suggestion in place. */
export function suitFoes(
  encounter: Encounter,
  group: Group,
  first: Child,
  random: Random,
  content: TableContent,
): void {
  const stop = stopOf(group, content);
  if (!stop && !group.config.together) return;
  const ahead = foesAhead(group, content);
  encounter.region = stop?.region ?? encounter.region;
  for (const foe of encounter.foes) {
    if (encounter.kind === 'boss') foe.species = stop ? journeyBoss(group, random, content) : foe.species;
    else if (encounter.kind === 'wild' || ahead.includes(foe.species))
      foe.species = wantedWild(group, first, random, content);
  }
}
