import type { TeamEdit } from '../../../rules/bew';
import type { Box } from '../../../ui/box';
import type { ButtonOptions } from '../../../ui/button';
import type { Collectable } from '../../../views/bew/words';
import type { Pressable } from '../parts/bare-button';

/** Somewhere that a piece can lie: a slot of the team or, with no slot, the tray. */
export interface Spot {
  controlId: string;
  box: Box;
  kind: Collectable['kind'];
  id: string | null;
  slot: number | null;
}

/** A `bare` spot has no tile. A disabled one can be read and not picked. */
type Look = Pick<ButtonOptions, 'skin' | 'icon' | 'disabled' | 'onRefused'> & { bare?: boolean };

/** Draws a spot's button, and lets the hand pick from it and drop on it. */
export type AddSpot = (spot: Spot, look: Look, remark?: string) => Pressable;

export function pieceIn({ kind, id }: Spot): Collectable | null {
  return id === null ? null : { kind, id };
}

function setting(kind: Collectable['kind'], slot: number, id: string | null): TeamEdit {
  switch (kind) {
    case 'bew':
      return id === null ? { type: 'removeBew', slot } : { type: 'placeBew', slot, bewId: id };
    case 'item':
      return { type: 'setItem', slot, card: id };
    case 'map':
      return { type: 'setMap', card: id };
    case 'response':
      return { type: 'setResponse', slot, card: id };
  }
}

export interface Placing {
  edit: TeamEdit;
  piece: Collectable;
  /** Where the piece ends up, or where it left if it is taken out. */
  target: Spot;
}

/** What joining two spots does, whichever was picked first, or `null` if they do not go together. */
export function joining(first: Spot, second: Spot): Placing | null {
  const [source, target] = second.slot === null || first.id === null ? [second, first] : [first, second];
  const piece = pieceIn(source);
  if (!piece || target.slot === null || source.controlId === target.controlId) return null;
  const isGift = source.kind === 'item' && target.kind === 'bew' && target.id !== null;
  return source.kind === target.kind || isGift
    ? { edit: setting(piece.kind, target.slot, piece.id), piece, target }
    : null;
}

export function emptying(target: Spot): Placing | null {
  const piece = pieceIn(target);
  return piece && target.slot !== null ? { edit: setting(piece.kind, target.slot, null), piece, target } : null;
}
