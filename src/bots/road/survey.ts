import type { Ground } from '../../rules/road/ground';
import { startingGround, type Road, type RoadContext } from '../../rules/road/road';
import { Feelers } from './feelers';
import { secondMoves } from './moves';
import { ordersOf, type Orders } from './orders';
import { freshRoad } from './outset';
import { Prober } from './prober';
import { newSpot, stanceOn, type Edge, type Network, type Spot, type Stance } from './spots';

interface SurveyOptions {
  ground?: Ground;
  /** Tells the spots from which a second jump is tried. Without it he has none. */
  secondJump?: (spot: Spot) => boolean;
  /** It has the unfair moves too. By default, as the map says. */
  hard?: boolean;
  /** A survey of the same level, whose moves are copied wherever the ground is the same. */
  base?: Survey;
  /** Called often. It throws to end a search that has taken too long. */
  watch?: () => void;
}

/**
 * Every spot that the knight could get to from the start if each switch were as he liked, and the moves between them.
 * People are left out. `orders` tells how much of it he can really have.
 */
export class Survey implements Network {
  readonly spots = new Map<string, Spot>();
  readonly start: Spot;
  readonly ground: Ground;
  readonly watch: () => void;
  readonly feelers: Feelers;
  private readonly touching = new Map<number, Edge[]>();
  private readonly prober: Prober;
  private readonly base: Survey | undefined;
  private readonly secondJump: SurveyOptions['secondJump'];
  /** The columns in which the ground is not that of the base. */
  private readonly altered = new Set<number>();
  private readonly unexplored: Spot[] = [];
  private knownOrders: Orders | undefined;

  constructor(
    readonly context: RoadContext,
    {
      base,
      ground = base?.ground ?? startingGround(context.level),
      secondJump,
      hard = context.level.morning.hard,
      watch,
    }: SurveyOptions = {},
  ) {
    this.ground = ground;
    this.base = base;
    this.secondJump = secondJump;
    this.watch = watch ?? base?.watch ?? (() => undefined);
    this.feelers = base?.feelers ?? new Feelers(context);
    const legs = { feel: context.content.feel, secondJump: secondJump !== undefined, fast: false };
    this.prober = new Prober(context, ground, legs, this.feelers, hard);
    const { cells, width } = this.prober.intact.resting.level;
    base?.prober.intact.resting.level.cells.forEach(
      (code, cell) => code === cells[cell] || this.altered.add(cell % width),
    );
    this.start = this.include(freshRoad(context.level));
  }

  get orders(): Orders {
    return (this.knownOrders ??= ordersOf(this));
  }

  /** The spot where the knight is, surveyed onwards from if it is new. */
  include(road: Road): Spot {
    const { worked, tick } = road;
    const spot = this.known(stanceOn(road, { ...this.prober.intact.resting, worked, tick }));
    for (let next = this.unexplored.pop(); next; next = this.unexplored.pop()) this.explore(next);
    return spot;
  }

  edgesTo(place: number): readonly Edge[] {
    return this.touching.get(place) ?? [];
  }

  private known(stance: Stance): Spot {
    const known = this.spots.get(stance.key);
    if (known) return known;
    const spot = newSpot(this.base?.spots.get(stance.key) ?? stance);
    this.spots.set(spot.key, spot);
    this.unexplored.push(spot);
    this.knownOrders = undefined;
    return spot;
  }

  private explore(spot: Spot): void {
    this.watch();
    const moves = this.copyFromBase(spot) ? [] : this.prober.movesFrom(spot);
    if (this.secondJump?.(spot)) moves.push(...secondMoves(spot.kind));
    for (const way of this.prober.waysFrom(spot, moves)) this.link(spot, way.end, way);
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
    for (const edge of twin.exits) this.link(spot, edge.to, edge);
    return true;
  }

  private link(
    from: Spot,
    end: Stance,
    { move, ticks, touched, breaks, unfair, timing, when }: Omit<Edge, 'from' | 'to'>,
  ): void {
    const edge = { from, to: this.known(end), move, ticks, touched, breaks, unfair, timing, when };
    from.exits.push(edge);
    edge.to.entries.push(edge);
    for (const place of touched) {
      if (!this.touching.get(place)?.push(edge)) this.touching.set(place, [edge]);
    }
  }
}
