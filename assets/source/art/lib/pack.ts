import type { Sheet } from './sheet';

export interface Animation {
  frames: readonly Sheet[];
  fps: number;
  loop: boolean;
}

/**
 * What a file in `packs/` draws; its default export is a function that returns one.
 * The game stands a sprite on the middle of its bottom edge, so sizes are even and an animation keeps one size.
 */
export interface Pack {
  /** Packed into `assets/atlases/<pack>.png` and `.json`. Frame 2 of the animation `a/b` is named `a/b/2`. */
  sprites?: Record<string, Sheet | Animation>;
  /** Written whole to `assets/<key>.png`, for Tiled and for fonts. */
  images?: Record<string, Sheet>;
  /** Written to `<key>`, from the project's root. */
  files?: Record<string, string | Uint8Array>;
  /** Never shipped: pictures to judge the work by, written beside the contact sheet. */
  previews?: Record<string, Sheet>;
}

export const loop = (fps: number, frames: readonly Sheet[]): Animation => ({ frames, fps, loop: true });
export const once = (fps: number, frames: readonly Sheet[]): Animation => ({ frames, fps, loop: false });

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
