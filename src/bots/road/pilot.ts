import type { Ground } from '../../rules/road/ground';
import type { Body, RoadInput } from '../../rules/road/knight/body';
import { CELL, cellOf, SUB } from '../../rules/road/space';
import { liftAt } from '../../rules/road/things/updraft';
import type { Feel } from '../../rules/road/tuning';
import { WAIT_TICKS, type Move } from './moves';
import type { Spot } from './spots';

/** He leaves the ground this far past the middle of a tile, so well before its edge: a person has ticks to spare. */
const TAKE_OFF = 3 * SUB;
const STRIDE = 14 * SUB;
const NEAR_ENOUGH = 2 * SUB;
const LONGEST_RUN_UP_TICKS = 20;
export const LONGEST_MOVE_TICKS = 300;

/** Plays one move. It watches the body, so the move comes out much the same from any place and speed on a tile. */
export class Pilot {
  private ticks = 0;
  airTicks = 0;
  private jumped = false;
  private jumpedAgain = false;
  private leftSteam = false;
  private readonly homeX: number;
  private readonly homeY: number;

  constructor(
    private readonly move: Move,
    private readonly from: Spot,
    body: Body,
    private readonly feel: Feel,
  ) {
    this.homeX = ['platform', 'ivy', 'broom'].includes(from.kind) ? body.x : from.column * CELL + CELL / 2;
    this.homeY = body.y;
  }

  next(body: Body): RoadInput {
    const { act, way, aim } = this.move;
    const input: RoadInput = { x: 0, y: 0, jumpHeld: false, jump: false, attack: false, use: false };
    const held = body.grounded || body.climbing || (body.clinging && act !== 'fly' && this.airTicks === 0);
    this.ticks++;
    if (this.jumped || !(held || this.isPastTheEdge(body))) this.fly(body, input);
    else if (act === 'walk') input.x = way;
    else if (act === 'climb') input.y = way;
    else if (act === 'wait') return input;
    else if (act === 'ride') Object.assign(input, { x: way * aim + 0, y: 0 - this.move.rise });
    else if (act === 'enter') input.x = this.steer(body, this.homeX);
    else if (!this.isReady(body)) {
      input.x = aim === 0 || act === 'drop' ? this.steer(body, this.homeX) : way;
      if (act === 'slide') input.y = 1;
    } else {
      this.jumped = true;
      this.fly(body, input);
      input.jump = true;
      if (act === 'drop') input.y = 1;
    }
    return input;
  }

  /** A move ends where he can choose again: on his feet, a ladder or ivy, thrown up, or a tile farther in steam. */
  isDone(body: Body, ground: Ground, sprung: boolean): boolean {
    const { act, way, lean } = this.move;
    if (sprung) return true;
    if (body.clinging) return act === 'wait' ? this.ticks >= WAIT_TICKS : lean !== 'down' && this.airTicks > 1;
    if (!body.grounded && !body.climbing) {
      const isInSteam = liftAt(ground, body) > 0;
      this.leftSteam ||= !isInSteam;
      if (lean === 'down' || !isInSteam) return false;
      if (act === 'cross' || act === 'soar') return this.leftSteam || this.isStuck(body);
      return cellOf(body.x) !== cellOf(this.homeX) || cellOf(body.y) !== cellOf(this.homeY) || this.ticks > WAIT_TICKS;
    }
    if (this.airTicks > 0) return true;
    if (act === 'wait') return this.ticks >= WAIT_TICKS;
    if (act === 'ride')
      return (
        cellOf(body.x) !== cellOf(this.homeX) ||
        cellOf(body.y - 1) !== cellOf(this.homeY - 1) ||
        this.ticks > WAIT_TICKS
      );
    if (act === 'slide') return this.ticks > 3 && !body.sliding;
    if (act === 'climb') return body.grounded || cellOf(body.y - 1) !== cellOf(this.homeY - 1) || this.isStuck(body);
    return act === 'walk' && ((body.x - this.homeX) * way >= STRIDE || this.isStuck(body));
  }

  private isStuck(body: Body): boolean {
    return this.ticks > 3 && body.vx === 0 && body.vy === 0;
  }

  private isPastTheEdge(body: Body): boolean {
    return this.move.lateTicks > 0 && body.coyoteTicks > 0;
  }

  private isReady(body: Body): boolean {
    const { act, way, aim, runUp, lateTicks } = this.move;
    if (lateTicks > 0)
      return body.grounded ? this.isStuck(body) : this.feel.coyoteTicks - body.coyoteTicks >= lateTicks - 1;
    if (act === 'slide') return (body.x - this.homeX) * way >= runUp * CELL + TAKE_OFF;
    if (body.climbing || body.clinging || this.from.kind === 'broom' || this.ticks > LONGEST_RUN_UP_TICKS) return true;
    if (aim === 0 || act === 'drop') return Math.abs(body.x - this.homeX) <= TAKE_OFF;
    return (body.x - this.homeX) * way >= TAKE_OFF;
  }

  private fly(body: Body, input: RoadInput): void {
    const { way, aim, thenAim, turnTicks, holdTicks, second, lean } = this.move;
    const isRising = this.move.act === 'soar' && !this.leftSteam;
    input.x = this.steer(body, this.homeX + (isRising ? 0 : way * (this.airTicks < turnTicks ? aim : thenAim) * CELL));
    input.jumpHeld = this.airTicks < holdTicks;
    const isFalling = this.airTicks++ > 0 && body.vy >= 0;
    if (lean === 'down') input.y = 1;
    else if (lean === 'up' && isFalling) input.y = -1;
    else if (lean === 'thrust' && isFalling) {
      input.y = 1;
      input.attack = body.thrust !== 'fresh';
    }
    if (second === 'never' || this.jumpedAgain || !isFalling || (second === 'late' && body.y < this.homeY)) return;
    input.jump = this.jumpedAgain = true;
  }

  private steer({ x, vx: own, drift }: Body, goal: number): RoadInput['x'] {
    const way = goal < x ? -1 : 1;
    const vx = own + drift;
    const slide = vx * way > 0 ? (vx * vx) / (2 * this.feel.airBraking) : 0;
    const short = Math.abs(goal - x) - slide;
    if (short > NEAR_ENOUGH) return way;
    return short < -2 * NEAR_ENOUGH ? (-way as RoadInput['x']) : 0;
  }
}
