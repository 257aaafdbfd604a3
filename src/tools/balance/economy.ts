import { starsBought } from '../../bots/road/check-stars';
import { withLevers } from '../../bots/road/course';
import { freshRoad } from '../../bots/road/outset';
import { planGoals } from '../../bots/road/planner';
import { withoutDuels } from '../../bots/road/replay';
import { countCoins } from '../../bots/road/treasure';
import { CAMPAIGN } from '../../content/campaign';
import { shopOf } from '../../rules/campaign/campaign';
import { findStop } from '../../rules/campaign/pack';
import { sum } from '../../rules/common/lists';
import { describeProblems } from '../../tiled/problem';
import { playBots, type BotResult } from '../maps/check-bots';
import { checkMap, type Checked } from '../maps/check-map';
import { secondsOf } from '../maps/check-report';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';
import { percentOf, shapeOf, type Shape } from '../maps/route-shape';
import { describeTarget, isMet, type Target } from './target';

type Row = [name: string, value: number, min: number | null, max: number | null];

const TALL_TILES = 80;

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

/** The checker's route passes them by, so each is walked to from the start, with no talent. */
function reachRow({ level, verdict: { survey } }: Checked): Row {
  const missed = level.placed.filter(({ kind }, place) => {
    if (kind !== 'Wild' && kind !== 'Tavern') return false;
    const road = freshRoad(level);
    return !survey || !('inputs' in planGoals(survey, road, withLevers(survey, road, [place])));
  });
  return ['wilds and taverns out of reach', missed.length, null, 0];
}

function playRows(checked: Checked, outings: readonly BotResult[]): Row[] {
  const regionsBefore = Object.keys(CAMPAIGN.monstrinhomon.regions).indexOf(checked.level.morning.region);
  const [runner, ...sloppy] = outings;
  const rows: Row[] = [['stars for only holding right', runner?.stars ?? 0, null, 4]];
  if (regionsBefore >= 2) rows.push(['% lost by only holding right', runner?.end === 'lost' ? 100 : 0, 100, null]);
  if (regionsBefore === 0)
    rows.push(['fewest stars with late presses', Math.min(...sloppy.map(({ stars }) => stars)), 3, null]);
  return rows;
}

interface Measured {
  morning: string;
  region: string;
  targets: Target[];
  seconds: number;
  shape: Shape;
  /** In each run with late presses. */
  mishaps: number[];
}

function named(subject: string, rows: readonly Row[]): Target[] {
  return rows.map(([name, value, min, max]) => ({ name: `economy ${subject}: ${name}`, value, min, max }));
}

/** Searches and plays one morning's map. One with no `number` is held to no curve. */
async function measureMorning(morning: string): Promise<Measured | undefined> {
  const file = findStop(CAMPAIGN.pack, morning)?.file ?? morning;
  const { checked, ok, problems } = await checkMap(file, readFromDisk(PROJECT_ROOT), { limitSeconds: Infinity });
  if (!checked?.verdict.route || !ok) throw new Error(describeProblems(problems).join('\n'));
  const { number, region } = checked.level.morning;
  if (number === 0) return undefined;
  const [outings, { trail }] = [playBots(checked), withoutDuels(checked.verdict.route)];
  return {
    morning,
    region,
    targets: named(morning, [...coinRows(checked), reachRow(checked), ...playRows(checked, outings)]),
    seconds: secondsOf(trail.length),
    shape: shapeOf(trail),
    mishaps: outings.filter(({ bot }) => bot === 'sloppy').map(({ mishaps }) => mishaps),
  };
}

/** Each value must be above the one before it. */
function rising(steps: readonly [name: string, value: number][]): Row[] {
  return steps.map(([name, value], index) => [
    name,
    value,
    Number(((steps[index - 1]?.[1] ?? -0.1) + 0.1).toFixed(1)),
    null,
  ]);
}

function campaignRows(mornings: readonly Measured[]): Row[] {
  const shapes = mornings.map(({ shape }) => shape);
  const share = (part: keyof Shape): number =>
    percentOf(sum(shapes.map((shape) => shape[part])), sum(shapes.map(({ all }) => all)));
  const meanMishaps = (region: string): number => {
    const runs = mornings.flatMap((one) => (one.region === region ? one.mishaps : []));
    return Number((sum(runs) / runs.length).toFixed(1));
  };
  const regions = [...new Set(mornings.map(({ region }) => region))];
  return [
    ...rising(mornings.map(({ morning, seconds }) => [`seconds of ${morning}`, seconds])),
    ['% of the time running right', share('runningRight'), null, 60],
    ['% of the time waiting', share('waiting'), null, 10],
    [`mornings ${TALL_TILES} tiles high`, shapes.filter(({ height }) => height >= TALL_TILES).length, 3, null],
    [
      'mornings that go left a quarter of the time',
      shapes.filter(({ all, goingLeft }) => 4 * goingLeft >= all).length,
      4,
      null,
    ],
    ...rising(regions.map((region) => [`mishaps with late presses, ${region}`, meanMishaps(region)])),
  ];
}

export async function economyTargets(): Promise<Target[]> {
  const mornings: Measured[] = [];
  for (const morning of CAMPAIGN.mornings) {
    console.error(`  ${morning}…`);
    const measured = await measureMorning(morning);
    if (!measured) continue;
    mornings.push(measured);
    for (const target of measured.targets) if (!isMet(target)) console.error(`  ${describeTarget(target)}`);
  }
  return [...mornings.flatMap(({ targets }) => targets), ...named('routes', campaignRows(mornings))];
}
