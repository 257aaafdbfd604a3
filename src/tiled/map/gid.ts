/** The top four bits of a gid. The fourth only turns hexagons. */
export const FLIP = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 } as const;
const NUMBER_BITS = 0x0fffffff;

export function withoutFlags(gid: number): number {
  return gid & NUMBER_BITS;
}

export function hasFlag(gid: number, flag: number): boolean {
  return (gid & flag) !== 0;
}
