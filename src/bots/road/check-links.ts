import { at } from '../../rules/common/lists';
import { duelSite } from '../../rules/road/duels/arena';
import { Terrain, type Level } from '../../rules/road/level';
import { bridgeCells } from '../../rules/road/things/bridge';
import { error, warning, type Finding } from './finding';

/** What can do nothing where it is: a door, switch, target, gate or bridge with no link, a sunken bridge, a boss with no arena. */
export function checkLinks(level: Level): Finding[] {
  const { placed } = level;
  const ledTo = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Door' ? [properties.to] : [])));
  const shotDown = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Target' ? [properties.bridge] : [])));
  return placed.flatMap(({ id, kind, properties, switched }, place) => {
    const problem = kind === 'Boss' && duelSite(level, at(placed, place)).problem;
    if (problem) return warning({ place }, `it is in a Room but fights no duel: ${problem}.`);
    const isFilled = ({ column, row }: { column: number; row: number }): boolean =>
      level.cells[row * level.width + column] !== Terrain.empty;
    if (kind === 'Bridge' && bridgeCells(at(placed, place)).every(isFilled))
      return warning({ place }, 'it lays no plank, since its top row lies in water or ground. Move it up.');
    if (kind === 'Target' && !properties.bridge)
      return error({ place }, 'it links to nothing. Set `bridge` to the Bridge that it lowers.');
    if (kind === 'Bridge' && !switched && !shotDown.has(id) && !shotDown.has(0))
      return warning({ place }, 'no Switch or Target links to it, so it is never lowered.');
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
