import type { Dossier } from '../state';

/** What the therapist or a child has typed, which may look like an id. */
const TEXTS = ['name', 'text', 'target', 'conclusion'];

/** A copy with other ids. What is numbered after an id, as `c7-2` is after `c7`, follows it. */
export function withIds<Value>(value: Value, ids: ReadonlyMap<string, string>): Value {
  const rename = (field: string, part: unknown): unknown =>
    typeof part === 'string' && !TEXTS.includes(field) ? newId(part, ids) : part;
  return JSON.parse(JSON.stringify(value), rename) as Value;
}

function newId(id: string, ids: ReadonlyMap<string, string>): string {
  return ids.get(id) ?? id.replace(/^[^-]+(?=-)/, (stem) => ids.get(stem) ?? stem);
}

export function renamed(dossier: Dossier, ids: ReadonlyMap<string, string>): Dossier {
  if (ids.size === 0) return dossier;
  const { versions, ...records } = dossier;
  const newKey = (key: string): string => key.replace(/\/([^/]+)/g, (_, id: string) => `/${newId(id, ids)}`);
  const entries = Object.entries(versions ?? {}).map(([key, version]) => [newKey(key), version] as const);
  return { ...withIds(records, ids), ...(versions && { versions: Object.fromEntries(entries) }) };
}
