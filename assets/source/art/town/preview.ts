import { STREET, type Scene } from '../terrain/preview';

const ROOFTOPS = `
  .......................MMMMMMM
  .................===..HMMMMMMM
  MMMMM.................HMMMMMMM
  MMMMM==...............H::::::M
  MMMMM........MMMMM....H::::::M
  MMMMM........MMMMM....H:==:::M
  MMMMM........MMMMM....H::X:::M
  #########~~~~#####^^##########
  #########~~~~#################
  ##############################
  ##############################`;

export const SCENES: Record<string, Scene> = {
  rooftops: [
    ROOFTOPS,
    [
      ['smokingChimney', 1.5, 8],
      ['cat', 4, 8],
      ['fruitStall', 7, 13],
      ['waterWheel', 11, 14.5],
      ['washingLine', 15.5, 10],
      ['weathercock', 28, 6],
      ['pigeons', 25, 6],
      ['bootSign', 18.9, 12.6],
      ['bunting', 20, 5],
    ],
  ],
  gate: [
    STREET,
    [
      ['townGate', 4.5, 14],
      ['fishStall', 11.5, 14],
      ['clockTower', 15.5, 14],
      ['cheeseStall', 19.5, 14],
      ['ipe', 23.5, 14],
      ['arcade', 28, 14],
      ['keySign', 17.6, 9],
    ],
  ],
  shops: [
    STREET,
    [
      ['building/tavern', 4, 14],
      ['thirdBest', 10.5, 14],
      ['crates', 14, 14],
      ['creditSign', 14, 11.8],
      ['sacks', 17, 14],
      ['streetLamp', 19.5, 14],
      ['building/bakery', 25, 14],
      ['catOnBarrel', 17, 12],
    ],
  ],
};
