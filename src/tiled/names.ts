/** Longer words are nobody's slip of the finger, and would be slow to compare. */
const LONGEST_SLIP = 40;

/** A name without its letter case and spaces, which never tell two names apart. */
function plain(name: string): string {
  return name.replace(/\s+/g, '').toLowerCase();
}

/** The known name that is written this way, give or take case and spaces. */
export function findName<Name extends string>(written: string, known: readonly Name[]): Name | undefined {
  const wanted = plain(written);
  return known.find((name) => plain(name) === wanted);
}

/** The known name that this is most likely a misspelling of, if any is near. */
export function nearestName(written: string, known: readonly string[]): string | undefined {
  const word = plain(written);
  if (word.length > LONGEST_SLIP) return undefined;
  let nearest: string | undefined;
  let fewest = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const name of known) {
    if (Math.abs(word.length - plain(name).length) >= fewest) continue;
    const slips = countSlips(word, plain(name));
    if (slips < fewest) [nearest, fewest] = [name, slips];
  }
  return nearest;
}

/** The sentence that follows "no such name". */
export function advise(written: string, known: readonly string[]): string {
  const nearest = nearestName(written, known);
  if (nearest) return `Did you mean "${nearest}"?`;
  return known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'It takes none.';
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function countSlips(a: string, b: string): number {
  const rows: number[][] = [];
  const cost = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const changed = cost(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cost(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(cost(i - 1, j) + 1, cost(i, j - 1) + 1, changed, swapped));
    }
  }
  return cost(a.length, b.length);
}
