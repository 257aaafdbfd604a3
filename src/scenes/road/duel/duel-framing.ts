import { middleOf } from '../../../rules/road/duels/arena';
import { isUnderWay } from '../../../rules/road/duels/duel';
import { approach, SUB } from '../../../rules/road/space';
import type { Sight } from '../../../views/road/sight';
import { FLOOR_SHARE, keptIn } from '../camera';
import { between, eased, type Shot, type Take } from '../director';
import { duelsOn, type Venue } from './duels-on';

const SETTLE_MS = 500;
/** Above the floor, for the highest bounce and a flying boss's hat. */
const HEADROOM_PIXELS = 156;

/** Holds the view still on the whole arena while a duel lasts. */
export class DuelFraming {
  private readonly venues: Venue[];
  private venue: Venue | undefined;
  private held: number | undefined;

  constructor(private readonly sight: Sight) {
    this.venues = duelsOn(sight);
  }

  frame(shot: Shot, { view, elapsedMs, reducedMotion }: Take, floorShare: number): Shot {
    const underWay = this.venues.find(({ duel }) => isUnderWay(duel));
    const wanted = underWay ? 1 : 0;
    this.venue = underWay ?? this.venue;
    this.held = reducedMotion ? wanted : approach(this.held ?? wanted, wanted, elapsedMs / SETTLE_MS);
    if (!this.venue || this.held === 0) return shot;

    const { arena } = this.venue;
    const top = arena.floor / SUB - Math.max(HEADROOM_PIXELS, Math.round(view.height * floorShare));
    const kept = keptIn({ x: middleOf(arena) / SUB - view.width / 2, y: top }, view, this.sight.level, shot.room);
    // The thumbs' buttons must lie under the floor, even if that shows the dark below the room.
    const y = floorShare === FLOOR_SHARE.thumbs ? top : Math.min(kept.y, arena.floor / SUB - HEADROOM_PIXELS);
    const share = eased(this.held);
    return { ...shot, x: between(shot.x, kept.x, share), y: between(shot.y, y, share) };
  }
}
