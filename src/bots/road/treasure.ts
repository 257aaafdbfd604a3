// What a level holds, and what it takes to get at it.
import { at, sum } from '../../rules/common/lists';
import { terrainAt, type Ground } from '../../rules/road/ground';
import type { Talent } from '../../rules/road/knight/knight';
import { Terrain, type Level, type Placed } from '../../rules/road/level';
import { areaOf, centreOf, overlaps } from '../../rules/road/space';
import { bridgeCells } from '../../rules/road/things/bridge';
import { coinsIn } from './coins';
import { Survey } from './survey';
import { nearUnvisited } from './unvisited';

export interface Treasure {
  place: number;
  coins: number;
  inSecret: boolean;
  /** Where the knight can get it with no talent, `none`; with any one of some talents, those; else `never`. */
  needs: 'none' | Talent[] | 'never';
}

/** Those who are meant to be out of reach: they are beaten with what they throw, or when they swoop. */
const AFAR: readonly string[] = ['Baker', 'BroomWitch', 'Magpie'];

export function isEnemy({ properties }: Placed): boolean {
  return 'drop' in properties;
}

export function countCoins(treasure: readonly Treasure[]): Record<'onRoad' | 'inSecrets' | 'behindTalents', number> {
  const coinsOf = (test: (one: Treasure) => boolean): number => sum(treasure.filter(test).map(({ coins }) => coins));
  return {
    onRoad: coinsOf(({ needs, inSecret }) => needs === 'none' && !inSecret),
    inSecrets: coinsOf(({ needs, inSecret }) => needs === 'none' && inSecret),
    behindTalents: coinsOf(({ needs }) => Array.isArray(needs)),
  };
}

/** The level as it is for each talent that changes where he can go. One that changes nothing here is left out. */
export function surveyTalents(plain: Survey): Map<Talent, Survey> {
  const { context, ground } = plain;
  const surveys = new Map<Talent, Survey>();
  const changed = { ...ground.changed };
  context.level.cells.forEach((code, cell) => {
    if (code === Terrain.cracked) changed[cell] ??= Terrain.empty;
  });
  if (context.level.cells.includes(Terrain.cracked)) {
    surveys.set('smash', new Survey(context, { ground: { ...ground, changed }, base: plain }));
  }
  for (let next = withBridges(plain); next; next = withBridges(surveys.get('aim') ?? plain)) {
    surveys.set('aim', new Survey(context, { ground: next, base: plain }));
  }
  return surveys.set('secondJump', new Survey(context, { secondJump: nearUnvisited(plain), base: plain }));
}

/** The ground once every target in reach is shot, if that lowers any more bridges. */
function withBridges(survey: Survey): Ground | undefined {
  const { ground } = survey;
  const { placed, width } = ground.level;
  const shot = placed.filter(({ kind }, place) => kind === 'Target' && survey.orders.reaches(place));
  const cells = placed
    .filter(({ kind, id }) => kind === 'Bridge' && shot.some(({ properties }) => properties.bridge === id))
    .flatMap(bridgeCells)
    .filter(
      ({ column, row }) => row >= 0 && row < ground.level.height && terrainAt(ground, column, row) === Terrain.empty,
    )
    .map(({ column, row }) => [row * width + column, Terrain.plank] as const);
  return cells.length > 0 ? { ...ground, changed: { ...ground.changed, ...Object.fromEntries(cells) } } : undefined;
}

/** Every secret, and everything that holds coins. */
export function listTreasure(plain: Survey, talents: ReadonlyMap<Talent, Survey>): Treasure[] {
  const { level } = plain.context;
  const secrets = level.placed.filter(({ kind }) => kind === 'Secret').map(areaOf);
  return level.placed.flatMap((placed, place) => {
    const coins = coinsIn(placed);
    if (coins === 0 && placed.kind !== 'Secret') return [];
    if (AFAR.includes(placed.kind) && !plain.orders.reaches(place)) return [];
    const { x, y } = centreOf(placed);
    const inSecret = secrets.some((area) => overlaps(area, { left: x, right: x + 1, top: y - 1, bottom: y }));
    return { place, coins, inSecret, needs: needsOf(level, place, plain, talents) };
  });
}

function needsOf(level: Level, place: number, plain: Survey, talents: ReadonlyMap<Talent, Survey>): Treasure['needs'] {
  const isLocked = at(level.placed, place).properties.locked === true;
  if (plain.orders.reaches(place)) return isLocked ? ['lockpick'] : 'none';
  // Only one companion walks along, so a lock behind another talent stays shut.
  const helpful = [...talents].filter(([, survey]) => !isLocked && survey.orders.reaches(place));
  return helpful.length > 0 ? helpful.map(([talent]) => talent) : 'never';
}
