import { z } from 'zod';
import { duelSite } from '../duels/arena';
import { advantageOf, Duel, isOver } from '../duels/duel';
import { boutOf } from '../duels/fight';
import { newDuel, stepDuel } from '../duels/stages';
import { defineKind, WAKE_TILES } from '../kind';
import type { Level } from '../level';
import { choice } from '../properties';
import { SUB, type Point } from '../space';
import { fountain } from '../things/places';
import { roomAt } from '../things/room';
import type { World } from '../world';
import { barsTheWay, BOSS_REACH, CHALLENGER, FOE_LEVEL, stepChallenger } from './challengers';
import { personAt } from './person';

/** The heights at which he bars the way, in pixels. One map holds all its rooms, so a road may run over or under his. */
export function floorOfBoss(level: Level, self: Point): { top: number; bottom: number } {
  const room = roomAt(level, self);
  return { top: room && room.y > 0 ? room.y : -Infinity, bottom: room ? room.y + room.height : Infinity };
}

function isOnHisFloor(self: Point, { level, knight: { body } }: World): boolean {
  const { top, bottom } = floorOfBoss(level, self);
  return body.y > top * SUB && body.y <= bottom * SUB;
}

export const boss = defineKind({
  template: { art: 'smalls:touraco/small/idle/0', turned: true },
  schema: z
    .strictObject({ species: choice('species', 'touraco', 'Which boss'), level: FOE_LEVEL })
    .describe(
      'Bars the way at every height until it is beaten, in a battle that cannot be fled. In a Room it fights a duel first',
    ),
  state: z.strictObject({ kind: z.literal('Boss'), ...CHALLENGER, duel: Duel.optional() }),
  wakeTiles: () => WAKE_TILES,
  spawn(placed, { ground, castFoe }) {
    const person = personAt(placed, ground, 'roam' as const);
    const { arena } = duelSite(ground.level, placed);
    return {
      kind: 'Boss' as const,
      ...person,
      foes: [castFoe(placed.properties.species, placed.properties.level)],
      ...(arena && { duel: newDuel(person, arena) }),
    };
  },
  step(self, placed, world) {
    const { id, flipped } = placed;
    const { duel } = self;
    const bars = (): boolean => isOnHisFloor(self, world) && barsTheWay(self, flipped ? 1 : -1, BOSS_REACH, world);
    const arena = duel && duelSite(world.level, placed).arena;
    if (arena && !isOver(duel)) {
      if (duel.stage === 'waiting') bars();
      return stepDuel(boutOf(id, duel, arena, world));
    }
    if (duel) fountain.step?.(duel.fountain, { ...placed, properties: {} }, world);
    stepChallenger(self, id, 'boss', bars(), world, duel && advantageOf(duel));
  },
});
