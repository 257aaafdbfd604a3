import type { Box, Size } from './box';
import { atMost, cells } from './layout';

export interface GridShape {
  area: Box;
  /** The least size of a cell. */
  cell: Size;
  /** Cells grow up to this where there is room. A side that is not given fills the area. */
  most?: Partial<Size>;
  gap?: number;
}

/** The cells of one page. A few items get large cells; many get as many cells as there is room for. */
export function planGrid({ area, cell, most = {}, gap = 2 }: GridShape, count: number): Box[] {
  const fitting = (length: number, size: number): number => Math.max(1, Math.floor((length + gap) / (size + gap)));
  const sizeOf = (length: number, parts: number): number => (length + gap) / parts - gap;
  const { width: widest = area.width, height: tallest = area.height } = most;
  const [mostAcross, mostDown] = [fitting(area.width, cell.width), fitting(area.height, cell.height)];

  let best = { across: mostAcross, down: mostDown, growth: 0 };
  for (let across = mostAcross; across >= fitting(area.width, widest); across--) {
    const down = Math.max(Math.ceil(count / across), fitting(area.height, tallest));
    const growth = Math.min(
      Math.min(sizeOf(area.width, across), widest) / cell.width,
      Math.min(sizeOf(area.height, down), tallest) / cell.height,
    );
    const isBetter = growth > best.growth || (growth === best.growth && across * down < best.across * best.down);
    if (down <= mostDown && isBetter) best = { across, down, growth };
  }
  const { across, down } = best;
  const used = atMost(area, { width: across * (widest + gap) - gap, height: down * (tallest + gap) - gap });
  return cells(used, across, down, gap);
}
