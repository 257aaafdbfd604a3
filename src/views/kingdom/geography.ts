export type Spot = readonly [x: number, y: number];

/** The castle's door, then a bend and a stop for each morning. The map's picture is drawn from the same points. */
// prettier-ignore
const WAYPOINTS: readonly Spot[] = [
  [158, 138],
  [160, 154], [144, 176],
  [150, 206], [180, 222],
  [210, 212], [216, 184],
  [240, 168], [254, 140],
  [270, 166], [298, 172],
  [326, 166], [344, 142],
  [356, 176], [340, 214],
  [362, 232], [392, 226],
  [418, 230], [444, 218],
  [478, 214], [492, 186],
  [462, 176], [430, 156],
  [466, 144], [474, 118],
];
const SAMPLES = 24;

function curve(leg: number, share: number): Spot {
  const along = (axis: 0 | 1): number => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map(
      (step) => WAYPOINTS[Math.max(0, Math.min(WAYPOINTS.length - 1, leg + step))]?.[axis],
    );
    return b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2;
  };
  return [along(0), along(1)];
}

/** A point of the road. Whole numbers are the stops, from 0; the castle is at -1. */
export function roadAt(place: number): Spot {
  const legs = (place + 1) * 2;
  const [x, y] = curve(Math.floor(legs), legs % 1);
  return [Math.round(x), Math.round(y)];
}

export const STOPS: readonly Spot[] = WAYPOINTS.filter((_, index) => index > 0 && index % 2 === 0);
export const ROAD: readonly Spot[] = Array.from({ length: STOPS.length * 2 * SAMPLES + 1 }, (_, index) =>
  roadAt(index / (2 * SAMPLES) - 1),
);
