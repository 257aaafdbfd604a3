// A pack once read: plain data, with every default filled in.
import { at } from '../common/lists';
import type { MorningRecord } from '../morning/record';

/** What a stop's map says of itself, so that a menu need not read the map. */
export interface MapFacts {
  title: Readonly<Record<string, string>>;
  region: string;
  /** The ids of its Secret objects. */
  secrets: readonly number[];
  /** The species of its last Boss. */
  boss?: string;
}

/** What the king and the baker say at a stop: he before his order, as he throws the purse and of a breakfast that he accepts. */
export type Line = 'opener' | 'sendOff' | 'greeting' | 'verdict';

/** A morning, or an errand beside one. */
export interface Stop extends MapFacts {
  /** Its map's name, under which its record and its ghost are stored. */
  id: string;
  file: string;
  /** Its place among the mornings, from 1. An errand has 0. */
  number: number;
  errand: boolean;
  /** The ids of the stops that must all be finished first. */
  after: readonly string[];
  /** A secret that must be found too, in the one stop that it comes after. */
  foundBy?: number;
  /** An errand's seconds to beat, the slowest first. */
  times: readonly number[];
  at?: readonly [x: number, y: number];
  /** What the team is raised to on setting out. Without it, the region says. */
  teamLevel?: number;
  /** Its verdict ends the story. */
  ending: boolean;
  /** Its own words, by language code. */
  lines?: Partial<Record<Line, Readonly<Record<string, string>>>>;
}

/** The `picture` that is the game's own. */
export const KINGDOM = 'kingdom';

export interface Pack {
  id: string;
  /** By language code. */
  title: Readonly<Record<string, string>>;
  /** `KINGDOM`, or the file of an image. */
  picture?: string;
  stops: readonly Stop[];
}

type Records = Readonly<Record<string, MorningRecord>>;

/** Nothing for a level outside the pack. */
export function findStop({ stops }: Pack, id: string): Stop | undefined {
  return stops.find((stop) => stop.id === id);
}

export function morningsOf({ stops }: Pack): Stop[] {
  return stops.filter(({ errand }) => !errand);
}

/** Where a new game begins: the first morning that comes after nothing. */
export function firstMorning(pack: Pack): Stop {
  return at(
    morningsOf(pack).filter(({ after }) => after.length === 0),
    0,
  );
}

export function isErrand(pack: Pack, id: string): boolean {
  return findStop(pack, id)?.errand ?? false;
}

export function isFinished(records: Records, id: string): boolean {
  return (records[id]?.stars ?? 0) > 0;
}

/** A finished stop stays open, whatever a newer pack puts before it. */
export function isOpen({ id, after, foundBy }: Stop, records: Records): boolean {
  const leadsOn = (earlier: string): boolean =>
    isFinished(records, earlier) && (foundBy === undefined || Boolean(records[earlier]?.secrets.includes(foundBy)));
  return isFinished(records, id) || after.every(leadsOn);
}

/** How many of an errand's times its best run has met. */
export function timesBeaten({ times }: Stop, { stars, ticks }: Pick<MorningRecord, 'stars' | 'ticks'>): number {
  return stars > 0 ? times.filter((seconds) => ticks <= Math.round(seconds * 60)).length : 0;
}
