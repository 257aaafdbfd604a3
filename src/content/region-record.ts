import type { ArtNames } from '../../assets/art-names';
import type { Region } from '../rules/monstrinhomon';

/** Things in the air. Like a haunt's, `art` names `life/<art>` in the region's atlas. */
export interface Drift {
  art: string;
  /** How many there are in a sky a little wider than the largest view. */
  count: number;
  perSecond: { x: number; y: number };
  sway: number;
  parallax: number;
  /** The heights they keep between, from the horizon. Without it they fill the view. */
  lane?: readonly [top: number, bottom: number];
}

/** Things that live on the terrain: birds `perch` until the knight nears, insects `hover`, and hazards let off what `rise`s. */
export interface Haunt {
  art: string;
  does: 'perch' | 'hover' | 'rise';
  everyTiles: number;
  flock: number;
}

/** How a region's backdrop is put together. Its pictures are in the atlas of the region's name. */
export interface Scenery {
  /** From far to near. `top` is measured from the horizon, and `below` is the colour that goes on under the picture. */
  bands: readonly { frame: string; top: number; parallax: number; below: number }[];
  sky: { top: number; above: number; below: number };
  sun?: { x: number; y: number };
  clouds: number;
  /** The mouths of the chimneys, from each building's door. */
  chimneys: Record<'bakery' | 'tavern', { x: number; y: number }>;
  /** Only seen. `smokes` are the mouths of the chimneys in the nearest band's picture. */
  life: { drifts: readonly Drift[]; haunts: readonly Haunt[]; smokes: readonly { x: number; y: number }[] };
}

/** All that makes a region: what its battles need, and how it looks and sounds. */
export interface RegionRecord extends Region, Scenery {
  /** Those who live here besides its boss: the wild ones that roam it, and the secret ones that its maps hide. */
  species: readonly string[];
  /** What plays on a road whose map names no other piece. */
  music: string;
  /** The battle's ground. The same name with `Pad` after it is what a monstrinho stands on. */
  field: `${keyof ArtNames}:field/${string}`;
  /** The atlas whose `room` is the inside of its bakery. */
  bakery: keyof ArtNames;
  /** The tint of a Fog. */
  fog: number;
}
