import type { Box } from '../../../ui/box';
import { columns, rows } from '../../../ui/layout';
import { wholeBands } from '../parts/layout';

/** Our team over the tray and its tools, and the rival beside them. */
export function builderFrame(): Record<'team' | 'tray' | 'tools' | 'rival', Box> {
  const [ours, rival] = columns(wholeBands().body, [{ share: 234 }, { share: 154 }], 4);
  const [team, below] = rows(ours, [{ share: 80 }, { share: 72 }], 4);
  const [tray, tools] = columns(below, [{ share: 208 }, { share: 25 }], 1);
  return { team, tray, tools, rival };
}
