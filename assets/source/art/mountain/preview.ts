import { STREET, type Scene } from '../terrain/preview';

const CLIFFS = `
  ......................#####H##
  ............MMMM==....#####H##
  ............MMMM......:::::H:#
  ............MMMM......:::::H:#
  ####........MMMM......::==:H:#
  ######.===..MMMM......X::::H:#
  #######~~~~~MMMM##^^##########
  #######~~~~~##################
  ##############################
  ##############################`;

export const SCENES: Record<string, Scene> = {
  cliffs: [
    CLIFFS,
    [
      ['sugarPine', 2, 11],
      ['wheatSheaf', 5, 12],
      ['ovenChimney', 13.5, 8],
      ['cupcake', 24, 7],
      ['wallOven', 24.5, 11],
      ['smallPine', 29, 7],
      ['brazier', 21, 13],
    ],
  ],
  gate: [
    STREET,
    [
      ['mountainGate', 4.5, 14],
      ['flourSacks', 11, 14],
      ['flourMill', 15, 14],
      ['risingDough', 19, 14],
      ['greatOven', 23.5, 14],
      ['coolingRack', 28, 14],
    ],
  ],
  sweets: [
    STREET,
    [
      ['giantLoaf', 3, 14],
      ['doughnut', 8, 14],
      ['giantCake', 13, 14],
      ['pudding', 18, 14],
      ['cocoaCup', 22, 14],
      ['jamJar', 25, 14],
      ['gingerKing', 28, 14],
    ],
  ],
  larder: [
    STREET,
    [
      ['giantCroissant', 4, 14],
      ['rollingPin', 10, 14],
      ['lickSign', 16, 14],
      ['brigadeiros', 21, 14],
      ['baguetteBasket', 26, 14],
    ],
  ],
  shops: [
    STREET,
    [
      ['building/tavern', 5, 14],
      ['smallPine', 12, 14],
      ['building/bakery', 22, 14],
    ],
  ],
};
