import { caveArt } from '../journey/cave';
import { kitchenArt } from '../journey/kitchen';
import { liliesArt } from '../journey/lilies';
import { mistArt } from '../journey/mist';
import { packOfStop } from '../journey/stop-pack';
import { summitArt } from '../journey/summit';
import type { Pack } from '../lib/pack';

const STOPS = { lilies: liliesArt, mist: mistArt, kitchen: kitchenArt, cave: caveArt, summit: summitArt };

/** The journey's last five stops, through the marsh and up the mountain. */
export default function upward(): Map<string, Pack> {
  return new Map(Object.entries(STOPS).map(([id, draw]) => [`stop-${id}`, packOfStop(draw())]));
}
