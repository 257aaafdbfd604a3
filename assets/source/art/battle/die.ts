import { glint } from '../effects/shapes';
import { loop, times } from '../lib/pack';
import { INK, RAMPS, tone, WHITE, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { TURN } from './light';

type Vector = readonly [x: number, y: number, z: number];

const SIDE = 34;
const PHI = (1 + Math.sqrt(5)) / 2;
const CORNERS = [-1, 1].flatMap((a) =>
  [-PHI, PHI].flatMap((b): Vector[] => [
    [0, a, b],
    [a, b, 0],
    [b, 0, a],
  ]),
);
const joined = (a: Vector, b: Vector): boolean =>
  Math.abs(Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) - 2) < 0.01;
const FACES = CORNERS.flatMap((a, i) =>
  CORNERS.slice(i + 1).flatMap((b, j) =>
    CORNERS.slice(i + j + 2)
      .filter((c) => joined(a, b) && joined(b, c) && joined(a, c))
      .map((c) => [a, b, c]),
  ),
);

/** Turns about the z axis, then passes each axis on to the next, so that three calls turn about all three. */
function turn([x, y, z]: Vector, angle: number): Vector {
  return [x * Math.sin(angle) + y * Math.cos(angle), z, x * Math.cos(angle) - y * Math.sin(angle)];
}

/** Turns about z, x and y. */
const oriented = (corner: Vector, angles: Vector): Vector => angles.reduce(turn, corner);

/** Brings a face to the front, point up. */
const AT_REST: Vector = [TURN / 4, -Math.atan(1 / PHI ** 2), 0];

/** `swelling` enlarges the front face, as a close lens would, to make room for the number. */
function die(ramp: Ramp, tumble: Vector, swelling: number): Sheet {
  const sheet = new Sheet(SIDE, SIDE);
  const project = ([x, y, z]: Vector): Point => {
    const scale = 8.9 * (z > 1.4 ? swelling : 1);
    return [SIDE / 2 + x * scale, SIDE / 2 + y * scale];
  };
  const seen = FACES.map((face) => {
    const corners = face.map((corner) => oriented(oriented(corner, AT_REST), tumble));
    const facing = (k: 0 | 1 | 2): number => corners.reduce((sum, corner) => sum + corner[k], 0) / 4.53;
    return {
      points: corners.map(project),
      front: facing(2),
      light: 0.3 - 0.4 * facing(0) - 0.5 * facing(1) + 0.2 * facing(2),
    };
  }).filter(({ front }) => front > 0.02);
  for (const { points, light } of seen) sheet.polygon(points, tone(ramp, light));
  for (const { points, light, front } of seen.sort((a, b) => a.front - b.front)) {
    const edge = front > 0.9 ? ramp[4] : tone(ramp, light + 0.22);
    const pixels = points.map(([x, y]): Point => [x - 0.5, y - 0.5]);
    pixels.forEach((point, i) => sheet.line(point, pixels[(i + 1) % 3]!, (x, y) => sheet.get(x, y) && edge));
  }
  return sheet.outline();
}

const resting = (ramp: Ramp): Sheet => die(ramp, [0, 0, 0], 1.34);

function cracked(sheet: Sheet): Sheet {
  const cracks: Point[][] = [
    [
      [25, 6],
      [22, 9],
      [25, 12],
      [23, 14],
    ],
    [
      [25, 12],
      [30, 15],
    ],
    [
      [10, 30],
      [13, 27],
      [10, 25],
      [11, 22],
    ],
    [
      [13, 27],
      [18, 29],
      [20, 27],
    ],
  ];
  for (const crack of cracks) crack.slice(1).forEach((point, i) => sheet.line(crack[i]!, point, INK));
  return sheet;
}

const { blue, gold, steel } = RAMPS;

export const DIE = {
  'die/roll': loop(
    18,
    times(8, (i) =>
      die(blue, [0.3 + (i * TURN) / 24, 0.5 * Math.sin((i * TURN) / 8), 0.5 * Math.cos((i * TURN) / 8)], 1),
    ),
  ),
  'die/face': resting(blue),
  'die/great': glint(glint(resting(gold), [29, 6], 4, gold[4], WHITE), [5, 29], 3, gold[4], WHITE),
  'die/awful': cracked(resting(steel)),
};
