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
