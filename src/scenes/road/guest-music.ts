import { mixer } from '../../platform/mixer';
import type { Actor } from '../../rules/road/classes';
import { isOver } from '../../rules/road/duels/duel';
import { pursuitOn, type Pursuit } from '../../rules/road/people/chase';
import { CELL } from '../../rules/road/space';
import { duelsOn, type Venue } from './duel/duels-on';
import { polkaShare } from './polka';
import type { Sight } from '../../views/road/sight';

/** A duel's piece is fetched from this far outside its arena. */
const DUEL_AHEAD = 8 * CELL;

/** What cuts in on the road's own music: a duel's, a chase's, or else the polka of the nearest vendor. */
export class GuestMusic {
  private readonly vendors: Actor[];
  private readonly pursuit: Pursuit;
  private readonly hasChase: boolean;
  private readonly venues: Venue[];
  private duelled: Venue | undefined;

  constructor(private readonly sight: Sight) {
    const { level, road } = sight;
    this.vendors = road.actors.filter(({ kind }) => kind === 'Vendor');
    this.hasChase = road.actors.some(({ kind }) => kind === 'Chase');
    this.venues = duelsOn(sight);
    this.pursuit = pursuitOn(level, road.actors);
  }

  draw(): void {
    const { body } = this.sight.road.knight;
    const polka = polkaShare(body, this.vendors);
    const isNear = ({ arena }: Venue): boolean => body.x > arena.left - DUEL_AHEAD && body.x < arena.right + DUEL_AHEAD;
    const fought = this.venues.find(({ duel }) => duel.stage === 'intro' || duel.stage === 'fight');
    const awaited =
      polka === 0 && !this.pursuit() ? this.venues.find((one) => !isOver(one.duel) && isNear(one)) : undefined;
    // The one that has just ended is told once more, to fall silent.
    const venue = fought ?? this.duelled ?? awaited;
    this.duelled = fought;
    if (venue) mixer.blend(`duel-${venue.arena.duellist}`, fought ? 1 : 0);
    else if (this.pursuit()) mixer.blend('boss', 1);
    else if (this.hasChase && polka === 0) mixer.blend('boss', 0);
    else if (this.vendors.length > 0) mixer.blend('polka', polka);
  }
}
