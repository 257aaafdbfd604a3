// Who holds the knight up where the ground alone would let him by.
import { at } from '../../rules/common/lists';
import { awakeAt } from '../../rules/road/columns';
import type { RoadEvent } from '../../rules/road/events';
import type { Level, Placed } from '../../rules/road/level';
import { placeOfId } from '../../rules/road/links';
import type { Road } from '../../rules/road/road';
import { areaOf, around, CELL, type Area, type Point } from '../../rules/road/space';
import { error, tileOf, type Finding } from './finding';
import { isInPlay } from './goals';
import type { Spot } from './spots';

const THINGS: readonly string[] = ['Hazard', 'Platform', 'Crumble', 'Updraft', 'Chase'];
/** As far as anybody throws or sees. */
const FARTHEST = 12 * CELL;

interface Hindrance {
  /** In `level.placed`. */
  place: number;
  by: 'battle' | 'duel' | 'theft' | 'fall' | 'standstill';
}

export interface HoldUp {
  /** Where he came nearest to his goal. */
  nearest: Spot;
  hindrance: Hindrance | undefined;
}

/** Counts what spoils the moves that a search tries. */
export class Hindrances {
  private readonly counts = new Map<string, Hindrance & { times: number }>();

  constructor(private readonly level: Level) {}

  /** Takes the road and the events of the tick on which a move failed. */
  readonly note = (road: Road, events: readonly RoadEvent[]): void => {
    const hindrance = this.causeOf(road, events);
    if (!hindrance) return;
    const key = `${hindrance.place} ${hindrance.by}`;
    this.counts.set(key, { ...hindrance, times: (this.counts.get(key)?.times ?? 0) + 1 });
  };

  forget(): void {
    this.counts.clear();
  }

  /** With no failed move to go by, it is whatever is nearest to him on this road. */
  worst(road: Road): Hindrance | undefined {
    const [most] = [...this.counts.values()].sort((a, b) => b.times - a.times);
    return most ?? this.nearest(road, 'standstill', ({ kind, switched }) => THINGS.includes(kind) || switched === true);
  }

  private causeOf(road: Road, events: readonly RoadEvent[]): Hindrance | undefined {
    for (const event of events) {
      if (event.type === 'battleWanted' || event.type === 'duelLost')
        return { place: placeOfId(this.level.placed, event.id), by: event.type === 'duelLost' ? 'duel' : 'battle' };
      if (event.type === 'fell') return this.nearest(road, 'fall', ({ kind }) => THINGS.includes(kind));
    }
    return this.nearest(road, 'theft', ({ kind }) => kind === 'Hazard' || kind === 'Chase');
  }

  /** Among the people in play, and the things that are suspect. */
  private nearest(road: Road, by: Hindrance['by'], isSuspect: (thing: Placed) => boolean): Hindrance | undefined {
    const { body } = road.knight;
    let [found, least]: [Hindrance | undefined, number] = [undefined, FARTHEST];
    for (const place of awakeAt(this.level, body.x)) {
      const [actor, placed] = [at(road.actors, place), at(this.level.placed, place)];
      const isPerson = 'facing' in actor && isInPlay(actor) && !('foes' in actor);
      if (!isPerson && !isSuspect(placed)) continue;
      const distance = distanceTo(isPerson ? around(actor, 0) : areaOf(placed), body);
      if (distance < least) [found, least] = [{ place, by }, distance];
    }
    return found;
  }
}

function distanceTo({ left, right, top, bottom }: Area, { x, y }: Point): number {
  return Math.max(left - x, x - right, top - y, y - bottom, 0);
}

const WHY: Readonly<Record<Hindrance['by'], string>> = {
  battle:
    'there is no way past it without a battle, and the road may need no optional battle. Leave room to jump it, or move it.',
  duel: 'the checker did not win its duel. Keep other people and things out of the arena.',
  theft: 'it empties his purse before he is past. Leave room to dodge it, or put more coins before it.',
  fall: 'his tries to get by here end in a fall, and it is the nearest thing that moves. Give him more ground or time.',
  standstill: 'he gets no farther than here, and it is the nearest thing that moves. Give him more room or time.',
};

const TRAINER_IN_THE_WAY =
  'there is no way past her without a battle, and the road may need no optional battle. Turn on her `blocks` if she ' +
  'is meant to be fought, or leave room to jump her.';

/** `which` tells one way from another, as in " from Fountain #4". */
export function blameHoldUp({ placed }: Level, { nearest, hindrance }: HoldUp, which: string): Finding {
  if (!hindrance) {
    const why =
      'the ground leads on, but played in earnest his moves got no farther than this tile. Give him more room.';
    return error({ tile: tileOf(nearest) }, `not proved${which}: ${why}`);
  }
  const { place, by } = hindrance;
  if (by !== 'battle') return error({ place }, `not proved${which}: ${WHY[by]}`);
  const why = at(placed, place).kind === 'Trainer' ? TRAINER_IN_THE_WAY : WHY.battle;
  return error({ place }, which ? `${which.trim()}, ${why}` : why);
}
