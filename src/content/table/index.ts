import type { TableContent } from '../../rules/table';
import { MONSTRINHOMON } from '../monstrinhomon';
import { STOPS } from './stops';

export const TABLE: TableContent = {
  monstrinhomon: MONSTRINHOMON,
  startingCoins: 30,
  keepsakes: {
    marble: { name: 'table.keepsakeName.marble', price: 1 },
    shell: { name: 'table.keepsakeName.shell', price: 1 },
    boat: { name: 'table.keepsakeName.boat', price: 2 },
    top: { name: 'table.keepsakeName.top', price: 3 },
    kite: { name: 'table.keepsakeName.kite', price: 4 },
    sunflower: { name: 'table.keepsakeName.sunflower', price: 5 },
    drum: { name: 'table.keepsakeName.drum', price: 6 },
    bear: { name: 'table.keepsakeName.bear', price: 8 },
    jar: { name: 'table.keepsakeName.jar', price: 10 },
    rainbow: { name: 'table.keepsakeName.rainbow', price: 12 },
    rocket: { name: 'table.keepsakeName.rocket', price: 15 },
    egg: { name: 'table.keepsakeName.egg', price: 20 },
    crown: { name: 'table.keepsakeName.crown', price: 25 },
    planet: { name: 'table.keepsakeName.planet', price: 30 },
  },
  examples: [
    { text: 'table.example.hourglass', weight: 1, icon: 'hourglass', active: true },
    { text: 'table.example.voice', weight: 2, icon: 'voice', active: true },
    { text: 'table.example.heart', weight: 3, icon: 'heart', active: true },
    { text: 'table.example.hand', weight: 2, icon: 'hand', active: false },
    { text: 'table.example.ear', weight: 1, icon: 'ear', active: false },
    { text: 'table.example.sprout', weight: 3, icon: 'sprout', active: false },
  ],
  wildsInARow: 2,
  veteranLevel: 45,
  // The rounds are the middle of what `npm run balance` measures. The seconds are an estimate.
  pace: {
    rounds: { wild: 5, trainer: 3, boss: 8 },
    childTurnSeconds: 20,
    foeTurnSeconds: 6,
    ceremonySeconds: 40,
    boostSeconds: 6,
    patienceSeconds: 95,
    closingMinutes: 4,
  },
  stops: STOPS,
  jar: { marks: 40, items: ['orbeReforcado', 'pocaoGrande', 'reroll', 'orbeRaro', 'pena'] },
  strangerEvery: 7,
  setbacks: { getawayRounds: 2, giant: { rounds: 2, levels: 10 }, mostWornPercent: 50 },
  schedule: ['hello', 'story', 'wild', 'wild', 'trade', 'wild', 'boss', 'questions', 'goodbye'],
};
