import { view } from '../../platform/screen';
import type { Box } from '../../ui/box';
import { BUTTON_HEIGHT } from '../../ui/button';
import { columns, REST, rows, usable } from '../../ui/layout';

const TABS_WIDTH = 246;
const FOOT_HEIGHT = 35;
/** From this height the sign has a row of its own. */
const TALL = 292;

export interface BinderFrame {
  back: Box;
  tabs: Box;
  /** Between the tabs and the purse. It has room for one button at least, at its right end. */
  spare: Box;
  purse: Box;
  /** For the scene's own button, such as pause. */
  corner: Box;
  /** For saying whose binder it is. On the smallest view it has no width. */
  sign: Box;
  /** What a screen may draw on. */
  body: Box;
  /** The line of help. */
  foot: Box;
}

/** How a binder shares out the present view. */
export function binderFrame(hasSign = false): BinderFrame {
  const signHeight = hasSign && view.height >= TALL ? BUTTON_HEIGHT + 2 : 0;
  const [above, below] = rows(usable(4, 2), [signHeight, REST]);
  const [top, body, foot] = rows(below, [BUTTON_HEIGHT + 1, REST, FOOT_HEIGHT], 2);
  const head = { ...top, height: BUTTON_HEIGHT };
  const [back, tabs, spare, purse, corner] = columns(head, [28, TABS_WIDTH, REST, 60, BUTTON_HEIGHT], 2);
  const [beside] = columns(spare, [REST, BUTTON_HEIGHT], 2);
  const sign = signHeight > 0 ? { ...above, height: BUTTON_HEIGHT } : beside;
  return { back, tabs, spare, purse, corner, sign, body, foot };
}
