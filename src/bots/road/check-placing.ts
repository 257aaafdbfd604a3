// Objects that are buried, stand in water or thorns, or have nothing to stand on.
import { at } from '../../rules/common/lists';
import { kindOf, type Actor } from '../../rules/road/classes';
import { floorBetween, isFloor, isLastingFloor, isSolidAt, terrainAt, type Ground } from '../../rules/road/ground';
import { HALF_WIDTH } from '../../rules/road/knight/body';
import { isBlocked, isNearSlope } from '../../rules/road/knight/collide';
import { Terrain, TILE, type Level, type Placed } from '../../rules/road/level';
import { startingGround } from '../../rules/road/road';
import { CELL, cellOf, centreOf, feetOf, type Point } from '../../rules/road/space';
import { error, warning, type Finding } from './finding';
import { freshRoad } from './outset';

/** They go through walls, or are set into them. */
const ANYWHERE: readonly string[] = ['Gate', 'Hazard', 'Ghost', 'BroomWitch'];
const ALOFT: readonly string[] = ['Coin', 'Key', 'Target', 'Magpie', 'Nest'];
/** The knight is put down at these. */
const HAVENS: readonly string[] = ['Start', 'Fountain'];
const BURIED = 'is inside solid ground';
const UNSTEADY = 'stands on a floor that does not last';

interface Placing {
  findings: Finding[];
  /** The places of those that need no other word: these, and those outside the map, of which the reader tells. */
  misplaced: Set<number>;
  /** The road has no beginning or no end, so a search would find only what follows from that. */
  isHopeless: boolean;
}

export function checkPlacing(level: Level): Placing {
  const { actors } = freshRoad(level);
  const ground = startingGround(level);
  // What is in a crate, a gate or a cracked block is hidden on purpose.
  const cells = level.cells.map((code) => (code === Terrain.cracked ? Terrain.empty : code));
  const rock = { ...ground, level: { ...level, cells }, changed: {} };
  const placing: Placing = { findings: [], misplaced: new Set(), isHopeless: false };
  const start = level.placed.findIndex(({ kind }) => kind === 'Start');
  const bakeries = level.placed.filter(({ kind }) => kind === 'Bakery').length;
  level.placed.forEach((placed, place) => {
    const { kind } = placed;
    if (!('art' in kindOf(placed).template) || ANYWHERE.includes(kind) || (kind === 'Start' && place !== start)) return;
    if (isOutside(placed, level) && !HAVENS.includes(kind)) return void placing.misplaced.add(place);
    const actor = at(actors, place);
    const stands = 'x' in actor && !isAloft(placed);
    const fault = stands ? footingFault(placed, actor, ground, rock) : isIn(rock, centreOf(placed)) && BURIED;
    if (!fault) return void placing.findings.push(...checkSinking(placed, place, actor, rock));
    const isTheEnd = kind === 'Bakery' && bakeries === 1 && fault === BURIED;
    const tell = isTheEnd || HAVENS.includes(kind) ? error : warning;
    placing.findings.push(tell({ place }, `it ${fault}. Move it ${stands ? 'on to firm ground' : 'into the open'}.`));
    placing.misplaced.add(place);
    placing.isHopeless ||= isTheEnd || (kind === 'Start' && fault !== UNSTEADY);
  });
  return placing;
}

function isOutside({ x, y, width, height }: Placed, level: Level): boolean {
  return x + width < 0 || y + height < 0 || x > level.width * TILE || y > level.height * TILE;
}

function isAloft({ kind, properties }: Placed): boolean {
  return ALOFT.includes(kind) || (properties.by === 'strike' && properties.look === 'bell');
}

function isIn(rock: Ground, { x, y }: Point): boolean {
  return isSolidAt(rock, x, y);
}

function footingFault(placed: Placed, { x, y }: Point, ground: Ground, rock: Ground): string | undefined {
  const column = cellOf(x);
  const isHaven = HAVENS.includes(placed.kind);
  if (isOutside(placed, ground.level) && isIn(rock, { x, y })) return 'is off the side of the map';
  if (isIn(rock, { x, y: y - CELL / 2 })) return BURIED;
  if (isHaven && isBlocked(ground, x, y)) return 'leaves the knight no room to stand';
  const hasFloor = isNearSlope(ground, { x, y })
    ? floorBetween(ground, x, y, y, isHaven || placed.kind === 'Door' ? HALF_WIDTH : 0) === y
    : isFloor(ground, column, cellOf(y));
  // With no floor under it, it is as good as in whatever lies below.
  for (let row = cellOf(y - 1); row < (hasFloor ? cellOf(y - 1) + 1 : ground.level.height); row++) {
    const terrain = terrainAt(ground, column, row);
    const where = row > cellOf(y - 1) ? 'hangs over' : 'stands in';
    if (terrain === Terrain.water) return `${where} water`;
    if (terrain === Terrain.spikes) return `${where} thorns`;
  }
  if (!hasFloor) return 'hangs over a pit';
  return isHaven && !isNearSlope(ground, { x, y }) && !isLastingFloor(ground, column, cellOf(y)) ? UNSTEADY : undefined;
}

/** What is put into a floor with a room under it comes to stand in that room. */
function checkSinking(placed: Placed, place: number, actor: Actor, rock: Ground): Finding[] {
  const drawn = feetOf(placed);
  if (!('y' in actor) || actor.y - drawn.y < CELL || !isIn(rock, { x: drawn.x, y: drawn.y - CELL / 2 })) return [];
  const tiles = Math.round((actor.y - drawn.y) / CELL);
  return [warning({ place }, `it ${BURIED}, so the game stands it on the floor ${tiles} below. Move it on top.`)];
}
