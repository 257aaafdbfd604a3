// A catch or an item, given for nothing.
import { done, refuse } from '../common/outcome';
import { addToBag, countOf, type Monster, owned, TEAM_SIZE } from '../monstrinhomon';
import { findItem, takeFromBag } from '../monstrinhomon/items';
import type { ActionOf, Gift, Meeting, Stepped, TableRefusal } from './actions';
import type { TableContent } from './content';
import { credit } from './journey';
import { stepDone } from './schedule';
import { attendanceOf, type Child, type Group, present, presentChild } from './state';
import { allMonsters, fieldFighter, takeIn } from './trade';

/** A child keeps one to fight with, and a team is never left empty. */
export function giftRefusal(giver: Child, taker: Child, gift: Gift, content: TableContent): TableRefusal | null {
  if ('item' in gift) {
    const item = findItem(gift.item, content.monstrinhomon);
    if (!item || countOf(giver, gift.item) === 0) return 'noItem';
    return countOf(taker, gift.item) < item.stackMax ? null : 'bagFull';
  }
  const monster = owned(giver, gift.monster);
  if (!monster) return 'unknownMonster';
  const others = allMonsters(giver).filter((other) => other !== monster);
  const isNeeded = monster.class === giver.class && !others.some((other) => other.class === giver.class);
  return isNeeded || others.length === 0 ? 'lastFighter' : null;
}

/** The first catch that is of no use to its child, and that a friend here could fight with. */
export function helpfulGift(group: Group): { giver: Child; taker: Child; monster: Monster } | undefined {
  const children = present(group);
  for (const giver of children) {
    for (const monster of allMonsters(giver)) {
      const taker = monster.class !== giver.class && children.find((child) => child.class === monster.class);
      if (taker && allMonsters(giver).length > 1) return { giver, taker, monster };
    }
  }
  return undefined;
}

function handOver(giver: Child, taker: Child, id: string): void {
  const home = giver.team.some((monster) => monster.id === id) ? giver.team : giver.box;
  const given = home.splice(
    home.findIndex((monster) => monster.id === id),
    1,
  );
  fieldFighter(giver);
  if (giver.team.length === 0) giver.team.push(...giver.box.splice(0, 1));
  if (giver.companion === id) giver.companion = giver.team[0]?.id ?? null;
  (taker.team.length < TEAM_SIZE ? taker.team : taker.box).push(...given);
  for (const monster of given) takeIn(taker, monster);
}

export function give(meeting: Meeting, { from, to, gift }: ActionOf<'give'>): Stepped {
  const { group, sitting, content } = meeting;
  const [giver, taker, attendance] = [presentChild(group, from), presentChild(group, to), attendanceOf(sitting, from)];
  if (!giver || !taker || !attendance) return refuse('notHere');
  if (giver === taker) return refuse('sameChild');
  const refusal = giftRefusal(giver, taker, gift, content);
  if (refusal) return refuse(refusal);

  if ('item' in gift) {
    takeFromBag(giver, gift.item);
    addToBag(taker, gift.item, 1, content.monstrinhomon);
  } else handOver(giver, taker, gift.monster);
  attendance.gifts = (attendance.gifts ?? 0) + 1;
  credit(meeting, giver, 'sharing');
  stepDone(meeting, 'trade');
  return done([]);
}
