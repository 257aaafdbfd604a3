import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { shifted, turned, type Figure } from './figure';
import * as part from './knight-parts';
import { frame, posed, type Pose } from './knight-pose';

const { blue, gold } = RAMPS;

/** How far the ground falls with each pixel ahead of him. */
export const TILTS = { steepUp: -1, up: -0.5, level: 0, down: 0.5, steepDown: 1 };

const PLUNGED = grid(`
  ..Gg... ..ed... ..ed... ..ed... GYYGGgh ..w43.. ..w43.. ..w43.. ..w43.. ..w43.. ..w43.. ..w43.. ..w43.. ..w43..
  ..w43.. ...w...`);

/** Both hands on the hilt and his knees drawn up. The point stays where it is, and `sink` lets him down on to it. */
function plunging(sink: number, pose: Pose): Figure {
  const figure = posed({
    below: 12,
    eyes: 'keen',
    body: [-1, sink - 3],
    head: [1, 1],
    feet: [
      [-8, sink - 4],
      [5, sink - 4],
    ],
    near: [-1, -4 - sink],
    far: [4, -5 - sink],
    sword: null,
    ...pose,
  });
  return figure.edged(PLUNGED, [-2, -8]).edged(grid('4444 3332'), [-1, -7]);
}

/** Air torn by the point. */
function rush(i: number): Sheet {
  const lines = new Sheet(8, 14);
  lines.line([7, 13], [4, 8], WHITE).line([4, 8], [3, 4 + (i % 2) * 2], blue[4]);
  return new Sheet(17, 14).stamp(lines.fill(0, (i * 3) % 6, 1, 4, blue[4]), 0, 0).stamp(lines.flipped(), 9, 0);
}

function cling(): Animation {
  return loop(
    10,
    times(4, (i) =>
      frame({
        below: 4,
        eyes: 'up',
        body: [3, -1],
        head: [1, 0],
        feet: [
          [-6, -3 + (i % 2)],
          [-3, 1 - (i % 2)],
        ],
        near: [-9, -18 + (i >> 1)],
        far: [7, -7],
        sword: 1,
        lift: 0.9,
        phase: i / 4,
      }),
    ),
  );
}

/** For signs and the picture book, where there is no wall to show what he holds. */
function onIvy(): Animation {
  const leaf = grid('.MML. MLLLl .Lll. ..k..');
  const wall = new Sheet(7, 36).fill(1, 1, 5, 34, RAMPS.leaf[1]);
  times(9, (i) => wall.stamp(leaf, (i % 2) * 2, i * 4));
  const { fps, frames } = cling();
  return loop(
    fps,
    frames.map((figure) => new Sheet(figure.w, figure.h).stamp(wall.outline(), 15, 13).stamp(figure, 0, 0)),
  );
}

/** A push with both legs, and a somersault. */
function kick(): Animation {
  const push = frame({
    below: 6,
    eyes: 'keen',
    body: [2, -2],
    head: [2, 0],
    feet: [
      [-8, 0],
      [-4, 1],
    ],
    near: [-8, -7],
    far: [8, -13],
    sword: 1,
    lift: -0.5,
  });
  const ball = frame({
    below: 6,
    eyes: 'shut',
    head: [1, 3],
    feet: [
      [-2, -3],
      [3, -4],
    ],
    near: [0, -7],
    far: [6, -8],
    sword: 1,
    lift: -0.7,
  }).crop(12, 19, 32, 32);
  const spun = (quarters: number): Sheet => new Sheet(push.w, push.h).stamp(turned(ball, quarters), 12, 19);
  return once(24, [push, push, ...[1, 2, 3, 4].map(spun)]);
}

/** His shield, face down like a dish, with its nose turned up. Its middle touches the ground at (14, 16). */
function shield(fall: number, shine: number): Sheet {
  const angle = Math.atan(fall);
  return Sheet.of(28, 28, (x, y) => {
    const [u, v] = [x + 0.5 - 14, y + 0.5 - 16];
    const along = u * Math.cos(angle) + v * Math.sin(angle);
    const up = u * Math.sin(angle) - v * Math.cos(angle);
    const rim = 5 + Math.max(0, along - 7) * 0.5;
    if (Math.abs(along) > 12 || up > rim || up < (Math.abs(along) / 12) ** 3 * 4) return null;
    if (up > rim - 1.6) return Math.abs(along - shine) < 2 ? gold[4] : gold[along > 6 ? 2 : 3];
    if (Math.abs(along) < 1.5) return gold[2];
    return blue[up > 1.4 ? 2 : 1];
  });
}

/** Crouched on his shield, upright whatever its tilt. */
function riding(fall: number, i: number, pose: Pose): Figure {
  const angle = Math.atan(fall);
  const onShield = (along: number): Point => [
    Math.round(along * Math.cos(angle) + 5 * Math.sin(angle)),
    Math.round(along * Math.sin(angle) - 5 * Math.cos(angle)),
  ];
  const [x, y] = onShield(0);
  return posed({
    below: 12,
    eyes: fall > 0 ? 'glad' : 'keen',
    body: [Math.round(x / 2), y + 1 + Math.round(Math.min(0, fall) * 3)],
    head: [2, 1 + (i >> 1)],
    feet: [shifted(onShield(-5), -2, 0), shifted(onShield(4), -2, 0)],
    near: [-10, -10 - Math.round(fall * 2) - (i % 2)],
    far: [8, -9 + Math.round(fall)],
    sword: fall > 0 ? 2 : 1,
    lift: 0.1 + fall * 0.5,
    phase: i / 4,
    ...pose,
  }).edged(shield(fall, 9 - i * 6), [-14, -15]);
}

function ridingSwing(fall: number): Animation {
  return once(
    15,
    times(3, (i) =>
      riding(fall, 0, { eyes: 'keen', sword: i ? 3 : 2, far: [8, -10] })
        .glow(part.smear(i), [0, -26])
        .drawn(),
    ),
  );
}

/** The down-thrust, the ivy kick and the shield slide. */
export function moves(): Record<string, Animation> {
  const rides = Object.entries(TILTS).flatMap(([name, fall]): [string, Animation][] => [
    [
      `slide/${name}`,
      loop(
        16,
        times(4, (i) => riding(fall, i, {}).drawn()),
      ),
    ],
    [`slideAttack/${name}`, ridingSwing(fall)],
  ]);
  return {
    thrust: loop(
      16,
      times(4, (i) =>
        plunging(0, { lift: 1, phase: i / 4 })
          .glow(rush(i), [-7, -3])
          .drawn(),
      ),
    ),
    thrustRise: loop(
      12,
      times(3, (i) => plunging(-1, { lift: -0.9, phase: i / 3 }).drawn()),
    ),
    thrustBounce: once(15, [
      plunging(3, { eyes: 'shut', head: [1, 3], lift: 0.3 }).drawn(),
      plunging(-3, { eyes: 'glad', head: [1, -1], lift: -1.3 }).drawn(),
      plunging(-2, { eyes: 'glad', head: [1, 0], lift: -1.1, phase: 0.3 }).drawn(),
    ]),
    cling: cling(),
    onIvy: onIvy(),
    kick: kick(),
    ...Object.fromEntries(rides),
  };
}
