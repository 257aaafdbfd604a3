// What a good player presses in each duel. He goes only by what can be seen.
import { at } from '../../rules/common/lists';
import { duelSite, inFrom, middleOf, postAt } from '../../rules/road/duels/arena';
import { inPhase } from '../../rules/road/duels/bout';
import { isUnderWay, type DuellistName, type Prop } from '../../rules/road/duels/duel';
import { hasRisen, PULL } from '../../rules/road/duels/fornalhao';
import { landingOf, propsOf } from '../../rules/road/duels/props';
import { BULL, CHARGE_SPEED } from '../../rules/road/duels/touraco';
import { NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import type { Road, RoadContext } from '../../rules/road/road';
import { opposite, SUB } from '../../rules/road/space';
import { hurdle, jumping, safePlace, swingAt, walkTo, type Danger, type Scene } from './duel-footwork';

const TACTICS: Record<DuellistName, (scene: Scene) => RoadInput> = { touraco, ratazao, cucaldeira, fornalhao };

/** Nothing while no duel holds him. */
export function duelInput(road: Road, { level }: RoadContext): RoadInput | undefined {
  const place = road.actors.findIndex((actor) => actor.kind === 'Boss' && actor.duel && isUnderWay(actor.duel));
  const actor = road.actors[place];
  if (actor?.kind !== 'Boss' || !actor.duel) return undefined;
  const { arena } = duelSite(level, at(level.placed, place));
  if (!arena || actor.duel.stage !== 'fight') return NO_INPUT;
  const { body, swingTicks } = road.knight;
  return TACTICS[arena.duellist]({ duel: actor.duel, arena, body, isSwinging: swingTicks > 4 });
}

function nearestTo(x: number, props: readonly Prop[]): Prop | undefined {
  return props.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
}

function heightOf({ arena, body }: Scene): number {
  return (arena.floor - body.y) / SUB;
}

/** A tap takes him on to it, and it does the rest. */
function hopOn(scene: Scene, haystack: Prop): RoadInput {
  const isBeside = Math.abs(haystack.x - scene.body.x) < 40 * SUB;
  return { ...walkTo(scene, haystack.x), jump: isBeside && scene.body.grounded };
}

function touraco(scene: Scene): RoadInput {
  const { duel, arena, body } = scene;
  const haystacks = propsOf(duel, 'haystack');
  const byHim = nearestTo(duel.x, haystacks);
  const away = haystacks.find((haystack) => haystack !== byHim);
  if (!byHim || !away) return NO_INPUT;
  if (duel.move === 'dazed') {
    const isLaunched = heightOf(scene) > 58 || body.vy < -7 * SUB;
    return isLaunched && Math.abs(body.x - duel.x) < 104 * SUB ? walkTo(scene, duel.x) : hopOn(scene, byHim);
  }
  if (duel.move === 'leap')
    return walkTo(scene, safePlace(scene, body.x, [{ x: duel.aim, reach: 96 * SUB, ticks: 0 }]));
  if (duel.move === 'crouch') return walkTo(scene, middleOf(arena));

  const startsFrom = postAt(arena, opposite(duel.facing));
  const haystack = haystacks.find((other) => other !== nearestTo(startsFrom, haystacks)) ?? away;
  if (['paw', 'skid', 'charge'].includes(duel.move)) {
    const gap = (haystack.x - duel.x) * duel.facing - (BULL.width / 2) * SUB;
    const ticks = (duel.move === 'charge' ? 0 : duel.dueTicks - duel.ticks) + gap / inPhase(scene, CHARGE_SPEED);
    if (ticks < 33 && ticks > 0) return hopOn(scene, haystack);
    if (ticks <= 0) return heightOf(scene) > 20 ? walkTo(scene, middleOf(arena)) : NO_INPUT;
  }
  const beside = haystack.x + Math.sign(body.x - haystack.x || 1) * 31 * SUB;
  const isThere = Math.abs(beside - body.x) < 8 * SUB;
  const isRippleComing = propsOf(duel, 'ripple').some(({ x, vx }) => (body.x - x) * vx > 0);
  const waits = isThere || duel.move === 'vault' || (isRippleComing && duel.move !== 'paw');
  return hurdle(scene, waits ? NO_INPUT : walkTo(scene, beside));
}

function ratazao(scene: Scene): RoadInput {
  const { duel, arena, body } = scene;
  const [loaf] = propsOf(duel, 'loaf', 'hoppingLoaf', 'baguette');
  if (loaf?.kind === 'baguette') {
    const gap = (body.x - loaf.x) * Math.sign(loaf.vx);
    return { ...swingAt(scene, loaf.x), attack: gap < 58 * SUB && !scene.isSwinging };
  }
  if (duel.move === 'loft') return { ...swingAt(scene, duel.x), attack: false };
  const isInReach = loaf && Math.abs(loaf.x - body.x) < 34 * SUB && arena.floor - loaf.y < 50 * SUB;
  if (isInReach) return hurdle(scene, swingAt(scene, loaf.x));
  const wanted = loaf ? landingOf(loaf) + duel.facing * 10 * SUB : middleOf(arena) + duel.facing * 40 * SUB;
  return hurdle(scene, walkTo(scene, safePlace(scene, duel.move === 'dive' ? middleOf(arena) : wanted)));
}

function cucaldeira(scene: Scene): RoadInput {
  const { duel, arena, body } = scene;
  const vent = nearestTo(duel.aim, propsOf(duel, 'vent'));
  const bubble = nearestTo(body.x, propsOf(duel, 'bubble'));
  if (bubble && Math.abs(bubble.x - body.x) < 34 * SUB && Math.abs(bubble.y - body.y) < 34 * SUB)
    return swingAt(scene, bubble.x);
  if (vent && duel.move === 'taste' && heightOf(scene) > 60 && Math.abs(duel.x - body.x) < 60 * SUB)
    return swingAt(scene, duel.x);
  if (vent) return walkTo(scene, safePlace(scene, vent.x + Math.sign(duel.aim - vent.x) * 4 * SUB));
  const isAbove = duel.move === 'quake' || duel.move === 'slam';
  const dangers: Danger[] = isAbove ? [{ x: duel.x, reach: 46 * SUB, ticks: 0 }] : [];
  const stays = isAbove || duel.move === 'sweep';
  return walkTo(scene, safePlace(scene, stays ? body.x : middleOf(arena), dangers));
}

function fornalhao(scene: Scene): RoadInput {
  const { duel, arena, body } = scene;
  const [dough] = propsOf(duel, 'dough');
  if (duel.move === 'stuffed')
    return Math.abs(duel.x - body.x) < 64 * SUB ? swingAt(scene, duel.x) : hurdle(scene, walkTo(scene, duel.x));
  if (duel.move === 'inhale') {
    const spot = inFrom(arena, opposite(duel.facing), 200 * SUB);
    const runs = (spot - body.x) * duel.facing > 0 || propsOf(duel, 'rollingPin').length > 0;
    return hurdle(scene, { ...NO_INPUT, x: runs ? duel.facing : 0 }, -duel.facing * inPhase(scene, PULL));
  }
  if (dough && duel.move === 'gasp' && hasRisen(dough, duel))
    return hurdle(scene, walkTo(scene, safePlace(scene, dough.x - duel.facing * 44 * SUB)));
  if (!dough) return hurdle(scene, walkTo(scene, safePlace(scene, middleOf(arena) + duel.facing * 30 * SUB)));
  // On the dough he is above the flames, so he stays there even once it has risen.
  const place = safePlace(scene, dough.x);
  const isBouncing = !body.grounded && !body.jumping && Math.abs(body.x - dough.x) < 20 * SUB;
  if (isBouncing) return walkTo(scene, place);
  const isBeside = Math.abs(place - dough.x) < 14 * SUB && Math.abs(body.x - dough.x) < 44 * SUB;
  const input = walkTo(scene, place);
  return hurdle(scene, isBeside && (!hasRisen(dough, duel) || !body.grounded) ? jumping(input, scene) : input);
}
