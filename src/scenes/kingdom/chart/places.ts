// Where each stop stands. A map has as many sheets as its stops need; only the first can be a picture.
import { KINGDOM, morningsOf, type Pack, type Stop } from '../../../rules/campaign/pack';
import { clamp } from '../../../rules/common/lists';
import { LANDMARKS, PAINTED_ROAD } from './picture';
import { distance, nearness, type Spot } from './spot';

export interface Position {
  stop: Stop;
  sheet: number;
  spot: Spot;
}

/** Where the middle of a stop is in sight on the smallest view, between the score and the card. */
export const REACH = { left: 134, right: 506, top: 96, bottom: 230 } as const;
/** A free place leaves room for the knight above it. */
const FREE_TOP = 110;
const FREE_STEP = 4;
const FARTHEST = 110;
const MORNINGS_A_SHEET = 8;
const PLAIN = { centreX: 320, centreY: 170, width: 330, widestStep: 96, swings: [34, -30, 26, -38] };

const WAY_IN: Spot = [REACH.left, PLAIN.centreY];

/** The side of the square that takes its presses. */
export function sizeOf({ errand }: Stop): number {
  return errand ? 24 : 38;
}

const FREE_SPOTS: Spot[] = [];
for (let y = FREE_TOP; y <= REACH.bottom; y += FREE_STEP)
  for (let x = REACH.left + FREE_STEP; x < REACH.right; x += FREE_STEP) FREE_SPOTS.push([x, y]);

class Sheets {
  private readonly sheets: Position[][] = [];
  private readonly byId = new Map<string, Position>();

  constructor(private readonly hasKingdom: boolean) {}

  get count(): number {
    return this.sheets.length;
  }

  of(id: string | undefined): Position | undefined {
    return this.byId.get(id ?? '');
  }

  /** Puts it on that very spot, if no other stop is there. */
  put(stop: Stop, sheet: number, spot: Spot): boolean {
    if (this.gapAt(stop, sheet, spot) < 0) return false;
    const position = { stop, sheet, spot };
    (this.sheets[sheet] ??= []).push(position);
    this.byId.set(stop.id, position);
    return true;
  }

  /** Puts it on the best free spot near another. */
  putNear(stop: Stop, sheet: number, near: Spot, farthest = FARTHEST): boolean {
    let best: { spot: Spot; cost: number } | undefined;
    for (const spot of FREE_SPOTS) {
      const way = distance(spot, near);
      if (way > farthest || way >= (best?.cost ?? Infinity)) continue;
      const gap = this.gapAt(stop, sheet, spot);
      if (gap < 0) continue;
      const cost = way + 3 * Math.max(0, 8 - gap) + this.clutterAt(sheet, spot);
      if (cost < (best?.cost ?? Infinity)) best = { spot, cost };
    }
    return best !== undefined && this.put(stop, sheet, best.spot);
  }

  /** The room between its square and the nearest other, which is negative where they overlap. */
  private gapAt(stop: Stop, sheet: number, [x, y]: Spot): number {
    return (this.sheets[sheet] ?? []).reduce((least, { stop: other, spot: [u, v] }) => {
      const gap = Math.max(Math.abs(x - u), Math.abs(y - v)) - (sizeOf(stop) + sizeOf(other)) / 2;
      return Math.min(least, gap);
    }, Infinity);
  }

  /** How much it would hide of a road or a landmark, in pixels of a detour. */
  private clutterAt(sheet: number, spot: Spot): number {
    const within = (line: readonly Spot[], reach: number): number => Math.max(0, reach - nearness(line, spot));
    if (this.hasKingdom && sheet === 0) return 3 * within(PAINTED_ROAD, 18) + 4 * within(LANDMARKS, 24);
    const mornings = (this.sheets[sheet] ?? []).filter(({ stop }) => !stop.errand).map((other) => other.spot);
    const halfways = mornings.slice(1).map(([x, y], index): Spot => {
      const [u = x, v = y] = mornings[index] ?? [];
      return [(x + u) / 2, (y + v) / 2];
    });
    return 3 * within(halfways, 30);
  }
}

/** A zigzag from left to right, across the middle of a plain sheet. */
function plainSpot(index: number, count: number): Spot {
  const step = Math.min(PLAIN.widestStep, PLAIN.width / (count - 1));
  const swing = count > 1 ? (PLAIN.swings[index % PLAIN.swings.length] ?? 0) : 0;
  return [Math.round(PLAIN.centreX + (index - (count - 1) / 2) * step), PLAIN.centreY + swing];
}

function fillPlainSheets(sheets: Sheets, mornings: readonly Stop[]): void {
  const perSheet = Math.ceil(mornings.length / Math.ceil(mornings.length / MORNINGS_A_SHEET));
  for (let first = 0; first < mornings.length; first += perSheet) {
    const [sheet, batch] = [sheets.count, mornings.slice(first, first + perSheet)];
    batch.forEach((stop, index) => sheets.put(stop, sheet, plainSpot(index, batch.length)));
  }
}

/** Every stop gets a place where it can be seen and pressed on the smallest view, whatever its `at` says. */
export function placeStops(pack: Pack): Position[] {
  const hasPicture = pack.picture !== undefined;
  const sheets = new Sheets(pack.picture === KINGDOM);
  const unplaced = (stops: readonly Stop[]): Stop[] => stops.filter(({ id }) => !sheets.of(id));
  if (hasPicture) {
    const inReach = ([x, y]: Spot): Spot => [clamp(x, REACH.left, REACH.right), clamp(y, REACH.top, REACH.bottom)];
    for (const stop of pack.stops) if (stop.at) sheets.put(stop, 0, inReach(stop.at));
    // A pack's own picture has no road to follow, so with no place given its stops cross it as they would a plain sheet.
    if (sheets.count === 0 && pack.picture !== KINGDOM) fillPlainSheets(sheets, morningsOf(pack));
    for (const stop of unplaced(morningsOf(pack))) {
      const before = sheets.of(stop.after[0]);
      const near = stop.at ? inReach(stop.at) : stop.after.length === 0 ? PAINTED_ROAD[0] : before?.spot;
      if (near) sheets.putNear(stop, 0, near);
    }
  }
  fillPlainSheets(sheets, unplaced(morningsOf(pack)));
  const full = new Set<number>();
  for (const stop of unplaced(inWalkingOrder(pack))) {
    const { sheet = 0, spot = WAY_IN } = sheets.of(stop.after[0]) ?? {};
    const near = (hasPicture && sheet === 0 && stop.at) || spot;
    for (let next = sheet; !sheets.of(stop.id); next++) {
      const from = next === sheet ? near : WAY_IN;
      if (!full.has(next) && !sheets.putNear(stop, next, from, Infinity)) full.add(next);
    }
  }
  return inWalkingOrder(pack).flatMap(({ id }) => sheets.of(id) ?? []);
}

/** The mornings in order, each followed by the errands that it leads to. */
function inWalkingOrder({ stops }: Pack): Stop[] {
  const withErrands = (stop: Stop): Stop[] => [
    stop,
    ...stops.filter(({ errand, after }) => errand && after[0] === stop.id).flatMap(withErrands),
  ];
  return stops.filter(({ errand, after }) => !errand || after.length === 0).flatMap(withErrands);
}
