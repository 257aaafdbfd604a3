import { ROAD } from '../../../../src/content/road';
import { SUB, TICKS_A_SECOND } from '../../../../src/rules/road/space';
import { grid } from '../lib/grid';
import { loop, times } from '../lib/pack';
import { INK, RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { TILE } from './blob';
import { darker } from './materials';
import type { Tileset } from './tileset';

export interface Conveyor {
  /** A grid of 8×3 that repeats along the belt, its outer side up, running to the right. */
  belt: Sheet;
  frame: Ramp;
  /** The rim, its teeth, the disc and the hub. */
  wheel: readonly [Colour, Colour, Colour, Colour];
  arrow: readonly [shade: Colour, light: Colour];
}

export const CONVEYOR_COLOURS = { 'Carries right': RAMPS.gold[3], 'Carries left': RAMPS.blue[3] };

const FRAMES = 4;
const REPEAT = 8;
/** The belt moves as fast as what it carries. */
const FPS = (ROAD.feel.conveyorSpeed * TICKS_A_SECOND * FRAMES) / (SUB * REPEAT);
const ARROW = 'bbb... abbb.. .abbb. ..bbbb .bbba. bbba.. aaa...';
const END_RADIUS = 5;
const PARTS = { left: [true, false], middle: [false, false], right: [false, true], single: [true, true] } as const;

/** A cog, whose four teeth go a quarter of the way round in one loop. */
function wheel([rim, tooth, disc, hub]: Conveyor['wheel'], frame: number): Sheet {
  return Sheet.of(7, 7, (x, y) => {
    const far = Math.hypot(x - 3, y - 3);
    const turn = (Math.atan2(y - 3, x - 3) / (Math.PI / 2) - frame / FRAMES + 8.26) % 1;
    if (far > 2.5) return far > 3.4 ? null : turn < 0.5 ? tooth : rim;
    return far < 0.5 ? hub : x + y > 7 ? darker(disc) : disc;
  });
}

/** Running to the right: a belt round wheels, with an arrow between each two. */
function conveyor(look: Conveyor, [leftEnd, rightEnd]: readonly [boolean, boolean], frame: number): Sheet {
  const moved = (frame * REPEAT) / FRAMES;
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const across = Math.min(leftEnd ? x : TILE, rightEnd ? TILE - 1 - x : TILE);
    const down = Math.min(y, TILE - 1 - y);
    const corner = END_RADIUS - Math.hypot(END_RADIUS - across - 0.5, END_RADIUS - down - 0.5);
    const depth = Math.floor(across < END_RADIUS && down < END_RADIUS ? corner : Math.min(across, down));
    // Its feet fill the lower corners, so that it sits in a floor without a gap.
    if (depth < 0) return y < 8 ? null : INK;
    if (depth === 0) return INK;
    const thickness = y < 8 && down <= across ? 3 : 2;
    if (depth > thickness) return look.frame[depth === thickness + 1 && y < 8 ? 0 : 1];
    const along = down <= across ? (y < 8 ? x : -x) : x < 8 ? -y : y;
    return look.belt.get((along - moved + 4 * REPEAT) % REPEAT, depth - 1 + 3 - thickness);
  });
  const arrow = grid(ARROW, { a: look.arrow[0], b: look.arrow[1] });
  if (leftEnd && rightEnd) return sheet.stamp(arrow, 5, 5);
  if (!leftEnd) sheet.stamp(arrow, -3, 5);
  if (!rightEnd) sheet.stamp(arrow, TILE - 3, 5);
  return sheet.stamp(wheel(look.wheel, frame), 4 + Number(rightEnd), 5);
}

export function addConveyors(tiles: Tileset, look: Conveyor): void {
  for (const [colour, way] of ['right', 'left'].entries()) {
    const leftward = way === 'left';
    for (const [part, [leftEnd, rightEnd]] of Object.entries(PARTS)) {
      const frames = times(FRAMES, (frame) =>
        leftward ? conveyor(look, [rightEnd, leftEnd], frame).flipped() : conveyor(look, [leftEnd, rightEnd], frame),
      );
      const id = [0, 0, rightEnd ? 0 : colour + 1, 0, 0, 0, leftEnd ? 0 : colour + 1, 0];
      const wang = part === 'single' ? undefined : { set: 'Conveyor', id };
      tiles.add(`conveyor/${way}/${part}`, loop(FPS, frames), { type: 'conveyor', leftward, wang });
    }
  }
}
