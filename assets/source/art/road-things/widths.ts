import { times } from '../lib/pack';

/** A piece that a designer stretches is drawn one to four tiles wide, and a wider one is several side by side. */
export function inWidths<Picture>(name: string, draw: (pixels: number) => Picture): Record<string, Picture> {
  return Object.fromEntries(times(4, (index) => [`${name}${index + 1}`, draw((index + 1) * 16)]));
}
