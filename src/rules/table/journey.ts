// The journey of ten stops: where the group is, the mission, the way and the prize.
import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import { addToBag, type Battle } from '../monstrinhomon';
import type { ActionOf, Meeting, Stepped } from './actions';
import type { SocialSkill, Stop, TableContent } from './content';
import type { Journey } from './programme';
import { stepDone } from './schedule';
import { type Child, enrolled, type Group, present, presentChild } from './state';

export function journeyOf({ journey }: Group): Journey {
  return journey ?? { stop: 0, stage: 'arrived', foeBeaten: false, ways: {} };
}

/** Nothing while the journey is turned off. */
export function stopOf(group: Group, { stops }: TableContent): Stop | undefined {
  return group.config.journey ? stops[journeyOf(group).stop] : undefined;
}

function advance(group: Group, changes: Partial<Journey>): void {
  group.journey = { ...journeyOf(group), ...changes };
}

/** The foes that the children have yet to meet, which nothing else may show them first. */
export function foesAhead(group: Group, { stops }: TableContent): string[] {
  const { stop, foeBeaten } = journeyOf(group);
  return group.config.journey ? stops.slice(foeBeaten ? stop + 1 : stop).map(({ foe }) => foe) : [];
}

export function hasDoneMission(group: Group, child: Child): boolean {
  return child.mission === journeyOf(group).stop + 1;
}

/** For what a child does in the game. It counts once the story has asked for it. */
export function credit({ group, content }: Meeting, child: Child, skill: SocialSkill): void {
  const { stop, stage } = journeyOf(group);
  if (stage === 'told' && stopOf(group, content)?.skill === skill) child.mission = stop + 1;
}

export function noteWin({ group, content }: Meeting, { kind, foes }: Battle): void {
  if (kind === 'boss' && at(foes, 0).monster.monsterId === stopOf(group, content)?.foe)
    advance(group, { foeBeaten: true });
}

export function needsWay(group: Group, content: TableContent): boolean {
  const stop = stopOf(group, content);
  return stop?.ways !== undefined && !Object.hasOwn(journeyOf(group).ways, stop.id);
}

export function mayFinishStop(group: Group, content: TableContent): boolean {
  const { stage, foeBeaten } = journeyOf(group);
  const children = present(group);
  const isMissionDone = children.length > 0 && children.every((child) => hasDoneMission(group, child));
  return stage === 'told' && foeBeaten && isMissionDone && !needsWay(group, content);
}

export function mayTravel(group: Group, { stops }: TableContent): boolean {
  const { stop, stage } = journeyOf(group);
  return group.config.journey === true && stage === 'done' && stop + 1 < stops.length;
}

export function travel(group: Group, content: TableContent): Stepped {
  if (!mayTravel(group, content)) return refuse('notNow');
  advance(group, { stop: journeyOf(group).stop + 1, stage: 'arrived', foeBeaten: false });
  if (group.retry) group.retry = null;
  return done([]);
}

/** Those who are away today get theirs too. */
export function giveEveryone({ group, content }: Meeting, item: string): void {
  for (const child of enrolled(group)) addToBag(child, item, 1, content.monstrinhomon);
}

type JourneyAction = ActionOf<'told' | 'mission' | 'chooseWay' | 'finishStop'>;

export function stepJourney(meeting: Meeting, action: JourneyAction): Stepped {
  const { group, content } = meeting;
  const stop = stopOf(group, content);
  const journey = journeyOf(group);
  if (!stop || journey.stage !== (action.type === 'told' ? 'arrived' : 'told')) return refuse('notNow');
  switch (action.type) {
    case 'told':
      advance(group, { stage: 'told' });
      stepDone(meeting, 'story');
      break;
    case 'mission': {
      const child = presentChild(group, action.child);
      if (!child) return refuse('notHere');
      if (hasDoneMission(group, child) === action.done) return refuse('noEffect');
      child.mission = action.done ? journey.stop + 1 : 0;
      break;
    }
    case 'chooseWay':
      if (!stop.ways || !needsWay(group, content)) return refuse('notNow');
      if (!present(group).every(({ id }) => action.agreed.includes(id))) return refuse('notAgreed');
      advance(group, { ways: { ...journey.ways, [stop.id]: action.way } });
      for (const child of present(group)) credit(meeting, child, 'choosing');
      giveEveryone(meeting, stop.ways[action.way].item);
      break;
    case 'finishStop':
      if (!mayFinishStop(group, content)) return refuse('notNow');
      advance(group, { stage: 'done' });
      giveEveryone(meeting, stop.prize.item);
  }
  return done([]);
}
