import { MONSTRINHOMON } from '../../content/monstrinhomon';
import { t } from '../../platform/language';
import { at, lookUp } from '../../rules/common/lists';
import {
  type BattleRefusal,
  type ClassId,
  type Effect,
  type Field,
  type Monster,
  type Player,
  type Slot,
  speciesName,
} from '../../rules/monstrinhomon';
import type { Label } from '../../ui/label';
import { cut, lettered, shortName, signed } from '../../ui/lettering';
import { STATS } from './assets';

export type Named = Pick<Monster, 'monsterId' | 'level' | 'name' | 'isDyed'>;

const LONGEST_NAME = 14;

/** Cuts a name short until it fits its label. A short last word stays, since it may be what tells two children apart. */
export function fitName(label: Label, name: string): Label {
  label.setWords(name);
  const [tail = ''] = / \S{1,5}$/.exec(name) ?? [];
  for (let kept = name.length - tail.length - 1; !label.fits && kept > 0; kept--)
    label.setWords(`${name.slice(0, kept)}…${tail.trim()}`);
  return label;
}

/** A nickname that the font cannot show gives way to the species' name. */
export function monsterName(monster: Named): string {
  return cut(lettered(monster.name) || t(speciesName(monster.monsterId, monster.level, MONSTRINHOMON)), LONGEST_NAME);
}

/** The rule book's warning, for a battle refused with `noClassMonster`. */
export function classWarning(classId: ClassId): string {
  return t('classes.warning', { name: t(MONSTRINHOMON.classes[classId].name) });
}

/** Empty for a lone player who has no name, such as the knight. */
export function playerName(players: readonly Player[], seat: number): string {
  const name = shortName(lettered(at(players, seat).name), LONGEST_NAME);
  return name || (players.length > 1 ? t('battle.seatName', { number: seat + 1 }) : '');
}

/** Among several players, a monstrinho goes with its owner's name. */
export function fighterName(players: readonly Player[], seat: number, monster: Named): string {
  const name = monsterName(monster);
  return players.length > 1 ? t('battle.ownedName', { name, owner: playerName(players, seat) }) : name;
}

/** How the story calls a fighter: two of one species must not be mistaken. */
export function storyName({ battle, players }: Pick<Field, 'battle' | 'players'>, slot: Slot, monster: Named): string {
  if (slot.side === 'players') return fighterName(players, slot.index, monster);
  const name = monsterName(monster);
  return battle.kind === 'boss' ? name : t(battle.kind === 'wild' ? 'battle.wildName' : 'battle.rivalName', { name });
}

/** Rounded up, so that it never reads as under a line that it is over. */
export function hpPercent(hp: number, hpMax: number): number {
  return Math.ceil((100 * hp) / hpMax);
}

export function healthWords(monster: Monster): string {
  return t('battle.health', { name: monsterName(monster), level: monster.level, hp: monster.hp, hpMax: monster.hpMax });
}

/** The first tier goes without its numeral. */
export function skillName(skill: string, tier = 1): string {
  return t(lookUp(MONSTRINHOMON.skills, skill).name) + (tier > 1 ? ` ${'I'.repeat(tier)}` : '');
}

export function itemName(item: string): string {
  return t(lookUp(MONSTRINHOMON.items, item).name);
}

export function effectName(effect: Effect): string {
  if (effect.kind === 'boost') {
    const changed = STATS.filter((stat) => effect[stat] !== 0);
    return changed.map((stat) => `${stat.toUpperCase()} ${signed(effect[stat])}`).join(', ');
  }
  if (effect.kind === 'taunt' || effect.kind === 'guard') return t(`battle.${effect.kind}`);
  return t(MONSTRINHOMON.statuses[effect.kind].name);
}

export function refusalWords(reason: BattleRefusal | null): string | null {
  return reason && t(`battle.refusal.${reason}`);
}

export function advantageWords(advantage: number): string {
  return t(advantage > 0 ? 'battle.advantage' : 'battle.disadvantage');
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
