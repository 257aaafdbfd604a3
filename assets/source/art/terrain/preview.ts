import type { Sheet } from '../lib/sheet';
import { TILE } from './blob';
import { paint } from './painter';
import { type Picture, type Tileset } from './tileset';
import { still, vista } from './vista';

/** The lowest rows of a view in the painter's letters, and the props that stand in it. */
export type Scene = readonly [plan: string, props: readonly (readonly [name: string, column: number, row: number])[]];

const [COLUMNS, ROWS, HORIZON] = [30, 17, 135];

export const STREET = `
  ..............x............x..
  ##############################
  ##############################
  ##############################`;

/** Slopes, ivy, ice and conveyors, which every region shows alike. */
const FOOTING = String.raw`
  ......................##%..%##
  ..............>>>>>...##%..%##
  ........____...........#%..%##
  ...................<<...%..%##
  ##\.........................%#
  ###\.......12#\.............%#
  ####34../######\...MM%......%#
  ######\/########\..MM%./\./###
  ##################__##########
  ##################__##########
  ##############################`;
export const FOOTING_SCENE: Scene = [FOOTING, []];

export function preview(
  region: string,
  tiles: Tileset,
  pictures: Record<string, Picture>,
  [plan, props]: Scene,
): Sheet {
  const view = vista(region, pictures, COLUMNS * TILE, HORIZON * 2, HORIZON);
  const rows = plan.trim().split(/\s+/);
  const layers = paint(tiles, [...Array<string>(ROWS - rows.length).fill(''), ...rows]);
  const draw = (gids: number[]): Sheet => view.stamp(tiles.draw(gids, COLUMNS), 0, 0);
  draw(layers.back);
  for (const [name, column, row] of props) {
    const prop = still(pictures[name]!);
    view.stamp(prop, column * TILE - prop.w / 2, row * TILE - prop.h);
  }
  [layers.decor, layers.terrain, layers.ivy, layers.cover].forEach(draw);
  return view;
}
