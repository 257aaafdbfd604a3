import type { Localised } from '../rules/common/localised';
import type { RoadContent } from '../rules/road/tuning';

export const ROAD: RoadContent = {
  feel: {
    topSpeed: 512,
    potionSpeed: 704,
    acceleration: 86,
    braking: 103,
    airBraking: 44,
    jumpSpeed: 1660,
    secondJumpSpeed: 1440,
    bounceSpeed: 1560,
    gravity: 99,
    cutGravity: 400,
    floatSpeed: 280,
    fallSpeed: 1500,
    climbSpeed: 330,
    leastRiseTicks: 2,
    coyoteTicks: 6,
    bufferTicks: 6,
    dropHoldTicks: 10,
    cornerPixels: 5,
    ledgePixels: 3,
  },
  sword: { swingTicks: 14, sharpTicks: 7, reachPixels: 26, freezeTicks: 3 },
  mishap: { safetyTicks: 90, stunTicks: 14, knockSpeed: 620, knockLift: 800, rescueTicks: 32 },
  hiccups: { count: 7, everyTicks: 76, lift: 680 },
  potionTicks: { speedPotion: 600, shieldPotion: 720, magnetPotion: 900 },
  uselessGoods: ['leftBoot', 'nightSundial', 'dryWater', 'squareWheel', 'forkSoup'],
  usefulPercent: 35,
};

/** All that a vendor sells or a knight picks up. The king has a remark for each useless one. */
export const GOODS: Readonly<Record<string, { name: Localised; remark?: Localised }>> = {
  speedPotion: { name: { en: 'Potion of speed', pt: 'Poção de velocidade' } },
  shieldPotion: { name: { en: 'Potion of shielding', pt: 'Poção de escudo' } },
  magnetPotion: { name: { en: 'Coin magnet', pt: 'Ímã de moedas' } },
  leftBoot: {
    name: { en: 'A left boot', pt: 'Uma bota esquerda' },
    remark: {
      en: 'And one left boot. Do We look like a king who hops?',
      pt: 'E uma bota esquerda. Temos cara de rei saci?',
    },
  },
  nightSundial: {
    name: { en: 'A sundial for the night', pt: 'Um relógio de sol noturno' },
    remark: {
      en: 'A sundial for the night. So that is why you are late.',
      pt: 'Um relógio de sol noturno. Está explicado o atraso.',
    },
  },
  dryWater: {
    name: { en: 'Dried water', pt: 'Água desidratada' },
    remark: {
      en: 'Dried water. "Just add water." You paid for this with Our money?',
      pt: 'Água desidratada. "Basta adicionar água." Pagou isso com o Nosso dinheiro?',
    },
  },
  squareWheel: {
    name: { en: 'A square wheel', pt: 'Uma roda quadrada' },
    remark: {
      en: 'A square wheel. At least it will not run off, as Our coins do.',
      pt: 'Uma roda quadrada. Ao menos não sai rolando, como as Nossas moedas.',
    },
  },
  forkSoup: {
    name: { en: 'A soup spoon with holes', pt: 'Uma colher de sopa furada' },
    remark: {
      en: 'A spoon with holes. It holds soup as well as you hold money.',
      pt: 'Uma colher furada. Segura sopa tão bem quanto você segura dinheiro.',
    },
  },
  frog: {
    name: { en: 'A frog', pt: 'Um sapo' },
    remark: {
      en: 'Your bag is croaking. If it is another prince, We have no room.',
      pt: 'Sua mochila está coaxando. Se for outro príncipe, não temos vaga.',
    },
  },
};

export interface Phrase {
  /** In Guarani or Spanish. */
  words: string;
  subtitle: Localised;
}

/** What a vendor says, by moment. Not yet checked by a native speaker. */
export const VENDOR_PHRASES = {
  call: [
    { words: '¡Chipa, chipa!', subtitle: { en: 'Cheese bread!', pt: 'Olha a chipa!' } },
    { words: "Mba'éichapa, karai", subtitle: { en: 'Hello, sir, how are you?', pt: 'Olá, senhor, tudo bem?' } },
    { words: "Ejumína ko'ápe", subtitle: { en: 'Come here, please', pt: 'Vem cá, por favor' } },
    { words: '¡Crocante, calentita!', subtitle: { en: 'Crisp and warm!', pt: 'Crocante, quentinha!' } },
    { words: 'Mirá un poco', subtitle: { en: 'Have a look', pt: 'Dá uma olhada' } },
  ],
  sale: [
    { words: 'Aguyje, karai', subtitle: { en: 'Thanks, sir', pt: 'Obrigado, senhor' } },
    { words: 'Tomá', subtitle: { en: 'Here you are', pt: 'Toma' } },
  ],
  dance: [{ words: 'Iporãiterei', subtitle: { en: 'Very good', pt: 'Muito bom' } }],
  tired: [{ words: 'Haku eterei', subtitle: { en: "It's so hot", pt: 'Que calor' } }],
  leaving: [{ words: 'Jajoecháta', subtitle: { en: 'See you', pt: 'Até mais' } }],
} as const satisfies Record<string, readonly Phrase[]>;
