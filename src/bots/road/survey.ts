import { at } from '../../rules/common/lists';
import { isLedge, Piece, terrainAt, type Ground } from '../../rules/road/ground';
import type { Body } from '../../rules/road/knight/body';
import { isBlocked } from '../../rules/road/knight/collide';
import type { Legs } from '../../rules/road/knight/move';
import { Terrain } from '../../rules/road/level';
import { startingGround, type RoadContext } from '../../rules/road/road';
import { CELL } from '../../rules/road/space';
import { Feelers } from './feelers';
import * as MOVES from './moves';
import { freshRoad } from './outset';
import { cycleOf } from './platforms';
import { spotOf, type Edge, type Spot } from './spots';
import { spreadTo, type Spread } from './spread';
import { tryMove, type Trial } from './trial';

/** Added to a move through the air, so that he walks where walking is as good. */
const JUMP_COST_TICKS = 8;
/** A jump for a platform must also work when it is made this much later. */
const LATE_TICKS = 6;

export interface SurveyOptions {
  ground?: Ground;
  secondJump?: boolean;
  /** Called often. It throws to end a search that has taken too long. */
  watch?: () => void;
}

/** The same ground with every crate broken. */
export function withoutCrates(ground: Ground): Ground {
  const changed = Object.fromEntries(Object.entries(ground.changed).filter(([, code]) => code !== Piece.crate));
  return { ...ground, changed };
}

/** Every spot that the knight can get to from the start, and the moves between them. People are left out. */
export class Survey {
  readonly spots = new Map<string, Spot>();
  readonly start: Spot;
  readonly ground: Ground;
  readonly watch: () => void;
  private readonly touching = new Map<number, Edge[]>();
  private readonly cleared: Ground;
  private readonly feelers: Feelers;
  private readonly legs: Legs;
  private readonly unexplored: Spot[] = [];
  private wayHome: Spread | undefined;

  constructor(
    readonly context: RoadContext,
    { ground = startingGround(context.level), secondJump = false, watch = () => undefined }: SurveyOptions = {},
  ) {
    this.ground = ground;
    this.watch = watch;
    this.cleared = withoutCrates(ground);
    this.feelers = new Feelers(context);
    this.legs = { feel: context.content.feel, secondJump, fast: false };
    this.start = this.include(freshRoad(context.level).knight.body, 0);
  }

  /** The spot where a body is, surveyed onwards from if it is new. */
  include(body: Body, tick: number): Spot {
    const spot = this.known(spotOf({ ...body }, { ...this.ground, tick }));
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

  private known(spot: Spot): Spot {
    const known = this.spots.get(spot.key);
    if (known) return known;
    this.spots.set(spot.key, spot);
    this.unexplored.push(spot);
    this.wayHome = undefined;
    return spot;
  }

  private explore(spot: Spot): void {
    this.watch();
    const inCrate = isBlocked(this.ground, spot.body.x, spot.body.y);
    const moves = this.movesFrom(spot);
    for (const move of moves) {
      let trial = inCrate ? undefined : this.attempt(spot, move, false);
      const metCrate = trial?.touched.some((place) => at(this.context.level.placed, place).kind === 'Crate');
      if (!trial || metCrate) trial = this.attempt(spot, move, true);
      if (trial.passedLadder && trial.airborne && move.lean === 'none') moves.push({ ...move, lean: 'up' });
      if (trial.airborne && MOVES.WALKS.includes(move))
        moves.push(...MOVES.FALLS.filter(({ way }) => way === move.way));
    }
  }

  private movesFrom({ kind, column, row }: Spot): MOVES.Move[] {
    const { secondJump } = this.legs;
    if (kind === 'air') return [...MOVES.FLIGHTS, ...(secondJump ? MOVES.SECOND_FLIGHTS : [])];
    const atLadder = [row, row + 1].some((near) => terrainAt(this.ground, column, near) === Terrain.ladder);
    const canDrop = kind === 'platform' || (kind === 'ground' && isLedge(this.ground, column, row + 1));
    return [
      MOVES.WAIT,
      ...MOVES.WALKS,
      ...MOVES.JUMPS,
      ...(atLadder || kind === 'ladder' ? MOVES.CLIMBS : []),
      ...(canDrop ? MOVES.DROPS : []),
      ...(secondJump ? MOVES.SECOND_JUMPS : []),
    ];
  }

  /** Tries a move and keeps its edge. One that a platform may meet is tried at each moment of the platform's trip. */
  private attempt(from: Spot, move: MOVES.Move, breaks: boolean): Trial {
    const { level, changed } = breaks ? this.cleared : this.ground;
    const tryAt = (tick: number): Trial => tryMove(from, move, { level, changed, tick }, this.legs, this.feelers);
    const first = tryAt(from.tick);
    if (first.platforms.length === 0 || from.kind === 'platform') {
      this.link(from, move, first, breaks);
      return first;
    }

    const cycle = cycleOf(first.platforms);
    const trials = Array.from({ length: Math.ceil(cycle / MOVES.WAIT_TICKS) }, (_, step) => {
      const phase = step * MOVES.WAIT_TICKS;
      return { phase, trial: tryAt(phase) };
    });
    if (trials.every(({ trial }) => trial.end?.key === first.end?.key)) this.link(from, move, first, breaks);
    else {
      for (const { phase, trial } of trials) {
        const isLucky = trial.end?.kind === 'platform' && tryAt(phase + LATE_TICKS).end?.kind !== 'platform';
        if (!isLucky) this.link(from, move, trial, breaks, { phase, cycle });
      }
    }
    return trials.find(({ trial }) => trial.airborne)?.trial ?? first;
  }

  private link(from: Spot, move: MOVES.Move, trial: Trial, breaks: boolean, timing?: Edge['timing']): void {
    from.falls ||= trial.fell;
    if (!trial.end) return;
    const to = this.known(trial.end);
    // A walk is tried from rest, and made at a run.
    const strideTicks = move.act === 'walk' && to !== from ? CELL / this.legs.feel.topSpeed : trial.ticks;
    const leaps = move.act === 'jump' ? JUMP_COST_TICKS : 0;
    const ticks = trial.airborne ? trial.ticks + leaps : strideTicks;
    const edge = { from, to, move, ticks, touched: trial.touched, breaks, timing };
    from.exits.push(edge);
    to.entries.push(edge);
    for (const place of trial.touched) {
      if (!this.touching.get(place)?.push(edge)) this.touching.set(place, [edge]);
    }
  }
}
