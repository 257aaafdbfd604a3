import type { Level } from '../../rules/road/level';
import { error, warning, type Finding } from './finding';

/** Doors and switches that lead nowhere, and what waits for a switch that is not there. */
export function checkLinks({ placed }: Level): Finding[] {
  const ledTo = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Door' ? [properties.to] : [])));
  return placed.flatMap(({ id, kind, properties, switched }, place) => {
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
