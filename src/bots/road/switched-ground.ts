// The ground under any setting of the switches, and which of their targets a move comes near.
import { at } from '../../rules/common/lists';
import type { Ground } from '../../rules/road/ground';
import { KNIGHT_SIZE, type Body } from '../../rules/road/knight/body';
import { Terrain, TILE, type Level, type Placed } from '../../rules/road/level';
import { areaOf, CELL, overlaps, standing, SUB, type Area } from '../../rules/road/space';
import { indexByColumn } from '../../rules/road/strips';
import { bridgeCells } from '../../rules/road/things/bridge';
import { cellArea } from '../../rules/road/things/cells';
import { writeGate, type Gate } from '../../rules/road/things/gate';
import { hazardSpan, type Hazard } from '../../rules/road/things/hazard-paths';
import type { Span } from '../../rules/road/things/paths';
import { platformSpan, type Platform } from '../../rules/road/things/platform';
import { FOR_GOOD, type Worked } from '../../rules/road/things/worked';
import { isAtHome, type Setting, type Spot } from './spots';

/** More than he moves in a tick, and half his width. */
const NEAR = CELL - 2 * SUB;

function areaOfSpan({ left, right, top, bottom }: Span): Area {
  return { left: left * SUB, right: right * SUB, top: top * SUB, bottom: bottom * SUB };
}

/** All that a target ever covers. A gate that reaches the top of the level goes on upwards. */
function extentOf(placed: Placed): Area {
  if (placed.kind === 'Platform') return areaOfSpan(platformSpan(placed as Platform));
  if (placed.kind === 'Hazard') return areaOfSpan(hazardSpan(placed as unknown as Hazard));
  if (placed.kind === 'Updraft') return areaOf(placed);
  const area = cellArea(placed);
  return placed.kind === 'Gate' && area.top <= 0 ? { ...area, top: -Infinity } : area;
}

const targetsNear = indexByColumn((placed, place) => {
  if (!placed.switched) return undefined;
  const extent = extentOf(placed);
  return { entry: { placed, place, extent }, left: extent.left / SUB - TILE, right: extent.right / SUB + TILE };
});

/** Adds to `met` the places of the targets that may bear on how this body moves. */
export function meetTargets(level: Level, { x, y, thrust }: Body, met: number[]): void {
  for (const { placed, place, extent } of targetsNear(level, x)) {
    if (x < extent.left - NEAR || x > extent.right + NEAR || y < extent.top - NEAR) continue;
    if (y > extent.bottom + NEAR + KNIGHT_SIZE.height * SUB || met.includes(place)) continue;
    if (placed.kind !== 'Hazard' || thrust !== 'none') met.push(place);
  }
}

/** What holds at a spot whatever the switches say: no gate shuts on him, and a platform ends the trip that it is on. */
export function givenAt(level: Level, spot: Spot): Setting {
  const given = { on: [] as number[], off: [] as number[] };
  for (const { placed, place, extent } of targetsNear(level, spot.body.x)) {
    if (placed.kind === 'Gate' && overlaps(extent, standing(spot.body, KNIGHT_SIZE)))
      given[placed.properties.open ? 'off' : 'on'].push(place);
    if (placed.id === spot.platform?.id && !isAtHome(spot)) given.on.push(place);
  }
  return given;
}

export class SwitchedGround {
  /** With no switch worked. Its changes are written into its cells, where they are quicker to look up. */
  readonly resting: Ground;
  private readonly changes = new Map<number, [cell: number, code: number][]>();

  constructor(private readonly source: Ground) {
    const cells = source.level.cells.slice();
    for (const [cell, code] of Object.entries(source.changed)) cells[Number(cell)] = code;
    this.resting = { level: { ...source.level, cells }, changed: {}, worked: {}, tick: 0 };
  }

  /** Lends the ground as it is with these targets worked, since tick 0. */
  with<Result>(on: readonly number[], use: (ground: Ground) => Result): Result {
    if (on.length === 0) return use(this.resting);
    const { cells, placed } = this.resting.level;
    const changes = on.flatMap((place) => this.changesOf(place));
    const before = changes.map(([cell]) => at(cells, cell));
    const worked: Worked = {};
    for (const place of on) worked[at(placed, place).id] = { since: 0, until: FOR_GOOD };
    for (const [cell, code] of changes) cells[cell] = code;
    const result = use({ ...this.resting, worked });
    changes.forEach(([cell], index) => (cells[cell] = at(before, index)));
    return result;
  }

  private changesOf(place: number): [cell: number, code: number][] {
    const known = this.changes.get(place);
    if (known) return known;
    const { level } = this.source;
    const placed = at(level.placed, place);
    const changed: Record<number, number> = {};
    if (placed.kind === 'Gate') writeGate(changed, level, placed as Gate, !placed.properties.open);
    for (const { column, row } of placed.kind === 'Bridge' ? bridgeCells(placed) : []) {
      const cell = row * level.width + column;
      if (this.resting.level.cells[cell] === Terrain.empty) changed[cell] = Terrain.plank;
    }
    this.changes.set(
      place,
      Object.entries(changed).map(([cell, code]) => [Number(cell), code]),
    );
    return this.changesOf(place);
  }
}
