import type { Box } from './box';

export type Direction = 'left' | 'right' | 'up' | 'down';

/** How much dearer a step aside is than a step ahead. */
const ASIDE = 4;

function span(area: Box, horizontal: boolean): [start: number, end: number] {
  return horizontal ? [area.x, area.x + area.width] : [area.y, area.y + area.height];
}

/** The index of the box that an arrow leads to: the nearest ahead or, at the edge, the farthest behind in line. */
export function neighbour(from: Box, boxes: readonly Box[], direction: Direction): number | undefined {
  const horizontal = direction === 'left' || direction === 'right';
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const [fromStart, fromEnd] = span(from, horizontal);
  const [fromLow, fromHigh] = span(from, !horizontal);

  const measured = boxes.map((area, index) => {
    const [start, end] = span(area, horizontal);
    const [low, high] = span(area, !horizontal);
    const ahead = sign > 0 ? start - fromEnd : fromStart - end;
    const behind = sign > 0 ? fromStart - end : start - fromEnd;
    const aside = Math.max(0, low - fromHigh + 1, fromLow - high + 1);
    const offCentre = Math.abs(low + high - fromLow - fromHigh) / 100;
    return { index, ahead, behind, aside, cost: ahead + aside * ASIDE + offCentre };
  });
  const onward = measured.filter(({ ahead }) => ahead >= -1);
  const options = onward.length > 0 ? onward : measured.filter(({ behind, aside }) => behind >= -1 && aside === 0);
  return options.sort((a, b) => a.cost - b.cost)[0]?.index;
}
