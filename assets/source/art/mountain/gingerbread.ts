// The last morning walks through the whole kingdom again, baked by the bakers from the other regions' own pictures.
import { loop, type Animation } from '../lib/pack';
import { RAMPS, tone, type Colour } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { frogKing } from '../marsh/witchery';
import { witchHut } from '../marsh/buildings';
import { giantMushroom } from '../marsh/wild';
import { sheep } from '../meadow/farm';
import { castleGate } from '../meadow/royal';
import { oakSmall } from '../meadow/trees';
import { clockTower, townGate } from '../town/buildings';
import { fruitStall } from '../town/market';
import { iced, PINK, sprinkled } from './pantry';

const { amber, blue, cream, earth, gold, leaf, plum, red, teal } = RAMPS;
const GINGER = [earth[1], earth[1], earth[2], amber[1], amber[2], amber[2], amber[3], amber[4], cream[4]];
/** Colours that become sweets, shade for shade. All the rest is biscuit. */
const SWEETS = [
  [red, PINK],
  [plum, PINK],
  [blue, teal],
  [leaf, teal],
  [gold, gold],
] as const;

function baked(colour: Colour): Colour {
  for (const [from, to] of SWEETS)
    if (from.some((shade) => shade === colour)) return to[from.findIndex((shade) => shade === colour)]!;
  const [r, g, b] = [0, 2, 4].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return tone(GINGER, 0.3 * r! + 0.59 * g! + 0.11 * b!);
}

const bake = (sheet: Sheet): Sheet => iced(sheet.map(baked), 3, 4);
const bakeEach = ({ fps, frames }: Animation): Animation =>
  loop(
    fps,
    frames.map((frame) => frame.map(baked)),
  );

export const gingerCastle = (): Sheet => bake(castleGate());
export const gingerOak = (): Sheet => sprinkled(bake(oakSmall()), teal[3]);
export const gingerSheep = (): Animation => bakeEach(sheep());
export const gingerGate = (): Animation => bakeEach(townGate());
export const gingerClock = (): Animation => bakeEach(clockTower());
export const gingerStall = (): Sheet => bake(fruitStall());
export const gingerHut = (): Animation => bakeEach(witchHut());
export const gingerMushroom = (): Animation => bakeEach(giantMushroom());
export const gingerFrog = (): Sheet => bake(frogKing());
