// How people fell each other. What hits someone only marks him, and he answers it in his own next step.
import { at } from '../../common/lists';
import { CELL, opposite, overlaps, standing, type Area, type Facing, type Point } from '../space';
import type { World } from '../world';
import type { Missile } from './events';

export interface Bystander extends Point {
  kind: string;
  mode: string;
  facing: Facing;
  felled?: Missile;
}

/** Who can be felled, and what passes each by. Bakers and witches duck their own kind's, and a baker sees to batted bread himself. */
const DUCKS: Readonly<Record<string, readonly Missile[]>> = {
  Beggar: [],
  Vendor: [],
  Witch: ['straySpell'],
  Baker: ['strayBread', 'bread'],
  Goose: ['goose'],
  Magpie: [],
  TaxCollector: [],
  Pickpocket: [],
  BroomWitch: ['straySpell'],
  PiggyBank: [],
  Apprentice: [],
};
const OUT_OF_THE_WAY = new Set(['dizzy', 'flee', 'gone', 'thanks', 'point', 'frog', 'sulk']);
const BODY = { width: 12, height: 20 };
const STRIP = 2 * CELL;
const STRIPS = 64;

// Those who are awake, chained by the strip that they stand in. It is filled again in each tick that asks.
const firstIn = new Int32Array(STRIPS);
const nextAfter: number[] = [];
let filedFor: World | undefined;

function stripAt(x: number): number {
  return Math.floor(x / STRIP);
}

function file(world: World): void {
  const { awake, actors } = world;
  filedFor = world;
  firstIn.fill(-1);
  for (let index = 0; index < awake.length; index++) {
    const one = at(actors, at(awake, index));
    nextAfter[index] = -1;
    if (!(one.kind in DUCKS)) continue;
    const strip = stripAt((one as Bystander).x) & (STRIPS - 1);
    nextAfter[index] = at(firstIn, strip);
    firstIn[strip] = index;
  }
}

/** Fells all in an area but `self`, by something that goes `way`. Returns true if there was anyone. */
export function fellAllIn(world: World, area: Area, by: Missile, way: Facing, self?: object): boolean {
  if (filedFor !== world) file(world);
  let hasFelled = false;
  for (let strip = stripAt(area.left - CELL); strip <= stripAt(area.right + CELL); strip++) {
    for (let index = at(firstIn, strip & (STRIPS - 1)); index >= 0; index = at(nextAfter, index)) {
      const one = at(world.actors, at(world.awake, index)) as Bystander;
      if (one === self || one.felled || OUT_OF_THE_WAY.has(one.mode) || DUCKS[one.kind]?.includes(by)) continue;
      if (!overlaps(area, standing(one, BODY))) continue;
      one.felled = by;
      one.facing = opposite(way);
      hasFelled = true;
    }
  }
  return hasFelled;
}
