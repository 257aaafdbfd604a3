import { at } from '../../rules/common/lists';
import { roll, seeded } from '../../rules/common/random';
import { isLastingFloor } from '../../rules/road/ground';
import type { RoadInput } from '../../rules/road/knight/body';
import { groundOf, type Road } from '../../rules/road/road';
import { Chart } from './chart';
import { isAstir } from './goals';
import { Heap } from './heap';
import { Hindrances, type HoldUp } from './hindrance';
import { isOpen, rehearse, stageOf, waitBefore, type Rehearsal } from './rehearsal';
import { stanceOn, type Edge, type Spot } from './spots';
import { spreadTo } from './spread';
import type { Survey } from './survey';

/** The time left weighs this much more than the time spent, so the search presses on and looks back only in trouble. */
const HASTE = 2;
/** Waiting for a platform cannot be helped, so it must not send the search back for another way. */
const WAIT_WEIGHT = 0.25;
/** Moves tried with no progress before he puts up with a loss of coins, and before he gives a goal up. */
const PATIENCE = { beforeLoss: 600, forPrize: 1500, forNeeded: 2400 };
/** Held up on the way to a lever or the last goal, he goes back a little farther each time and tries the moves in another order. */
const RESTARTS = { most: 4, backTicks: 90, shuffleTicks: 25 };
const NEAR_TICKS = 180;
/** Among people, a spot is worth coming to again at other moments. */
const REVISITS = { most: 16, apartTicks: 10 };

interface Step extends Rehearsal {
  parent: Step | undefined;
  spot: Spot;
  spent: number;
  left: number;
}

/** The goal that he did not get to, what held him up, and the way up to where he set off for it. */
interface Failure extends HoldUp {
  stuckOn: number;
  before: Pick<Rehearsal, 'road' | 'inputs' | 'stage'>;
}

type Plan = { inputs: RoadInput[] } | Failure;

interface PlanOptions {
  /** It stops at the first way onward that lasts so many ticks. */
  horizonTicks?: number;
  /** It fails on a prize that is near, rather than lose coins on the way to it. */
  thrifty?: boolean;
}

/**
 * Finds inputs that take the knight to each of the goals in turn, under the full rules. It tries the survey's edges
 * on copies of the road, most promising first, so a move that a person spoils is replaced by another or by a wait.
 */
export function planGoals(survey: Survey, road: Road, goals: readonly number[], options: PlanOptions = {}): Plan {
  return new Planner(survey, road, goals).run(road.tick + (options.horizonTicks ?? Infinity), options.thrifty);
}

function isAhead(step: Step, other: Step): boolean {
  return step.stage > other.stage || (step.stage === other.stage && step.left < other.left);
}

function inputsTo(last: Step): RoadInput[] {
  const legs: RoadInput[][] = [];
  for (let step: Step | undefined = last; step; step = step.parent) legs.push(step.inputs);
  return legs.reverse().flat();
}

class Planner {
  private readonly chart: Chart;
  private open = new Heap<{ step: Step; edge: Edge }>();
  private costly = new Heap<Step>();
  private readonly visits = new Map<string, { ticks: number[]; isAstir: boolean }>();
  /** What has stopped him since he last got farther. */
  private readonly hindrances: Hindrances;
  private best: Step;
  private farthest: Step;
  private triesSinceProgress = 0;
  private restarts = 0;
  /** The time left at the last restart. */
  private heldUpAt = Infinity;
  private readonly random = seeded(1);

  constructor(
    private readonly survey: Survey,
    road: Road,
    private readonly goals: readonly number[],
  ) {
    const spot = survey.include(road);
    const stage = stageOf(road, survey.context.level, goals, 0, []);
    this.chart = new Chart(survey, goals, survey.orders.levers.doneOn(road));
    this.hindrances = new Hindrances(survey.context.level);
    const left = this.chart.ticksFrom(spot, stage);
    this.best = {
      road,
      inputs: [],
      stage,
      mishaps: 0,
      worked: false,
      duelTicks: 0,
      parent: undefined,
      spot,
      spent: 0,
      left,
    };
    this.farthest = this.best;
    this.expand(this.best);
  }

  run(lastTick: number, thrifty = false): Plan {
    const { goals, survey } = this;
    while (this.best.stage < goals.length && this.best.road.tick < lastTick) {
      const { stage, spot } = this.best;
      const isNeeded = stage === goals.length - 1 || survey.orders.levers.at(at(goals, stage)) !== undefined;
      const isSpent = this.open.lowest === Infinity && this.costly.lowest === Infinity;
      if (isSpent || this.triesSinceProgress >= (isNeeded ? PATIENCE.forNeeded : PATIENCE.forPrize)) {
        if (!isNeeded || this.restarts === RESTARTS.most) return this.failure();
        this.restart();
        continue;
      }
      const isWeary = this.triesSinceProgress % PATIENCE.beforeLoss === PATIENCE.beforeLoss - 1;
      if (isWeary || this.open.lowest === Infinity) {
        const isNear = spreadTo(survey.edgesTo(at(goals, stage))).ticks(spot, NEAR_TICKS) < NEAR_TICKS;
        if (thrifty && !isNeeded && isNear) return this.failure();
        this.acceptLoss();
      }
      const next = this.open.pop();
      if (next) this.follow(next.step, next.edge);
    }
    return { inputs: inputsTo(this.best) };
  }

  /** The last step on the way to the farthest that passes the test and leaves him on ground that lasts. */
  private backTo(test: (step: Step, parent: Step) => boolean): Step {
    const isFirm = ({ kind, column, row }: Spot): boolean =>
      kind === 'ground' && isLastingFloor(this.survey.ground, column, row + 1);
    let step = this.farthest;
    while (step.parent && !(test(step, step.parent) && isFirm(step.spot))) step = step.parent;
    return step;
  }

  private failure(): Failure {
    const { stage, spot, road } = this.farthest;
    const from = this.backTo((_, parent) => parent.stage < stage);
    const before = { road: from.road, stage: from.stage, inputs: inputsTo(from) };
    return { stuckOn: at(this.goals, stage), nearest: spot, hindrance: this.hindrances.worst(road), before };
  }

  private restart(): void {
    const { road, left } = this.farthest;
    this.heldUpAt = left;
    const latest = road.tick - this.restarts++ * RESTARTS.backTicks;
    this.startOver(this.backTo((step) => step.road.tick <= latest));
  }

  /** Forgets every other way. */
  private startOver(from: Step): void {
    this.best = from;
    this.triesSinceProgress = 0;
    this.open = new Heap();
    this.costly = new Heap();
    this.visits.clear();
    this.expand(this.best);
  }

  private acceptLoss(): void {
    this.triesSinceProgress++;
    const step = this.costly.pop();
    if (!step) return;
    step.spent = Math.min(step.spent, this.open.lowest - HASTE * step.left);
    this.visit(step);
  }

  private expand(step: Step): void {
    for (const edge of step.spot.exits) {
      if (!isOpen(edge, step.road, this.survey.context.level)) continue;
      const left = this.chart.ticksBy(edge, step.stage);
      const wait = WAIT_WEIGHT * waitBefore(edge, step.road);
      const shuffle = this.restarts && roll(this.random, 0, this.restarts * RESTARTS.shuffleTicks);
      if (left < Infinity) this.open.push({ step, edge }, step.spent + wait + HASTE * left + shuffle);
    }
  }

  private follow(from: Step, edge: Edge): void {
    const { survey, chart, goals } = this;
    const wait = waitBefore(edge, from.road);
    const arrival = from.road.tick + wait + edge.ticks;
    const isMeant =
      edge.move.act === 'wait' || edge.move.act === 'stunt' || chart.stageAfter(edge, from.stage) > from.stage;
    if (!isMeant && !this.isNew(this.keyOf(edge.to, from, edge.move.way), arrival)) return;

    survey.watch();
    this.triesSinceProgress++;
    const isAtTheFront = from.stage === this.farthest.stage && from.left < this.farthest.left + NEAR_TICKS;
    const played = rehearse(from, edge, goals, survey.context, isAtTheFront ? this.hindrances.note : undefined);
    const spot = played && (played.stage === goals.length ? edge.to : this.spotAfter(played.road, edge));
    if (!played || !spot) return;
    const step: Step = {
      ...played,
      mishaps: from.mishaps + played.mishaps,
      parent: from,
      spot,
      spent: from.spent + played.inputs.length - played.duelTicks - (1 - WAIT_WEIGHT) * wait,
      left: chart.ticksFrom(spot, played.stage),
    };
    if (step.left === Infinity || (played.worked && this.isShutOut(step))) return;
    if (played.duelTicks > 0) this.startOver((this.farthest = step));
    else if (played.mishaps > 0) this.costly.push(step, step.left);
    else this.visit(step);
  }

  /** A stray swing or step may work a switch that leaves him no way on. */
  private isShutOut({ spot, road, stage }: Step): boolean {
    const { orders } = this.survey;
    const state = orders.stateAt(spot, orders.levers.doneOn(road));
    return stage < this.goals.length && orders.costOf(state, this.goals.slice(-1)) === Infinity;
  }

  private visit(step: Step): void {
    const { road, spot } = step;
    if (isAhead(step, this.best)) {
      this.best = step;
      this.triesSinceProgress = 0;
    }
    if (isAhead(step, this.farthest)) {
      if (step.left < this.heldUpAt - NEAR_TICKS) this.restarts = 0;
      this.farthest = step;
      this.hindrances.forget();
    }
    const key = this.keyOf(spot, step, Math.sign(road.knight.body.vx));
    if (!this.isNew(key, road.tick)) return;
    const ticks = [...(this.visits.get(key)?.ticks ?? []), road.tick];
    const nearsPlatform = spot.exits.some(({ timing, to }) => timing ?? to.kind === 'air');
    this.visits.set(key, { ticks, isAstir: nearsPlatform || isAstir(road, this.survey.context.level) });
    this.expand(step);
  }

  private keyOf(spot: Spot, { stage, mishaps }: Step, way: number): string {
    return `${spot.key} ${stage} ${mishaps} ${way}`;
  }

  private isNew(key: string, tick: number): boolean {
    const visit = this.visits.get(key);
    if (!visit) return true;
    const { ticks } = visit;
    return (
      visit.isAstir &&
      ticks.length < REVISITS.most &&
      ticks.every((seen) => Math.abs(seen - tick) >= REVISITS.apartTicks)
    );
  }

  /** In the air and on a platform he is never just where the survey had him, and what it meant is near enough. */
  private spotAfter(road: Road, { to }: Edge): Spot | undefined {
    const ground = groundOf(road, this.survey.context.level);
    const { key, kind, column, row } = stanceOn(road, ground);
    const isNear = kind === to.kind && Math.abs(column - to.column) <= 1 && Math.abs(row - to.row) <= 1;
    return this.survey.spots.get(key) ?? (isNear && kind !== 'ground' ? to : undefined);
  }
}
