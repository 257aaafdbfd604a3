export { BEW } from './bew';
export { CARD_KINDS, STAT_NAMES } from './phrases';
export { describeAbility, describeCard, describeMarker, describePersonality } from './sentences';
