import { z } from 'zod';
import { Block } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { knightArea } from '../knight/knight';
import { bowlsOver, swordHits } from '../knight/sword';
import { dropCoins } from '../loose/coins';
import { count, oneOf } from '../properties';
import { overlaps, type Area } from '../space';
import type { World } from '../world';
import { cellArea, topRow, writeCells } from './cells';

function hasFeetOn({ knight }: World, area: Area): boolean {
  return knight.body.y === area.top && overlaps({ ...knightArea(knight), bottom: area.top + 1 }, area);
}

function wasThrownBy(world: World, area: Area): boolean {
  return hasFeetOn(world, area) && world.events.some(({ type }) => type === 'sprung');
}

export const spring = defineKind({
  template: { tiles: [2, 1] },
  schema: z
    .strictObject({
      look: oneOf(['haystack', 'awning', 'mushroom', 'dough'], 'What it looks like'),
      tiles: count(6, 2, 14, 'The highest ledge, above its top, that it throws him on to. Holding Jump adds one'),
    })
    .describe('A rectangle whose top throws the knight up. From the side and below he passes through'),
  state: z.strictObject({ kind: z.literal('Spring') }),
  wakeTiles: () => 1,
  cells: (placed, changed, level) => writeCells(changed, level, topRow(placed), Block.spring + placed.properties.tiles),
  spawn: () => ({ kind: 'Spring' as const }),
  step(_, placed, world) {
    if (wasThrownBy(world, topRow(placed))) world.events.push({ type: 'springPressed', id: placed.id });
  },
});

export const crumble = defineKind({
  template: { tiles: [2, 1] },
  schema: z
    .strictObject({
      look: oneOf(['plank', 'lilyPad', 'biscuit'], 'What it looks like'),
      holdTicks: count(36, 6, 600, 'How long it shakes before it gives way'),
      returnTicks: count(150, 30, 3600, 'How long it stays away'),
    })
    .describe('A rectangle whose top holds the knight for a moment, gives way all at once, and comes back'),
  state: z.strictObject({ kind: z.literal('Crumble'), mode: z.enum(['whole', 'shaking', 'gone']), since: z.int() }),
  wakeTiles: () => WAKE_TILES,
  cells: (placed, changed, level) => writeCells(changed, level, topRow(placed), Block.crumble),
  spawn: () => ({ kind: 'Crumble' as const, mode: 'whole' as const, since: 0 }),
  step(self, placed, world) {
    const { road, level, knight, events } = world;
    const { id, properties } = placed;
    const ticks = road.tick - self.since;
    if (self.mode === 'whole' && knight.body.grounded && hasFeetOn(world, topRow(placed))) {
      self.mode = 'shaking';
      events.push({ type: 'warned', id });
    } else if (self.mode === 'shaking' && ticks >= properties.holdTicks) {
      self.mode = 'gone';
      writeCells(road.changedCells, level, topRow(placed));
      events.push({ type: 'gaveWay', id });
    } else if (self.mode === 'gone' && ticks >= properties.returnTicks) {
      self.mode = 'whole';
      writeCells(road.changedCells, level, topRow(placed), Block.crumble);
      events.push({ type: 'cameBack', id });
    } else return;
    self.since = road.tick;
  },
});

export const crate = defineKind({
  template: { tiles: [1, 1] },
  schema: z
    .strictObject({ coins: count(1, 0, 99, 'What it holds') })
    .describe('Solid until the knight strikes it, slides into it, bounces on it or butts it from below'),
  state: z.strictObject({ kind: z.literal('Crate'), broken: z.boolean() }),
  wakeTiles: () => 3,
  cells: (placed, changed, level) => writeCells(changed, level, cellArea(placed), Block.crate),
  spawn: () => ({ kind: 'Crate' as const, broken: false }),
  step(self, placed, world) {
    if (self.broken) return;
    const { road, level, knight, events } = world;
    const area = cellArea(placed);
    const butted =
      events.some(({ type }) => type === 'bumpedHead') &&
      overlaps(knightArea(knight), { ...area, bottom: area.bottom + 1 });
    // The sword dips below his feet, and must not break what he stands on.
    const struck = area.top < knight.body.y && (swordHits(world, area) || bowlsOver(world, area));
    if (!butted && !struck && !wasThrownBy(world, area)) return;
    self.broken = true;
    writeCells(road.changedCells, level, area);
    events.push({ type: 'crateBroken', id: placed.id });
    dropCoins(world, placed.properties.coins, { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 });
  },
});
