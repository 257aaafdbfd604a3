import { REGIONS } from '../../content/regions';
import { isPiece } from '../../platform/mixer';
import { at, lookUp } from '../../rules/common/lists';
import { MUSIC_OF_REGION, type Level } from '../../rules/road/level';
import type { Road } from '../../rules/road/road';
import type { Needs } from '../scene/game-scene';
import { needsOfActor } from './kinds';

const ON_EVERY_ROAD = ['people', 'things', 'effects', 'food', 'smalls'];

/** The art and sound of all who are on this road, and of nobody else. Before the knight sets out, nobody is on it. */
export function needsOf(level: Level, road: Road | null): Needs {
  const { region, music } = level.morning;
  const own = (road?.actors ?? []).map((actor, place) => needsOfActor(actor, at(level.placed, place)));
  const piece = music === MUSIC_OF_REGION ? lookUp(REGIONS, region).music : music;
  return {
    atlases: [region, ...ON_EVERY_ROAD, ...new Set(own.flatMap(({ atlases = [] }) => atlases))],
    sounds: ['road', ...new Set(own.flatMap(({ sounds = [] }) => sounds))],
    music: isPiece(piece) ? piece : 'main',
  };
}
