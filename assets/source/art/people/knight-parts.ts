import { grid } from '../lib/grid';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import { turned, type Cloth, type Legwear } from './figure';

const { steel, red } = RAMPS;

const HELMET = grid(`
  ...344443...
  ..34ww44443.
  .34ww4444433
  23444#######
  233G########
  233h########
  2233########
  22333#######
  122334444443
  .1223313131.
  ..11222222..`);
const EYES = {
  open: '. .ww.ww .ww.ww .II.II',
  up: '. .ww.ww .II.II',
  down: '. . .ww.ww .II.II',
  shut: '. . . .II.II',
  keen: '. .w...w .ww.ww .II.II',
  glad: '. .ww.ww .II.II mi...im',
  sad: '. ..w.w. .ww.ww .BB.BB',
  wide: '. www.www w#w.w#w www.www',
  wince: '. .w...w ..w.w. .w...w',
};
export type Eyes = keyof typeof EYES;
export const head = (eyes: Eyes): Sheet => HELMET.crop(0, 0, HELMET.w, HELMET.h).stamp(grid(EYES[eyes]), 5, 3);

export const HELMET_BACK = grid(`
  ...344433...
  ..34ww44332.
  .34ww4443332
  234444433322
  G3444433332g
  h3333333322h
  233333333221
  223333332221
  122222222211
  .1233332221.
  ..11111111..`);
export const TABARD = grid(`
  .qrrRRrq.
  vbBBBGbbv
  vbBBGYGbv
  vbbbbGbbv
  .ddeeGgd.
  vbBbbbbbv
  vbbv.vbbv`);
export const CAPE_BACK = grid(`
  .rRRRRrrq. rRRrrrrrqq rRrrrGrrqq rRrrGYGrqq rRrrrgrrqq rrrqrrrqrq rrrqrrrqrq gGGgGGGggh`);
export const PAULDRON = grid('.44. 4w43 2332');
export const GAUNTLET = grid('44 32');
export const PURSE = grid('.c. EJE EEe');
export const EMPTY_PURSE = grid('.JJJEe. JJEEEEe JEeEEee .EEeee. ..rrq.. .JEEEe. JDDDDDe');
export const TRAY = grid(`
  ......Gg...... ....344433.... ...4ww44332... ..4w44443322.. ..4444333322.. YGGGGGGGGggggh`);

export const NEAR_ARM: Cloth = [steel[4], steel[2]];
export const FAR_ARM: Cloth = [steel[3], steel[1]];
export const GREAVES: Legwear = {
  near: [steel[4], steel[3]],
  far: [steel[2], steel[1]],
  nearShoe: grid('344. 2334'),
  farShoe: grid('233. 1223'),
};

/** A sword's picture is a square with the grip in the middle, so it can be turned about the hand. */
export const SWORD_REACH = 13;
const aroundGrip = (text: string, x: number, y: number): Sheet =>
  new Sheet(SWORD_REACH * 2, SWORD_REACH * 2).stamp(grid(text), SWORD_REACH - x, SWORD_REACH - y);
const UPRIGHT = aroundGrip(
  '..w... ..w4.. ..w3.. ..w3.. ..w3.. ..w3.. ..w3.. ..w3.. GYGGgh ..ed.. ..ed.. ..Gg..',
  3,
  10,
);
const SLANTED = aroundGrip(
  '.........ww ........ww3 .......ww3. ......ww3.. ..G..ww3... ..YGww3.... ...GG3..... ..edgg..... .ed..hh.... Gg.........',
  2,
  8,
);
/** `eighths` of a turn clockwise from straight up. */
export const sword = (eighths: number): Sheet => turned(eighths % 2 ? SLANTED : UPRIGHT, eighths >> 1);

/** The crescent that a swing leaves; each later stage has burnt away more of it, from the top. */
export function smear(stage: number): Sheet {
  const [w, h] = [26, 26];
  const [hollow, from] = (
    [
      [15, 0],
      [18, 0],
      [23, 13],
    ] as const
  )[stage]!;
  return Sheet.of(w, h, (x, y) => {
    const down = (y + 0.5 - h / 2) / (h / 2);
    const rim = 4 + (w - 4) * Math.sqrt(1 - down * down);
    const thickness = (w - hollow) * Math.cos((down - 0.15) * 1.3) ** 1.2;
    const depth = rim - x - 0.5;
    if (y < from || depth < 0 || depth > thickness || thickness < 1.5 || x < 7) return null;
    if (stage === 2) return RAMPS.blue[4];
    return depth < thickness * 0.6 ? WHITE : RAMPS.blue[depth < thickness * 0.85 ? 4 : 3];
  });
}

/** The plume and the cape are drawn in a square of twice this, fixed at its middle. */
export const CLOTH_REACH = 16;

/** `lift` is -1 when it hangs, 0 when it streams behind, 1 when it stands up; `phase` counts cycles of the ripple. */
export function plume(lift: number, phase: number): Sheet {
  let [x, y] = [CLOTH_REACH, CLOTH_REACH];
  const beads = [1, 1.7, 2.3, 2.3, 1.9, 1.3, 0.7].map((radius, i): Bead => {
    const bead: Bead = [x, y, radius];
    const settled = Math.min(1, i / (lift < 0 ? 2.2 - lift * 1.6 : 2.2));
    const angle = 1.35 * (1 - settled) + lift * 1.25 * settled + Math.sin(phase * Math.PI * 2 - i * 0.9) * 0.1 * i;
    [x, y] = [x - Math.cos(angle) * 2, y - Math.sin(angle) * 2];
    return bead;
  });
  const sheet = new Sheet(CLOTH_REACH * 2, CLOTH_REACH * 2).limb([red[0], red[1], red[2], red[2], red[3]], beads);
  for (const [u, v] of beads.slice(1, 5)) sheet.fill(Math.floor(u - 1), Math.floor(v - 1), 2, 1, red[3]);
  return sheet.set(beads[2]![0], beads[2]![1] - 1, red[4]).fill(CLOTH_REACH - 1, CLOTH_REACH - 1, 2, 1, RAMPS.gold[3]);
}

/** A cloth that widens from the collar to a gold hem, with a wave running down it. */
export function cape(lift: number, phase: number): Sheet {
  const hanging = lift < -0.8;
  const [length, angle] = [hanging ? 9.5 : 10.5, 0.25 - lift * 0.9];
  return Sheet.of(CLOTH_REACH * 2, CLOTH_REACH * 2, (x, y) => {
    const [back, down] = [CLOTH_REACH + 1 - x, y - CLOTH_REACH - 0.5];
    const along = back * Math.cos(angle) + down * Math.sin(angle);
    const wave = Math.sin(phase * Math.PI * 2 - along * 0.6) * along * (hanging ? 0.06 : 0.15);
    const across = (down * Math.cos(angle) - back * Math.sin(angle) + wave) / (1.3 + along * 0.21);
    if (along < 0 || along > length || Math.abs(across) > 1) return null;
    if (along > length - 1.1) return RAMPS.gold[across > 0.2 ? 2 : 3];
    return red[across > 0.2 ? 1 : 2];
  });
}

export const LOOSE_PLUME = grid(`
  .Rr.............
  RFRr............
  rRRRRRR.RRR.....
  rrrRRRRRRRRRr...
  .rrrrFFFFFFFFGGG
  .qqrrrrrrrrrq...
  ..qqq.qqrqqq....
  ......qqq.......`);
