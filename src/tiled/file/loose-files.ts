// Files that come without their place on a disk, as dropped ones do.
import { folded, type ReadFile } from './paths';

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
  const indexes = sources.map((files) => {
    const byName = new Map<string | undefined, { steps: string[]; read: () => ReturnType<ReadFile> }[]>();
    for (const [path, read] of files) {
      const steps = stepsBack(path);
      byName.set(steps[0], [...(byName.get(steps[0]) ?? []), { steps, read }]);
    }
    return byName;
  });
  return async (path) => {
    const wanted = stepsBack(path);
    const likeness = (steps: string[]): number => {
      const same = wanted.findIndex((step, index) => step !== steps[index]);
      return same >= 0 ? same : wanted.length + Number(steps.length === wanted.length);
    };
    for (const index of indexes) {
      const [best] = index.get(wanted[0])?.toSorted((a, b) => likeness(b.steps) - likeness(a.steps)) ?? [];
      if (best) return best.read();
    }
    return undefined;
  };
}

function stepsBack(path: string): string[] {
  return folded(path).split(/[/\\]/).reverse();
}
