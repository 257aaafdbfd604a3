import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';

export type Drawings = Record<string, string | Sheet>;

/** The drawing, outlined and centred in a square. */
export function icon(drawing: string | Sheet, size: number): Sheet {
  const art = (typeof drawing === 'string' ? picture(drawing) : drawing).outline();
  if (Math.max(art.w, art.h) > size) throw new Error(`A ${art.w}×${art.h} icon does not fit in ${size} px`);
  return new Sheet(size, size).stamp(art, (size - art.w) >> 1, (size - art.h) >> 1);
}

export function icons(prefix: string, size: number, drawings: Drawings): Record<string, Sheet> {
  return Object.fromEntries(Object.entries(drawings).map(([id, drawing]) => [prefix + id, icon(drawing, size)]));
}
