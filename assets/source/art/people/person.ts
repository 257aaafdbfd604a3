import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import type { Sheet, Point } from '../lib/sheet';
import { Figure, shifted, type Cloth, type Feet, type Legwear } from './figure';
import { REEL, RUN, STANDING } from './gait';
import { DROP } from './props';

export interface Person<Face extends string> {
  canvas: readonly [w: number, h: number];
  heads: Record<Face, Sheet>;
  headAt: Point;
  torso: Sheet;
  torsoAt: Point;
  shoulders: readonly [near: Point, far: Point];
  sleeve: Cloth;
  hand: Sheet;
  legwear: Legwear;
}

/** Draws something at a hand. */
export type Held = (figure: Figure, hand: Point) => unknown;

export interface Pose<Face extends string> {
  face: Face;
  /** Hands move with the body; one that is left out is hidden. */
  near?: Point;
  far?: Point;
  feet?: Feet;
  body?: Point;
  head?: Point;
  torso?: Sheet;
  nearHolds?: Held;
  farHolds?: Held;
}

export const holding =
  (thing: Sheet, dx: number, dy: number): Held =>
  (figure, hand) =>
    figure.edged(thing, shifted(hand, dx, dy));

/** One head for each face, which is stamped on at `at`. */
export function withFaces<Face extends string>(
  head: Sheet,
  at: Point,
  faces: Record<Face, string>,
): Record<Face, Sheet> {
  const heads = Object.entries<string>(faces).map(([name, face]) => [
    name,
    head.crop(0, 0, head.w, head.h + 2).stamp(grid(face), ...at),
  ]);
  return Object.fromEntries(heads) as Record<Face, Sheet>;
}

export function posed<Face extends string>(person: Person<Face>, pose: Pose<NoInfer<Face>>): Figure {
  const { body = [0, 0], head = [0, 0], feet = STANDING, torso = person.torso } = pose;
  const on = (point: Point): Point => shifted(point, ...body);
  const figure = new Figure(...person.canvas);
  const grip = (hand: Point, held?: Held): void => {
    held?.(figure, on(hand));
    figure.put(person.hand, on(hand));
  };
  if (pose.far) figure.limb(person.sleeve, on(person.shoulders[1]), on(pose.far));
  figure
    .legs(person.legwear, on([0, -5]), feet)
    .put(torso, on(shifted(person.torsoAt, (person.torso.w - torso.w) / 2, 0)))
    .put(person.heads[pose.face], on(shifted(person.headAt, ...head)));
  if (pose.far) grip(pose.far, pose.farHolds);
  if (pose.near) {
    figure.limb(person.sleeve, on(person.shoulders[0]), on(pose.near));
    grip(pose.near, pose.nearHolds);
  }
  return figure;
}

/** An animation with one pose for each of `steps`. */
export function acted<Face extends string, Step>(
  person: Person<Face>,
  steps: readonly Step[],
  pose: (step: Step, i: number) => Pose<NoInfer<Face>>,
): Sheet[] {
  return steps.map((step, i) => posed(person, pose(step, i)).drawn());
}

/** Sat on the ground with a reeling head. */
export function dizzy<Face extends string>(person: Person<Face | 'dazed'>): Animation {
  return loop(
    7,
    acted(person, REEL, ([x, y]) => ({
      face: 'dazed',
      body: [-1, 3],
      head: [x, y],
      feet: [
        [3, 0],
        [7, -y],
      ],
      near: [-8, -5],
      far: [7, -8 + x],
    })),
  );
}

/** Running off with both hands in the air. */
export function fleeing<Face extends string>(person: Person<Face | 'scared'>): Animation {
  return loop(
    20,
    RUN.map(({ feet, bob, swing }, i) => {
      const flail = Math.round(swing * 2);
      return posed(person, {
        face: 'scared',
        feet,
        body: [0, bob],
        head: [-1, 0],
        near: [-10, -13 + flail],
        far: [9, -13 - flail],
      })
        .glow(DROP, [-11 - (i % 4), -23 + (i % 4)])
        .drawn();
    }),
  );
}
