/** The item at an index that the caller knows to exist. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** The entry under an id that the caller knows to exist. */
export function lookUp<T>(table: Readonly<Record<string, T>>, id: string): T {
  const entry = table[id];
  if (entry === undefined) throw new RangeError(`Unknown id "${id}"`);
  return entry;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  change: (entry: From, id: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, change(entry, id)]));
}
