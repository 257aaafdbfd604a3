import { at } from '../../rules/common/lists';
import { duelSite } from '../../rules/road/duels/arena';
import { Terrain, type Level } from '../../rules/road/level';
import { bridgeCells } from '../../rules/road/things/bridge';
import { error, warning, type Finding } from './finding';

/** What can do nothing where it is: a door, switch or gate with no link, a sunken bridge, a boss with no arena. */
export function checkLinks(level: Level): Finding[] {
  const { placed } = level;
  const ledTo = new Set(placed.flatMap(({ kind, properties }) => (kind === 'Door' ? [properties.to] : [])));
  return placed.flatMap(({ id, kind, properties, switched }, place) => {
    const problem = kind === 'Boss' && duelSite(level, at(placed, place)).problem;
    if (problem) return warning({ place }, `it is in a Room but fights no duel: ${problem}.`);
    const isFilled = ({ column, row }: { column: number; row: number }): boolean =>
      level.cells[row * level.width + column] !== Terrain.empty;
    if (kind === 'Bridge' && bridgeCells(at(placed, place)).every(isFilled))
      return warning({ place }, 'it lays no plank, since its top row lies in water or ground. Move it up.');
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
