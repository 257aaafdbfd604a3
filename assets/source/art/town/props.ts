import { arcade, clockTower, townGate } from './buildings';
import { bootSign, cheeseStall, crates, fishStall, fruitStall, keySign, sacks, thirdBest } from './market';
import {
  bunting,
  cat,
  catOnBarrel,
  creditSign,
  ipe,
  pigeons,
  smokingChimney,
  streetLamp,
  washingLine,
  waterWheel,
  weathercock,
} from './street';

/** A prop's place here is its tile id in `town-props.tsj`. Maps hold these ids, so add new props last. */
export const PROPS = {
  townGate,
  clockTower,
  arcade,
  fruitStall,
  fishStall,
  cheeseStall,
  thirdBest,
  crates,
  sacks,
  bootSign,
  keySign,
  bunting,
  washingLine,
  smokingChimney,
  weathercock,
  cat,
  catOnBarrel,
  pigeons,
  waterWheel,
  ipe,
  creditSign,
  streetLamp,
};
