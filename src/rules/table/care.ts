// Attendance, rest, and what a child keeps.
import { lookUp } from '../common/lists';
import { done, refuse } from '../common/outcome';
import { adopt, canFight, fightersOf, MAX_SEATS, newMonster, restTeam, stepManage } from '../monstrinhomon';
import { changeHp } from '../monstrinhomon/monster';
import { playOn } from '../monstrinhomon/rounds';
import type { ActionOf, Meeting, Stepped, TableRefusal } from './actions';
import { recorded } from './battles';
import type { TableContent } from './content';
import { strikeOff, welcome } from './roster';
import { stepDone, timeIn } from './schedule';
import { fightOf, seat, unseat } from './seats';
import { type Attendance, attendanceOf, type Child, enrolled, present, presentChild, type Sitting } from './state';
import { fieldFighter, lacksClass } from './trade';

function hasTakenPart({ marks }: Sitting, attendance: Attendance): boolean {
  const { child, battles, trades, paidPoints, helps = 0, gifts = 0 } = attendance;
  return battles + trades + paidPoints + helps + gifts > 0 || marks.some((mark) => mark.child === child);
}

export function attend(meeting: Meeting, { child: id, here, hasNote, now }: ActionOf<'attend'>): Stepped {
  const { group, sitting } = meeting;
  const child = enrolled(group).find((player) => player.id === id);
  if (!child) return refuse('unknownChild');
  const attendance = attendanceOf(sitting, id);
  if (here === (attendance?.here ?? false)) return refuse('noEffect');
  if (here && present(group).length >= MAX_SEATS) return refuse('tableFull');

  const time = timeIn(sitting, now);
  if (!attendance) Object.assign(welcome(sitting, child), time && { cameAt: time });
  else if (here || hasNote || hasTakenPart(sitting, attendance))
    Object.assign(attendance, { here }, time && { leftAt: here ? null : time });
  else strikeOff(group, sitting, id);
  const bout = group.currentEncounter;
  if (!bout) return done([]);
  if (!here) return done(recorded(meeting, bout, unseat(meeting, bout, id).events));
  seat(meeting, bout, child);
  return done([]);
}

export function needsRest(child: Child): boolean {
  const isHurt = [...child.team, ...child.box].some(({ hp, hpMax }) => hp > 0 && hp < hpMax);
  return isHurt || (fightersOf(child).length > 0 && !canFight(child));
}

/** Heals those that stand. Of the fainted it wakes one, and only for a child who has no other fighter. */
export function rest(meeting: Meeting): Stepped {
  const tired = present(meeting.group).filter(needsRest);
  if (tired.length === 0) return refuse('noEffect');
  for (const child of tired) {
    const woken = canFight(child) ? [] : fightersOf(child).slice(0, 1);
    const standing = [...child.team, ...child.box].filter(({ hp }) => hp > 0);
    for (const monster of [...standing, ...woken]) changeHp(monster, monster.hpMax);
  }
  stepDone(meeting, 'rest');
  return done([]);
}

/** The therapist heals and wakes everyone. In a battle, those who were out come back in. */
export function revive(meeting: Meeting): Stepped {
  const { group } = meeting;
  const bout = group.currentEncounter;
  for (const child of present(group)) {
    restTeam(child);
    const place = bout?.battle.seats[bout.children.indexOf(child.id)];
    if (bout && (place?.state ?? 'out') === 'out') seat(meeting, bout, child);
  }
  if (bout?.battle.phase.type !== 'replace') return done([]);
  const fight = fightOf(meeting, bout);
  playOn(fight, null);
  return done(recorded(meeting, bout, fight.events));
}

/** The way back for a child who has traded away every fighter. */
export function giveStarter({ group, content }: Meeting, action: ActionOf<'giveStarter'>): Stepped {
  const child = presentChild(group, action.child);
  if (!child) return refuse('notHere');
  if (!lacksClass(child)) return refuse('noEffect');
  const { classes, tuning } = content.monstrinhomon;
  adopt(child, newMonster(classes[child.class].starter, tuning.start.level, content.monstrinhomon));
  fieldFighter(child);
  return done([]);
}

/** The children trade with each other, so the campaign's trader and companion have no place here. */
export function mayManage(type: ActionOf<'manage'>['action']['type']): boolean {
  return type !== 'trade' && type !== 'takeGift' && type !== 'chooseCompanion';
}

export function manage({ group, content }: Meeting, { child: id, action }: ActionOf<'manage'>): Stepped {
  const child = presentChild(group, id);
  if (!child) return refuse('notHere');
  if (!mayManage(action.type)) return refuse('unknownAction');
  if (action.type === 'toBox' && child.team.length === 1) return refuse('lastFighter');
  const outcome = stepManage(child, action, content.monstrinhomon);
  return outcome.ok ? done(outcome.events.map((event) => ({ type: 'manage', event }))) : outcome;
}

export function keepsakeRefusal(child: Child, keepsake: string, { keepsakes }: TableContent): TableRefusal | null {
  const ware = Object.hasOwn(keepsakes, keepsake) ? keepsakes[keepsake] : undefined;
  if (!ware) return 'unknownItem';
  if (child.keepsakes.includes(keepsake)) return 'alreadyOwned';
  return child.afterlifeCurrency < ware.price ? 'tooDear' : null;
}

export function buyKeepsake({ group, content }: Meeting, { child: id, keepsake }: ActionOf<'keepsake'>): Stepped {
  const child = presentChild(group, id);
  if (!child) return refuse('notHere');
  const refusal = keepsakeRefusal(child, keepsake, content);
  if (refusal) return refuse(refusal);
  child.afterlifeCurrency -= lookUp(content.keepsakes, keepsake).price;
  child.keepsakes.push(keepsake);
  return done([]);
}
