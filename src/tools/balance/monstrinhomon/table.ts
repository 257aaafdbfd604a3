import { careful, playBattle } from '../../../bots/monstrinhomon';
import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { nextSeed, pick, type Random, seeded } from '../../../rules/common/random';
import {
  CLASS_IDS,
  type EncounterKind,
  newPlayer,
  type Player,
  raiseTeam,
  stepManage,
  suggestEncounter,
} from '../../../rules/monstrinhomon';
import { Tally } from './tally';

const SECOND_FIGHTER_LEVEL = 10;

/** A child of any class with the starting bag. A beginner has only the starter. */
function child(random: Random, seat: number, level: number): Player {
  const player = newPlayer(pick(random, CLASS_IDS), content, { id: `child-${seat}` });
  if (level >= SECOND_FIGHTER_LEVEL) stepManage(player, { type: 'takeGift' }, content);
  raiseTeam(player, level, content);
  return player;
}

/** Plays the encounters that the Table would suggest to so many children at a level. */
export function playTable(
  kind: EncounterKind,
  children: number,
  level: number,
  battles: number,
  patterns: boolean,
): Tally {
  const tally = new Tally();
  const random = seeded(level * 10 + children);
  for (let played = 0; played < battles; played++) {
    const players = Array.from({ length: children }, (_, seat) => child(random, seat, level));
    const encounter = suggestEncounter(
      random,
      kind,
      players.map(() => level),
      content,
    );
    tally.add(
      playBattle(players, encounter, nextSeed(random), content, careful, {
        xpBase: content.tuning.xpBase.table,
        patterns,
      }),
    );
  }
  return tally;
}
