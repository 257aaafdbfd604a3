import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { bewIdOf, byId, editTeam, rowOf, type Team, type TeamEdit } from '../../../rules/bew';
import { BuilderPart, partsAgainst, type TavernReason } from '../../../rules/tavern';
import { keeperName } from '../../../views/bew/words';
import type { Bench, TavernScreen } from '../screen';

export function teamAt(screen: TavernScreen, bench: Bench): Team {
  return bench.kind === 'keeper' ? screen.tavern.team : screen.stay.teams[bench.kind][bench.seat];
}

/** `null` while two players build unseen. */
export function rivalAt(screen: TavernScreen, bench: Bench): Team | null {
  if (bench.kind === 'keeper') return byId(BEW.keepers, bench.keeper).team;
  return bench.kind === 'code' ? screen.stay.teams.code[1] : null;
}

/** A friendly match has every part. `fresh` are those that no match has been played with. */
export function partsAt({ tavern }: TavernScreen, bench: Bench): Record<'open' | 'fresh', BuilderPart[]> {
  if (bench.kind !== 'keeper') return { open: BuilderPart.options, fresh: [] };
  const open = partsAgainst(tavern, bench.keeper, BEW);
  return { open, fresh: open.filter((part) => !tavern.parts.includes(part)) };
}

export function titleAt(bench: Bench): string {
  if (bench.kind === 'duel') return t('bew.player', { number: bench.seat + 1 });
  return bench.kind === 'keeper' ? t('bew.against', { name: keeperName(bench.keeper) }) : t('bew.friendsTeam');
}

/** The bewIds and cards to build from, in the content's order. A friendly match has them all. */
export function stockAt(screen: TavernScreen, bench: Bench): { bews: string[]; cards: string[] } {
  const isFree = bench.kind !== 'keeper';
  const known = isFree ? teamAt(screen, bench).bews.map(({ bewId }) => bewId) : screen.tavern.bews;
  return {
    bews: BEW.races.flatMap(
      (race) => known.find((bewId) => rowOf(bewId) === race.number) ?? (isFree ? bewIdOf('COR', race) : []),
    ),
    cards: BEW.cards.map(({ id }) => id).filter((id) => isFree || screen.tavern.cards.includes(id)),
  };
}

/** Gives the reason if the team is refused. */
export function setTeamAt(screen: TavernScreen, bench: Bench, team: Team): TavernReason | null {
  const outcome = screen.act(
    bench.kind === 'keeper' ? { type: 'setTeam', team } : { type: 'setFriendlyTeam', bench, team },
  );
  return outcome.ok ? null : outcome.reason;
}

export function editAt(screen: TavernScreen, bench: Bench, edit: TeamEdit): TavernReason | null {
  const team = editTeam(teamAt(screen, bench), edit);
  return team ? setTeamAt(screen, bench, team) : 'noSuchSlot';
}
