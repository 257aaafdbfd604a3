import { turret } from '../../kingdom/miniatures';
import { RAMPS } from '../../lib/palette';
import { cluster, stones } from '../../lib/patterns';
import { Sheet } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { arch, shades } from '../../rooms/materials';
import { beads, scatter } from '../../terrain/sketch';
import { CRYSTALS } from './ways';

const { leaf, earth, cream, red, blue, steel, night, plum } = RAMPS;

export const FALLEN_EGG = picture('..WW... .WwWW.. .wWjWC. WWWWWWC W8WWWCC WWWWiCc .CCCCc. ..ccc..').outline(earth[0]);
export const STEPPING_STONE = picture('.w44. w4443 44433 33322 .221.').outline(blue[1]);
export const WATER_LILY = picture('....w.... .w.wAi.i. .wAwAiAi. ..AAGim.. MLLimmLLl .lLL.lll.');
export const WISP = picture('...G... ..GG... ..GYG.j .GYYGG. GYwwYGj GYwwYGj jGYYGjj .jjjjj.');

export function oak(): Sheet {
  const sheet = new Sheet(30, 32).limb(earth, beads('15,14,2 15,27,2.4 15,32,4'));
  return cluster(sheet, leaf, { x: 15, y: 11, rx: 10, ry: 6.5, count: 20, size: 4.4 }).outline(leaf[0]);
}

export function mangoTree(): Sheet {
  const sheet = new Sheet(20, 22).limb(earth, beads('10,10,1.4 10,22,2'));
  cluster(sheet, leaf.slice(0, 4), { x: 10, y: 8, rx: 6, ry: 4, count: 12, size: 3.8 });
  return scatter(sheet, picture('YG Gj ja'), '3,7 8,3 9,10 14,6').outline(leaf[0]);
}

export function twoGates(): Sheet {
  const wall = Sheet.of(34, 20, (x, y) => {
    if (y < 2) return x % 4 < 2 ? cream[4] : null;
    return cream[y === 4 ? 2 : (x + (y >> 1) * 3) % 7 === 0 && y & 1 ? 3 : 4];
  });
  const pennant = (cloth: string): Sheet => picture('dxx.. dxxxx dxx.. d.... d....'.replaceAll('x', cloth));
  return new Sheet(34, 25)
    .stamp(wall, 0, 5)
    .stamp(arch(9, 12, (x) => red[x === 4 ? 1 : 2]).outline(cream[1]), 3, 12)
    .stamp(arch(9, 12, (x) => blue[x === 4 ? 1 : 2]).outline(cream[1]), 20, 12)
    .stamp(pennant('r'), 8, 0)
    .stamp(pennant('b'), 25, 0)
    .outline(earth[0]);
}

export function belfry(): Sheet {
  return turret(14, 48, red, shades(cream, 3))
    .stamp(arch(10, 12, night[1]), 4, 21)
    .stamp(picture('...YG... ..YYGg.. ..YGGg.. ..YGGg.. .YYGGgg. YGGGgggh ...gh...'), 5, 24)
    .stamp(arch(4, 7, earth[2]), 7, 42);
}

export function caveMouth(): Sheet {
  return arch(28, 21, (x, y) => stones(steel, 5, x, y))
    .stamp(
      arch(18, 16, (_, y) => (y > 12 ? plum[1] : night[0])),
      5,
      5,
    )
    .stamp(picture('Y..Y...Y..Y .YY.....YY.'), 9, 11)
    .outline(steel[0]);
}

export function crystals(): Sheet {
  return CRYSTALS.outline(plum[0]);
}

/** The Uirapuru waits in its nest. */
export function nest(): Sheet {
  return picture(`
    ..............w..Y..... ..............ww.YG.... 88.......88....wYG..... 8G.......G8...RRRR..... .GG.....GG...RFFRRr.... ..GaaaaaG....RRRw#r....
    .GGvIvIvGg...RRR##rYGG. GGvvIvIvvGg..rRRRRrg... GGvvIvIvvGg...rrrr..... GGvvIvIvvGg...1w1w..... .GGvIvIvGg...jjjttj.... ..GGGGGgg..RjGGjttj....
    ....Ggg..RRGGGGjttj.... .iiim.RRBBBGGGgjtja.... iimmmRRbb77ggajjja..... .JJEJJEJJEJJEJJEJJEJE.. JEeJEeEJEeJJEeEEeEeEe..
    .EEeEEeeEEeEeeEeeded... ...eededeededdedd......`).outline(earth[0]);
}
