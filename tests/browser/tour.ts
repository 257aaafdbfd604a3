import { readdirSync } from 'node:fs';
import { textIn } from '../support/texts';
import type { Player } from './player';

/** A walk through some screens, with any device and in any language, that calls `look` at each. */
export type Tour = (player: Player, look: (screen: string) => Promise<void>) => Promise<void>;

/** Plays frames, without pressing anything, until a label begins with this text in the player's language. */
export function untilText(player: Player, key: string) {
  return player.until(
    (words) => window.beggars.text().texts.some((text) => text.startsWith(words)),
    textIn(player.lang, key),
  );
}

/** Every export of every file in `tours/`. */
export async function allTours(): Promise<[string, Tour][]> {
  const folder = new URL('tours/', import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder).href)));
  return modules.flatMap((tours) => Object.entries<Tour>(tours));
}
