import { rivalBakery } from './buildings';
import { barrels, beehive, hayCart, haystack, scarecrow, sheep, well, windmill } from './farm';
import { banner, castleGate, kingStatue, lamp } from './royal';
import { appleTree, birch, bush, bushFlowers, bushSmall, oak, oakSmall, rock, stump, sunflowers } from './trees';

/** A prop's place here is its tile id in `meadow-props.tsj`. Maps hold these ids, so add new props last. */
export const PROPS = {
  oak,
  oakSmall,
  appleTree,
  birch,
  bush,
  bushSmall,
  bushFlowers,
  rock,
  stump,
  haystack,
  hayCart,
  scarecrow,
  well,
  beehive,
  sunflowers,
  kingStatue,
  banner,
  lamp,
  barrels,
  sheep,
  windmill,
  castleGate,
  rivalBakery,
};
