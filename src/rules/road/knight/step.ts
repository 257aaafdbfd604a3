import { isWithin } from '../space';
import { POTIONS } from '../tuning';
import type { World } from '../world';
import { NO_INPUT } from './body';
import { meetHazards, mindTheEdge } from './hazards';
import { moveBody, rememberJump } from './move';
import { smashWalls, swing } from './sword';
import { rememberThrust } from './thrust';

/** Room to turn, to strike and to jump on the spot. */
const SHELTER = { across: 24, down: 72 };

/** Presses count even while the road is frozen by a hit. */
export function rememberPresses({ knight, input, content }: World): void {
  if (input.jump) rememberJump(knight.body, content.feel);
  if (!input.attack) return;
  knight.swingBufferTicks = content.feel.bufferTicks;
  rememberThrust(knight.body, content.feel);
}

/** A little hop that he did not ask for. It is over before a late or an early jump would be forgotten. */
function hiccup({ knight, content: { hiccups }, events }: World): void {
  if (knight.hiccupTicks === 0 || --knight.hiccupTicks === 0 || knight.hiccupTicks % hiccups.everyTicks !== 0) return;
  events.push({ type: 'hiccuped' });
  if (!knight.body.grounded) return;
  knight.body.vy = -hiccups.lift;
  knight.body.grounded = false;
}

export function stepKnight(world: World): void {
  const { road, knight, ground, content, events } = world;
  knight.sheltered &&= isWithin(road.haven, knight.body, SHELTER.across, SHELTER.down);
  if (knight.safeTicks > 0 && !knight.sheltered) knight.safeTicks--;
  for (const potion of POTIONS) if (knight.potionTicks[potion] > 0) knight.potionTicks[potion]--;

  const stunned = knight.stunTicks > 0;
  if (stunned) knight.stunTicks--;
  const legs = {
    feel: content.feel,
    secondJump: knight.talent === 'secondJump',
    fast: knight.potionTicks.speedPotion > 0,
  };
  moveBody(knight.body, mindTheEdge(world, stunned ? NO_INPUT : world.input), ground, legs, events);
  hiccup(world);
  swing(world);
  smashWalls(world);
  meetHazards(world);
}
