import { limited } from '../endings/painting';
import { loop, times, type Animation, type Pack } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { ROOM } from '../rooms/materials';

/** Leaves room in an indexed PNG for the props' colours. */
const MOST_COLOURS = 210;

export interface StopArt {
  paintings: Record<string, Sheet>;
  props: Record<string, Sheet | Animation>;
}

/** Turning rays, which make a small prize stand out from any painting. */
function shine(): Animation {
  return loop(
    6,
    times(4, (frame) =>
      Sheet.of(44, 44, (x, y) => {
        const out = Math.hypot(x - 21.5, y - 21.5);
        const ray = Math.sin(Math.atan2(y - 21.5, x - 21.5) * 8 - (frame * Math.PI) / 2);
        return out < 13 ? WHITE : out < 16 + ray * 6 ? RAMPS.gold[out < 16 ? 4 : 3] : null;
      }),
    ),
  );
}

/** A stop's paintings lie in one atlas, so they are limited together, to one palette. */
export function packOfStop({ paintings, props }: StopArt): Pack {
  const named = Object.entries(paintings);
  const strip = new Sheet(ROOM.w, ROOM.h * named.length);
  named.forEach(([, painting], i) => strip.stamp(painting, 0, i * ROOM.h));
  const shared = limited(strip, MOST_COLOURS);
  const rooms = named.map(([name], i) => [name, shared.crop(0, i * ROOM.h, ROOM.w, ROOM.h)] as const);
  return { sprites: { ...Object.fromEntries(rooms), ...props, shine: shine() } };
}
