import { sum } from '../../../rules/common/lists';
import { CLASS_IDS } from '../../../rules/monstrinhomon';
import { playCampaigns, turnsIn } from '../../balance/monstrinhomon/campaign';

const WARM_UP_CAMPAIGNS = 30;
const CAMPAIGNS = 100;

function playTurns(campaigns: number): number {
  return sum(CLASS_IDS.flatMap((classId) => playCampaigns(classId, campaigns)).map(turnsIn));
}

/** The balance bots' campaigns, with their thinking, set-up and events. CPU time, so that other programs do not count. */
export function monstrinhomonTurnsPerSecond(): number {
  playTurns(WARM_UP_CAMPAIGNS);
  const before = process.cpuUsage();
  const turns = playTurns(CAMPAIGNS);
  const { user, system } = process.cpuUsage(before);
  return Math.round((turns * 1e6) / (user + system));
}
