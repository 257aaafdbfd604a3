import { STREET, type Scene } from '../terrain/preview';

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
  ##????####~~~~~###############
  ##############################
  ##############################`;

export const SCENES: Record<string, Scene> = {
  hillside: [
    HILLSIDE,
    [
      ['oak', 2.5, 11],
      ['bushFlowers', 5.5, 12],
      ['sheep', 13, 5],
      ['scarecrow', 24, 7],
      ['sunflowers', 29, 7],
      ['lamp', 17, 12],
    ],
  ],
  gate: [
    STREET,
    [
      ['castleGate', 4, 14],
      ['kingStatue', 10, 14],
      ['banner', 12.5, 14],
      ['appleTree', 16, 14],
      ['well', 20, 14],
      ['windmill', 25, 14],
      ['haystack', 28.5, 14],
    ],
  ],
  farm: [
    STREET,
    [
      ['oakSmall', 2, 14],
      ['bush', 5, 14],
      ['hayCart', 9, 14],
      ['bushSmall', 12.5, 14],
      ['rock', 15, 14],
      ['stump', 17.5, 14],
      ['beehive', 20, 14],
      ['sheep', 22.5, 14],
      ['oak', 26.5, 14],
    ],
  ],
  village: [
    STREET,
    [
      ['building/tavern', 4.5, 14],
      ['birch', 10, 14],
      ['rivalBakery', 14, 14],
      ['barrels', 18, 14],
      ['building/bakery', 24.5, 14],
    ],
  ],
};
