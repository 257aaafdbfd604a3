import { isPiece } from '../../../platform/mixer';
import type { Level, Placed } from '../../../rules/road/level';
import type { Road } from '../../../rules/road/road';
import type { Needs } from '../../stage';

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
export function needsOf(level: Level, road: Road, companion: string | undefined): Needs {
  const { region, music } = level.morning;
  const met = road.actors.flatMap((actor) => (actor.kind === 'Wild' || actor.kind === 'Boss' ? actor.foes : []));
  const chasing = level.placed.filter(({ kind, properties }) => kind === 'Chase' && properties.look === 'boss');
  const species = [
    ...met.map((foe) => foe.species),
    ...chasing.map(({ properties }) => String(properties.species)),
    ...(companion ? [companion] : []),
  ];
  const hazards = level.placed.some(isInHazards) ? (['hazards'] as const) : [];
  return {
    atlases: [region, 'people', 'things', 'effects', 'food', ...hazards, ...species.map((id) => `species-${id}`)],
    sounds: ['road'],
    music: isPiece(music) ? music : 'main',
  };
}
