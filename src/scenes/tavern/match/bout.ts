import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { playBattle } from '../../../rules/bew';
import type { Match, TavernReason } from '../../../rules/tavern';
import { keeperName } from '../../../views/bew/words';
import type { Bout, FreeBench, TavernScreen, RoomNamed } from '../screen';

export interface Seat {
  name: string;
  portrait: string;
}

export function boutOf(match: Match): Bout {
  return { log: match.event_log, seed: match.seed, bench: { kind: 'keeper', keeper: match.keeper }, pay: match };
}

export function watching(bout: Bout): RoomNamed<'match'> {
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
export function challenge(host: TavernScreen, keeper: string): TavernReason | null {
  const { door } = host;
  // One that was left unwatched somewhere else has been paid, and gives way.
  if (host.tavern.match) host.act({ type: 'dismissMatch' });
  const outcome = host.act({ type: 'challenge', keeper, fromRoad: keeper === door?.keeper, visit: door ?? undefined });
  if (!outcome.ok) return outcome.reason;
  if (host.tavern.match) host.go(watching(boutOf(host.tavern.match)));
  return null;
}

/** A match that pays nothing, and so leaves no trace in the save. */
export function friendly(host: TavernScreen, bench: FreeBench): void {
  const seed = Math.floor(Math.random() * 0x7fff0000);
  host.go(watching({ log: playBattle(bench.teams, seed, BEW).event_log, seed, bench: { ...bench, seat: 0 } }));
}
