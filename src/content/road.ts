import type { TextKey } from '../rules/common/text-key';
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
    thrustSpeed: 1600,
    ivy: { reachPixels: 3, slideSpeed: 280, kickSpeed: 1500, kickAway: 600 },
    slide: { startSpeed: 320, topSpeed: 1000, pull: 40, friction: 13, bowlingSpeed: 320 },
    ice: { acceleration: 24, braking: 12, slideFriction: 2 },
    conveyorSpeed: 256,
  },
  sword: { swingTicks: 14, sharpTicks: 7, reachPixels: 26, freezeTicks: 3 },
  mishap: { safetyTicks: 90, stunTicks: 14, knockSpeed: 620, knockLift: 800, rescueTicks: 32 },
  hiccups: { count: 7, everyTicks: 76, lift: 680 },
  potionTicks: { speedPotion: 600, shieldPotion: 720, magnetPotion: 900 },
  uselessGoods: ['leftBoot', 'nightSundial', 'dryWater', 'squareWheel', 'forkSoup'],
  usefulPercent: 35,
};

/** All that a vendor sells or a knight picks up. The king has a remark for each useless one. */
export const GOODS: Readonly<Record<string, { name: TextKey; remark?: TextKey }>> = {
  speedPotion: { name: 'goods.speedPotion.name' },
  shieldPotion: { name: 'goods.shieldPotion.name' },
  magnetPotion: { name: 'goods.magnetPotion.name' },
  leftBoot: {
    name: 'goods.leftBoot.name',
    remark: 'goods.leftBoot.remark',
  },
  nightSundial: {
    name: 'goods.nightSundial.name',
    remark: 'goods.nightSundial.remark',
  },
  dryWater: {
    name: 'goods.dryWater.name',
    remark: 'goods.dryWater.remark',
  },
  squareWheel: {
    name: 'goods.squareWheel.name',
    remark: 'goods.squareWheel.remark',
  },
  forkSoup: {
    name: 'goods.forkSoup.name',
    remark: 'goods.forkSoup.remark',
  },
  frog: {
    name: 'goods.frog.name',
    remark: 'goods.frog.remark',
  },
};

export interface Phrase {
  /** In Guarani or Spanish. */
  words: string;
  subtitle: TextKey;
}

/** What a vendor says, by moment. Not yet checked by a native speaker. */
export const VENDOR_PHRASES = {
  call: [
    { words: '¡Chipa, chipa!', subtitle: 'road.vendor.call.1' },
    { words: "Mba'éichapa, karai", subtitle: 'road.vendor.call.2' },
    { words: "Ejumína ko'ápe", subtitle: 'road.vendor.call.3' },
    { words: '¡Crocante, calentita!', subtitle: 'road.vendor.call.4' },
    { words: 'Mirá un poco', subtitle: 'road.vendor.call.5' },
  ],
  sale: [
    { words: 'Aguyje, karai', subtitle: 'road.vendor.sale.1' },
    { words: 'Tomá', subtitle: 'road.vendor.sale.2' },
  ],
  dance: [{ words: 'Iporãiterei', subtitle: 'road.vendor.dance.1' }],
  tired: [{ words: 'Haku eterei', subtitle: 'road.vendor.tired.1' }],
  leaving: [{ words: 'Jajoecháta', subtitle: 'road.vendor.leaving.1' }],
} as const satisfies Record<string, readonly Phrase[]>;
