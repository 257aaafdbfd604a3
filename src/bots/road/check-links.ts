import { at } from '../../rules/common/lists';
import { duelSite } from '../../rules/road/duels/arena';
import type { Level } from '../../rules/road/level';
import { error, warning, type Finding } from './finding';

/** What needs another object and lacks it: a door, a switch or a gate its link, and a boss his arena. */
export function checkLinks(level: Level): Finding[] {
  const { placed } = level;
  const ledTo = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Door' ? [properties.to] : [])));
  return placed.flatMap(({ id, kind, properties, switched }, place) => {
    const problem = kind === 'Boss' && duelSite(level, at(placed, place)).problem;
    if (problem) return warning({ place }, `it is in a Room but fights no duel: ${problem}.`);
    if (kind === 'Switch' && !properties.target)
      return error({ place }, 'it links to nothing. Set `target` to a Gate, Bridge, Platform, Updraft or Hazard.');
    if (kind === 'Door' && properties.to === id)
      return error({ place }, 'it links to itself. Set `to` to another Door.');
    if (kind === 'Door' && !properties.to && !ledTo.has(id))
      return error({ place }, 'it links to nothing, and no Door links to it. Set `to` to another Door.');
    return kind === 'Gate' && !switched
      ? warning({ place }, 'no Switch has it as its `target`, so it never moves.')
      : [];
  });
}
