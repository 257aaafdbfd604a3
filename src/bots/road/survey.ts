import { at } from '../../rules/common/lists';
import { isLedge, Block, terrainAt, type Ground } from '../../rules/road/ground';
import type { Body } from '../../rules/road/knight/body';
import { isBlocked } from '../../rules/road/knight/collide';
import type { Legs } from '../../rules/road/knight/move';
import { Terrain } from '../../rules/road/level';
import { startingGround, type RoadContext } from '../../rules/road/road';
import { CELL } from '../../rules/road/space';
import { liftAt } from '../../rules/road/things/updraft';
import { Feelers } from './feelers';
import * as MOVES from './moves';
import { freshRoad } from './outset';
import { cycleOf } from './platforms';
import { copyBody, newSpot, stanceOf, type Edge, type Spot, type Stance } from './spots';
import { spreadTo, type Spread } from './spread';
import { tryMove, type Trial } from './trial';

/** Added to a move through the air, so that he walks where walking is as good. */
const JUMP_COST_TICKS = 8;
/** A jump for a platform must also work when it is made this much later. */
const LATE_TICKS = 6;

interface SurveyOptions {
  ground?: Ground;
  /** Tells the spots from which a second jump is tried. Without it he has none. */
  secondJump?: (spot: Spot) => boolean;
  /** A survey of the same level, whose moves are copied wherever the ground is the same. */
  base?: Survey;
  /** Called often. It throws to end a search that has taken too long. */
  watch?: () => void;
}

/** The same ground with every crate broken. */
export function withoutCrates(ground: Ground): Ground {
  const changed = Object.fromEntries(Object.entries(ground.changed).filter(([, code]) => code !== Block.crate));
  return { ...ground, changed };
}

/** The same terrain with its changes written into the cells, where they are quicker to look up. */
function baked({ level, changed }: Ground): Ground {
  const cells = level.cells.slice();
  for (const [cell, code] of Object.entries(changed)) cells[Number(cell)] = code;
  return { level: { ...level, cells }, changed: {}, worked: {}, tick: 0 };
}

/** Every spot that the knight can get to from the start, and the moves between them. People are left out. */
export class Survey {
  readonly spots = new Map<string, Spot>();
  readonly start: Spot;
  readonly ground: Ground;
  readonly watch: () => void;
  private readonly touching = new Map<number, Edge[]>();
  private readonly intact: Ground;
  private readonly cleared: Ground;
  private readonly feelers: Feelers;
  private readonly legs: Legs;
  private readonly base: Survey | undefined;
  private readonly secondJump: SurveyOptions['secondJump'];
  /** The columns in which the ground is not that of the base. */
  private readonly altered = new Set<number>();
  private readonly unexplored: Spot[] = [];
  private wayHome: Spread | undefined;

  constructor(
    readonly context: RoadContext,
    { base, ground = base?.ground ?? startingGround(context.level), secondJump, watch }: SurveyOptions = {},
  ) {
    this.ground = ground;
    this.base = base;
    this.secondJump = secondJump;
    this.watch = watch ?? base?.watch ?? (() => undefined);
    this.intact = baked(ground);
    this.cleared = baked(withoutCrates(ground));
    this.feelers = base?.feelers ?? new Feelers(context);
    this.legs = { feel: context.content.feel, secondJump: secondJump !== undefined, fast: false };
    const { cells, width } = this.intact.level;
    base?.intact.level.cells.forEach((code, cell) => code === cells[cell] || this.altered.add(cell % width));
    this.start = this.include(freshRoad(context.level).knight.body, 0);
  }

  /** The spot where a body is, surveyed onwards from if it is new. */
  include(body: Body, tick: number): Spot {
    const spot = this.known(stanceOf(copyBody(body), { ...this.intact, tick }));
    for (let next = this.unexplored.pop(); next; next = this.unexplored.pop()) this.explore(next);
    return spot;
  }

  /** The edges that get to a place in `level.placed`. */
  edgesTo(place: number): readonly Edge[] {
    return this.touching.get(place) ?? [];
  }

  /** Infinity if no bakery can be reached from there. */
  ticksToBakery(spot: Spot): number {
    const { placed } = this.context.level;
    this.wayHome ??= spreadTo(placed.flatMap(({ kind }, place) => (kind === 'Bakery' ? this.edgesTo(place) : [])));
    return this.wayHome.ticks(spot);
  }

  private known(stance: Stance): Spot {
    const known = this.spots.get(stance.key);
    if (known) return known;
    const spot = newSpot(this.base?.spots.get(stance.key) ?? stance);
    this.spots.set(spot.key, spot);
    this.unexplored.push(spot);
    this.wayHome = undefined;
    return spot;
  }

  private explore(spot: Spot): void {
    this.watch();
    const inCrate = isBlocked(this.intact, spot.body.x, spot.body.y);
    const moves = this.copyFromBase(spot) ? [] : this.movesFrom(spot);
    if (this.secondJump?.(spot)) moves.push(...MOVES.secondMoves(spot.kind));
    for (const move of moves) {
      let trial = inCrate ? undefined : this.attempt(spot, move, false);
      const metCrate = trial?.touched.some((place) => at(this.context.level.placed, place).kind === 'Crate');
      if (!trial || metCrate) trial = this.attempt(spot, move, true);
      if (trial.passedLadder && trial.airborne && move.lean === 'none') moves.push(MOVES.leaningUp(move));
      if (trial.airborne && MOVES.WALKS.includes(move))
        moves.push(...MOVES.FALLS.filter(({ way }) => way === move.way));
    }
  }

  private copyFromBase(spot: Spot): boolean {
    const twin = this.base?.spots.get(spot.key);
    if (!twin) return false;
    for (let column = twin.leftmost - 1; column <= twin.rightmost + 1; column++) {
      if (this.altered.has(column)) return false;
    }
    spot.falls = twin.falls;
    spot.leftmost = twin.leftmost;
    spot.rightmost = twin.rightmost;
    for (const { to, move, ticks, touched, breaks, timing } of twin.exits) {
      this.add({ from: spot, to: this.known(to), move, ticks, touched, breaks, timing });
    }
    return true;
  }

  private movesFrom({ kind, column, row, body }: Spot): MOVES.Move[] {
    if (kind === 'air') return [...MOVES.FLIGHTS, ...(liftAt(this.intact, body) > 0 ? MOVES.STEAM_EXITS : [])];
    const atLadder = [row, row + 1].some((near) => terrainAt(this.intact, column, near) === Terrain.ladder);
    const canDrop = kind === 'platform' || (kind === 'ground' && isLedge(this.intact, column, row + 1));
    return [
      MOVES.WAIT,
      ...MOVES.WALKS,
      ...(kind === 'platform' ? MOVES.RIDING_JUMPS : MOVES.JUMPS),
      ...(atLadder || kind === 'ladder' ? MOVES.CLIMBS : []),
      ...(canDrop ? MOVES.DROPS : []),
    ];
  }

  /** Tries a move and keeps its edge. One that a platform may meet is tried at each moment of the platform's trip. */
  private attempt(from: Spot, move: MOVES.Move, breaks: boolean): Trial {
    const { legs, feelers } = this;
    const ground = breaks ? this.cleared : this.intact;
    const first = tryMove(from, move, ground, from.tick, legs, feelers);
    if (first.platforms.length === 0 || from.kind === 'platform') {
      this.link(from, move, first, breaks);
      return first;
    }

    const cycle = cycleOf(first.platforms);
    const apart = MOVES.WAIT_TICKS * (move.second === 'never' ? 1 : 3);
    const trials = Array.from({ length: Math.ceil(cycle / apart) }, (_, step) => {
      const phase = step * apart;
      return { phase, trial: tryMove(from, move, ground, phase, legs, feelers) };
    });
    if (trials.every(({ trial }) => trial.end?.key === first.end?.key)) this.link(from, move, first, breaks);
    else {
      for (const { phase, trial } of trials) {
        const late = trial.end?.kind === 'platform' && tryMove(from, move, ground, phase + LATE_TICKS, legs, feelers);
        if (!late || late.end?.kind === 'platform') this.link(from, move, trial, breaks, { phase, cycle });
      }
    }
    return trials.find(({ trial }) => trial.airborne)?.trial ?? first;
  }

  private link(from: Spot, move: MOVES.Move, trial: Trial, breaks: boolean, timing?: Edge['timing']): void {
    from.falls ||= trial.fell;
    if (!trial.end) return;
    const to = this.known(trial.end);
    // A walk is tried from rest and made at a run, and a climb is tried from the very foot of a cell.
    const { topSpeed, climbSpeed } = this.legs.feel;
    const isStride = (move.act === 'walk' || move.act === 'climb') && to !== from;
    const strideTicks = isStride ? CELL / (from.kind === 'ladder' ? climbSpeed : topSpeed) : trial.ticks;
    const leaps = move.act === 'jump' ? JUMP_COST_TICKS : 0;
    const ticks = trial.airborne ? trial.ticks + leaps : strideTicks;
    this.add({ from, to, move, ticks, touched: trial.touched, breaks, timing });
  }

  private add(edge: Edge): void {
    edge.from.exits.push(edge);
    edge.to.entries.push(edge);
    for (const place of edge.touched) {
      if (!this.touching.get(place)?.push(edge)) this.touching.set(place, [edge]);
    }
  }
}
