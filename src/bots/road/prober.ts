// Tries every move from a spot: at each moment of what moves, and under each setting of the switches that it meets.
import { at } from '../../rules/common/lists';
import { Block, isLedge, terrainAt, type Ground } from '../../rules/road/ground';
import { HALF_WIDTH } from '../../rules/road/knight/body';
import { inclineAt, isBlocked, isNearSlope } from '../../rules/road/knight/collide';
import type { Legs } from '../../rules/road/knight/move';
import { Terrain } from '../../rules/road/level';
import type { RoadContext } from '../../rules/road/road';
import { CELL, cellOf } from '../../rules/road/space';
import { isInSteam } from '../../rules/road/things/updraft';
import type { Feelers } from './feelers';
import { cycleOf } from './movers';
import * as MOVES from './moves';
import type { Edge, Setting, Spot, Stance } from './spots';
import { helpersNear } from './stunts';
import { givenAt, SwitchedGround } from './switched-ground';
import { tryMove, type Trial } from './trial';
import { tryDoor, tryRide, tryStunt } from './trial-with-help';

/** Added to a move's time, so that he walks where walking is as good, and jumps where he need not do more. */
const EFFORT_TICKS = { jump: 8, slide: 30, thrust: 60, stunt: 120, unfair: 60 };
/** A fair jump for a platform must also work when it is made this much later. */
const LATE_TICKS = 6;
const ANY_SETTING: Setting = { on: [], off: [] };

/** An edge whose end is not yet a spot of the survey. */
export type Way = Omit<Edge, 'from' | 'to'> & { end: Stance };

type Outcome = Pick<Edge, 'timing' | 'when'> & { trial: Trial };

/** The same ground with every crate broken. */
export function withoutCrates(ground: Ground): Ground {
  const changed = Object.fromEntries(Object.entries(ground.changed).filter(([, code]) => code !== Block.crate));
  return { ...ground, changed };
}

function isAlike({ trial, timing }: Outcome, { trial: other }: Outcome): boolean {
  return !timing && trial.end?.key === other.end?.key && trial.touched.join() === other.touched.join();
}

export class Prober {
  readonly intact: SwitchedGround;
  private readonly cleared: SwitchedGround;

  constructor(
    private readonly context: RoadContext,
    ground: Ground,
    private readonly legs: Legs,
    private readonly feelers: Feelers,
    private readonly hard: boolean,
  ) {
    this.intact = new SwitchedGround(ground);
    this.cleared = new SwitchedGround(withoutCrates(ground));
  }

  movesFrom(spot: Spot): MOVES.Move[] {
    const { kind, column, row, body } = spot;
    const ground = this.intact.resting;
    if (kind === 'ivy') return MOVES.fromIvy(body.ivySide);
    if (kind === 'broom') return [...MOVES.RIDES, ...MOVES.RIDING_JUMPS];
    if (kind === 'air') return [...MOVES.FLIGHTS, ...(isInSteam(ground.level, body) ? MOVES.STEAM_EXITS : [])];
    const atLadder = [row, row + 1].some((near) => terrainAt(ground, column, near) === Terrain.ladder);
    const onSlope = kind === 'ground' && isNearSlope(ground, body);
    const incline = onSlope ? inclineAt(ground, body) : 0;
    // Where there is no floor, a switch has laid a bridge.
    const onPlanks = isLedge(ground, column, row + 1) || terrainAt(ground, column, row + 1) === Terrain.empty;
    const beside: number[] = [];
    if (kind === 'ground') this.feelers.feel(body, beside);
    return [
      MOVES.WAIT,
      ...MOVES.WALKS,
      ...(kind === 'platform' ? MOVES.RIDING_JUMPS : MOVES.JUMPS),
      ...(atLadder || kind === 'ladder' ? MOVES.CLIMBS : []),
      ...(kind === 'platform' || (kind === 'ground' && onPlanks) ? MOVES.DROPS : []),
      ...(incline === 0 ? [] : [MOVES.sliding(incline > 0 ? 1 : -1)]),
      ...beside.filter((place) => at(ground.level.placed, place).kind === 'Door').map(MOVES.entering),
      ...(kind === 'ground' ? helpersNear(this.context.level, body).map(MOVES.stunt) : []),
    ];
  }

  /** Where these moves lead, and others that they suggest. */
  waysFrom(spot: Spot, moves: MOVES.Move[]): Way[] {
    const { level } = this.intact.resting;
    const given = givenAt(level, spot);
    const inCrate = this.intact.with(given.on, (ground) => isBlocked(ground, spot.body.x, spot.body.y));
    const metCrate = ({ trial }: Outcome): boolean =>
      trial.touched.some((place) => at(level.placed, place).kind === 'Crate');
    const ways: Way[] = [];
    const attempt = (move: MOVES.Move, breaks: boolean): Outcome[] => {
      const outcomes = this.underEachSetting(spot, move, breaks ? this.cleared : this.intact, given, ANY_SETTING);
      const first = at(outcomes, 0);
      const isSameAnyhow = first.when && outcomes.every((outcome) => isAlike(outcome, first));
      for (const { trial, timing, when } of isSameAnyhow ? [{ ...first, when: undefined }] : outcomes) {
        const { end, touched } = trial;
        if (!end) continue;
        const unfair = trial.narrow || move.lateTicks > 0;
        const ticks = this.ticksOf(spot, move, trial) + (unfair ? EFFORT_TICKS.unfair : 0);
        ways.push({ end, move, ticks, touched, breaks, unfair, timing, when });
      }
      return outcomes;
    };
    for (const move of moves) {
      let outcomes = inCrate ? undefined : attempt(move, false);
      if (!outcomes || outcomes.some(metCrate)) outcomes = attempt(move, true);
      spot.falls ||= outcomes.some(({ trial }) => trial.fell);
      if (this.hard && MOVES.WALKS.includes(move) && outcomes.some(({ trial }) => trial.airborne))
        moves.push(...MOVES.lateJumps(move.way, this.legs.feel.coyoteTicks));
      moves.push(
        ...suggestedBy(
          spot,
          move,
          outcomes.map(({ trial }) => trial),
        ),
      );
    }
    return ways;
  }

  /** The settings given to the outcomes exclude each other, and leave out only what `decided` does. */
  private underEachSetting(
    from: Spot,
    move: MOVES.Move,
    switched: SwitchedGround,
    given: Setting,
    decided: Setting,
  ): Outcome[] {
    const on = decided.on.length > 0 ? [...given.on, ...decided.on] : given.on;
    const outcomes = switched.with(on, (ground) => this.atEachMoment(from, move, ground));
    if (decided === ANY_SETTING && outcomes.every(({ trial }) => trial.targets.length === 0)) return outcomes;
    const known = [...on, ...given.off, ...decided.off];
    const open = [...new Set(outcomes.flatMap(({ trial }) => trial.targets))].filter((place) => !known.includes(place));
    if (decided === ANY_SETTING && open.length === 0) return outcomes;
    const when = { on: decided.on, off: [...decided.off, ...open] };
    const others = open.flatMap((place, index) => {
      const other = { on: [...decided.on, place], off: [...decided.off, ...open.slice(0, index)] };
      return this.underEachSetting(from, move, switched, given, other);
    });
    return [...outcomes.map((outcome) => ({ ...outcome, when })), ...others];
  }

  /** A move that a platform may meet, or a thrust that a hazard may, is tried all through its trip. */
  private atEachMoment(from: Spot, move: MOVES.Move, ground: Ground): Outcome[] {
    const tryAt = (tick: number): Trial => this.tryOnce(from, move, ground, tick);
    const first = tryAt(from.tick);
    const untimed = [{ trial: first, timing: undefined, when: undefined }];
    const movers = move.lean === 'thrust' ? [...first.platforms, ...first.hazards] : first.platforms;
    if (movers.length === 0 || from.kind === 'platform') return untimed;

    const cycle = cycleOf(movers);
    const clock = first.platforms.find(({ switched }) => switched);
    const apart = MOVES.WAIT_TICKS * (move.second === 'never' ? 1 : 3);
    const timed = Array.from({ length: Math.ceil(cycle / apart) }, (_, step) => {
      const phase = step * apart;
      return { trial: tryAt(phase), timing: { phase, cycle, clock }, when: undefined };
    });
    if (timed.every(({ trial }) => trial.end?.key === first.end?.key)) return untimed;
    for (const { trial, timing } of timed) {
      if (!this.hard && trial.end?.kind === 'platform' && tryAt(timing.phase + LATE_TICKS).end?.kind !== 'platform')
        trial.end = undefined;
    }
    return timed;
  }

  private tryOnce(from: Spot, move: MOVES.Move, ground: Ground, tick: number): Trial {
    if (move.act === 'enter') return tryDoor(from, move, ground, this.feelers);
    if (move.act === 'ride') return tryRide(from, move, ground, this.feelers);
    if (move.act === 'stunt') return tryStunt(from, move, this.context);
    const trial = tryMove(from, move, ground, tick, this.legs, this.feelers);
    if (trial.narrow && !this.hard) trial.end = undefined;
    return trial;
  }

  private ticksOf(from: Spot, { act, lean }: MOVES.Move, { ticks, airborne, end }: Trial): number {
    // A walk is tried from rest and made at a run, and a climb is tried from the very foot of a cell.
    const { topSpeed, climbSpeed } = this.legs.feel;
    const isStride = (act === 'walk' || act === 'climb') && !airborne && end?.key !== from.key;
    if (isStride) return CELL / (from.kind === 'ladder' ? climbSpeed : topSpeed);
    const effort = act === 'slide' || act === 'stunt' || (act === 'jump' && airborne) ? EFFORT_TICKS[act] : 0;
    return ticks + effort + (lean === 'thrust' ? EFFORT_TICKS.thrust : 0);
  }
}

/** The moves that are worth trying only because of how this one went. */
function suggestedBy(from: Spot, move: MOVES.Move, trials: readonly Trial[]): MOVES.Move[] {
  const flights = trials.filter(({ airborne }) => airborne);
  const [flight] = flights;
  if (!flight || move.lean !== 'none') return [];
  const { act, way, runUp, aim } = move;
  const slid = (cellOf(flight.takeOffX - way * HALF_WIDTH) - from.column) * way;
  return [
    ...(flights.some(({ passedLadder }) => passedLadder) ? [MOVES.leaningUp(move)] : []),
    ...(MOVES.WALKS.includes(move) ? MOVES.FALLS.filter((fall) => fall.way === way) : []),
    ...(flights.some(({ fell, hazards }) => fell === 'spikes' || hazards.length > 0) ? MOVES.thrusting(move) : []),
    ...(act === 'slide' && runUp === aim ? MOVES.slidingJumps(way, slid) : []),
  ];
}
