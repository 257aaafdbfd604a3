import { fileName, leavesRoot, type ReadFile } from '../file/paths';
import type { Problem, Whereabouts } from '../problem';

export interface MissingFile {
  kind: string;
  path: string;
  /** Where its path is written. */
  user: Whereabouts;
}

const MOST_NAMED = 3;

function folderOf(path: string): string {
  return path.slice(0, -fileName(path).length);
}

/** One problem for each cause: a name that is spelt a little differently, or a folder that lacks files. */
export async function describeMissing(
  missing: readonly MissingFile[],
  { twinOf, isConfined }: ReadFile,
  report: (place: Whereabouts, message: string) => Problem,
): Promise<Problem[]> {
  const causes = new Map<string, { first: MissingFile; twin: string | undefined; names: string[] }>();
  for (const file of missing.toSorted((a, b) => a.path.localeCompare(b.path))) {
    const [name, twin] = [fileName(file.path), await twinOf?.(file.path)];
    const key = twin && fileName(twin) !== name ? file.path : `${file.kind} ${!twin} ${folderOf(file.path)}`;
    const cause = causes.get(key) ?? { first: file, twin, names: [] };
    cause.names.push(name);
    causes.set(key, cause);
  }
  return [...causes.values()].map(({ first: { kind, path, user }, twin, names }) => {
    if (twin) {
      const how = twin.normalize() === path.normalize() ? 'how its accents are encoded' : 'letter case';
      const [wanted, found] = names.length > 1 ? [folderOf(path), folderOf(twin)] : [path, twin];
      const what = names.length > 1 ? 'folder' : kind;
      return report(user, `there is no ${what} ${wanted}, but ${found} differs only in ${how}. Rename it to match.`);
    }
    if (isConfined && leavesRoot(path)) {
      const what = names.length > 1 ? `${names.length} ${kind}s in ${folderOf(path)} are` : `the ${kind} ${path} is`;
      return report(user, `${what} outside the pack. Only what is in the pack's folder goes with it.`);
    }
    if (names.length === 1) return report(user, `the ${kind} "${fileName(path)}" is missing. It should be at ${path}.`);
    const named = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '.');
    return report({ file: user.file }, `${names.length} ${kind}s are missing from ${folderOf(path) || './'}: ${named}`);
  });
}
