import { SLOPE_LETTERS } from './slopes';

/** Solid, with an outline of its own: ground runs up to it without an edge. */
export const BUILT = 'M_<>';
export const WALLS = `#${BUILT}`;
export const FILLED = `${WALLS}${SLOPE_LETTERS}=H^~X?`;

/** A level drawn in letters. Past the sides and the bottom, ground and water run on. */
export class Plan {
  readonly width: number;

  constructor(readonly rows: readonly string[]) {
    this.width = Math.max(0, ...rows.map((row) => row.length));
  }

  at(x: number, y: number): string {
    const inside = x >= 0 && x < this.width && y < this.rows.length;
    const row = this.rows[Math.max(0, Math.min(this.rows.length - 1, y))]!;
    const nearest = row[Math.max(0, Math.min(this.width - 1, x))] ?? ' ';
    return inside || 'M~_%'.includes(nearest) ? nearest : '#';
  }

  is(letters: string, x: number, y: number): boolean {
    return letters.includes(this.at(x, y));
  }

  /** How many cells of open air lie above or below a cell before one of `letters`, if that is at most `limit`. */
  gapTo(letters: string, x: number, y: number, step: number, limit: number): number | undefined {
    for (let gap = 0; gap <= limit; gap++) {
      const row = y + (gap + 1) * step;
      if (row < 0 || row >= this.rows.length) return undefined;
      if (this.is(letters, x, row)) return gap;
      if (this.is(FILLED, x, row)) return undefined;
    }
    return undefined;
  }
}
