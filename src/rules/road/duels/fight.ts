// One tick of the fight itself: the boss's move, the next of his pattern, and his props.
import { at, lookUp, mapValues } from '../../common/lists';
import type { World } from '../world';
import type { Arena } from './arena';
import { begin, faceTheMiddle, inPhase, type Bout, type ByPhase, type Move, type Step } from './bout';
import { cucaldeira } from './cucaldeira';
import {
  HITS_A_PHASE,
  type Duel,
  type DuellistName,
  type MoveName,
  type MoveOf,
  type Prop,
  type PropName,
} from './duel';
import { fornalhao } from './fornalhao';
import { breakUp } from './props';
import { ratazao } from './ratazao';
import { touraco } from './touraco';

interface AnyDuellist {
  patterns: ByPhase<readonly MoveName[]>;
  moves: Bout['moves'];
  props: Partial<Record<PropName, (prop: Prop, bout: Bout) => Step>>;
  fixtures?: readonly PropName[];
  setUp?(bout: Bout): void;
  always?(bout: Bout): void;
}

const DUELLISTS: Record<DuellistName, AnyDuellist> = { touraco, ratazao, cucaldeira, fornalhao };

const COMMON_MOVES: Record<MoveOf<'common'>, Move> = {
  wait: {},
  enter: { ticks: 40 },
  roar: { ticks: 110, begin: faceTheMiddle },
  hurt: { ticks: 50 },
  rage: { ticks: 70, begin: faceTheMiddle },
  gloat: { ticks: 60 },
  fall: { ticks: 110 },
  retire: { ticks: 44 },
  bluster: { ticks: 76 },
};
const MOVES_OF = mapValues(DUELLISTS, ({ moves }) => ({ ...COMMON_MOVES, ...moves }));

export function boutOf(id: number, duel: Duel, arena: Arena, world: World): Bout {
  return { id, duel, arena, world, moves: lookUp(MOVES_OF, arena.duellist) };
}

export function setUpProps(bout: Bout): void {
  DUELLISTS[bout.arena.duellist].setUp?.(bout);
}

export function clearProps(bout: Bout, kept: readonly PropName[] = []): void {
  const { duel } = bout;
  for (const prop of duel.props) if (!kept.includes(prop.kind)) breakUp(bout, prop);
  duel.props = duel.props.filter(({ kind }) => kept.includes(kind));
}

export function beginNextMove(bout: Bout): void {
  const { duel, arena } = bout;
  const pattern = inPhase(bout, DUELLISTS[arena.duellist].patterns);
  begin(bout, at(pattern, duel.turn % pattern.length));
  duel.turn = (duel.turn + 1) % pattern.length;
}

export function stepFight(bout: Bout): void {
  const { duel, arena } = bout;
  const duellist = DUELLISTS[arena.duellist];
  const { hits } = duel;
  duel.ticksSinceHit++;
  duellist.always?.(bout);
  if (duel.hits === hits) stepMove(bout);

  // A step may throw more; those wait for the next tick.
  const spent = [...duel.props].filter((prop) => {
    prop.ticks++;
    return duellist.props[prop.kind]?.(prop, bout) === 'done';
  });
  if (spent.length > 0) duel.props = duel.props.filter((prop) => !spent.includes(prop));
  if (duel.hits === hits) return;
  duel.turn = 0;
  clearProps(bout, duellist.fixtures);
}

function stepMove(bout: Bout): void {
  const { duel, moves } = bout;
  const name = duel.move;
  const isDone = moves[name]?.step?.(bout) === 'done' || (duel.dueTicks > 0 && duel.ticks >= duel.dueTicks);
  if (!isDone || duel.move !== name) return;
  const next = name === 'hurt' && duel.hits % HITS_A_PHASE === 0 ? 'rage' : moves[name]?.then;
  if (next) begin(bout, next);
  else beginNextMove(bout);
}
