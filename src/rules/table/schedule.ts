// The shape of a sitting: its schedule, its timer and its closing questions.
import { done, refuse } from '../common/outcome';
import type { ActionOf, Meeting, Moment, Stepped } from './actions';
import { FEELINGS, OTHER_HELPERS, type Step } from './programme';
import { attendanceOf, type Group, type Sitting } from './state';

/** Nothing with no schedule, or past its end. */
export function stepNow({ config, currentSession }: Group): Step | undefined {
  return config.schedule?.[currentSession?.step ?? 0];
}

/** What needs no tap of its own: doing the next thing shows that these are over. */
const PASSING: readonly Step[] = ['hello', 'story', 'trade', 'shop', 'rest', 'pause'];

/** The place of a step, if it is on now or has only passing ones before it. */
function placeAhead({ config: { schedule = [] }, currentSession }: Group, wanted: (step: Step) => boolean): number {
  const from = currentSession?.step ?? 0;
  const place = schedule.findIndex((step, index) => index >= from && (wanted(step) || !PASSING.includes(step)));
  const step = schedule[place];
  return step && wanted(step) ? place : -1;
}

export function scheduledBattle(group: Group): Step | undefined {
  return group.config.schedule?.[placeAhead(group, (step) => step === 'wild' || step === 'trainer' || step === 'boss')];
}

export function stepDone({ group, sitting }: Meeting, step: Step): void {
  const place = placeAhead(group, (other) => other === step);
  if (place >= 0) sitting.step = place + 1;
}

export function turnStep({ group, sitting }: Meeting, { to }: ActionOf<'turnStep'>): Stepped {
  if (!Number.isInteger(to) || to < 0 || to > (group.config.schedule?.length ?? 0)) return refuse('notNow');
  if (to === (sitting.step ?? 0)) return refuse('noEffect');
  sitting.step = to;
  return done([]);
}

/** The time of day, unless the sitting is of another day. */
export function timeIn({ date }: Pick<Sitting, 'date'>, now: Moment | undefined): string | undefined {
  return now?.date === date ? now.time : undefined;
}

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** Nothing without a timer, or for a sitting that was left open on an earlier day. */
export function minutesLeft({ config, currentSession: sitting }: Group, now: Moment): number | undefined {
  const time = sitting && timeIn(sitting, now);
  if (!config.minutes || !time || !sitting.beganAt) return undefined;
  return Math.max(0, config.minutes - Math.max(0, minutesOf(time) - minutesOf(sitting.beganAt)));
}

export function answer({ sitting }: Meeting, { child, feeling, helper }: ActionOf<'answer'>): Stepped {
  const attendance = attendanceOf(sitting, child);
  if (!attendance) return refuse('notHere');
  const helpers = [...OTHER_HELPERS, ...sitting.attendance.map((other) => other.child).filter((id) => id !== child)];
  if ((helper && !helpers.includes(helper)) || (feeling && !FEELINGS.includes(feeling))) return refuse('badChild');
  Object.assign(attendance, feeling && { feeling }, helper && { helper });
  return done([]);
}
