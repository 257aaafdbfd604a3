import { isPiece, type Bank } from '../../../platform/mixer';
import type { Level, Placed } from '../../../rules/road/level';
import type { Road } from '../../../rules/road/road';
import type { Needs } from '../../../views/scene/game-scene';
import { isTrueBoss } from './boss-art';

const IN_HAZARDS = new Set([
  'Platform',
  'Spring',
  'Crumble',
  'Updraft',
  'Crate',
  'Baker',
  'PotionSeller',
  'Chase',
  'Fog',
  'Boss',
]);

function isInHazards({ kind, properties }: Placed): boolean {
  return IN_HAZARDS.has(kind) || properties.fierce === true || properties.pushy === true;
}

/** The art and sound of all who are on this road, and of nobody else. */
export function needsOf(level: Level, road: Road): Needs {
  const { region, music } = level.morning;
  const bosses = road.actors.flatMap((actor) => (actor.kind === 'Boss' ? actor.foes : []));
  const chasers = level.placed.flatMap(({ kind, properties }) =>
    kind === 'Chase' && properties.look === 'boss' ? String(properties.species) : [],
  );
  const species = [...bosses.map((foe) => foe.species), ...chasers];
  const atlases = [region, 'people', 'things', 'effects', 'food', 'smalls', ...species.map((id) => `species-${id}`)];
  const sounds: Bank[] = ['road'];
  const has = (test: (placed: Placed) => unknown): boolean => level.placed.some(test);
  if (has(isInHazards)) atlases.push('hazards');
  if (has(isInHazards) || has(({ kind, properties }) => kind === 'Chest' && properties.prize !== 'coins'))
    sounds.push('hazards');
  // A boss's roar is with the battle's sounds, and a gulp with the king's.
  if (chasers.length > 0 || has(({ kind }) => kind === 'Boss')) sounds.push('battle');
  if (has(({ properties }) => properties.pushy)) sounds.push('court');
  atlases.push(...chasers.filter(isTrueBoss).map((id) => `gallop-${id}`));
  return { atlases, sounds, music: isPiece(music) ? music : 'main' };
}
