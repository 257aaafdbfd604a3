import { Sheet } from '../lib/sheet';
import { TILE } from '../terrain/blob';
import type { Picture } from '../terrain/tileset';
import { paintMeadow } from './paint';
import { meadowTiles } from './tiles';

type Placed = readonly [name: string, column: number, row: number];

function scene(pictures: Record<string, Picture>, plan: string, props: readonly Placed[]): Sheet {
  const still = (name: string): Sheet => {
    const picture = pictures[name] ?? new Sheet(2, 2);
    return picture instanceof Sheet ? picture : picture.frames[0]!;
  };
  const view = Sheet.of(480, 270, (x, y) => still('backdrop/sky').get(x % 32, y + 45));
  view.stamp(
    still('backdrop/sun').map((colour) => (colour.length > 6 ? null : colour)),
    60,
    84,
  );
  [
    [10, 20],
    [220, 14],
    [260, 56],
    [370, 40],
  ].forEach(([x, y], i) => view.stamp(still(`backdrop/cloud${i}`), x!, y!));
  view
    .stamp(still('backdrop/far'), 0, 40)
    .stamp(still('backdrop/middle'), 0, 120)
    .stamp(still('backdrop/near'), 0, 150);
  const rows = plan.trim().split(/\s+/);
  const layers = paintMeadow([...Array<string>(17 - rows.length).fill(''), ...rows]);
  const draw = (gids: number[]): Sheet => view.stamp(meadowTiles().draw(gids, 30), 0, 0);
  draw(layers.back);
  for (const [name, column, row] of props)
    view.stamp(still(name), column * TILE - still(name).w / 2, row * TILE - still(name).h);
  [layers.decor, layers.terrain, layers.cover].forEach(draw);
  return view;
}

const HILLSIDE = `
  ...........####...............
  ............##................
  ......................#####H##
  .................===..#####H##
  ......................:::::H:#
  ........===...........:::::H:#
  ####..................::==:H:#
  ########.......MMMM...X::::H:#
  ##########~~~~~MMMM^^#########
  ##%%%%####~~~~~###############
  ##############################
  ##############################`;

const STREET = `
  ..............x............x..
  ##############################
  ##############################
  ##############################`;

export function previews(pictures: Record<string, Picture>): Record<string, Sheet> {
  return {
    hillside: scene(pictures, HILLSIDE, [
      ['oak', 2.5, 11],
      ['bushFlowers', 5.5, 12],
      ['sheep', 13, 5],
      ['scarecrow', 24, 7],
      ['sunflowers', 29, 7],
      ['lamp', 17, 12],
    ]),
    gate: scene(pictures, STREET, [
      ['castleGate', 4, 14],
      ['kingStatue', 10, 14],
      ['banner', 12.5, 14],
      ['appleTree', 16, 14],
      ['well', 20, 14],
      ['windmill', 25, 14],
      ['haystack', 28.5, 14],
    ]),
    farm: scene(pictures, STREET, [
      ['oakSmall', 2, 14],
      ['bush', 5, 14],
      ['hayCart', 9, 14],
      ['bushSmall', 12.5, 14],
      ['rock', 15, 14],
      ['stump', 17.5, 14],
      ['beehive', 20, 14],
      ['sheep', 22.5, 14],
      ['oak', 26.5, 14],
    ]),
    village: scene(pictures, STREET, [
      ['building/tavern', 4.5, 14],
      ['birch', 10, 14],
      ['rivalBakery', 14, 14],
      ['barrels', 18, 14],
      ['building/bakery', 24.5, 14],
    ]),
  };
}
