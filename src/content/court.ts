import type { TextKey } from '../rules/common/text-key';

export interface MorningLines {
  /** The king, before his order. */
  opener: TextKey;
  /** The king, as he throws the purse. It must be read in two seconds. */
  sendOff: TextKey;
  /** The baker. */
  greeting: TextKey;
}

/**
 * For a stop that has no lines of its own, as `PACK.STOP.opener` and so on in `court.json`. Mornings take them in turn.
 * In the campaign's, the king's statue grows, and the bakery keeps moving out of its way.
 */
export const ANY_MORNING: readonly MorningLines[] = ([1, 2] as const).map((turn) => ({
  opener: `court.anyMorning.${turn}.opener`,
  sendOff: `court.anyMorning.${turn}.sendOff`,
  greeting: `court.anyMorning.${turn}.greeting`,
}));

export const ANY_ERRAND: MorningLines = {
  opener: 'court.anyErrand.opener',
  sendOff: 'court.anyErrand.sendOff',
  greeting: 'court.anyErrand.greeting',
};

/** By stars, from one. Mornings take them in turn. */
export const VERDICTS: readonly (readonly TextKey[])[] = [
  ['court.verdict.1.1', 'court.verdict.1.2', 'court.verdict.1.3'],
  ['court.verdict.2.1', 'court.verdict.2.2', 'court.verdict.2.3', 'court.verdict.2.4'],
  ['court.verdict.3.1', 'court.verdict.3.2', 'court.verdict.3.3', 'court.verdict.3.4'],
  ['court.verdict.4.1', 'court.verdict.4.2', 'court.verdict.4.3', 'court.verdict.4.4'],
  ['court.verdict.5.1', 'court.verdict.5.2', 'court.verdict.5.3', 'court.verdict.5.4'],
];

/** The last morning's, which lead into the endings. */
export const LAST_VERDICTS = {
  honours: 'court.lastVerdict.honours',
  accepted: 'court.lastVerdict.accepted',
  banished: 'court.lastVerdict.banished',
} as const;

/** On the basket as a whole. */
export const BASKET_REMARKS = {
  allLow: ['court.basket.allLow.1', 'court.basket.allLow.2'],
  allMedium: ['court.basket.allMedium.1', 'court.basket.allMedium.2'],
  uneven: ['court.basket.uneven.1', 'court.basket.uneven.2'],
  stingy: ['court.basket.stingy.1', 'court.basket.stingy.2'],
  noChange: ['court.basket.noChange.1', 'court.basket.noChange.2'],
} as const;

/** For a useless good that he has brought before. */
export const JUNK_AGAIN: Readonly<Record<string, readonly TextKey[]>> = {
  leftBoot: ['court.again.leftBoot.1', 'court.again.leftBoot.2'],
  nightSundial: ['court.again.nightSundial.1', 'court.again.nightSundial.2'],
  dryWater: ['court.again.dryWater.1', 'court.again.dryWater.2'],
  squareWheel: ['court.again.squareWheel.1', 'court.again.squareWheel.2'],
  forkSoup: ['court.again.forkSoup.1', 'court.again.forkSoup.2'],
  frog: ['court.again.frog.1', 'court.again.frog.2', 'court.again.frog.3'],
};
