import { careful, playBattle } from '../../../bots/monstrinhomon';
import { MONSTRINHOMON as content } from '../../../content/monstrinhomon';
import { nextSeed, seeded } from '../../../rules/common/random';
import { CLASS_IDS, drawEncounter, newPlayer, raiseTeam, restTeam, stepManage } from '../../../rules/monstrinhomon';

const WARM_UP_TOURS = 60;
const TOURS = 250;
const IN_EACH_REGION = ['wild', 'wild', 'trainer', 'boss'] as const;

/** The same battles whatever the maps hold, so that figures from different releases can be compared. */
function playTurns(tours: number): number {
  const random = seeded(1);
  let turns = 0;
  for (const classId of Array.from({ length: tours }, () => CLASS_IDS).flat()) {
    const player = newPlayer(classId, content);
    stepManage(player, { type: 'takeGift' }, content);
    for (const [region, { boss }] of Object.entries(content.regions)) {
      raiseTeam(player, boss.level - 1, content);
      for (const kind of IN_EACH_REGION) {
        const encounter = drawEncounter(random, { kind, region }, content);
        restTeam(player);
        player.bag = { pocaoGrande: 2 };
        turns += playBattle([player], encounter, nextSeed(random), content, careful, { patterns: true }).turns;
      }
    }
  }
  return turns;
}

/** With the bot's thinking, the set-up and the events. CPU time, so that other programs do not count. */
export function monstrinhomonTurnsPerSecond(): number {
  playTurns(WARM_UP_TOURS);
  const before = process.cpuUsage();
  const turns = playTurns(TOURS);
  const { user, system } = process.cpuUsage(before);
  return Math.round((turns * 1e6) / (user + system));
}
