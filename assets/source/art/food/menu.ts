import { grid } from '../lib/grid';
import { INK } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { shift } from '../rooms/light';
import { baguette, cheeseBread, cornBread, croissant, pretzel } from './breads';
import { coffee, jam, milk } from './pantry';
import { baked, type Quality } from './recipe';
import { cake, doughnut, pancakes, pie } from './sweets';

export const MENU = {
  baguette,
  cheeseBread,
  coffee,
  croissant,
  cake,
  pie,
  pretzel,
  doughnut,
  cornBread,
  milk,
  jam,
  pancakes,
};
export type Food = keyof typeof MENU;

const DOILY = grid('..wwww4444444444wwww.. wwwIwwww44444444wwIwww .wwwwIwwIwwwwIwwIwwww. ..w.ww.ww.ww.ww.ww.w..');
const FLY = grid('wI..... IwI.wI. .II#I.. .#21##. #211#r# .#00##. ..#.#..');
const SPARKLE = grid('..G.. ..Y.. GYwYG ..Y.. ..G..');

export function dish(food: Food, quality: Quality): Sheet {
  const plate = new Sheet(22, 22);
  if (quality === 'high') plate.stamp(DOILY, 0, 18);
  const cooked = MENU[food][quality](new Sheet(22, 22));
  // Burnt things are lifted a step, so that they still read on a dark panel.
  const lifted = quality === 'low' ? cooked.map((colour) => (colour === INK ? colour : shift(colour, 1))) : cooked;
  const served = plate.stamp(lifted, 0, quality === 'high' ? 0 : 1).outline();
  if (quality === 'low')
    return served.stamp(FLY, 15, 4).stamp(grid('..L.... .L...L. .L..L.. ..L.L.. ..l..l. .l...l.'), 4, 3);
  return quality === 'high' ? served.stamp(SPARKLE, 0, 0) : served;
}

export function foodIcon(food: Food): Sheet {
  const icon = baked(MENU[food].icon).outline();
  return new Sheet(14, 14).stamp(icon, (14 - icon.w) >> 1, (14 - icon.h) >> 1);
}
