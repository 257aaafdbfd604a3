import { catcher, masher, playBattle } from '../../../bots/monstrinhomon';
import { CAMPAIGN } from '../../../content/campaign';
import { battleOptions } from '../../../rules/campaign/battles';
import { newCampaign } from '../../../rules/campaign/campaign';
import type { ClassId } from '../../../rules/monstrinhomon';
import type { Level } from '../../../rules/road/level';
import { meetingsOn } from './meetings';
import { Tally } from './tally';

/** A new game's first battle, whichever of the first morning's it is: mashed with an empty bag, and a wild also fished for. */
export function playFirstBattles(classId: ClassId, games: number, morning: Level): { fought: Tally; fished: Tally } {
  const [fought, fished] = [new Tally(), new Tally()];
  for (let seed = 0; seed < games; seed++) {
    const campaign = newCampaign(classId, seed, CAMPAIGN);
    for (const meeting of meetingsOn(morning, campaign)) {
      const options = battleOptions(campaign, meeting);
      const unequipped = { ...structuredClone(campaign.player), bag: {} };
      fought.add(playBattle([unequipped], meeting, seed, CAMPAIGN.monstrinhomon, masher, options));
      if (meeting.kind === 'wild')
        fished.add(
          playBattle([structuredClone(campaign.player)], meeting, seed, CAMPAIGN.monstrinhomon, catcher, options),
        );
    }
  }
  return { fought, fished };
}
