// What a move in battle means at the table: who has helped, who has asked, and who has waited.
import { at } from '../common/lists';
import type { BattleEvent, Phase } from '../monstrinhomon';
import type { ActionOf, Meeting } from './actions';
import { credit } from './journey';
import { attendanceOf, type Bout, childOf } from './state';
import { pass } from './waiting';

function countHelp({ sitting }: Meeting, child: string): void {
  const attendance = attendanceOf(sitting, child);
  if (attendance) attendance.helps = (attendance.helps ?? 0) + 1;
}

/** After a seat's choice has been taken. `phase` is the one that it was taken in. */
export function noteChoice(meeting: Meeting, bout: Bout, phase: Phase, { action, asked }: ActionOf<'battle'>): void {
  if (phase.type !== 'choose') return;
  const { group, sitting, content } = meeting;
  const chooser = childOf(group, at(bout.children, phase.seat));
  const doers = [chooser.id];
  if (action.type === 'boost') {
    Object.assign(attendanceOf(sitting, action.from) ?? {}, { boostedIn: group.battles });
    countHelp(meeting, action.from);
    credit(meeting, childOf(group, action.from), 'waiting');
    if (asked) credit(meeting, chooser, 'asking');
    return pass(meeting, bout, content.pace.boostSeconds, [...doers, action.from]);
  }
  if (action.type === 'lift') countHelp(meeting, chooser.id);
  if (action.type === 'join') {
    doers.push(at(bout.children, action.seat));
    for (const child of doers) countHelp(meeting, child);
    credit(meeting, chooser, 'asking');
  }
  if (action.type === 'item' && (action.seat ?? phase.seat) !== phase.seat) credit(meeting, chooser, 'sharing');
  pass(meeting, bout, content.pace.childTurnSeconds, doers);
}

/** The foes' turns are time too, and each round has its opener. */
export function noteEvent(meeting: Meeting, bout: Bout, event: BattleEvent): void {
  const { opener } = bout.battle;
  if (event.type === 'turnStarted' && event.who.side === 'foes')
    pass(meeting, bout, meeting.content.pace.foeTurnSeconds);
  if (event.type !== 'roundStarted' || opener === undefined) return;
  const child = childOf(meeting.group, at(bout.children, opener));
  child.opened = (child.opened ?? 0) + 1;
}
