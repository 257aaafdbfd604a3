import { at } from '../../rules/common/lists';
import { TILE } from '../../rules/road/level';
import { approach } from '../../rules/road/space';
import { boxAround, cornersOf, overlap, type Box } from '../../tiled/box';
import { coverZones } from '../../tiled/picture/cover-zones';
import type { MapPicture } from '../../tiled/picture/picture';
import type { Frame, Sight } from './sight';

/** A cover's shading reaches this far beyond its passage. */
const MARGIN = 4 * TILE;
const FADE_MS = 220;

interface Cover {
  /** Its Secret's place in the level. */
  place: number;
  tiles: Box[];
  bounds: Box;
  isEntered: boolean;
  /** How much is left of its tiles, and of whatever else lies round its Secret. */
  alphas: { tiles: number; around: number };
}

/** Lifts a secret's cover as he steps behind it, so that no test before the Secret itself is played blind. */
export class Covers {
  private readonly covers: Cover[];

  constructor(
    private readonly sight: Sight,
    picture: MapPicture,
  ) {
    const { placed } = sight.level;
    const places = placed.flatMap(({ kind }, place) => (kind === 'Secret' ? place : []));
    const zones = coverZones(
      picture,
      places.map((place) => at(placed, place)),
    );
    this.covers = places.map((place, index) => {
      const tiles = at(zones, index);
      const alpha = this.isFound(place) ? 0.01 : 1;
      return {
        place,
        tiles,
        bounds: boxAround(tiles.flatMap(cornersOf)),
        isEntered: false,
        alphas: { tiles: alpha, around: alpha },
      };
    });
  }

  draw({ knight, elapsedMs }: Frame): void {
    const { map, level } = this.sight;
    const chest = { x: knight.x, y: knight.y - TILE / 2, width: 1, height: 1 };
    for (const cover of this.covers) {
      const { place, tiles, bounds, alphas } = cover;
      const isFound = this.isFound(place);
      cover.isEntered ||= isFound || (overlap(bounds, chest) && tiles.some((tile) => overlap(tile, chest)));
      if (isFound && alphas.around > 0) {
        const { x, y, width, height } = at(level.placed, place);
        alphas.around = approach(alphas.around, 0, elapsedMs / FADE_MS);
        map.setCoverAlpha(
          { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN },
          alphas.around,
        );
      } else if (!cover.isEntered || alphas.tiles === 0) continue;
      alphas.tiles = approach(alphas.tiles, 0, elapsedMs / FADE_MS);
      for (const tile of tiles) map.setCoverAlpha(tile, alphas.tiles);
    }
  }

  private isFound(place: number): boolean {
    const actor = at(this.sight.road.actors, place);
    return actor.kind === 'Secret' && actor.found;
  }
}
