// The type of `#campaign-pack`: `maps/pack.json`, with what its maps say. `imports` in package.json leads here.
import type { Pack } from '../rules/campaign/pack';

declare const pack: Pack;
export default pack;
