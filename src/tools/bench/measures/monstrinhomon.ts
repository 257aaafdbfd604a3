import { sum } from '../../../rules/common/lists';
import { CLASS_IDS } from '../../../rules/monstrinhomon';
import type { Level } from '../../../rules/road/level';
import { playCampaigns, turnsIn } from '../../balance/monstrinhomon/campaign';
import { readBattlegrounds } from '../../balance/monstrinhomon/meetings';

const WARM_UP_CAMPAIGNS = 30;
const CAMPAIGNS = 100;

function playTurns(campaigns: number, mornings: readonly Level[]): number {
  return sum(CLASS_IDS.flatMap((classId) => playCampaigns(classId, campaigns, mornings)).map(turnsIn));
}

/** The balance bots' campaigns, with their thinking, set-up and events. CPU time, so that other programs do not count. */
export async function monstrinhomonTurnsPerSecond(): Promise<number> {
  const mornings = await readBattlegrounds();
  playTurns(WARM_UP_CAMPAIGNS, mornings);
  const before = process.cpuUsage();
  const turns = playTurns(CAMPAIGNS, mornings);
  const { user, system } = process.cpuUsage(before);
  return Math.round((turns * 1e6) / (user + system));
}
