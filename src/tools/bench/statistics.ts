import { at } from '../../rules/common/lists';

export function median(values: readonly number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
}

export function ratioOf(value: number, base: number): number {
  return Number((value / base).toFixed(2));
}

/** The value that `percent` of them do not pass. */
export function percentile(values: readonly number[], percent: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.ceil((values.length * percent) / 100) - 1,
  );
}
