import { REGIONS } from '../../content/regions';
import { isPiece, type Bank, type Piece } from '../../platform/mixer';
import { at, lookUp } from '../../rules/common/lists';
import { TILE, type Level } from '../../rules/road/level';
import type { Road } from '../../rules/road/road';
import { SUB } from '../../rules/road/space';
import { backdropOf, roomAt, type Room } from '../../rules/road/things/room';
import type { PlayableLevel } from '../../tiled/playable-level';
import type { Needs } from '../scene/game-scene';
import { needsOfActor } from './kinds';

const ON_EVERY_ROAD = ['people', 'things', 'effects', 'food', 'smalls'];
/** About four seconds' run. The sounds of those farther off need not hold up the road's art. */
const SOON_MET = 32 * TILE;

type Scored = Pick<PlayableLevel, 'level' | 'music'>;

/** What plays in a room, or outside them all. A file that is missing counts as not named. */
export function musicIn({ level: { morning }, music }: Scored, room: Room | undefined): Piece {
  const named = [room?.properties.music ?? '', morning.music, lookUp(REGIONS, morning.region).music];
  return named.map((name) => (isPiece(name) ? name : music.get(name))).find(Boolean) ?? 'main';
}

/** The map's own region, and then those whose skies its rooms have. */
export function backdropsOf(level: Level): string[] {
  const rooms = level.placed.filter(({ kind }) => kind === 'Room') as Room[];
  return [...new Set([undefined, ...rooms].map((room) => backdropOf(level, room)))];
}

/** The art and sound of all who are on this road, and of nobody else. Before the knight sets out, nobody is on it. */
export function needsOf(playable: Scored, road: Road | null): Needs {
  const { level } = playable;
  const own = (road?.actors ?? []).map((actor, place) => needsOfActor(actor, at(level.placed, place)));
  const near = own.filter(
    (_, place) => Math.abs(at(level.placed, place).x - (road?.knight.body.x ?? 0) / SUB) < SOON_MET,
  );
  const soundsOf = (needs: typeof own): Bank[] => [...new Set(needs.flatMap(({ sounds = [] }) => sounds))];
  return {
    atlases: [...backdropsOf(level), ...ON_EVERY_ROAD, ...new Set(own.flatMap(({ atlases = [] }) => atlases))],
    sounds: ['road', ...soundsOf(near)],
    laterSounds: soundsOf(own),
    music: musicIn(playable, road ? roomAt(level, road.knight.body) : undefined),
  };
}
