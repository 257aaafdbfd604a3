import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { playBattle } from '../../../rules/bew';
import type { Match, TavernEvent, TavernReason } from '../../../rules/tavern';
import { keeperName } from '../parts/words';
import type { Bout, FreeBench, Host, Screen } from '../screens';

export interface Seat {
  name: string;
  portrait: string;
}

export function boutOf(
  { keeper, seed, event_log, rewbs, exp, firstWin }: Match,
  coins = 0,
  news: TavernEvent[] = [],
): Bout {
  return { log: event_log, seed, bench: { kind: 'keeper', keeper }, pay: { rewbs, exp, firstWin, coins, news } };
}

export function watching(bout: Bout): Screen {
  return { name: 'match', bout, playback: { index: 0, held: false } };
}

export function seatsOf({ bench, names }: Bout): [Seat, Seat] {
  if (bench?.kind === 'keeper') {
    return [
      { name: t('bew.you'), portrait: 'knight' },
      { name: keeperName(bench.keeper), portrait: bench.keeper },
    ];
  }
  const nameOf = (side: 0 | 1): string => {
    if (bench?.kind === 'code') return t(side === 0 ? 'bew.you' : 'bew.friend');
    return names?.[side].trim() || t('bew.player', { number: side + 1 });
  };
  const keeper = BEW.keepers.find(({ name }) => Object.values(name).includes(nameOf(1)));
  return [
    { name: nameOf(0), portrait: 'knight' },
    { name: nameOf(1), portrait: keeper?.id ?? 'guest' },
  ];
}

/** Plays and pays a keeper's match, then shows it. Gives the reason if it is refused. */
export function challenge(host: Host, keeper: string): TavernReason | null {
  const { door } = host;
  const outcome = host.act({ type: 'challenge', keeper, fromRoad: keeper === door?.keeper });
  if (!outcome.ok) return outcome.reason;
  const coins = door && !door.paid && host.door?.paid ? door.prize : 0;
  if (host.tavern.match) host.go(watching(boutOf(host.tavern.match, coins, outcome.events)));
  return null;
}

/** A match that pays nothing, and so leaves no trace in the save. */
export function friendly(host: Host, bench: FreeBench): void {
  const seed = Math.floor(Math.random() * 0x7fff0000);
  host.go(watching({ log: playBattle(bench.teams, seed, BEW).event_log, seed, bench: { ...bench, seat: 0 } }));
}
