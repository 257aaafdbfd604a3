import { lettering } from './font';
import type { Animation } from './pack';
import { INK, RAMPS } from './palette';
import { Sheet } from './sheet';

const PAGE = { w: 640, h: 400 };
const LABEL = 10;
const GAP = 4;

export function zoomed(sheet: Sheet, zoom: number): Sheet {
  return Sheet.of(sheet.w * zoom, sheet.h * zoom, (x, y) => sheet.get(x / zoom, y / zoom));
}

function strip(name: string, sprite: Sheet | Animation): Sheet {
  const frames = sprite instanceof Sheet ? [sprite] : sprite.frames;
  const { w, h } = frames[0]!;
  const label = lettering(name, INK);
  const sheet = new Sheet(Math.max(label.w, frames.length * (w + 1)), h + LABEL).stamp(label, 0, 0);
  frames.forEach((frame, i) => sheet.fill(i * (w + 1), LABEL, w, h, RAMPS.haze[3]).stamp(frame, i * (w + 1), LABEL));
  return sheet;
}

/** Every sprite under its name, in pages. */
export function contactSheets(sprites: Record<string, Sheet | Animation>): Sheet[] {
  const pages: { strip: Sheet; x: number; y: number }[][] = [[]];
  let [x, y, rowHeight] = [GAP, GAP, 0];
  for (const next of Object.entries(sprites).map(([name, sprite]) => strip(name, sprite))) {
    if (x > GAP && x + next.w > PAGE.w) [x, y, rowHeight] = [GAP, y + rowHeight + GAP, 0];
    if (y > GAP && y + next.h > PAGE.h) {
      pages.push([]);
      [x, y, rowHeight] = [GAP, GAP, 0];
    }
    pages.at(-1)!.push({ strip: next, x, y });
    [x, rowHeight] = [x + next.w + GAP, Math.max(rowHeight, next.h)];
  }
  return pages.map((page) => {
    const w = Math.max(...page.map((placed) => placed.x + placed.strip.w)) + GAP;
    const h = Math.max(...page.map((placed) => placed.y + placed.strip.h)) + GAP;
    return page.reduce((sheet, placed) => sheet.stamp(placed.strip, placed.x, placed.y), Sheet.of(w, h, RAMPS.haze[4]));
  });
}
