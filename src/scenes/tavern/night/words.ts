import { BEW } from '../../../content/bew';
import { dateWords } from '../../../platform/clock-words';
import { t } from '../../../platform/language';
import { isFinished, recordOf, type NightRecord, type Tavern } from '../../../rules/tavern';
import { dayOfNumber } from './calendar';

export function nightName(number: number): string {
  const day = dayOfNumber(number);
  return day
    ? t('bew.night.ofDay', { date: dateWords(day.getTime()) })
    : t('bew.night.numbered', { number: `${number}` });
}

export function scoreWords({ wins, losses }: NightRecord): string {
  return t('bew.night.score', { wins, all: BEW.night.wins, lives: BEW.night.lives - losses });
}

/** The candles left are told only of a night that was finished. */
export function resultWords(record: NightRecord): string {
  return isFinished(record, BEW) ? scoreWords(record) : t('bew.night.wins', { wins: record.wins, all: BEW.night.wins });
}

/** A night's name, with its best result if it has one. */
export function recordWords(tavern: Tavern, number: number): string {
  const record = recordOf(tavern, number);
  return record ? `${nightName(number)}. ${resultWords(record)}` : `${nightName(number)}.`;
}
