// Children come and go in the middle of a battle, which must carry on for the others.
import { at } from '../common/lists';
import {
  type Battle,
  canFight,
  MAX_SEATS,
  type Phase,
  sameSlot,
  seatSlot,
  type Slot,
  standingFighters,
} from '../monstrinhomon';
import type { Fight } from '../monstrinhomon/fight';
import { playOn, sendIn } from '../monstrinhomon/rounds';
import type { Meeting } from './actions';
import { attendanceOf, type Bout, type Child, type Group, present, seated } from './state';
import { longestFirst } from './waiting';

/** Who is at the table and not in the battle. */
export function waiting(group: Group, { children }: Bout): Child[] {
  return present(group).filter(({ id }) => !children.includes(id));
}

/** The child whose turn it is to roll for a wild. */
export function foeRoller(group: Group): Child | undefined {
  const { currentEncounter: bout, currentSession: sitting } = group;
  if (!bout || !sitting) return undefined;
  const rollers = waiting(group, bout);
  return bout.battle.together ? longestFirst(group, rollers)[0] : rollers[sitting.foeRolls % rollers.length];
}

/** Only a wild is rolled for, and only while a child is waiting to do it. */
export function enteredRolls(group: Group, bout: Bout): Battle['enteredRolls'] {
  const { rolls } = group.config;
  return rolls === 'all' && (bout.battle.kind !== 'wild' || waiting(group, bout).length === 0) ? 'players' : rolls;
}

export function fightOf({ group, content }: Meeting, bout: Bout): Fight {
  bout.battle.enteredRolls = enteredRolls(group, bout);
  return { battle: bout.battle, players: seated(group, bout), content: content.monstrinhomon, events: [] };
}

export function emptySeat(): Battle['seats'][number] {
  return { monster: '', state: 'fighting', guardUsed: false, rerollUsed: false, foundCoins: 0, foundItems: 0 };
}

export function countBattle({ sitting }: Meeting, { counted }: Bout, child: string): void {
  const attendance = attendanceOf(sitting, child);
  if (attendance && !counted?.children.includes(child)) attendance.battles++;
}

/** What the battle still waits for without a seat, or null if the turn is over. */
function phaseWithout(phase: Phase, seat: number): Phase | null {
  if ('seat' in phase && phase.seat === seat) return null;
  if (!('attempt' in phase)) return phase;
  const { attempt } = phase;
  // The one who stays strikes alone.
  if (attempt.type === 'blow' && attempt.partner === seat) delete attempt.partner;
  if (phase.type !== 'roll') return phase;
  if (sameSlot(attempt.by, seatSlot(seat))) return null;
  if (attempt.type === 'flee') return phase;
  const targets = attempt.targets.filter((target) => !sameSlot(target, seatSlot(seat)));
  return targets.length > 0 ? { type: 'roll', attempt: { ...attempt, targets } } : null;
}

/** Gives the fight as it went on without the child. */
export function unseat(meeting: Meeting, bout: Bout, child: string): Fight {
  const fight = fightOf(meeting, bout);
  const { battle } = bout;
  const seat = bout.children.indexOf(child);
  if (battle.result) return fight;
  if (seat >= 0) {
    at(battle.seats, seat).state = 'fled';
    if (battle.side === 'players') battle.queue = battle.queue.filter((index) => index !== seat);
  }
  playOn(fight, phaseWithout(battle.phase, seat));
  return fight;
}

/** A child who can fight joins a battle for everyone, and acts from its next round. */
export function seat(meeting: Meeting, bout: Bout, child: Child): void {
  const { battle, children } = bout;
  let place = children.indexOf(child.id);
  if (battle.result) return;
  if (!canFight(child)) {
    // Back in her seat, for a friend to help up.
    if (place >= 0 && battle.together) at(battle.seats, place).state = 'out';
    return;
  }
  if (place < 0) {
    if (battle.kind === 'wild') return;
    const isAway = (id: string): boolean => !attendanceOf(meeting.sitting, id)?.here;
    place = children.length < MAX_SEATS ? children.length : children.findIndex(isAway);
    children[place] = child.id;
    battle.seats[place] = emptySeat();
    countBattle(meeting, bout, child.id);
  }
  at(battle.seats, place).state = 'fighting';
  sendIn(fightOf(meeting, bout), place, at(standingFighters(child), 0));
}

/** Takes a child's seat out of a battle that no longer waits for it. Null if it was the only one. */
export function withoutSeat(bout: Bout, child: string): Bout | null {
  const { battle, children, counted } = bout;
  const gone = children.indexOf(child);
  if (counted) counted.children = counted.children.filter((id) => id !== child);
  if (gone < 0) return bout;
  if (children.length === 1) return null;

  const moved = (seat: number): number => (seat > gone ? seat - 1 : seat);
  const movedSlot = (slot: Slot): Slot => (slot.side === 'players' ? seatSlot(moved(slot.index)) : slot);
  const { phase } = battle;
  children.splice(gone, 1);
  battle.seats.splice(gone, 1);
  if (battle.side === 'players') battle.queue = battle.queue.filter((seat) => seat !== gone).map(moved);
  const kept = (seat: number | null): number | null => (seat === null || seat === gone ? null : moved(seat));
  for (const foe of battle.foes) {
    foe.lastTarget = kept(foe.lastTarget);
    if (foe.pattern) foe.pattern.provoker = kept(foe.pattern.provoker);
  }
  if ('seat' in phase) phase.seat = moved(phase.seat);
  if ('attempt' in phase) phase.attempt.by = movedSlot(phase.attempt.by);
  if ('attempt' in phase && phase.attempt.type === 'blow') {
    const { attempt } = phase;
    attempt.targets = attempt.targets.map(movedSlot);
    if (attempt.partner !== undefined) attempt.partner = moved(attempt.partner);
  }
  if (battle.opener) battle.opener -= Number(battle.opener >= gone);
  return bout;
}
