import { TOURNAMENT } from '../../../content/tournament';
import type { Rung } from '../../../rules/campaign/rung';
import { at, mean, sum } from '../../../rules/common/lists';
import { CLASS_IDS, EncounterKind, MAX_SEATS } from '../../../rules/monstrinhomon';
import type { Level } from '../../../rules/road/level';
import type { Target } from '../target';
import { type Cell, playCampaigns } from './campaign';
import { playFirstBattles } from './first-battle';
import { readBattlegrounds } from './meetings';
import { SkillShares } from './skill-shares';
import { playTable } from './table';
import type { Tally } from './tally';
import { playRung } from './tournament';

type Range = [min: number | null, max: number | null];

/** Looking ahead is slow, so it plays one campaign for this many of the others'. */
const LOOK_AHEAD_SHARE = 15;
const TABLE_LEVELS = [5, 10, 15, 25, 35, 45];
const TABLE_ROUNDS: Record<EncounterKind, Range> = { wild: [3, 9], trainer: [2, 4], boss: [5, 12] };

function target(name: string, value: number, [min, max]: Range): Target {
  return { name: `monstrinhomon ${name}`, value: Math.round(value * 100) / 100, min, max };
}

function battleTargets(name: string, tally: Tally, rounds: Range, leastWon: number): Target[] {
  return [
    target(`${name}: rounds`, tally.meanRounds, rounds),
    target(`${name}: % won`, tally.percent('won'), [leastWon, null]),
  ];
}

function cellTargets(cell: Cell, isLastRegion: boolean): Target[] {
  const name = `${cell.region}, ${cell.classId}`;
  const targets = [
    ...battleTargets(`${name}, wild`, cell.wild, [3, 7], 95),
    ...battleTargets(`${name}, trainer`, cell.trainer, [4, 9], 95),
    ...battleTargets(`${name}, boss, always answers`, cell.boss, [6, 15], 95),
    target(`${name}, boss, answers 70% of the time: % won`, cell.bossAnswered.percent('won'), [90, null]),
    target(`${name}, capture: % caught`, cell.capture.percent('caught'), [80, null]),
  ];
  if (cell.legend.battles > 0) {
    targets.push(
      target(`${name}, legend with a plain orb: % caught`, cell.legend.percent('caught'), [70, null]),
      target(`${name}, legend with a rare orb: % caught`, cell.legendRareOrb.percent('caught'), [85, null]),
    );
  }
  if (isLastRegion) targets.push(target(`${name}, last boss: level`, cell.bossLevels / cell.boss.battles, [24, 26]));
  return targets;
}

function regionTargets(region: string, cells: Cell[], isFirstRegion: boolean): Target[] {
  const name = `${region}, all classes`;
  const fought = cells.flatMap(({ wild, trainer, boss }) => [wild, trainer, boss]);
  const mashed = mean(cells.map(({ bossMashed }) => bossMashed.percent('won')));
  return [
    target(`${name}, boss, always answers: rounds`, mean(cells.map(({ boss }) => boss.meanRounds)), [8, 12]),
    target(
      `${name}, attacks: % hit`,
      (100 * sum(fought.map(({ hits }) => hits))) / sum(fought.map(({ blows }) => blows)),
      [80, 93],
    ),
    ...(isFirstRegion ? [] : [target(`${name}, boss, never answers: % won`, mashed, [null, 60])]),
  ];
}

function firstBattleTargets(games: number, morning: Level): Target[] {
  return CLASS_IDS.flatMap((classId) => {
    const { fought, fished } = playFirstBattles(classId, games, morning);
    return [
      target(`${classId}, first battle: % won`, fought.percent('won'), [95, null]),
      target(`${classId}, first battle: % caught`, fished.percent('caught'), [100, null]),
    ];
  });
}

function skillTargets(campaigns: number, mornings: readonly Level[]): Target[] {
  const shares = new SkillShares();
  for (const classId of CLASS_IDS)
    playCampaigns(classId, campaigns, mornings, (player, boss) => shares.fight(player, boss));
  return shares.percents.map(([skill, percent]) =>
    target(`looks ahead, ${skill}: % of boss turns`, percent, [5, null]),
  );
}

function rungTargets(rung: Rung, battles: number): Target[] {
  const played = CLASS_IDS.map((classId) => playRung(classId, rung, battles));
  const name = `tournament, level ${rung.level}`;
  const won = played.map(({ answered }) => answered.percent('won'));
  return [
    target(`${name}, always answers: % won by the weakest class`, Math.min(...won), [50, null]),
    target(`${name}, always answers: rounds`, mean(played.map(({ answered }) => answered.meanRounds)), [8, 18]),
    target(`${name}, never answers: % won`, mean(played.map(({ mashed }) => mashed.percent('won'))), [null, 60]),
  ];
}

function tableTargets(kind: EncounterKind, battles: number, patterns: boolean): Target[] {
  // A wild is always met by one child.
  const sizes = Array.from({ length: kind === 'wild' ? 1 : MAX_SEATS }, (_, index) => index + 1);
  return TABLE_LEVELS.flatMap((level) =>
    sizes.flatMap((children) =>
      battleTargets(
        `table of ${children}, level ${level}, ${kind}${patterns ? ', answers' : ''}`,
        playTable(kind, children, level, battles, patterns),
        TABLE_ROUNDS[kind],
        90,
      ),
    ),
  );
}

export async function monstrinhomonTargets(campaigns = 300): Promise<Target[]> {
  const mornings = await readBattlegrounds();
  const cells = CLASS_IDS.flatMap((classId) => playCampaigns(classId, campaigns, mornings));
  const regions = [...new Set(cells.map(({ region }) => region))];
  return [
    ...regions.flatMap((region) => {
      const here = cells.filter((cell) => cell.region === region);
      return [
        ...here.flatMap((cell) => cellTargets(cell, region === regions.at(-1))),
        ...regionTargets(region, here, region === regions[0]),
      ];
    }),
    ...firstBattleTargets(campaigns, at(mornings, 0)),
    ...skillTargets(Math.ceil(campaigns / LOOK_AHEAD_SHARE), mornings),
    ...TOURNAMENT.flatMap((rung) => rungTargets(rung, Math.ceil(campaigns / 3))),
    ...[false, true].flatMap((patterns) =>
      EncounterKind.options.flatMap((kind) => tableTargets(kind, campaigns, patterns)),
    ),
  ];
}
