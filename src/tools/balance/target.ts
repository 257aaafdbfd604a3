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
