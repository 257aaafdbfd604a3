import { WHITE } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { bubbles } from './kit/bubbles';

/** The journey's speech bubble, with a picture of one stop's own in it, of at most 16 by 16. */
export function saying(thought: Sheet): Sheet {
  const blank = bubbles()['bubble/heart']!.fill(4, 3, 16, 16, WHITE);
  return blank.stamp(thought, 12 - thought.w / 2, 11 - thought.h / 2);
}
