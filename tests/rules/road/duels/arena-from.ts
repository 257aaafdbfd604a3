import { duelInput } from '../../../../src/bots/road/duel';
import { ROAD } from '../../../../src/content/road';
import { duelSite } from '../../../../src/rules/road/duels/arena';
import { begin } from '../../../../src/rules/road/duels/bout';
import { DuellistName, HITS_A_PHASE, isUnderWay } from '../../../../src/rules/road/duels/duel';
import { boutOf } from '../../../../src/rules/road/duels/fight';
import { placeKnight } from '../../../../src/rules/road/knight/knight';
import { TILE } from '../../../../src/rules/road/level';
import { worldOf } from '../../../../src/rules/road/road';
import { SUB } from '../../../../src/rules/road/space';
import { levelFrom, Walk, type Sketch } from '../road-from';

export const DUELLISTS = DuellistName.options;
const OUTSIDE = 6;

export interface Plan extends Sketch {
  tiles?: number;
  /** The knight comes from the right. */
  mirrored?: boolean;
}

/** A start, then a Room of so many tiles with the boss six from its far end, then a bakery. */
export function arenaLevel(species: string, { tiles = 24, mirrored = false, ...sketch }: Plan = {}) {
  const row = [...`.K...R${'.'.repeat(tiles - 6)}Z${'.'.repeat(5)}...P..`];
  const picture = [...Array(5).fill('.'.repeat(row.length)), (mirrored ? row.reverse() : row).join('')];
  return levelFrom([...picture, '#'.repeat(row.length)].join(' '), {
    ...sketch,
    letters: { Z: 'Boss', R: 'Room' },
    set: { Boss: { species } },
    edit(level) {
      const find = (kind) => level.placed.find((placed) => placed.kind === kind);
      Object.assign(find('Room'), { x: OUTSIDE * TILE, y: 0, width: tiles * TILE, height: level.height * TILE });
      find('Boss').flipped = mirrored;
      sketch.edit?.(level);
    },
  });
}

export class DuelWalk extends Walk {
  get duel() {
    return this.actor('Boss').duel;
  }

  get boss() {
    return this.level.placed.find(({ kind }) => kind === 'Boss');
  }

  get arena() {
    return duelSite(this.level, this.boss).arena;
  }

  get onward() {
    return this.arena.side < 0 ? 'right' : 'left';
  }

  get context() {
    return { level: this.level, content: ROAD };
  }

  props(kind: string) {
    return this.duel.props.filter((prop) => prop.kind === kind);
  }

  walkIn() {
    this.until(this.onward, 'duelBegan');
    return this;
  }

  /** Walks in and waits for the first move of a phase, counted from 1. */
  fight(phase = 1) {
    this.walkIn().duel.hits = (phase - 1) * HITS_A_PHASE;
    this.until('', () => this.duel.stage === 'fight');
    return this;
  }

  /** Makes the boss begin a move at once. */
  force(move) {
    begin(boutOf(this.boss.id, this.duel, this.arena, worldOf(this.state, this.context)), move);
    return this;
  }

  /** Puts the knight at an x of the state, so many pixels above the floor. */
  put(x: number, height = 0) {
    placeKnight(this.state.knight, { x, y: this.arena.floor - height * SUB });
    this.body.grounded = height === 0;
    return this;
  }

  /** The bot plays, through these hands, until something is true or the arena opens. Gives the ticks that it took. */
  play(goal = () => false, hands = (input) => input) {
    let ticks = 0;
    for (; isUnderWay(this.duel) && !goal(); ticks++) this.step(hands(duelInput(this.state, this.context)));
    return ticks;
  }

  /** Stands still until he is thrown out. */
  lose() {
    this.walkIn().play(undefined, () => ({ x: 0, y: 0, jumpHeld: false, jump: false, attack: false, use: false }));
    return this;
  }
}

export const arenaFrom = (species: string, plan: Plan = {}) => new DuelWalk(arenaLevel(species, plan), plan);
