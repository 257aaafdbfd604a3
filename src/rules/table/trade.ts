// Section 2.2: only one's own class fights, so children trade.
import { done, refuse } from '../common/outcome';
import { fightersOf, type Monster, owned, TEAM_SIZE } from '../monstrinhomon';
import { markSeen } from '../monstrinhomon/player';
import type { ActionOf, Meeting, Offer, Stepped } from './actions';
import { credit } from './journey';
import { stepDone } from './schedule';
import { attendanceOf, type Child, type Group, present, presentChild } from './state';

export function allMonsters({ team, box }: Child): Monster[] {
  return [...team, ...box];
}

export function lacksClass(child: Child): boolean {
  return !allMonsters(child).some((monster) => monster.class === child.class);
}

/** A team that is left with no fighter takes one from the box. */
export function fieldFighter(child: Child): void {
  const fighter = child.box.find((monster) => monster.class === child.class);
  if (!fighter || fightersOf(child).length > 0) return;
  child.box = [...child.box.filter((monster) => monster !== fighter), ...child.team.splice(TEAM_SIZE - 1)];
  child.team.push(fighter);
}

/** For one that has just been put in the child's team or box. */
export function takeIn(child: Child, received: Monster): void {
  received.ownerId = child.id;
  markSeen(child, received.monsterId);
  if (!child.album.caught.includes(received.monsterId)) child.album.caught.push(received.monsterId);
  fieldFighter(child);
}

function exchange(child: Child, given: Monster, received: Monster): void {
  const home = child.team.includes(given) ? child.team : child.box;
  home[home.indexOf(given)] = received;
  if (child.companion === given.id) child.companion = received.id;
  takeIn(child, received);
}

export function trade(meeting: Meeting, { offers, agreed }: ActionOf<'trade'>): Stepped {
  const { group, sitting } = meeting;
  const [one, other] = offers.map(({ child }) => presentChild(group, child));
  if (!one || !other) return refuse('notHere');
  if (one === other) return refuse('sameChild');
  const [given, received] = [owned(one, offers[0].monster), owned(other, offers[1].monster)];
  if (!given || !received) return refuse('unknownMonster');
  if (!agreed.includes(one.id) || !agreed.includes(other.id)) return refuse('notAgreed');

  exchange(one, given, received);
  exchange(other, received, given);
  for (const child of [one, other]) {
    const attendance = attendanceOf(sitting, child.id);
    if (attendance) attendance.trades++;
    credit(meeting, child, 'sharing');
  }
  stepDone(meeting, 'trade');
  return done([]);
}

/** What a swap does for one child's fighters. */
export function tradeEffect(child: Child, given: Monster, received: Monster): 'gains' | 'same' | 'loses' | 'losesLast' {
  const [gives, gets] = [given.class === child.class, received.class === child.class];
  if (gives === gets) return 'same';
  if (gets) return 'gains';
  return allMonsters(child).some((other) => other !== given && other.class === child.class) ? 'loses' : 'losesLast';
}

/** The strongest monstrinho that the taker could fight with and the giver can do without. */
export function spareFor(giver: Child, taker: Child): Monster | undefined {
  const fitting = allMonsters(giver)
    .filter((monster) => monster.class === taker.class)
    .sort((a, b) => b.level - a.level);
  return fitting[giver.class === taker.class ? 1 : 0];
}

/** Trades in which each child gives one that cannot fight for them, and gets one that can. */
export function helpfulTrades(group: Group): [Offer, Offer][] {
  const children = present(group);
  return children.flatMap((one, index) =>
    children.slice(index + 1).flatMap((other): [Offer, Offer][] => {
      const [given, received] = [spareFor(one, other), spareFor(other, one)];
      if (!given || !received || one.class === other.class) return [];
      return [
        [
          { child: one.id, monster: given.id },
          { child: other.id, monster: received.id },
        ],
      ];
    }),
  );
}

export function whoCouldTrade(group: Group, child: Child): Child[] {
  return present(group).filter((other) => other.id !== child.id && spareFor(other, child));
}
