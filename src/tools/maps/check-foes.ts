// The route takes each battle as won. Here those that bar the way are fought.
import { careful, playBattle } from '../../bots/monstrinhomon';
import { warning, type Finding } from '../../bots/road/finding';
import type { Replay } from '../../bots/road/replay';
import { newCampaign, type CampaignContext } from '../../rules/campaign/campaign';
import { setOut, teamLevelOf } from '../../rules/campaign/journey';
import { at } from '../../rules/common/lists';
import { stepManage, type ClassId, type Encounter } from '../../rules/monstrinhomon';
import type { Challenge } from '../../rules/road/events';
import { placeOfId } from '../../rules/road/links';

const SEEDS = [1, 2, 3];
/** A foe is too strong if the team wins less than this share of its battles. */
const LEAST_SHARE_WON = 1 / 3;

export function checkFoes(context: CampaignContext, { events }: Replay): Finding[] {
  const classes = Object.keys(context.content.monstrinhomon.classes) as ClassId[];
  return events.flatMap(({ event }) => {
    if (event.type !== 'battleWanted' || event.challenge.kind === 'wild') return [];
    const place = placeOfId(context.level.placed, event.id);
    const alone = { ...context, level: { ...context.level, placed: [at(context.level.placed, place)] } };
    const battles = classes.flatMap((classId) => SEEDS.map((seed) => fight(alone, event.challenge, classId, seed)));
    const won = battles.filter(({ isWon }) => isWon).length;
    if (won >= LEAST_SHARE_WON * battles.length) return [];
    const team = `the team at this stop, of level ${teamLevelOf(context)}, ${won > 0 ? 'can hardly' : 'cannot'} beat it`;
    return warning(
      { place },
      `it bars the way at level ${at(battles, 0).foeLevel}, and ${team}: it won ${won} of ${battles.length} battles. ` +
        "Lower its `level`, or raise the team's: the stop's `teamLevel` in pack.json, or else the map's `number`.",
    );
  });
}

/** Against a level's one object, with the team that nobody lacks: a class's starter and the trader's gift. */
function fight(
  context: CampaignContext,
  { kind, advantage }: Challenge,
  classId: ClassId,
  seed: number,
): { isWon: boolean; foeLevel: number } {
  const { level, content } = context;
  const campaign = newCampaign(classId, seed, content);
  stepManage(campaign.player, { type: 'takeGift' }, content.monstrinhomon);
  setOut(campaign, context);
  const foes = campaign.road?.actors.flatMap((actor) => ('foes' in actor ? actor.foes : [])) ?? [];
  const encounter: Encounter = { kind, foes, region: level.morning.region };
  const options = { wornPercent: advantage, patterns: true };
  const { result } = playBattle([campaign.player], encounter, seed, content.monstrinhomon, careful, options);
  return { isWon: result === 'won', foeLevel: at(foes, 0).level };
}
