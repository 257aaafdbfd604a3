import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { plum } = RAMPS;

/** What a witch sees, repeated sideways: a haze of arrowheads that point away from her, under a dashed line. */
export const GAZE = Sheet.of(16, 26, (x, y) => {
  if (y === 0) return x % 4 < 2 ? plum[4] : `${plum[2]}c0`;
  const onArrow = (x + Math.floor(Math.abs(y - 13) / 2)) % 16 < 2;
  return onArrow ? `${plum[4]}90` : `${plum[2]}${(x + y) % 2 && y > 16 ? '80' : '50'}`;
});
