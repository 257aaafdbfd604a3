import { readdirSync } from 'node:fs';
import type { Player } from './player';

/** A walk through some screens, with any device and in any language, that calls `look` at each. */
export type Tour = (player: Player, look: (screen: string) => Promise<void>) => Promise<void>;

/** Every export of every file in `tours/`. */
export async function allTours(): Promise<[string, Tour][]> {
  const folder = new URL('tours/', import.meta.url);
  const modules = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder).href)));
  return modules.flatMap((tours) => Object.entries<Tour>(tours));
}
