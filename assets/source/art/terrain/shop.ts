import { lettering } from '../lib/font';
import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { ashlar, beam, shadow } from './materials';

const { cream, earth, gold, plum, red, steel } = RAMPS;

export const BAKERY_NAME = ['Melhor Padaria', 'do Reino'];
export const LOAF = grid('..GGGGg.. .GWgGWgg. GgWggWggh gggggghhh .hhhhhhH.');
const CAKE = grid('....r.... .AAAAAAi. .AiAiAii. .CCCCCcc. .mmmmmnn. .CCCCCcc. wwwwwww44');
const CROISSANT = grid('..gGYGg.. .GhGGGhg. Gghggghgh Gg.....gh');
export const BAGUETTES = grid(
  '.G....G... Gg..G.Gg.. Wg.GgGWh.G Gg.WgGgh.g Wh.GgWh.Gh GhGWhGhGWh GhGghGhGgh JJJJJJJEEe EeEeEeEede .EeEeEeed. .eEeEeede. .EeEeEeed.',
);
export const WINDOW_BOX = grid(
  '.i..w..R..i..w.R. imLwGlRrLimLwGlrl LlklLklLlklLklLlk EEEEEEEEEEEEEEEEe .eeeeeeeeeeeeeed.',
);

export function chimney(sheet: Sheet, left: number, top: number): Sheet {
  sheet.fill(left, top, 12, 30, ashlar([red[0], red[1], earth[3], earth[4]], 6, 4));
  return shadow(sheet, left + 9, top, 3, 30).fill(left - 2, top, 16, 4, (_, y) => steel[[4, 3, 3, 1][y - top]!]);
}

export function shopWindow(cakes: boolean): Sheet {
  const sheet = Sheet.of(42, 28, earth[1]).fill(2, 0, 38, 26, (_, y) =>
    y < 7 ? earth[0] : y % 10 < 7 && y % 10 > 3 ? gold[0] : earth[1],
  );
  [[LOAF, CROISSANT, LOAF], cakes ? [CAKE, CROISSANT, CAKE] : [LOAF, LOAF, LOAF]].forEach((goods, shelf) =>
    goods.forEach((good, i) => sheet.stamp(good, 4 + i * 12, 15 + shelf * 10 - good.h)),
  );
  return beam(beam(sheet, 2, 15, 38, 2), 0, 25, 42, 3);
}

export function bewSign(): Sheet {
  const tankard = grid('.wwWww... wwwwWWC.. wGwGggC33 .YGGggh.3 .YGGggh.3 .YGGggh33 .GGgghh.. .333221..');
  const name = lettering('Bew', cream[4]);
  return Sheet.of(20, 24, gold[1])
    .fill(0, 0, 19, 23, gold[2])
    .fill(1, 1, 18, 22, plum[1])
    .stamp(tankard, 6, 3)
    .stamp(name, (20 - name.w) >> 1, 13);
}
