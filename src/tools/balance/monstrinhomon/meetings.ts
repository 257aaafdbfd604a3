import { CAMPAIGN } from '../../../content/campaign';
import type { Campaign } from '../../../rules/campaign/campaign';
import { setOut } from '../../../rules/campaign/journey';
import type { Encounter } from '../../../rules/monstrinhomon';
import type { Level } from '../../../rules/road/level';
import { readMornings } from '../../maps/campaign-levels';

const ENCOUNTER_KINDS: Readonly<Record<string, Encounter['kind']>> = {
  Wild: 'wild',
  Trainer: 'trainer',
  Boss: 'boss',
};

/** The mornings on the campaign's curve, with nobody on them but those who give battle, in the order of their ids. */
export async function readBattlegrounds(): Promise<Level[]> {
  const numbered = (await readMornings()).filter(({ morning }) => morning.number > 0);
  return numbered.map((level) => ({
    ...level,
    placed: level.placed.filter(({ kind }) => kind === 'Start' || kind in ENCOUNTER_KINDS).sort((a, b) => a.id - b.id),
  }));
}

/** Sets out as the game does, which raises the team and casts the map's foes, and gives the battles on the way, the boss's last. */
export function meetingsOn(level: Level, campaign: Campaign): Encounter[] {
  campaign.morning = level.name;
  setOut(campaign, { level, content: CAMPAIGN });
  const meetings = (campaign.road?.actors ?? []).flatMap((actor): Encounter[] => {
    const kind = ENCOUNTER_KINDS[actor.kind];
    return kind && 'foes' in actor ? [{ kind, foes: actor.foes, region: level.morning.region }] : [];
  });
  return meetings.sort((a, b) => Number(a.kind === 'boss') - Number(b.kind === 'boss'));
}
