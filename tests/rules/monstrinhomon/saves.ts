// The sweep saves and compares the whole state at every step, and text would take half of its time.

/** What JSON would give back, with nothing shared. Anything that JSON would drop or change is an error. */
export function savedAndLoaded<Value>(value: Value): Value {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (Number.isFinite(value) && !Object.is(value, -0)) return value;
  if (Array.isArray(value)) return value.map(savedAndLoaded) as Value;
  if (value?.constructor !== Object) throw new TypeError(`A save cannot hold ${String(value)}`);
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field !== 'string' && !((field as number) > 0 && Number.isInteger(field)))
      copy[key] = savedAndLoaded(field);
  }
  return copy;
}

export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, index) => same(item, other[index]));
  const values = Object.values(other);
  const keys = Object.keys(other);
  let index = 0;
  for (const key in one) {
    const field = (one as Record<string, unknown>)[key];
    if (key !== keys[index] || (field !== values[index] && !same(field, values[index]))) return false;
    index++;
  }
  return index === keys.length;
}
