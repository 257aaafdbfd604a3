// What a home screen shows. `assets/app` is copied to the top of the site as it is.
import { zoomed } from '../lib/contact-sheet';
import type { Pack } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { crownedLoaf } from '../rooms/logo';

const RAYS = 16;
const { blue } = RAMPS;

/** The crowned loaf before a sunburst, on a square of this many of its pixels. */
function badge(side: number): Sheet {
  const middle = (side - 1) / 2;
  const sky = Sheet.of(side, side, (x, y) => {
    const ray = Math.round((Math.atan2(y - middle, x - middle) / (2 * Math.PI)) * RAYS);
    const isNear = Math.hypot(x - middle, y - middle) < 19;
    return blue[(ray % 2 === 0 ? 2 : 1) + (isNear ? 1 : 0)]!;
  });
  const loaf = crownedLoaf();
  return sky.stamp(loaf, (side - loaf.w) / 2, (side - loaf.h) / 2 - 1);
}

/** Whole pixels, with what does not fit trimmed from the edges. */
function icon(size: number, zoom: number): Sheet {
  const side = 2 * Math.ceil(size / zoom / 2);
  const trim = (side * zoom - size) / 2;
  return zoomed(badge(side), zoom).crop(trim, trim, size, size);
}

export default function draw(): Pack {
  return {
    images: {
      'app/apple-touch-icon': icon(180, 4),
      'app/icon-192': icon(192, 5),
      'app/icon-512': icon(512, 13),
      // A launcher may cut all but the middle four fifths away.
      'app/icon-maskable': icon(512, 9),
    },
  };
}
