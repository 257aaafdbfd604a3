import { type Bot, careful, masher, playBattle } from '../../../bots/monstrinhomon';
import { CAMPAIGN } from '../../../content/campaign';
import type { Rung } from '../../../rules/campaign/rung';
import { rungOptions } from '../../../rules/campaign/tournament';
import { type ClassId, newPlayer, raiseTeam, stepManage } from '../../../rules/monstrinhomon';
import { BOSS_BAG } from './campaign';
import { Tally } from './tally';

function tally(classId: ClassId, rung: Rung, battles: number, bot: Bot): Tally {
  const content = CAMPAIGN.monstrinhomon;
  const played = new Tally();
  for (let seed = 0; seed < battles; seed++) {
    const player = newPlayer(classId, content);
    stepManage(player, { type: 'takeGift' }, content);
    raiseTeam(player, rung.level - 2, content);
    player.bag = { ...BOSS_BAG };
    played.add(playBattle([player], rung, seed, content, bot, rungOptions(rung, false)));
  }
  return played;
}

/** With the starter and the trader's gift, at the level that the rung before leaves them. */
export function playRung(classId: ClassId, rung: Rung, battles: number): { answered: Tally; mashed: Tally } {
  return { answered: tally(classId, rung, battles, careful), mashed: tally(classId, rung, battles, masher) };
}
