import { STREET, type Scene } from '../terrain/preview';

const BOG = `
  ......................#####H##
  .............MMM==....#####H##
  .............MMM......:::::H:#
  .............MMM......:::::H:#
  ####.........MMM......::==:H:#
  ######..===..MMM......X::::H:#
  #######~~~~~~MMM##^^##########
  #######~~~~~~#################
  ##############################
  ##############################`;

export const SCENES: Record<string, Scene> = {
  bog: [
    BOG,
    [
      ['willow', 2, 11],
      ['pinkMushrooms', 5, 12],
      ['lilyPads', 11.7, 13.3],
      ['lanternPost', 14, 8],
      ['blueMushrooms', 24, 7],
      ['reeds', 21, 13],
      ['fireflies', 9, 10],
      ['pumpkins', 29, 7],
    ],
  ],
  gate: [
    STREET,
    [
      ['crookedGate', 4, 14],
      ['frogKing', 9.5, 14],
      ['witchHut', 14, 14],
      ['cauldron', 18, 14],
      ['broomRack', 21.5, 14],
      ['giantMushroom', 26.5, 14],
    ],
  ],
  wood: [
    STREET,
    [
      ['owlTree', 3, 14],
      ['kissSign', 7.5, 14],
      ['frogChoir', 11.5, 14],
      ['wisteria', 15.5, 14],
      ['ruinedArch', 21, 14],
      ['deadTree', 27, 14],
    ],
  ],
  shops: [
    STREET,
    [
      ['building/tavern', 5, 14],
      ['potionShelf', 13, 14],
      ['building/bakery', 23, 14],
    ],
  ],
};
