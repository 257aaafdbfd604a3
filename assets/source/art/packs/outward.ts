import { belfryArt } from '../journey/belfry';
import { fordArt } from '../journey/ford';
import { marketArt } from '../journey/market';
import { nestArt } from '../journey/nest';
import { orchardArt } from '../journey/orchard';
import { packOfStop } from '../journey/stop-pack';
import type { Pack } from '../lib/pack';

const STOPS = { nest: nestArt, ford: fordArt, orchard: orchardArt, market: marketArt, belfry: belfryArt };

/** The journey's first five stops, an atlas for each, since a sitting visits only one. */
export default function outward(): Map<string, Pack> {
  return new Map(Object.entries(STOPS).map(([id, draw]) => [`stop-${id}`, packOfStop(draw())]));
}
