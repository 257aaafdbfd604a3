import { grid } from '../lib/grid';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, CRUST, rounded, shades } from '../rooms/materials';
import { loaf } from '../rooms/props';
import { lobes } from '../terrain/distance';
import { beads, cone } from '../terrain/sketch';

const { leaf, earth, cloud, red, blue, gold, cream, steel, night, plum, teal, amber } = RAMPS;

export function roundTree(ramp: readonly Colour[] = leaf): Sheet {
  const sheet = new Sheet(12, 13).fill(5, 9, 2, 4, earth[1]);
  return lobes(sheet, beads('5.5,4,4.2 3,7,3.2 8,7,3.2'), ramp.slice(1)).outline(ramp[0]);
}

export const PINE = grid(
  '...l... ..llk.. ..Llk.. .lllkk. ..lkk.. .Lllkk. llllkkk .llkkk. Llllkkk lkkkkKK ...d...',
).outline(leaf[0]);
export const SNOWY_PINE = PINE.map((colour, x, y) =>
  colour !== leaf[0] && y < 10 && (y % 3 < 1 || x < 4) ? cloud[3] : colour,
);
export const DEAD_TREE = grid(
  'D...D..D.. .D..D.D... .DD.DD...D ..DDdD..D. 7..DdDDD7. 7..DdD..7. ...Dd...6. ...DdD.... ..DDdDD...',
);
export const HAYSTACK = grid('...YG... ..YYGg.. .YYGGgg. .YGYGgh. YGGGgggh YGgGgghh GggghghH').outline(gold[0]);
export const TOADSTOOL = grid('..iiim.. .iAiimm. iiimAmmn .nnnnnn. ...Wc... ...Wc...').outline(night[1]);
export const LILY = grid('.LLL.l LLLLll .llll.');
export const REEDS = grid('e...e e.e.7 7.e.7 7.7.7 .777.');
export const CART = grid(
  '...Y.Y.G... ...YGGgg... ..344443... ..4141433.. ..3411332.. JJJJJJJJJEE eeeeeeeee.. .DJD..DJD.. .DDD..DDD..',
).outline(earth[0]);
export const BEGGAR = grid('.EEe. ESSe. ESse. 2221w 2221. .1.1.').outline(earth[0]);

export function stall(cloth: readonly Colour[]): Sheet {
  return grid('.awawawa. awawawawa bCbCbCbCb d.......d dGRLGRLGd EEEEEEEEe e.......e', {
    a: cloth[2]!,
    b: cloth[1]!,
  }).outline(earth[0]);
}

export function house(roof: readonly Colour[], w: number, storeys: number): Sheet {
  const h = 7 + storeys * 5;
  const sheet = new Sheet(w, h + 2).fill(1, 8, w - 2, h - 6, (x, y) => {
    if (y === 8) return cream[1];
    if (x > w - 5) return cream[2];
    return (y - 9) % 5 === 4 && y < h
      ? earth[2]
      : x % 3 === 0 && (y - 9) % 5 > 0 && (y - 9) % 5 < 3
        ? blue[1]
        : cream[4];
  });
  sheet.fill(0, 2, w, 6, (x, y) => {
    const inset = Math.max(0, (6 - y) >> 1);
    if (x < inset || x >= w - inset) return null;
    return roof[x > w - 5 + inset / 2 - inset ? 1 : y === 2 || (y & 1 && (x + y) % 4 < 2) ? 3 : 2];
  });
  return sheet
    .fill(w - 5, 0, 2, 3, steel[2])
    .fill(3, h - 1, 2, 3, earth[1])
    .outline(earth[0]);
}

export function turret(w: number, h: number, roof: readonly Colour[], stone = shades(cloud, 2)): Sheet {
  const cap = Math.round(w * 1.25);
  const sheet = new Sheet(w + 2, h).fill(1, cap, w, h, (x, y) => (y === cap ? stone[0] : rounded(stone, (x - 1) / w)));
  sheet.stamp(
    cone(w + 2, cap, (x) => roof[x < w / 2 ? 3 : x < w * 0.72 ? 2 : 1]!, 1.2),
    0,
    0,
  );
  for (let y = cap + 3; y < h - 6; y += 9) sheet.fill(w >> 1, y, 2, 3, night[2]);
  return sheet.outline(steel[0]);
}

export function castle(): Sheet {
  const wall = (w: number, h: number): Sheet =>
    Sheet.of(w, h, (x, y) =>
      y < 2 && x % 4 > 1 ? null : cloud[y === 4 || y === h - 1 ? 1 : y < 4 ? 4 : (x + y * 3) % 11 === 0 ? 2 : 3],
    ).outline(steel[0]);
  const sheet = new Sheet(64, 64);
  stand(stand(sheet, turret(8, 38, blue), 18, 50), turret(8, 42, blue), 46, 50);
  stand(stand(sheet, turret(12, 50, red), 32, 52), wall(28, 18), 32, 54);
  stand(sheet, wall(48, 16), 32, 63);
  stand(stand(sheet, turret(10, 32, red), 7, 64), turret(10, 32, red), 57, 64);
  return stand(sheet, arch(8, 10, (x) => earth[x & 1 ? 1 : 2]).outline(gold[2]), 32, 64);
}

export function clockTower(): Sheet {
  return turret(10, 38, teal, shades(cream, 3)).stamp(grid('.www. ww#ww ww##w wwwww .www.').outline(gold[1]), 3, 15);
}

export function witchHut(): Sheet {
  return new Sheet(22, 30)
    .stamp(grid('.d......d. .d......d. d.d....d.d'), 6, 27)
    .fill(5, 18, 12, 9, (x) => earth[x > 13 ? 1 : 2])
    .fill(7, 21, 3, 3, gold[3])
    .fill(12, 22, 3, 5, earth[0])
    .limb(plum, beads('11,16,10'), { squash: 0.3 })
    .limb(plum, beads('11,12,5 12,6,2.8 16,3,1.4 19,5,1'), { edge: false })
    .fill(7, 13, 9, 1, gold[2])
    .outline(night[0]);
}

/** The bakery at the end of the road, with a loaf for a roof. */
export function summitBakery(): Sheet {
  return new Sheet(30, 26)
    .fill(21, 0, 4, 10, (x, y) => amber[y === 0 ? 3 : x > 22 ? 0 : 1])
    .fill(3, 14, 24, 12, (x) => cream[x > 22 ? 2 : 4])
    .stamp(loaf(28, 11, CRUST), 0, 4)
    .stamp(arch(6, 8, gold[3]).outline(earth[1]), 15, 17)
    .stamp(grid('rwrwrwrw rwrwrwrw .YGYYGY. .eeeeee.'), 5, 18)
    .outline(earth[0]);
}

export function compass(): Sheet {
  const sheet = Sheet.of(34, 34, (x, y) => {
    const [dx, dy] = [x - 16.5, y - 16.5];
    const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
    if (short * 4 + long < 18) return gold[dx * dy * (Math.abs(dx) - Math.abs(dy)) > 0 ? 2 : 4];
    return Math.abs(Math.hypot(dx, dy) - 11) < 0.7 ? blue[4] : null;
  });
  return sheet.limb(CRUST, beads('17,17,4'));
}
