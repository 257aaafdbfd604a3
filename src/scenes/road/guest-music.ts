import { mixer } from '../../platform/mixer';
import type { Actor } from '../../rules/road/classes';
import { pursuitOn, type Pursuit } from '../../rules/road/people/chase';
import { polkaShare } from './polka';
import type { Sight } from '../../views/road/sight';

/** What cuts in on the road's own music: a chase's, or else the polka of the nearest vendor. */
export class GuestMusic {
  private readonly vendors: Actor[];
  private readonly pursuit: Pursuit;
  private readonly hasChase: boolean;

  constructor(private readonly sight: Sight) {
    const { level, road } = sight;
    this.vendors = road.actors.filter(({ kind }) => kind === 'Vendor');
    this.hasChase = road.actors.some(({ kind }) => kind === 'Chase');
    this.pursuit = pursuitOn(level, road.actors);
  }

  draw(): void {
    const polka = polkaShare(this.sight.road.knight.body, this.vendors);
    if (this.pursuit()) mixer.blend('boss', 1);
    else if (this.hasChase && polka === 0) mixer.blend('boss', 0);
    else if (this.vendors.length > 0) mixer.blend('polka', polka);
  }
}
