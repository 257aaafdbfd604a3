export interface ReadFile {
  /** Gives a file's bytes, or nothing if it is not there. It may throw when it cannot tell, as on a broken connection. */
  (path: string): Promise<Uint8Array | undefined>;
  /** For a file that is not there, the path of one whose name differs only in letter case or Unicode form. */
  twinOf?: (path: string) => Promise<string | undefined>;
  /** It reads a pack, and nothing outside that. */
  isConfined?: boolean;
}

const ABSOLUTE = /^([a-z]+:)?[/\\]/i;

/** Where a path written in `file` leads, with forward slashes. It keeps any `..` that climbs above the root. */
export function resolvePath(file: string, written: string): string {
  const joined = ABSOLUTE.test(written) ? written : file.replace(/[^/\\]*$/, '') + written;
  const steps: string[] = [];
  for (const step of joined.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && (step !== '' || steps.length === 0)) steps.push(step);
  }
  return steps.join('/');
}

export function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

export function withoutEnding(path: string): string {
  return path.replace(/\.[^./\\]*$/, '');
}

/** Whether a resolved path climbs out of the root, or starts from another. */
export function leavesRoot(path: string): boolean {
  return /^(\.\.(\/|$)|\/|\w+:)/.test(path);
}

/** Letter case and the two Unicode forms of an accent never tell two names apart. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}
