import type { Screen } from '../binder';
import type { BinderOwner } from '../owner';
import { BagScreen } from './bag';
import { BoxScreen } from './box';
import { TeamScreen } from './team';

export { AlbumScreen } from './album';
export { shopScreens } from './shop';
export { giftIsReady, TraderScreen } from './trader';

/** The team, the box where it is at hand, and the bag. */
export function teamScreens(owner: BinderOwner): Screen[] {
  return [new TeamScreen(), ...(owner.allows('toBox') ? [new BoxScreen()] : []), new BagScreen()];
}
