// What belongs to the whole group: the jar that every mark fills, and one album.
import { at } from '../common/lists';
import { done, refuse } from '../common/outcome';
import type { Meeting, Stepped } from './actions';
import type { TableContent } from './content';
import { giveEveryone } from './journey';
import type { Child, Group } from './state';

export function jarOf({ jar }: Group): NonNullable<Group['jar']> {
  return jar ?? { marks: 0, opened: 0 };
}

export function fillJar(group: Group, marks: 1 | -1): void {
  const jar = jarOf(group);
  if (group.config.journey) group.jar = { ...jar, marks: Math.max(0, jar.marks + marks) };
}

export function jarItem(group: Group, { jar: { items } }: TableContent): string {
  return at(items, jarOf(group).opened % items.length);
}

/** Marks beyond its brim stay in it. */
export function openJar(meeting: Meeting): Stepped {
  const { group, content } = meeting;
  const { marks, opened } = jarOf(group);
  if (marks < content.jar.marks) return refuse('notNow');
  giveEveryone(meeting, jarItem(group, content));
  group.jar = { marks: marks - content.jar.marks, opened: opened + 1 };
  return done([]);
}

export function groupAlbum({ players }: Group): Child['album'] {
  const all = (page: 'seen' | 'caught'): string[] => [...new Set(players.flatMap(({ album }) => album[page]))];
  return { seen: all('seen'), caught: all('caught') };
}
