import { starsBought } from '../../bots/road/check-stars';
import { withoutDuels } from '../../bots/road/replay';
import { countCoins } from '../../bots/road/treasure';
import { CAMPAIGN } from '../../content/campaign';
import { shopOf } from '../../rules/campaign/campaign';
import { findStop } from '../../rules/campaign/pack';
import { describeProblems } from '../../tiled/problem';
import { playBots } from '../maps/check-bots';
import { checkMap, type Checked } from '../maps/check-map';
import { secondsOf } from '../maps/check-report';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';
import type { Target } from './target';

type Row = [name: string, value: number, min: number | null, max: number | null];

const ROUTE_SECONDS = { first: 45, moreEach: 9.545 };

const near = (name: string, value: number, wanted: number, percent: number): Row => [
  name,
  value,
  (wanted * (100 - percent)) / 100,
  (wanted * (100 + percent)) / 100,
];

function coinRows({ level, verdict }: Checked): Row[] {
  const { number, allowance } = level.morning;
  const high = 20 + 5 * (number - 1);
  const { onRoad, inSecrets } = countCoins(verdict.treasure);
  return [
    near('stars for the allowance alone', starsBought(allowance, shopOf({ level, content: CAMPAIGN })), 3, 0),
    near('coins on the road', onRoad, 3 * high, 10),
    near('coins in secrets', inSecrets, high, 10),
  ];
}

function playRows(checked: Checked): Row[] {
  const { level, verdict } = checked;
  const ticks = verdict.route ? withoutDuels(verdict.route).trail.length : 0;
  const { number, region } = level.morning;
  const seconds = ROUTE_SECONDS.first + ROUTE_SECONDS.moreEach * (number - 1);
  const regionsBefore = Object.keys(CAMPAIGN.monstrinhomon.regions).indexOf(region);
  const outings = playBots(checked);
  const [runner] = outings;
  const sloppy = outings.filter(({ bot }) => bot === 'sloppy');
  const rows: Row[] = [
    near("the route's seconds", secondsOf(ticks), Math.round(seconds), 8),
    ['stars for only holding right', runner?.stars ?? 0, null, 4],
  ];
  if (regionsBefore >= 2) rows.push(['% lost by only holding right', runner?.end === 'lost' ? 100 : 0, 100, null]);
  if (regionsBefore === 0) {
    const arrived = sloppy.filter(({ end }) => end === 'arrived').length;
    rows.push(['% finished with late presses', (100 * arrived) / Math.max(1, sloppy.length), 100, null]);
  }
  return rows;
}

/** Searches and plays one morning's map. One with no `number` is held to no curve. */
export async function morningTargets(morning: string): Promise<Target[]> {
  const { checked, ok, problems } = await checkMap(
    findStop(CAMPAIGN.pack, morning)?.file ?? morning,
    readFromDisk(PROJECT_ROOT),
  );
  if (!checked || !ok) throw new Error(describeProblems(problems).join('\n'));
  if (checked.level.morning.number === 0) return [];
  return [...coinRows(checked), ...playRows(checked)].map(([name, value, min, max]) => ({
    name: `economy ${morning}: ${name}`,
    value,
    min,
    max,
  }));
}

export async function economyTargets(): Promise<Target[]> {
  const targets: Target[] = [];
  for (const morning of CAMPAIGN.mornings) {
    console.error(`  ${morning}…`);
    targets.push(...(await morningTargets(morning)));
  }
  return targets;
}
