import { REGIONS } from '../../content/regions';
import { isPiece, type Music } from '../../platform/mixer';
import { at, lookUp } from '../../rules/common/lists';
import { MUSIC_OF_REGION, type Level } from '../../rules/road/level';
import type { Road } from '../../rules/road/road';
import { backdropOf, roomAt, type Room } from '../../rules/road/things/room';
import type { Needs } from '../scene/game-scene';
import { needsOfActor } from './kinds';

const ON_EVERY_ROAD = ['people', 'things', 'effects', 'food', 'smalls'];

/** What plays in a room, or outside them all. */
export function musicIn({ morning }: Level, room: Room | undefined): Music {
  const own = [room?.properties.music, morning.music].find((music) => music && music !== MUSIC_OF_REGION);
  const piece = own ?? lookUp(REGIONS, morning.region).music;
  return isPiece(piece) ? piece : 'main';
}

/** The map's own region, and then those whose skies its rooms have. */
export function backdropsOf(level: Level): string[] {
  const rooms = level.placed.filter(({ kind }) => kind === 'Room') as Room[];
  return [...new Set([undefined, ...rooms].map((room) => backdropOf(level, room)))];
}

/** The art and sound of all who are on this road, and of nobody else. Before the knight sets out, nobody is on it. */
export function needsOf(level: Level, road: Road | null): Needs {
  const own = (road?.actors ?? []).map((actor, place) => needsOfActor(actor, at(level.placed, place)));
  return {
    atlases: [...backdropsOf(level), ...ON_EVERY_ROAD, ...new Set(own.flatMap(({ atlases = [] }) => atlases))],
    sounds: ['road', ...new Set(own.flatMap(({ sounds = [] }) => sounds))],
    music: musicIn(level, road ? roomAt(level, road.knight.body) : undefined),
  };
}
