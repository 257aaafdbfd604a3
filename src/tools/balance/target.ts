/** A simulated figure and the range that the design wants it in. An open end is `null`. */
export interface Target {
  name: string;
  value: number;
  min: number | null;
  max: number | null;
}

export function isMet({ value, min, max }: Target): boolean {
  return value >= (min ?? -Infinity) && value <= (max ?? Infinity);
}

export function describeTarget(target: Target): string {
  const { name, value, min, max } = target;
  const range =
    min === max ? min : min === null ? `at most ${max}` : max === null ? `at least ${min}` : `${min} to ${max}`;
  return `${isMet(target) ? 'ok  ' : 'MISS'} ${name}: ${value} (wanted: ${range})`;
}
