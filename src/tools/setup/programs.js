import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where programs of these names would be, if they were on the PATH. */
export function onPath(...names) {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
}

export function firstThere(paths) {
  return paths.find((path) => path && existsSync(path));
}
