// What the stops in the open share: grass, clouds, and the summit that the children are walking to.
import { peak, swell } from '../kingdom/relief';
import { mixed, washed } from '../endings/painting';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, tone, type Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { stand } from '../rooms/light';
import { ROOM } from '../rooms/materials';
import { FLOWERS, TUFT } from '../rooms/outdoors';
import { heapedClouds } from '../terrain/distance';
import { foliage } from '../terrain/foliage';
import { beads, points } from '../terrain/sketch';

const { cloud, far, leaf, night, rose } = RAMPS;

/** The same three peaks at every stop, so that a child knows them again. `air` is the colour that distance gives. */
export function farSummit(room: Sheet, [x, top]: Point, foot: number, air: Colour, haziness = 0.2): Sheet {
  const tall = foot - top;
  const range = new Sheet(ROOM.w, ROOM.h);
  for (const [across, drop, half] of beads('-0.62,0.46,0.7 0.66,0.36,0.8 0,0,0.72')) {
    peak(range, {
      x: Math.round(x + across * tall),
      top: Math.round(top + drop * tall),
      foot,
      half: Math.round(half * tall),
      summit: drop === 0 ? 4 : 0,
      rock: far.slice(0, 4),
      snow: [cloud[1], rose[4], cloud[4]],
    });
  }
  return room.stamp(washed(range, air, haziness), 0, 0);
}

/** Heaped clouds, standing at `x,y x,y …`. */
export function fairClouds(room: Sheet, places: string, underside: Colour): Sheet {
  const heaps = Object.values(heapedClouds([underside, cloud[3], cloud[2], cloud[3], cloud[4]]));
  points(places).forEach(([x, y], i) => stand(room, heaps[i % heaps.length]!, x, y));
  return room;
}

/** A field from `top` down, lightest far away. `tones` run from dark to light. */
export function grassland(top: number, tones: readonly Colour[]): Sheet {
  const field = Sheet.of(ROOM.w, ROOM.h, (x, y) => {
    const depth = y - top + swell(x / 70, top) * 7;
    if (depth < 0) return null;
    const blade = noise(x, 5) * Math.min(5, depth / 18);
    const patch = swell(x / 52, Math.log(depth + blade + 24) * 11) - 0.5;
    return tone(tones, 0.92 - Math.sqrt(depth / 300) + patch * 0.3);
  });
  for (let i = 0; i < 230; i++) {
    const [x, y] = [noise(i, 31) * ROOM.w, top + 12 + noise(i, 32) * (ROOM.h - top - 16)];
    const shade = tones.indexOf(field.get(x, y)!);
    const blades = tones[shade > 1 ? shade - 1 : shade + 1];
    field.stamp(
      TUFT.map(() => blades),
      x,
      y,
    );
  }
  return field;
}

/** Clumps of flowers about `x,y x,y …`. */
export function flowerBeds(room: Sheet, places: string): Sheet {
  points(places).forEach(([x, y], bed) => {
    for (let i = 0; i < 5; i++)
      room.stamp(FLOWERS[bed % FLOWERS.length]!, x + (noise(i, x) - 0.5) * 30, y + (noise(y, i) - 0.5) * 11);
  });
  return room;
}

/** Paint that darkens what is already there, whatever its colour. */
export function shading(room: Sheet, share = 0.25): (x: number, y: number) => Colour | null {
  return (x, y) => {
    const under = room.get(x, y);
    return under && mixed(under, night[2], share);
  };
}

/** Stands a thing, with its shadow, at each of `x,y x,y …`. */
export function plant(room: Sheet, thing: Sheet, places: string): Sheet {
  for (const [x, y] of points(places))
    stand(room.ellipse(x + 3, y - 1, thing.w * 0.46, 2 + thing.w / 28, shading(room)), thing, x, y);
  return room;
}

/** Dark leaves in the two near corners, which give a wide view its depth. */
export function nearLeaves(room: Sheet, ramp: readonly Colour[] = leaf): Sheet {
  const boughs = times(7, (i) => [i * 24, 34 + i * i * 1.3 + noise(i, 4) * 14, 32 - i * 2] as const);
  const thicket = foliage(
    new Sheet(180, 90),
    [...boughs, ...beads('14,78,28 62,88,26')],
    [ramp[0]!, ...ramp.slice(0, 4)],
  );
  return room.stamp(thicket, 0, ROOM.h - 90).stamp(thicket.flipped(), ROOM.w - 180, ROOM.h - 80);
}

/** A bowl of woven stalks, to be drawn in front of what lies in it. */
export function wovenNest(w: number, h: number, stalks: readonly Colour[]): Sheet {
  const bowl = new Sheet(w - 2, h - 2).ellipse(w / 2 - 1, 3, w / 2 - 3, h - 5, (_, y) => (y > 2 ? stalks[1] : null));
  for (let i = 0; i < w * 1.3; i++) {
    const down = 1 - i / (w * 1.3);
    const [x, y] = [w / 2 - 1 + (noise(i, w) - 0.5) * (w - 10) * Math.sqrt(1 - down * down), 3 + down * (h - 7)];
    const lean = (noise(w, i) - 0.5) * 4;
    bowl.line([x - 4, y - lean], [x + 4, y + lean], stalks[(down > 0.55 ? 1 : 2) + (i % 3)]);
  }
  return bowl.outline(stalks[0]);
}
