import { clamp } from '../../rules/common/lists';
import type { Actor } from '../../rules/road/classes';
import { CELL, type Point } from '../../rules/road/space';

const FAINT_TILES = 24;
const FULL_TILES = 9;
const SILENT_MODES = ['dizzy', 'flee', 'gone'];

/** How much of the music the polka takes, from 0 to 1. It is the vendor's warning, so it starts before he is in sight. */
export function polkaShare(knight: Point, vendors: readonly Actor[]): number {
  return vendors.reduce((loudest, vendor) => {
    if (vendor.kind !== 'Vendor' || SILENT_MODES.includes(vendor.mode)) return loudest;
    const tiles = Math.hypot(vendor.x - knight.x, vendor.y - knight.y) / CELL;
    return Math.max(loudest, clamp((FAINT_TILES - tiles) / (FAINT_TILES - FULL_TILES), 0, 1));
  }, 0);
}
