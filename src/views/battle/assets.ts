import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { REGIONS } from '../../content/regions';
import { lookUp } from '../../rules/common/lists';
import { type Effect, type Intent, type Monster, type Stat, stageOf } from '../../rules/monstrinhomon';
import type { Art } from '../../ui/art';
import { artFor, inSecondColouring } from '../../ui/art-name';
import type { ColourName } from '../../ui/colours';
import type { Needs } from '../scene/game-scene';
import type { BattleSource } from './source';

export type Look = Pick<Monster, 'monsterId' | 'level' | 'isDyed'>;
export type Pose = 'idle' | 'attack' | 'hurt' | 'faint' | 'cheer' | 'entrance' | 'windUp';

export const STATS: readonly Stat[] = ['atk', 'def', 'spd'];

export function fieldArt(region: string): { atlas: string; ground: Art; pad: Art } {
  const { field } = lookUp(REGIONS, region);
  return { atlas: field.slice(0, field.indexOf(':')), ground: field as Art, pad: `${field}Pad` as Art };
}

interface Meeting {
  battle: Pick<BattleSource['battle'], 'kind' | 'region' | 'foes'>;
  players: BattleSource['players'];
}

/** What a scene must have loaded before it makes a `BattleView`. */
export function battleNeeds({ battle, players }: Meeting): Needs {
  const monsters = [...players.flatMap(({ team }) => team), ...battle.foes.map(({ monster }) => monster)];
  const species = monsters.map(({ monsterId }) => `species-${monsterId}`);
  return {
    atlases: [fieldArt(battle.region).atlas, 'battle', 'icons', 'effects', 'people', ...species],
    sounds: ['battle'],
    music: battle.kind === 'boss' ? 'boss' : 'battle',
  };
}

export function asWorn({ isDyed }: Pick<Look, 'isDyed'>, art: Art): Art {
  return isDyed ? inSecondColouring(art) : art;
}

/** Only the giants have an entrance and a wind-up of their own. */
export function poseArt(look: Look, wanted: Pose): Art {
  const { monsterId, level } = look;
  const pose = (wanted === 'entrance' || wanted === 'windUp') && !isGiant(look) ? 'idle' : wanted;
  return asWorn(look, artFor(`species-${monsterId}:${monsterId}/${stageOf(level)}/${pose}`));
}

export function isGiant({ monsterId }: Pick<Look, 'monsterId'>): boolean {
  const { role } = lookUp(MONSTRINHOMON.species, monsterId);
  return role === 'boss' || role === 'lastBoss';
}

export function smallArt(look: Omit<Look, 'level'>, move: 'idle' | 'walk' = 'idle'): Art {
  return asWorn(look, artFor(`species-${look.monsterId}:${look.monsterId}/small/${move}`));
}

/** 24 pixels at most. A boss is too big even when small, so its class stands for it. */
export function portraitArt(look: Omit<Look, 'level'>): Art {
  return isGiant(look) ? `icons:class/${lookUp(MONSTRINHOMON.species, look.monsterId).class}` : smallArt(look);
}

/** The stat that a boost changes most. */
export function mainStat(boost: Record<Stat, number>): Stat {
  return STATS.reduce((most, stat) => (Math.abs(boost[stat]) > Math.abs(boost[most]) ? stat : most));
}

export function effectIcon(effect: Effect): Art {
  if (effect.kind !== 'boost') return `icons:status/${effect.kind === 'guard' ? 'shield' : effect.kind}`;
  const stat = mainStat(effect);
  return `icons:status/${stat}${effect[stat] > 0 ? 'Up' : 'Down'}`;
}

export const INTENT_COLOURS: Readonly<Record<Intent, ColourName>> = {
  attack: 'white',
  windUp: 'salmon',
  guard: 'blue',
  curse: 'plum',
  open: 'gold',
};

export function intentIcon(intent: Intent): Art {
  return `icons:intent/${intent}`;
}

export function advantageIcon(advantage: number): Art {
  return `icons:advantage/${advantage > 0 ? 'up' : 'down'}`;
}
