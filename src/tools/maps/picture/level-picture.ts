import { at, clamp } from '../../../rules/common/lists';
import { TILE, type Level } from '../../../rules/road/level';
import type { Box, Point } from '../../../tiled/box';
import type { ReadFile } from '../../../tiled/load-level';
import { describeProblem, type Problem } from '../../../tiled/problem';
import type { Checked, CheckedMap } from '../check-map';
import { reportOf } from '../check-report';
import { Atlases } from './atlases';
import { stackedPng } from './bitmap';
import { Canvas } from './canvas';
import { INK } from './inks';
import { Lettering } from './lettering';
import { drawObjects, drawRoute, inPixels } from './marks';
import { Scenery } from './scenery';

/** A long level is folded into strips, no wider than this many tiles. */
const WIDEST_STRIP = 120;
const NARROWEST_STRIP = 40;
const SPARE_ROWS = { above: 6, below: 3 };
const LINE_PIXELS = 14;
const MOST_PROBLEMS = 40;
const SKY = 0x7fa6c9;

/** As Tiled numbers them, both included. */
export interface Columns {
  first: number;
  last: number;
}

/** A PNG of the level with its people, the route, and a numbered ring on each problem. The report is at the foot. */
export async function drawLevel(
  map: CheckedMap,
  checked: Checked,
  readFile: ReadFile,
  columns?: Columns,
): Promise<Uint8Array> {
  const { level, picture, verdict } = checked;
  const scenery = await Scenery.load(picture, readFile);
  const atlases = new Atlases();
  const lettering = new Lettering();
  const problems = map.problems.slice(0, MOST_PROBLEMS);
  const trail = verdict.route?.trail.map(inPixels) ?? [];

  const strips = foldedViews(level, picture.origin, columns, trail).flatMap((view) => {
    const canvas = new Canvas(view, SKY);
    scenery.draw(canvas);
    canvas.fill({ ...view, x: level.width * TILE }, INK.dark);
    drawObjects(canvas, level, atlases, lettering);
    if (verdict.route) drawRoute(canvas, verdict.route, lettering);
    problems.forEach((problem, index) => drawProblem(canvas, problem, index + 1, picture.origin, lettering));
    return [drawRulers(canvas, picture.origin, lettering), canvas];
  });

  const numbered = problems.map((problem, index) => ({
    text: `${index + 1}. ${describeProblem(problem)}`,
    colour: INK[problem.severity],
  }));
  const figures = reportOf({ ...map, problems: [] }).map((text) => ({ text: text.trim(), colour: INK.zone }));
  const { width } = at(strips, 0);
  const lines = figures
    .toSpliced(1, 0, ...numbered)
    .flatMap(({ text, colour }) => lettering.wrap(text, width - TILE).map((line) => ({ line, colour })));
  const foot = new Canvas({ x: 0, y: 0, width, height: (lines.length + 1) * LINE_PIXELS }, INK.dark);
  lines.forEach(({ line, colour }, row) => lettering.write(foot, line, { x: 8, y: (row + 0.5) * LINE_PIXELS }, colour));
  return stackedPng([...strips, foot]);
}

/** Each strip leaves out the rows that hold only sky or only rock. */
function foldedViews(level: Level, origin: Point, columns: Columns | undefined, trail: readonly Point[]): Box[] {
  const { width, height, cells, placed } = level;
  const first = columns ? clamp(columns.first - origin.x, 0, width - 1) : 0;
  const count = Math.max(1, (columns ? Math.min(width, columns.last + 1 - origin.x) : width) - first);
  const strips = Math.ceil(count / WIDEST_STRIP);
  const across = Math.max(NARROWEST_STRIP, Math.ceil(count / strips));
  const points = [...trail, ...placed, ...placed.map(({ x, y, height: tall }) => ({ x, y: y + tall }))];
  return Array.from({ length: strips }, (_, strip) => {
    const left = first + strip * across;
    const isIn = (column: number): boolean => column >= left && column < left + across;
    const rows = new Set(points.filter(({ x }) => isIn(x / TILE)).map(({ y }) => Math.floor(y / TILE)));
    for (let cell = width; cell < cells.length; cell++) {
      if (isIn(cell % width) && cells[cell] !== cells[cell - width]) rows.add(Math.floor(cell / width));
    }
    const top = Math.max(0, Math.min(height - 1, ...rows) - SPARE_ROWS.above);
    const bottom = Math.min(height, Math.max(top, ...rows) + SPARE_ROWS.below);
    return { x: left * TILE, y: top * TILE, width: across * TILE, height: (bottom - top) * TILE };
  });
}

/** Numbers every fifth row on the canvas, and gives a band for above it that numbers the columns. */
function drawRulers(canvas: Canvas, origin: Point, lettering: Lettering): Canvas {
  const { view } = canvas;
  const band = new Canvas({ ...view, y: 0, height: TILE }, INK.dark);
  for (let x = view.x; x < view.x + view.width; x += TILE) {
    const column = x / TILE + origin.x;
    band.fill({ x, y: column % 5 === 0 ? 10 : 14, width: 1, height: TILE }, INK.zone);
    if (column % 10 !== 0) continue;
    lettering.write(band, String(column), { x: x + 3, y: 0 });
    canvas.fill({ ...view, x, width: 1 }, INK.zone, 0.2);
  }
  for (let y = view.y; y < view.y + view.height; y += TILE) {
    const row = y / TILE + origin.y;
    if (row % 5 !== 0) continue;
    lettering.write(canvas, String(row), { x: view.x + 2, y: y + 2 });
    canvas.fill({ ...view, y, height: 1 }, INK.zone, 0.2);
  }
  return band;
}

function drawProblem(canvas: Canvas, problem: Problem, number: number, origin: Point, lettering: Lettering): void {
  const { tile, severity } = problem;
  if (!tile) return;
  const centre = { x: (tile.x - origin.x + 0.5) * TILE, y: (tile.y - origin.y + 0.5) * TILE };
  canvas.disc(centre, 19, INK.dark, 13);
  canvas.disc(centre, 18, INK[severity], 14);
  canvas.disc({ x: centre.x + 16, y: centre.y - 16 }, 9, INK[severity]);
  lettering.write(canvas, String(number), { x: centre.x + (number < 10 ? 13 : 10), y: centre.y - 23 });
}
