// A stop's story as data: pictures with a few things that move, and one line of words under each.
import type { TextKey } from '../../../platform/language';
import type { Sound } from '../../../platform/mixer';
import type { Art, ArtUnder } from '../../../ui/art-name';
import type { Look, Pose } from '../../../views/battle/assets';

type PartyPose = ArtUnder<'travellers:bob/gold/'>;

/** What is left out stays as it was. */
export interface Move<Shown> {
  x?: number;
  y?: number;
  ms: number;
  /** How high it leaps on the way. */
  arc?: number;
  /** Shown, and heard, as the move starts. */
  look?: Shown;
  flipped?: boolean;
  sound?: Sound;
  /** Reached by the end of the move. */
  alpha?: number;
}

interface Placed<Shown> {
  /** Of its feet, in the room's pixels. */
  x: number;
  y: number;
  flipped?: boolean;
  alpha?: number;
  /** Bobs gently once its moves are over. */
  hovers?: boolean;
  /** One after the other. Every actor's start together. */
  moves?: readonly Move<Shown>[];
}

export type Actor =
  | ({ art: Art } & Placed<Art>)
  /** The stop's foe, at the stage in which the children will meet it. */
  | ({ foe: Pose } & Placed<Pose>)
  /** The children who are here, side by side with `x` in their middle. Six take up 120 pixels. */
  | ({ party: PartyPose } & Placed<PartyPose>);

export interface Picture {
  painting: Art;
  /** From the back to the front. */
  actors: readonly Actor[];
  /** Said once the moves are over. */
  words: TextKey;
}

export interface Story {
  /** Sets the trouble, and ends on the mission. */
  arrival: readonly Picture[];
  /** Where the children choose together: what follows each of the two ways. */
  ways?: readonly [Picture, Picture];
  /** The foe is a friend now, and gives the prize. */
  farewell: readonly Picture[];
}

/** Pictures that are being told. A rebuild takes up the one that was showing. */
export interface Telling {
  /** The id of the sitting that is listening. */
  sitting: string | undefined;
  pictures: readonly Picture[];
  shown: number;
  foe: Look;
  atlases: readonly string[];
  onTold: () => void;
}
