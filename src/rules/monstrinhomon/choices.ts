// Read-only questions for whoever draws the buttons or plays a seat.
import { at, lookUp } from '../common/lists';
import type { BattleAction, Slot } from './battle';
import { blowDamage, blowSum } from './blows';
import { captureLines } from './capture';
import type { Advantage } from './classes';
import { hpAfterUpkeep, isImmune } from './conditions';
import type { Intent, SkillUse } from './content';
import { fleeSum } from './dice';
import type { RollSum, Twist } from './events';
import { blowTargets, type Field, foeSlot, monsterAt, seatSlot, standing } from './fight';
import { D20 } from './formulas';
import { countOf } from './items';
import { type Monster, skillsOf } from './monster';
import { targetsOf } from './moves';
import { markOf } from './patterns';
import { type BattleRefusal, plan } from './plan';
import { fallenSeats, partnerSeats } from './together';

/** A button: what it sends, and why it is disabled, if it is. */
export interface Choice {
  action: BattleAction;
  refusal: BattleRefusal | null;
}

export interface BlowPreview {
  advantage: Advantage;
  hitPercent: number;
  damage: number;
  twist: Twist | undefined;
  hpAfter: number;
  wouldFaint: boolean;
  /** For the plainest orb in the bag. Null when the foe cannot be caught or the bag has no orb. */
  captureLine: number | null;
  /** Whether that orb would succeed on the next turn, once poison and regeneration have acted. */
  underLine: boolean;
}

/** Poison would faint a foe that could be caught: `surely`, or only if a high roll inflicts it. */
export type PoisonRisk = 'surely' | 'onHighRoll';

interface Aim {
  target: Slot;
  action: BattleAction;
  preview: BlowPreview | null;
  poisonRisk: PoisonRisk | null;
  /** The shown move that this answers. */
  mark: Intent | null;
}

/** A basic attack has no `skill` and no `use`. `action` aims at the first of the valid `targets`. */
export interface MoveChoice extends Choice {
  skill: string | null;
  tier: number;
  cost: number;
  use: SkillUse | null;
  targets: Aim[];
}

interface MonsterChoice extends Choice {
  seat: number;
  monster: Monster;
}

/** `action` is for the first of the `targets` that can take the item. */
export interface ItemChoice extends Choice {
  item: string;
  count: number;
  targets: MonsterChoice[];
}

export interface OrbChoice extends Choice {
  item: string;
  count: number;
  line: number;
  wouldCatch: boolean;
}

export interface Menu {
  seat: number;
  moves: MoveChoice[];
  items: ItemChoice[];
  orbs: OrbChoice[];
  team: MonsterChoice[];
  /** The shown move that a switch answers. */
  switchMark: Intent | null;
  flee: Choice & { percent: number };
}

export function refusalOf(field: Field, action: BattleAction): BattleRefusal | null {
  const planned = plan(field, action);
  return typeof planned === 'string' ? planned : null;
}

function choice(field: Field, action: BattleAction): Choice {
  return { action, refusal: refusalOf(field, action) };
}

function successPercent(sumFor: (natural: number) => RollSum): number {
  let faces = 0;
  for (let natural = 1; natural <= D20; natural++) if (sumFor(natural).success) faces++;
  return (faces * 100) / D20;
}

function plainestLine(field: Field, seat: number): number | null {
  return captureLines(field).find(({ item }) => countOf(at(field.players, seat), item) > 0)?.hp ?? null;
}

function previewBlow(field: Field, seat: number, target: Slot, skill: string | null): BlowPreview {
  const who = seatSlot(seat);
  const { damage, advantage, twist } = blowDamage(field, who, target, skill, false);
  const foe = monsterAt(field, target);
  const hpAfter = Math.max(0, foe.hp - damage);
  const hpNextTurn = hpAfterUpkeep(field, target, hpAfter);
  const captureLine = plainestLine(field, seat);
  return {
    advantage,
    hitPercent: successPercent((natural) => blowSum(field, who, target, natural)),
    damage,
    twist,
    hpAfter,
    wouldFaint: hpAfter === 0,
    captureLine,
    underLine: hpNextTurn > 0 && hpNextTurn <= (captureLine ?? 0),
  };
}

/** `hpAfter` is what the move itself leaves. */
function poisonRisk(field: Field, seat: number, use: SkillUse | null, hpAfter: number): PoisonRisk | null {
  const wild = foeSlot(0);
  if (hpAfter === 0 || plainestLine(field, seat) === null || isImmune(field, wild, 'poison')) return null;
  const faints = (poisoned: boolean): boolean => hpAfterUpkeep(field, wild, hpAfter, poisoned) === 0;
  if (faints(use?.kind === 'boost' && use.statuses.includes('poison'))) return 'surely';
  return faints(use?.kind === 'damage' && use.onHighRoll?.status === 'poison') ? 'onHighRoll' : null;
}

function moveChoices(field: Field, seat: number): MoveChoice[] {
  const who = seatSlot(seat);
  const describe = (move: Pick<MoveChoice, 'skill' | 'tier' | 'cost' | 'use'>): MoveChoice => {
    const { skill, use } = move;
    const action: BattleAction = skill && use ? { type: 'skill', skill, option: use.option } : { type: 'attack' };
    const targets = (use ? targetsOf(field, who, use) : blowTargets(field, who)).map((target) => {
      const preview = !use || use.kind === 'damage' ? previewBlow(field, seat, target, skill) : null;
      const hpAfter = preview?.hpAfter ?? monsterAt(field, foeSlot(0)).hp;
      return {
        target,
        action: { ...action, target },
        preview,
        poisonRisk: poisonRisk(field, seat, use, hpAfter),
        mark: markOf(field, seat, move, target),
      };
    });
    return { ...move, ...choice(field, action), targets };
  };
  const skills = skillsOf(monsterAt(field, who), field.content).flatMap(({ uses, ...known }) =>
    uses.map((use) => ({ ...known, use })),
  );
  return [{ skill: null, tier: 0, cost: 0, use: null }, ...skills].map(describe);
}

function itemChoices(field: Field, seat: number): ItemChoice[] {
  const player = at(field.players, seat);
  const fighter = monsterAt(field, seatSlot(seat));
  const receivers = [
    ...[fighter, ...player.team.filter((monster) => monster !== fighter)].map((monster) => ({ seat, monster })),
    ...standing(field, 'players')
      .filter(({ index }) => index !== seat)
      .map((ally) => ({ seat: ally.index, monster: monsterAt(field, ally) })),
  ];
  return Object.keys(field.content.items)
    .filter((item) => countOf(player, item) > 0 && lookUp(field.content.items, item).kind !== 'orb')
    .map((item) => {
      const targets = receivers.map((receiver) => ({
        ...receiver,
        ...choice(field, { type: 'item', item, seat: receiver.seat, monster: receiver.monster.id }),
      }));
      const { action, refusal } = targets.find((target) => target.refusal === null) ?? at(targets, 0);
      return { item, count: countOf(player, item), action, refusal, targets };
    });
}

function orbChoices(field: Field, seat: number): OrbChoice[] {
  return captureLines(field).map(({ item, hp: line }) => ({
    ...choice(field, { type: 'capture', item }),
    item,
    count: countOf(at(field.players, seat), item),
    line,
    wouldCatch: monsterAt(field, foeSlot(0)).hp <= line,
  }));
}

/** Every button of the seat that is choosing or replacing, the disabled ones too. Null in the other phases. */
export function battleMenu(field: Field): Menu | null {
  const { phase } = field.battle;
  if (phase.type !== 'choose' && phase.type !== 'replace') return null;

  const { seat } = phase;
  const flee = choice(field, { type: 'flee' });
  return {
    seat,
    moves: moveChoices(field, seat),
    items: itemChoices(field, seat),
    orbs: orbChoices(field, seat),
    team: at(field.players, seat).team.map((monster) => ({
      seat,
      monster,
      ...choice(field, { type: 'switch', monster: monster.id }),
    })),
    switchMark: markOf(field, seat, 'switch'),
    flee: { ...flee, percent: flee.refusal ? 0 : successPercent((natural) => fleeSum(field, seatSlot(seat), natural)) },
  };
}

/** All but a boost, which is not the chooser's to give. */
function helpingActions(field: Field): BattleAction[] {
  if (!field.battle.together || field.battle.phase.type !== 'choose') return [];
  return [
    ...fallenSeats(field).map((seat): BattleAction => ({ type: 'lift', seat })),
    ...partnerSeats(field).map((seat): BattleAction => ({ type: 'join', seat })),
    { type: 'pass' },
  ];
}

export function legalActions(field: Field): BattleAction[] {
  const menu = battleMenu(field);
  if (menu) {
    const others = [...menu.items.flatMap(({ targets }) => targets), ...menu.orbs, ...menu.team, menu.flee];
    return [
      ...menu.moves.filter(({ refusal }) => !refusal).flatMap(({ targets }) => targets),
      ...others.filter(({ refusal }) => !refusal),
    ]
      .map(({ action }) => action)
      .concat(helpingActions(field));
  }
  const { type } = field.battle.phase;
  if (type === 'roll') return [{ type }];
  return type === 'reroll'
    ? [
        { type, accept: true },
        { type, accept: false },
      ]
    : [];
}
