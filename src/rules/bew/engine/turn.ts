import type { Step } from '../events';
import { strikeCount } from '../formulas';
import { changeStat, hurt, strike } from './actions';
import { runChain } from './chain';
import { tossCoin } from './construction';
import { fillField, settlePasses } from './passing';
import { duellists, front, isOver, record, speedOf, type Battle, type Fighter } from './state';
import { announceMoment } from './triggers';

function strikesOf(battle: Battle, faster: Fighter, slower: Fighter): number {
  return strikeCount(speedOf(battle, faster), speedOf(battle, slower), battle.content.tuning);
}

function openStep(battle: Battle, step: Step): number {
  const [faster, slower] = duellists(battle);
  return record(battle, {
    kind: 'step',
    turn: battle.turn,
    cause: null,
    step,
    faster: faster.ref.side,
    strikes: strikesOf(battle, faster, slower),
    field_turns: [front(battle, 0).field_turns, front(battle, 1).field_turns],
  });
}

function initialStep(battle: Battle): void {
  announceMoment(battle, 'start', openStep(battle, 'initial'));
  runChain(battle);
}

function attack(battle: Battle, bew: Fighter, target: Fighter, times: number, step: number): void {
  for (let left = times; left > 0 && bew.life > 0 && target.life > 0; left--) {
    strike(battle, bew, target, step);
    runChain(battle);
  }
}

function combatStep(battle: Battle): void {
  const step = openStep(battle, 'combat');
  const [faster, slower] = duellists(battle);
  attack(battle, faster, slower, strikesOf(battle, faster, slower), step);
  attack(battle, slower, faster, 1, step);
}

function endMapChanges(battle: Battle): void {
  for (const { bew, stat, by, cause } of battle.mapChanges) {
    if (bew.life > 0) changeStat(battle, bew, stat, -by, cause, true);
  }
  battle.mapChanges = [];
}

function sufferMarker(battle: Battle, bew: Fighter): void {
  const marker = bew.counter;
  if (marker === '' || bew.life === 0) return;
  const { turn } = battle;
  const event = record(battle, { kind: 'marker', turn, cause: bew.markedAt, bew: bew.ref, marker, change: 'acted' });
  const { damage, lowers } = battle.content.markers[marker];
  for (const { stat, by } of lowers) changeStat(battle, bew, stat, -by, event);
  if (damage > 0) hurt(battle, bew, damage, event);
}

function finalStep(battle: Battle): void {
  front(battle, 0).field_turns++;
  front(battle, 1).field_turns++;
  const step = openStep(battle, 'final');
  endMapChanges(battle);

  for (const bew of duellists(battle)) sufferMarker(battle, bew);
  runChain(battle);
  if (isOver(battle)) return;

  announceMoment(battle, 'end', step);
  runChain(battle);
  if (isOver(battle)) return;

  settlePasses(battle, step);
  fillField(battle, step);
}

/** The turns phase: the leads enter, and turns follow until a side has fallen or time is up. */
export function playTurns(battle: Battle): void {
  fillField(battle, record(battle, { kind: 'phase', turn: 0, cause: null, phase: 'turns' }));
  while (!isOver(battle) && battle.turn < battle.content.tuning.maxTurns) {
    battle.turn++;
    tossCoin(battle);
    initialStep(battle);
    if (!isOver(battle)) combatStep(battle);
    if (!isOver(battle)) finalStep(battle);
  }
}
