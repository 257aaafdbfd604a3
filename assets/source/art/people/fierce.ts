import type { Animation } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { vendor } from './vendor';
import { witch } from './witch';

type Animations = Record<string, Animation>;

/** The same animations with two ramps changed for each other. */
function swapped(animations: Animations, one: Ramp, other: Ramp): Animations {
  const swap = (colour: string): string => other[one.indexOf(colour)] ?? one[other.indexOf(colour)] ?? colour;
  return Object.fromEntries(
    Object.entries(animations).map(([name, animation]) => [
      name,
      { ...animation, frames: animation.frames.map((frame) => frame.map(swap)) },
    ]),
  );
}

/** The pushier vendor and the faster witch. */
export const fierce = (): Record<string, Animations> => ({
  vendor: swapped(vendor(), RAMPS.red, RAMPS.blue),
  witch: swapped(witch(), RAMPS.plum, RAMPS.red),
});
