import { MONSTRINHOMON } from '../../../content/monstrinhomon';
import { t } from '../../../platform/language';
import type { BattleEvent, Slot } from '../../../rules/monstrinhomon';
import { playedWords } from '../story/intents';
import { hitWords } from '../story/turns';
import { effectName, itemName, skillName } from '../words';

/** An event in a line of the log. Nothing for one that the cards show well enough, or that ends the battle. */
export function lineOf(event: BattleEvent, nameOf: (slot: Slot) => string): string | undefined {
  const name = 'who' in event ? nameOf(event.who) : '';
  switch (event.type) {
    case 'entered':
      return t('battle.log.entered', { name });
    case 'turnLost':
    case 'missed':
    case 'fainted':
    case 'fled':
    case 'fleeFailed':
      return t(`battle.${event.type}`, { name });
    case 'attacked':
      return t(event.counter ? 'battle.countered' : 'battle.attacked', { name });
    case 'skillUsed':
      return t('battle.skillUsed', { name, skill: skillName(event.skill, event.tier) });
    case 'woundUp':
      return t('battle.woundUp', { name, skill: skillName(event.skill) });
    case 'intentShown':
      return event.intent === 'attack' ? undefined : t(`battle.shows.${event.intent}`, { name });
    case 'answered':
      if (event.intent === 'attack' || event.intent === 'open') return undefined;
      return t(`battle.answered.${event.intent}`, { name: nameOf(event.by) });
    case 'intentPlayed':
      return playedWords(event, name);
    case 'rolled':
      return t('battle.rolled', { natural: event.natural, total: event.total, against: event.against });
    case 'critical':
      return t('battle.critical');
    case 'hit':
      return hitWords(event, nameOf(event.target));
    case 'healed':
      return t('battle.healed', { name, amount: event.amount });
    case 'poisonHurt':
      return t('battle.poisonHurt', { name, damage: event.damage });
    case 'effectGained':
    case 'effectEnded':
      return t(`battle.${event.type}`, { name, effect: effectName(event.effect) });
    case 'immune':
      return t('battle.immuneTo', { name, effect: t(MONSTRINHOMON.statuses[event.status].name) });
    case 'itemUsed':
      return t('battle.itemUsed', {
        item: itemName(event.item),
        name: event.target ? nameOf(event.target) : t('battle.log.bench'),
      });
    case 'passed':
    case 'boosted':
      return t(`together.log.${event.type}`, { name });
    case 'lifted':
      return t('together.lifted', { name: nameOf(event.by), friend: name });
    case 'joined':
      return t('together.joined', { name, friend: nameOf(event.partner) });
    case 'rerolled':
      return t('battle.rerolled');
    case 'orbThrown':
      return event.success ? t('battle.gotcha') : t('battle.brokeFree', { hp: event.hp, line: event.line });
    default:
      return undefined;
  }
}
