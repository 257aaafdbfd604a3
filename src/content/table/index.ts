import type { TableContent } from '../../rules/table';
import { MONSTRINHOMON } from '../monstrinhomon';

export const TABLE: TableContent = {
  monstrinhomon: MONSTRINHOMON,
  startingCoins: 30,
  keepsakes: {
    marble: { name: { en: 'Marble', pt: 'Bolinha de gude' }, price: 1 },
    shell: { name: { en: 'Seashell', pt: 'Concha' }, price: 1 },
    boat: { name: { en: 'Paper boat', pt: 'Barco de papel' }, price: 2 },
    top: { name: { en: 'Spinning top', pt: 'Pião' }, price: 3 },
    kite: { name: { en: 'Kite', pt: 'Pipa' }, price: 4 },
    sunflower: { name: { en: 'Sunflower', pt: 'Girassol' }, price: 5 },
    drum: { name: { en: 'Drum', pt: 'Tambor' }, price: 6 },
    bear: { name: { en: 'Teddy bear', pt: 'Ursinho' }, price: 8 },
    jar: { name: { en: 'Firefly jar', pt: 'Pote de vaga-lumes' }, price: 10 },
    rainbow: { name: { en: 'Rainbow', pt: 'Arco-íris' }, price: 12 },
    rocket: { name: { en: 'Rocket', pt: 'Foguete' }, price: 15 },
    egg: { name: { en: 'Star egg', pt: 'Ovo estelar' }, price: 20 },
    crown: { name: { en: 'Crown', pt: 'Coroa' }, price: 25 },
    planet: { name: { en: 'Little planet', pt: 'Planetinha' }, price: 30 },
  },
  examples: [
    { text: { en: 'Waited for their turn', pt: 'Esperou a vez' }, weight: 1, icon: 'hourglass', active: true },
    { text: { en: 'Used a calm voice', pt: 'Usou tom calmo' }, weight: 2, icon: 'voice', active: true },
    { text: { en: 'Helped a friend', pt: 'Ajudou colega' }, weight: 3, icon: 'heart', active: true },
    { text: { en: 'Asked for help', pt: 'Pediu ajuda' }, weight: 2, icon: 'hand', active: false },
    { text: { en: 'Listened to the end', pt: 'Ouviu até o fim' }, weight: 1, icon: 'ear', active: false },
    { text: { en: 'Tried again', pt: 'Tentou de novo' }, weight: 3, icon: 'sprout', active: false },
  ],
  wildsInARow: 2,
  veteranLevel: 45,
  // The rounds are the middle of what `npm run balance` measures. The seconds are an estimate.
  pace: { rounds: { wild: 5, trainer: 3, boss: 8 }, childTurnSeconds: 20, foeTurnSeconds: 6, ceremonySeconds: 40 },
};
