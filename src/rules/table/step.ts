import { done, refuse } from '../common/outcome';
import type { ActionOf, Meeting, SittingAction, Stepped, TableAction } from './actions';
import { fight, leaveBattle, resume, retry, shelve, start } from './battles';
import { attend, buyKeepsake, giveStarter, manage, rest, revive } from './care';
import type { TableContent } from './content';
import { give } from './gifts';
import { openJar } from './jar';
import { stepJourney, travel } from './journey';
import { award, mark, unmark } from './marks';
import { removeObjective, saveObjective, tickObjective } from './objectives';
import { begin, renameGroup, saveChild, savePlan } from './roster';
import { answer, timeIn, turnStep } from './schedule';
import type { Bout, Group } from './state';
import { trade } from './trade';

/** Ending the sitting now would leave two battles for a shelf that holds one. */
export function hasTwoBattles({ currentEncounter, shelved }: Group): boolean {
  return shelved !== null && currentEncounter?.battle.result === null;
}

/** A battle that is under way waits on the shelf for the next sitting. */
function end(meeting: Meeting, { shelf, now }: ActionOf<'end'>): Stepped {
  const bout = meeting.group.currentEncounter;
  if (hasTwoBattles(meeting.group) && !shelf) return refuse('shelfFull');
  if (bout) (bout.battle.result || shelf === 'shelved' ? leaveBattle : shelve)(meeting, bout);
  const endedAt = timeIn(meeting.sitting, now);
  Object.assign(meeting.sitting, { ended: true }, endedAt && { endedAt });
  return done(award(meeting));
}

function setPictures(group: Group, { child: id, pictures }: ActionOf<'setPictures'>): Stepped {
  const child = group.players.find((player) => player.id === id);
  if (!child) return refuse('unknownChild');
  child.pictures = pictures;
  return done([]);
}

function stepInBattle(meeting: Meeting, bout: Bout, action: SittingAction): Stepped {
  if (action.type === 'battle') return fight(meeting, bout, action);
  if (action.type === 'leaveBattle') return leaveBattle(meeting, bout);
  return action.type === 'shelve' ? shelve(meeting, bout) : refuse('inBattle');
}

function stepBetweenBattles(meeting: Meeting, action: SittingAction): Stepped {
  switch (action.type) {
    case 'start':
      return start(meeting, action);
    case 'resume':
      return resume(meeting);
    case 'rest':
      return rest(meeting);
    case 'giveStarter':
      return giveStarter(meeting, action);
    case 'manage':
      return manage(meeting, action);
    case 'keepsake':
      return buyKeepsake(meeting, action);
    case 'trade':
      return trade(meeting, action);
    case 'give':
      return give(meeting, action);
    case 'retry':
      return retry(meeting);
    case 'told':
    case 'mission':
    case 'chooseWay':
    case 'finishStop':
      return stepJourney(meeting, action);
    case 'travel':
      return travel(meeting.group, meeting.content);
    case 'openJar':
      return openJar(meeting);
    default:
      return refuse('noBattle');
  }
}

function stepSitting(meeting: Meeting, action: SittingAction): Stepped {
  // Once the summary shows, no later moment is left for a medal to wait for.
  if (action.type === 'mark' || action.type === 'markSeveral')
    return mark(meeting, { ...action, quiet: action.quiet && !meeting.sitting.ended });
  if (action.type === 'answer') return answer(meeting, action);
  if (action.type === 'unmark') return unmark(meeting, action);
  if (meeting.sitting.ended) return refuse('sittingOver');
  if (action.type === 'award') return done(award(meeting));
  if (action.type === 'turnStep') return turnStep(meeting, action);
  if (action.type === 'attend') return attend(meeting, action);
  if (action.type === 'revive') return revive(meeting);
  if (action.type === 'end') return end(meeting, action);
  const bout = meeting.group.currentEncounter;
  return bout ? stepInBattle(meeting, bout, action) : stepBetweenBattles(meeting, action);
}

/** Changes the group in place. A refusal changes nothing. */
export function stepTable(group: Group, action: TableAction, content: TableContent): Stepped {
  switch (action.type) {
    case 'renameGroup':
      return renameGroup(group, action);
    case 'saveChild':
      return saveChild(group, action, content);
    case 'saveObjective':
      return saveObjective(group, action);
    case 'removeObjective':
      return removeObjective(group, action);
    case 'setPictures':
      return setPictures(group, action);
    case 'savePlan':
      return savePlan(group, action);
    case 'tickObjective':
      return tickObjective(group, action);
    case 'begin':
      return begin(group, action, content);
    default:
      return group.currentSession
        ? stepSitting({ group, sitting: group.currentSession, content }, action)
        : refuse('noSitting');
  }
}
