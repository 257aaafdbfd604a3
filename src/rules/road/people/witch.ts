import { z } from 'zod';
import { isWall, type Ground } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { knightArea } from '../knight/knight';
import type { Placed } from '../level';
import { castSpell, hex } from '../loose/spells';
import { count, flag } from '../properties';
import { CELL, cellOf, opposite, overlaps, standing, SUB, type Area } from '../space';
import { sharesRoom } from '../things/room';
import { takeLoose, type World } from '../world';
import {
  beat,
  BEATEN_MODES,
  enter,
  PERSON,
  personAt,
  stepHelpless,
  struckBy,
  touchesKnight,
  type Person,
} from './person';

const schema = z
  .strictObject({
    range: count(7, 1, 12, 'How many tiles she sees, unless a wall is nearer'),
    warningTicks: count(42, 1, 600, 'How long her staff glows before the spell'),
    spellSpeed: count(9, 1, 24, 'In tiles a second'),
    restTicks: count(55, 1, 600, 'How long she rests after a spell'),
    fierce: flag('Dressed in red: a third less warning, half the rest, and a spell half as fast again'),
    turnTicks: count(0, 0, 3600, 'She looks the other way this often; 0 for never'),
    drop: count(4, 0, 99, 'The coins that she drops when beaten'),
  })
  .describe('Stands still. Her touch, or a spell cast at what she sees, turns coins into frogs');

const state = z.strictObject({
  kind: z.literal('Witch'),
  ...PERSON,
  mode: z.enum(['watch', 'warn', 'cast', 'cackle', ...BEATEN_MODES]),
});
type Witch = z.infer<typeof state>;

const SIZE = { width: 10, height: 21 };
const VIEW_HEIGHT = 26 * SUB;
const STAFF_HEIGHT = 11 * SUB;

/** What she sees: a band ahead of her, up to the first wall. */
export function witchView({ x, y, facing }: Person, range: number, ground: Ground): Area {
  let end = x + facing * range * CELL;
  for (let column = cellOf(x); column !== cellOf(end) + facing; column += facing) {
    if (!isWall(ground, column, cellOf(y - STAFF_HEIGHT))) continue;
    end = (facing > 0 ? column : column + 1) * CELL;
    break;
  }
  return { left: Math.min(x, end), right: Math.max(x, end), top: y - VIEW_HEIGHT, bottom: y };
}

export const witch = defineKind({
  template: { art: 'people:witch/idle/0', turned: true },
  schema,
  state,
  wakeTiles: ({ range }) => WAKE_TILES + range,
  spawn: (placed, { ground }) => ({ kind: 'Witch' as const, ...personAt(placed, ground, 'watch' as const) }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world)) return;
    const blow = takeLoose(world, ['returnedSpell'], standing(self, SIZE)) ? 'spell' : struckBy(self, SIZE, world);
    if (blow) return beat(self, placed, blow, world);
    if (touchesKnight(self, SIZE, world) && hex(world, self)) {
      enter(self, 'cackle');
      world.events.push({ type: 'laughed', id: placed.id });
    } else keepWatch(self, placed, world);
  },
});

function paceOf(set: z.infer<typeof schema>): Record<'warningTicks' | 'spellSpeed' | 'restTicks', number> {
  if (!set.fierce) return set;
  return {
    warningTicks: Math.ceil((set.warningTicks * 2) / 3),
    spellSpeed: Math.ceil((set.spellSpeed * 3) / 2),
    restTicks: Math.ceil(set.restTicks / 2),
  };
}

function keepWatch(self: Witch, { id, properties }: Placed<z.infer<typeof schema>>, world: World): void {
  const { range, turnTicks } = properties;
  const { warningTicks, spellSpeed, restTicks } = paceOf(properties);
  if (self.mode === 'watch') {
    if (overlaps(witchView(self, range, world.ground), knightArea(world.knight)) && sharesRoom(self, world)) {
      enter(self, 'warn');
      world.events.push({ type: 'warned', id });
    } else if (turnTicks > 0 && self.ticks % turnTicks === 0) self.facing = opposite(self.facing);
  } else if (self.mode === 'warn') {
    if (self.ticks < warningTicks) return;
    enter(self, 'cast');
    castSpell(world, { x: self.x + self.facing * 8 * SUB, y: self.y - STAFF_HEIGHT }, self.facing, spellSpeed, range);
    world.events.push({ type: 'spellCast', id });
  } else if (self.ticks >= restTicks) enter(self, 'watch');
}
