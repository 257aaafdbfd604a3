import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import { nextSeed } from '../common/random';
import { type BattleEvent, canFight, standingFighters, startBattle, startRefusal, stepBattle } from '../monstrinhomon';
import { playOn, sendIn } from '../monstrinhomon/rounds';
import type { ActionOf, Meeting, Stepped, TableEvent } from './actions';
import { noteGrowth } from './marks';
import { countBattle, emptySeat, enteredRolls, fightOf } from './seats';
import { attendanceOf, type Bout, type Child, type Group, present, seated } from './state';

/** Keeps catches and levels for the summary, and hands the events on. */
export function recorded({ sitting }: Meeting, bout: Bout, events: readonly BattleEvent[]): TableEvent[] {
  for (const event of events) {
    const attendance = 'seat' in event && attendanceOf(sitting, at(bout.children, event.seat));
    if (!attendance) continue;
    if (event.type === 'levelUp') noteGrowth(attendance, event);
    if (event.type === 'caught')
      attendance.catches.push({ monsterId: event.monster.monsterId, level: event.monster.level });
  }
  return events.map((event) => ({ type: 'battle', event }));
}

function enter(meeting: Meeting, bout: Bout): void {
  meeting.group.currentEncounter = bout;
  for (const child of seated(meeting.group, bout)) {
    if (bout.battle.kind === 'wild') child.lastWild = meeting.group.battles;
    countBattle(meeting, bout, child.id);
  }
}

export function start(meeting: Meeting, { encounter, child }: ActionOf<'start'>): Stepped {
  const { group } = meeting;
  const content = meeting.content.monstrinhomon;
  const called = present(group).filter(({ id }) => encounter.kind !== 'wild' || id === child);
  const able = called.filter(canFight);
  // Those who cannot fight sit this one out. Only when nobody can is it refused, with their reason.
  const refusal = startRefusal(able.length > 0 ? able : called, encounter, content);
  if (refusal) return refuse(refusal);

  const options = {
    enteredRolls: 'players',
    xpBase: content.tuning.xpBase.table,
    patterns: group.config.patterns,
  } as const;
  const { battle, events } = startBattle(able, encounter, nextSeed(group.random), content, options);
  const bout = { battle, children: able.map(({ id }) => id) };
  group.battles++;
  enter(meeting, bout);
  return done(recorded(meeting, bout, events));
}

export function fight(meeting: Meeting, bout: Bout, { action }: ActionOf<'battle'>): Stepped {
  const { group, sitting, content } = meeting;
  const { battle } = bout;
  const { phase, enteredRolls: before } = battle;
  battle.enteredRolls = enteredRolls(group, bout);
  const outcome = stepBattle(battle, seated(group, bout), action, content.monstrinhomon);
  if (!outcome.ok) {
    battle.enteredRolls = before;
    return outcome;
  }
  if (phase.type === 'roll' && phase.attempt.by.side === 'foes') sitting.foeRolls++;
  return done(recorded(meeting, bout, outcome.events));
}

/** Costs nothing and pays nothing: a battle that was won has paid already. */
export function leaveBattle({ group, sitting }: Meeting, bout: Bout): Stepped {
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

  const { battle, children, counted } = group.shelved;
  battle.seats = able.map(({ id }) => {
    const { foundCoins = 0, foundItems = 0 } = battle.seats[children.indexOf(id)] ?? {};
    return { ...emptySeat(), foundCoins, foundItems };
  });
  Object.assign(battle, { side: 'foes', queue: [] });
  // A trainer sends in as many as there are seats now.
  if (battle.kind === 'trainer') for (const foe of battle.foes) if (foe.state === 'fighting') foe.state = 'waiting';
  const bout: Bout = { battle, children: able.map(({ id }) => id) };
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
