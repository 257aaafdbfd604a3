// Files that come without their place on a disk, as dropped ones do.
import type { ReadFile } from './paths';

/** The way to read each file, by its path. */
export type LooseFiles = ReadonlyMap<string, () => Promise<Uint8Array | undefined>>;

/** The paths of the maps. A `.json` or `.xml` file may be anything, so it is looked into. */
export async function findMaps(files: LooseFiles): Promise<string[]> {
  const maps: string[] = [];
  for (const [path, read] of files) {
    const text = /\.(json|xml)$/i.test(path) ? new TextDecoder().decode(await read()) : '';
    if (/\.tm[xj]$/i.test(path) || /<map\s|"type"\s*:\s*"(map|tilelayer)"/.test(text)) maps.push(path);
  }
  return maps.sort();
}

/**
 * Finds a file by its name, whatever the letter case, in the first source that has one. Among several of that name,
 * the one whose folders end most like the path's wins.
 */
export function readByName(...sources: LooseFiles[]): ReadFile {
  const indexes = sources.map((files) => [...files].map(([path, read]) => ({ steps: stepsBack(path), read })));
  return async (path) => {
    const wanted = stepsBack(path);
    const likeness = (steps: string[]): number => {
      const same = wanted.findIndex((step, index) => step !== steps[index]);
      return same >= 0 ? same : wanted.length + Number(steps.length === wanted.length);
    };
    for (const index of indexes) {
      const named = index.filter(({ steps }) => steps[0] === wanted[0]);
      const [best] = named.sort((a, b) => likeness(b.steps) - likeness(a.steps));
      if (best) return best.read();
    }
    return undefined;
  };
}

function stepsBack(path: string): string[] {
  return path.normalize().toLowerCase().split(/[/\\]/).reverse();
}
