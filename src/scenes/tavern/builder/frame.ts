import type { BuilderPart } from '../../../rules/tavern';
import type { Box } from '../../../ui/box';
import { columns, rows } from '../../../ui/layout';
import { wholeBands } from '../parts/layout';

/** Our team over the tray and its tools, and the rival beside them. With nothing under the bews, the tray has the room. */
export function builderFrame(parts: readonly BuilderPart[]): Record<'team' | 'tray' | 'tools' | 'rival', Box> {
  const isTall = parts.some((part) => part !== 'grid');
  const [ours, rival] = columns(wholeBands().body, [{ share: 234 }, { share: 154 }], 4);
  const [team, below] = rows(ours, [{ share: isTall ? 80 : 72 }, { share: isTall ? 72 : 80 }], 4);
  const [tray, tools] = columns(below, [{ share: 208 }, { share: 25 }], 1);
  return { team, tray, tools, rival };
}
