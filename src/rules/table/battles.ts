import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import { nextSeed } from '../common/random';
import {
  type BattleEvent,
  type BattleOptions,
  canFight,
  type Encounter,
  restTeam,
  standingFighters,
  startBattle,
  startRefusal,
  stepBattle,
} from '../monstrinhomon';
import { playOn, sendIn } from '../monstrinhomon/rounds';
import type { ActionOf, Meeting, Stepped, TableEvent } from './actions';
import { noteChoice, noteEvent } from './helping';
import { credit, noteWin } from './journey';
import { noteGrowth } from './marks';
import type { Setback } from './programme';
import { stepDone } from './schedule';
import { countBattle, emptySeat, enteredRolls, fightOf, foeRoller } from './seats';
import { mayBeRetried, noteForRetry, retriers, setbackOptions, withLevels } from './setbacks';
import { attendanceOf, type Bout, type Child, type Group, present, seated } from './state';
import { boosters, pass } from './waiting';

const MOST_ROUNDS_OWED = 2;

/** Keeps catches and levels for the summary, and hands the events on. */
export function recorded(meeting: Meeting, bout: Bout, events: readonly BattleEvent[]): TableEvent[] {
  for (const event of events) {
    noteEvent(meeting, bout, event);
    if (event.type === 'ended' && event.result === 'won') noteWin(meeting, bout.battle);
    const attendance = 'seat' in event && attendanceOf(meeting.sitting, at(bout.children, event.seat));
    if (!attendance) continue;
    if (event.type === 'levelUp') noteGrowth(attendance, event);
    if (event.type === 'caught')
      attendance.catches.push({ monsterId: event.monster.monsterId, level: event.monster.level });
  }
  return events.map((event) => ({ type: 'battle', event }));
}

function enter(meeting: Meeting, bout: Bout): void {
  meeting.group.currentEncounter = bout;
  // The last battle's spoils were everybody's. Since then the table has chosen this one, and watched it come in.
  pass(meeting, bout, meeting.content.pace.ceremonySeconds);
  for (const child of seated(meeting.group, bout)) {
    if (bout.battle.kind === 'wild') child.lastWild = meeting.group.battles;
    countBattle(meeting, bout, child.id);
  }
}

/** The seat of whoever has opened the fewest rounds, so that short battles share them out too. */
function firstSeatOf(able: readonly Child[]): number {
  // One who is new, or has been away, is not owed every round that the others have had.
  const most = Math.max(...able.map(({ opened = 0 }) => opened));
  for (const child of able) child.opened = Math.max(child.opened ?? 0, most - MOST_ROUNDS_OWED);
  const counts = able.map(({ opened = 0 }) => opened);
  return counts.indexOf(Math.min(...counts));
}

function open(meeting: Meeting, able: Child[], encounter: Encounter, more: BattleOptions, setback?: Setback): Stepped {
  const { group } = meeting;
  const { patterns, together, round } = group.config;
  const content = meeting.content.monstrinhomon;
  const { battle, events } = startBattle(able, encounter, nextSeed(group.random), content, {
    enteredRolls: 'players',
    xpBase: content.tuning.xpBase.table,
    patterns,
    together,
    firstSeat: round && able.length > 1 ? firstSeatOf(able) : undefined,
    ...more,
  });
  const bout = { battle, children: able.map(({ id }) => id), ...(setback && { setback }) };
  group.battles++;
  enter(meeting, bout);
  return done(recorded(meeting, bout, events));
}

export function start(meeting: Meeting, { encounter, child, setback }: ActionOf<'start'>): Stepped {
  const { group, content } = meeting;
  const called = present(group).filter(({ id }) => encounter.kind !== 'wild' || id === child);
  const able = called.filter(canFight);
  // Those who cannot fight sit this one out. Only when nobody can is it refused, with their reason.
  const refusal = startRefusal(able.length > 0 ? able : called, encounter, content.monstrinhomon);
  if (refusal) return refuse(refusal);
  const options = setback ? setbackOptions(setback, encounter, able, child, content) : {};
  if (!options) return refuse('notNow');
  const levels = setback === 'giant' ? content.setbacks.giant.levels : 0;
  return open(meeting, able, withLevels(encounter, levels), options, setback);
}

/** Everyone comes to a second try rested. */
export function retry(meeting: Meeting): Stepped {
  const { group } = meeting;
  const able = retriers(group);
  if (!group.retry || able.length === 0) return refuse('notNow');
  const { encounter, wornPercent } = group.retry;
  group.retry = null;
  for (const child of able) {
    restTeam(child);
    credit(meeting, child, 'again');
  }
  return open(meeting, able, encounter, { wornPercent });
}

export function fight(meeting: Meeting, bout: Bout, request: ActionOf<'battle'>): Stepped {
  const { group, sitting, content } = meeting;
  const { action } = request;
  const { battle } = bout;
  const { phase, enteredRolls: before } = battle;
  if (action.type === 'boost' && !boosters(group, content).some(({ id }) => id === action.from))
    return refuse('notNow');
  const isFoesRoll = phase.type === 'roll' && phase.attempt.by.side === 'foes';
  const roller = isFoesRoll && foeRoller(group);
  battle.enteredRolls = enteredRolls(group, bout);
  const outcome = stepBattle(battle, seated(group, bout), action, content.monstrinhomon);
  if (!outcome.ok) {
    battle.enteredRolls = before;
    return outcome;
  }
  if (isFoesRoll) sitting.foeRolls++;
  if (roller) pass(meeting, bout, 0, [roller.id]);
  noteChoice(meeting, bout, phase, request);
  return done(recorded(meeting, bout, outcome.events));
}

/** Costs nothing and pays nothing: a battle that was won has paid already. */
export function leaveBattle(meeting: Meeting, bout: Bout): Stepped {
  const { group, sitting } = meeting;
  noteForRetry(meeting, bout);
  if (bout.battle.result && !mayBeRetried(group, bout)) stepDone(meeting, bout.battle.kind);
  for (const attendance of sitting.attendance) if (attendance.waited) attendance.waited = 0;
  for (const monster of seated(group, bout).flatMap(({ team }) => team))
    Object.assign(monster, { activeEffects: [], ene: monster.eneMax });
  sitting.encounters.push({ kind: bout.battle.kind, result: bout.battle.result });
  group.currentEncounter = null;
  return done([]);
}

/** The foes wait as they are, into another sitting if need be. The shelf holds one battle. */
export function shelve(meeting: Meeting, bout: Bout): Stepped {
  if (bout.battle.result) return refuse('battleOver');
  const { group, sitting } = meeting;
  const children = [...new Set([...(bout.counted?.children ?? []), ...bout.children])];
  group.shelved = { ...bout, counted: { sitting: sitting.id, encounter: sitting.encounters.length, children } };
  return leaveBattle(meeting, bout);
}

/** Who would take up the shelved battle. A wild waits for its own child. */
export function resumers(group: Group): Child[] {
  const { shelved } = group;
  if (!shelved) return [];
  return present(group).filter(
    (child) => canFight(child) && (shelved.battle.kind !== 'wild' || shelved.children.includes(child.id)),
  );
}

/** Teams may have changed since, so everyone sits down anew and a round starts. */
export function resume(meeting: Meeting): Stepped {
  const { group, sitting } = meeting;
  const able = resumers(group);
  if (!group.shelved) return refuse('noBattle');
  if (able.length === 0) return refuse('allFainted');

  const { battle, children, counted, setback } = group.shelved;
  battle.seats = able.map(({ id }) => {
    const { foundCoins = 0, foundItems = 0, state, wasLifted } = battle.seats[children.indexOf(id)] ?? {};
    const needsRescue = setback === 'rescue' && state === 'out' && !wasLifted && able.length > 1;
    return { ...emptySeat(), foundCoins, foundItems, ...(wasLifted && { wasLifted }), ...(needsRescue && { state }) };
  });
  // Rested since, they may all be waiting for a hand.
  if (battle.seats.every(({ state }) => state === 'out')) at(battle.seats, 0).state = 'fighting';
  // The round that was cut short is not one of the setback's.
  if (battle.lastRound) battle.lastRound++;
  Object.assign(battle, { side: 'foes', queue: [] });
  // A trainer sends in as many as there are seats now.
  if (battle.kind === 'trainer') for (const foe of battle.foes) if (foe.state === 'fighting') foe.state = 'waiting';
  const bout: Bout = { battle, children: able.map(({ id }) => id), ...(setback && { setback }) };
  // Within one sitting it is still one battle.
  if (counted?.sitting === sitting.id) {
    sitting.encounters.splice(counted.encounter, 1);
    bout.counted = counted;
  }
  group.shelved = null;
  enter(meeting, bout);

  const resumed = fightOf(meeting, bout);
  able.forEach((child, seat) => sendIn(resumed, seat, at(standingFighters(child), 0)));
  playOn(resumed, null);
  return done(recorded(meeting, bout, resumed.events));
}
